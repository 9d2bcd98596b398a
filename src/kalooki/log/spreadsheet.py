"""Rows as a CSV file in which people's names stay text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

# Where the comma marks decimals, as in Poland, a spreadsheet expects semicolons.
Separator = Literal[",", ";"]
Cell = str | int | float | None

_FORMULA = "=+@−-"


def csv_of(rows: Iterable[Sequence[Cell]], separator: Separator) -> str:
    """Short rows are padded to the length of the first."""
    # Without the byte-order mark, Excel reads UTF-8 as the system's own code page.
    (file := io.StringIO()).write("\ufeff")
    writer, width = csv.writer(file, delimiter=separator), 0
    for row in rows:
        width = width or len(row)
        writer.writerow([_written(cell, separator) for cell in row] + [None] * (width - len(row)))
    return file.getvalue()


def _written(cell: Cell, separator: Separator) -> Cell:
    if isinstance(cell, float) and separator == ";":
        return str(cell).replace(".", ",")
    return _as_text(cell, separator) if isinstance(cell, str) else cell


def _as_text(text: str, separator: Separator) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    # If the file is opened with the other separator, a name that holds it starts a new cell.
    other = ",;".replace(separator, "")
    text = re.sub(f'({other}[ "]*)(?=[{_FORMULA}])', r"\1'", text)
    shown = "".join(character for character in text if unicodedata.category(character) != "Cf")
    start = unicodedata.normalize("NFKC", shown).lstrip('" ')
    return f"'{text}" if re.match(f"[{_FORMULA}]|[(.,]?[0-9]", start) else text
