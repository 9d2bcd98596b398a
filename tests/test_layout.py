from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = ("src/kalooki", "web/src", "web/build", "training", "scripts", "tests")
MOST_FILES = 21


def test_no_folder_has_too_many_files_to_take_in():
    sizes = Counter(
        file.parent.relative_to(ROOT).as_posix()
        for source in SOURCES
        for file in (ROOT / source).rglob("*")
        if file.suffix in (".py", ".ts", ".svelte") and file.name != "__init__.py"
    )
    assert sizes["src/kalooki/cards"] > 0
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}
