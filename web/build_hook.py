"""Builds the page into the wheel with Deno, which comes from PyPI, so nobody needs Node."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildPage(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # `deno.find_deno_bin` misses pip's isolated build environment; the path does not.
        deno = shutil.which("deno")
        if not deno:
            raise RuntimeError("building the page needs the `deno` package from PyPI")
        environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
        for command in (["install", "--frozen"], ["task", "build"]):
            subprocess.run(
                [deno, *command], cwd=Path(self.root, "web"), env=environment, check=True
            )
