"""The luck in a finished deal, measured with every hand face up. See docs/luck.md."""
