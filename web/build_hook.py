"""Builds the page into the wheel with Deno, which comes from PyPI, so nobody needs Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # `deno.find_deno_bin` misses pip's isolated build environment; the path does not.
        deno = shutil.which("deno")
        if not deno:
            raise RuntimeError("building the page needs the `deno` package from PyPI")
        facts = Path(self.root, "web/generated/facts.json")
        facts.parent.mkdir(exist_ok=True)
        # The service needs no library, so it runs here before any is installed.
        ask = [sys.executable, "-m", "kalooki.service.requests.facts"]
        facts.write_bytes(subprocess.check_output(ask, cwd=Path(self.root, "src")))
        environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
        for command in (["install", "--frozen"], ["task", "build"]):
            subprocess.run(
                [deno, *command], cwd=Path(self.root, "web"), env=environment, check=True
            )
