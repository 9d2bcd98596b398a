"""Packs the package and the standard library, with all that a start imports compiled already.

Compiling them would take a phone several seconds at every start.
"""

import marshal
import pkgutil
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE, STAGE = Path("/source"), Path("/stage")
# These are imported only when first used: in unpacking, and for plurals and weights.
LATE = ["encodings.cp437", "gettext", "shutil", "tempfile", "zipfile", "pyodide._package_loader"]
NOT_IN_A_BROWSER = {"arena", "cli", "engine", "pettingzoo", "server", "store", "__main__"}
# Large parts of the standard library that are for a programmer at a prompt, or for a server.
LEFT_OUT = (
    *("_pyrepl/", "doctest.py", "pdb.py", "pickletools.py", "pydoc.py", "unittest/", "xml/"),
    *("imaplib.py", "mailbox.py", "multiprocessing/", "smtplib.py", "wsgiref/", "xmlrpc/"),
)


def write(archive: ZipFile, name: str, content: bytes, compiled: bool) -> None:
    if compiled:
        # The standard library does without docstrings. Pyodide reads its own, and we keep asserts.
        plain = not name.startswith(("kalooki/", "pyodide/", "_pyodide/"))
        code = compile(content, name, "exec", dont_inherit=True, optimize=2 * plain)
        # The header of a file that is never compared with its source.
        name, content = f"{name}c", MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


sys.path.insert(0, str(SOURCE))
for name in ["kalooki.pocket.start", *LATE]:
    import_module(name)
for folder in (SOURCE / "kalooki").iterdir():
    if folder.stem not in NOT_IN_A_BROWSER:
        for found in pkgutil.walk_packages([str(folder)], f"kalooki.{folder.name}."):
            import_module(found.name)
used = {getattr(module, "__file__", None) for module in sys.modules.values()}

with ZipFile(STAGE / "kalooki.zip", "w") as packed:
    for file in sorted((SOURCE / "kalooki").rglob("*")):
        name = str(file.relative_to(SOURCE))
        data = file.suffix in (".json", ".npz") and name.split("/")[1] not in NOT_IN_A_BROWSER
        if data or str(file) in used:
            write(packed, name, file.read_bytes(), not data)

library = next(place for place in sys.path if place.endswith(".zip"))
with ZipFile(library) as original, ZipFile(STAGE / "stdlib.zip", "w") as packed:
    for name in original.namelist():
        if (compiled := f"{library}/{name}" in used) or not name.startswith(LEFT_OUT):
            write(packed, name, original.read(name), compiled)
