"""What `./play` asks of uv, which a script stands in for."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[2]
UV = """
case "$*" in
    sync*--check*) test -f .venv/current ;;
    sync*) mkdir -p .venv; touch .venv/current; echo "Installed 30 packages" ;;
    run*) echo "$KALOOKI_COMMAND|${UV_PYTHON:-}" ;;
esac
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="./play is a shell script")


@pytest.fixture
def play(tmp_path):
    """Runs a command in a clone. Returns KALOOKI_COMMAND, UV_PYTHON and the standard error."""
    clone = tmp_path / "my games"
    (clone / "scripts").mkdir(parents=True)
    for script in ("play", "scripts/uv"):
        shutil.copy(ROOT / script, clone / script)

    def run(*command, machine="Linux x86_64"):
        for name, script in {"uv": UV, "uname": f"echo {machine}"}.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}", "utf-8")
            (tmp_path / name).chmod(0o755)
        path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(command, cwd=clone, env=path, capture_output=True, check=True)
        return *done.stdout.decode().rstrip().split("|"), done.stderr.decode()

    return run


def test_progress_is_shown_only_while_there_is_something_to_install(play, tmp_path):
    first, second = play("./play")[2], play("./play")[2]
    (tmp_path / "my games/.venv/current").unlink()
    assert re.fullmatch(r"Installing Kalooki.*\nInstalled 30 packages\n", first)
    assert (second, play("./play")[2]) == ("", first)


@pytest.mark.parametrize(
    ("command", "named"),
    [
        (["./play"], "./play"),
        (["sh", "play"], "./play"),
        (["../my games/play"], '"../my games/play"'),
    ],
)
def test_kalooki_is_told_how_it_was_called(play, command, named):
    assert play(*command)[0] == named


def test_an_intel_mac_gets_exactly_the_pythons_that_have_numba(play):
    lock = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))
    wheels = str([package["wheels"] for package in lock["package"] if package["name"] == "numba"])
    built = set(re.findall(r"cp3(\d+)-macosx_\w+_x86_64", wheels))
    allowed = SpecifierSet(play("./play", machine="Darwin x86_64")[1])
    assert {str(minor) for minor in range(30) if f"3.{minor}" in allowed} == built
    assert play("./play", machine="Darwin arm64")[1] == ""
