"""The real Pyodide, under Deno, with the kernels as WebAssembly."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from deno import find_deno_bin

from kalooki.engine.webassembly import build

ROOT = Path(__file__).parents[3]


@contextmanager
def running_pyodide():
    """Yields a function that calls one of `in_pyodide`'s there, once for each item."""
    with tempfile.TemporaryDirectory() as folder:
        kernels = Path(folder) / "kernels.wasm"
        kernels.write_bytes(build())
        flags = ["--no-config", "--no-lock", "--allow-read", "--allow-env", "--allow-sys"]
        script = Path(__file__).with_suffix(".js")
        with subprocess.Popen(
            [find_deno_bin(), "run", *flags, script, ROOT, kernels],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
        ) as process:

            def call(function, items):
                print(json.dumps([function.__name__, items]), file=process.stdin, flush=True)
                answer = json.loads(process.stdout.readline() or '"Pyodide has stopped"')
                assert isinstance(answer, list), answer
                return answer

            try:
                yield call
            finally:
                process.kill()
