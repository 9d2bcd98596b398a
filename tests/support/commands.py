"""Running the `kalooki` command."""

import os
import subprocess

from tests.support.server.servers import KALOOKI

ENGLISH = {**os.environ, "KALOOKI_LANG": "", "LANGUAGE": "", "LC_ALL": "C.UTF-8"}


def kalooki(*arguments, typed=b"", **env):
    run = subprocess.run(
        [*KALOOKI, *arguments], input=typed, capture_output=True, env=ENGLISH | env
    )
    encoding = env.get("PYTHONIOENCODING", "utf-8")
    return run.returncode, run.stdout.decode(encoding), run.stderr.decode(encoding)
