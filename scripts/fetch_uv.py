"""Put uv in `.uv/bin`, with nothing but Python's standard library."""

import io
import json
import platform
import shutil
import subprocess
import sys
import zipfile
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

HOME = Path(".uv")
RELEASE = "https://pypi.org/pypi/uv/json"


def with_pip() -> bool:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(HOME)], **quiet):
        return False
    install = [str(HOME / "bin/python"), "-m", "pip", "install", "-qq", "uv"]
    return subprocess.call([*install, "--disable-pip-version-check"]) == 0


def from_wheel() -> None:
    """Debian's and Ubuntu's Python come without `venv`'s pip, but uv is one file in a wheel."""
    system = "macosx" if sys.platform == "darwin" else "manylinux"
    machine = platform.machine()
    with urlopen(RELEASE, timeout=60) as answer:
        files = json.load(answer)["urls"]
    wheels = [file for file in files if system in file["filename"] and machine in file["filename"]]
    if not wheels:
        raise OSError(f"there is no build for {system} on {machine}")
    with urlopen(urljoin(RELEASE, wheels[0]["url"]), timeout=60) as answer:
        content = answer.read()
    if sha256(content).hexdigest() != wheels[0]["digests"]["sha256"]:
        raise OSError("the download is damaged")
    shutil.rmtree(HOME, ignore_errors=True)
    (HOME / "bin").mkdir(parents=True)
    with zipfile.ZipFile(io.BytesIO(content)) as wheel:
        program = next(name for name in wheel.namelist() if name.endswith("/scripts/uv"))
        (HOME / "bin/uv").write_bytes(wheel.read(program))
    (HOME / "bin/uv").chmod(0o755)


if __name__ == "__main__":
    try:
        if not with_pip():
            from_wheel()
    except (OSError, ValueError) as error:
        sys.exit(f"Could not fetch uv: {error}. Install uv yourself, or use `pip install .`")
