"""Each figure in the docs comes from one of these: `uv run python -m benchmarks.NAME`."""
