"""Writes the pocket app into a folder, as static files that any web host can serve."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
PYODIDE = WEB / "node_modules/pyodide"
# Not every host knows that `.mjs` is a script.
RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
WRITTEN = ("assets", "index.html", "licences.txt", "sw.js")
LICENCES_TITLE = "Kalooki's pocket app, and the licences of what it holds"


def deno(*arguments: object, stage: Path) -> None:
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1", "POCKET_STAGE": str(stage)}
    # uv puts it on the path. The package's own finder misses the one that `--with` brings.
    subprocess.run(["deno", *map(str, arguments)], cwd=WEB, env=environment, check=True)


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def lay_out_python(stage: Path) -> None:
    """Each file's address changes with its content, so no cache can mix two versions."""
    from kalooki.engine import webassembly  # Slow, and a refused folder need not wait for it.

    (stage / "kernels.wasm").write_bytes(webassembly.build())
    deno("task", "--quiet", "bytecode", ROOT / "src", stage, stage=stage)
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    places = {"pyodide": f"assets/pyodide-{version}/"}
    (runtime := stage / "app" / places["pyodide"]).mkdir(parents=True)
    for name, served_as in RUNTIME.items():
        shutil.copyfile(PYODIDE / name, runtime / served_as)
    for file in (stage / "kalooki.zip", stage / "stdlib.zip", stage / "kernels.wasm"):
        places[file.stem] = f"assets/{file.stem}-{digest(file)[:10]}{file.suffix}"
        file.rename(stage / "app" / places[file.stem])
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    (stage / "python.json").write_text(json.dumps({**places, "info": info}), "utf-8")


def build_service_worker(stage: Path) -> None:
    """It lists every other file of the app, so any change to those is a new version."""
    app = stage / "app"
    files = [
        {"url": name, "revision": digest(file), "size": file.stat().st_size}
        for file in sorted(app.rglob("*"))
        if file.is_file() and (name := file.relative_to(app).as_posix()) != "sw.js"
    ]
    (stage / "files.json").write_text(json.dumps(files), "utf-8")
    deno("task", "--quiet", "pocket", "--mode", "offline", stage=stage)


def gather_licences(app: Path) -> str:
    """Vite lists what it has bundled. Pyodide's package has no texts, so `web/licences` does."""
    texts = {"Kalooki": (ROOT / "LICENSE").read_text("utf-8")}
    texts |= {file.stem: file.read_text("utf-8") for file in sorted(WEB.glob("licences/*.txt"))}
    font = WEB / "node_modules/@fontsource-variable/figtree/LICENSE"
    texts["Figtree, the typeface"] = font.read_text("utf-8")
    numba = [file for file in distribution("numba").files or [] if file.name == "LICENSE"]
    texts["Numba, whose output the kernels are"] = numba[0].read_text("utf-8")
    for listed in sorted(app.glob(".licences/*.json")):
        for package in json.loads(listed.read_bytes()):
            texts[f"{package['name']} {package['version']}"] = package["text"]
    parts = [f"{name}\n{'=' * len(name)}\n\n{text.strip()}" for name, text in texts.items()]
    return "\n\n\n".join([LICENCES_TITLE, *parts]) + "\n"


def build(stage: Path) -> Path:
    app = stage / "app"
    deno("install", "--quiet", "--frozen", stage=stage)
    lay_out_python(stage)
    deno("task", "--quiet", "pocket", "--mode", "pocket", stage=stage)
    # The service worker lists the licences, which name what the service worker bundles.
    build_service_worker(stage)
    # The mark tells a browser the encoding, which a plain host does not.
    (app / "licences.txt").write_text(gather_licences(app), "utf-8-sig")
    shutil.rmtree(app / ".licences")
    build_service_worker(stage)
    shutil.rmtree(app / ".licences")
    return app


def holds_the_app(folder: Path) -> bool:
    licences = folder / "licences.txt"
    return licences.is_file() and LICENCES_TITLE.encode() in licences.read_bytes()[:100]


def main() -> None:
    parser = argparse.ArgumentParser("scripts/build-pocket", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", help="an earlier build in it is replaced")
    folder = Path(parser.parse_args().folder).expanduser()
    taken = [name for name in WRITTEN if (folder / name).exists()]
    if taken and not holds_the_app(folder):
        parser.error(f"{folder} has its own {taken[0]}, which would be lost; choose another folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as stage:
            app = build(Path(stage))
            shutil.rmtree(folder / "assets", ignore_errors=True)
            shutil.copytree(app, folder, dirs_exist_ok=True)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"The pocket app was not written: {error}\n")
    print(f"The pocket app is in {folder}. Serve that folder over HTTPS, or from localhost.")


if __name__ == "__main__":
    main()
