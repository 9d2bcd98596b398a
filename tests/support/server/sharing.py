"""`kalooki --share`, with the stand-in as the only `cloudflared` that it can find."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from tests.support.server.servers import KALOOKI, Site, until


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class StandIn:
    def __init__(self, folder, plan=""):
        self.folder, self.program = folder, folder / "cloudflared"
        script = Path(__file__).with_name("cloudflared.py")
        self.program.write_text(
            f'#!/bin/sh\nSTAND_IN="{folder}" exec "{sys.executable}" -P "{script}" "$@"\n'
        )
        self.program.chmod(0o755)
        (folder / "plan").write_text(plan)
        (folder / "starts").write_text("")
        own = {"PATH": str(folder), "XDG_DATA_HOME": str(folder), "KALOOKI_LANG": "en"}
        # The home folder is its own, but the compiled kernels are everyone's.
        own |= {"HOME": str(folder), "XDG_CACHE_HOME": str(user_cache_path())}
        self.env = os.environ | own | {"KALOOKI_COMMAND": "kalooki", "PYTHONUTF8": "1"}

    @property
    def starts(self):
        return list(map(json.loads, (self.folder / "starts").read_text().splitlines()))

    def crash(self):
        os.kill(self.starts[-1]["pid"], signal.SIGKILL)

    def sleep_too_long(self):
        os.kill(self.starts[-1]["pid"], signal.SIGUSR1)

    def visitor(self, address="198.51.100.1"):
        """The site as someone far away reaches it."""
        start = self.starts[-1]
        site = Site(start["port"])
        site.http.headers.update({"Host": start["host"], "X-Test-Visitor": address})
        site.public = f"https://{start['host']}"
        return site


class SharedServer(Site):
    def __init__(self, stand_in, *flags):
        self._output = stand_in.folder / "output"
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*KALOOKI, "--share", "--no-browser", "--port=0", *flags],
                env=stand_in.env,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        super().__init__(int(self.says(r"Play at http://127\.0\.0\.1:(\d+)\n")[1]))
        until(self.is_up)

    @property
    def output(self):
        return self._output.read_text("utf-8", "replace")

    def says(self, pattern):
        until(lambda: re.search(pattern, self.output) or self.process.poll() is not None)
        found = re.search(pattern, self.output)
        assert found, self.output
        return found

    def close(self):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)
