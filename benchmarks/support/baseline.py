"""Starting the baseline server."""

import subprocess
import sys

from tests.support.server.ports import free_port
from tests.support.server.servers import CommandServer, Site


class BareServer(CommandServer):
    def __init__(self, file: str) -> None:
        Site.__init__(self, free_port())
        self._command = [sys.executable, "-m", "benchmarks.support.bare", str(self.port), file]
        self._log, self._env = subprocess.DEVNULL, None
        self.run()
