"""A cursor over a record's lines as mail, chat and word processors leave them.

It knows where it is when something is wrong.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from kalooki.records.errors import RecordError
from kalooki.words import quoted

LONGEST_LINE = 8192

_SHOWN = 60
_MOST_WRAPS = 20
_BREAK = re.compile(r"\r?\r?\n|\r")  # `splitlines` would also break at signs that a name may hold
_MARGIN = re.compile(r"(?:\s*[>|])+\s?")
_KEYWORD = re.compile(
    r"(?:Rules|Match|Seat \d+|Seed|Commitment|Secret|Cut \d+|Cards|Knocked out|First|Result"
    r"|Checksum|\d+[.)] ?seat \d+):|Deal \d+$",
    re.IGNORECASE,
)


class Line(NamedTuple):
    number: int
    exact: str
    tidy: str


class Lines:
    """With `mid_word`, lines were wrapped as a terminal does it, with no regard for words."""

    def __init__(self, text: str, mid_word: bool = False) -> None:
        self._unread, self._mid_word = _lines(text), mid_word
        self._ahead: list[Line] = []
        self.number = 1
        self.parts: list[str] = []  # the last line as written, in the parts it was wrapped into
        self.wrapped = False
        self.deal: int | None = None

    def peek(self, count: int = 1) -> list[Line]:
        self._ahead += islice(self._unread, max(0, count - len(self._ahead)))
        return self._ahead[:count]

    def skip(self, count: int = 1) -> Line | None:
        if not (taken := self.peek(count)):
            return None
        del self._ahead[:count]
        self.number, self.parts = taken[0].number, [line.exact for line in taken]
        if self._mid_word:
            self.parts = ["".join(self.parts)]
        return taken[0]

    def accept(self, pattern: str, wrapped: bool = True) -> re.Match[str] | None:
        """Move past the next line if it matches, spacing and letter case aside.

        A line takes with it as many of those after it as can be its continuation.
        """
        ahead = self.peek(1 + _MOST_WRAPS * wrapped)
        rest = list(takewhile(lambda line: not _KEYWORD.match(line.tidy), ahead[1:]))
        self.wrapped |= bool(rest)
        for count in range(len(ahead[:1]) + len(rest), 0, -1):
            if sum(len(line.exact) for line in ahead[:count]) > LONGEST_LINE:
                continue
            line = self._joined(ahead[:count])
            if match := re.fullmatch(pattern, line, re.IGNORECASE | re.ASCII):
                self.skip(count)
                return match
        return None

    def expect(self, pattern: str, example: str) -> re.Match[str]:
        if match := self.accept(pattern):
            return match
        raise self.unexpected(example)

    def unexpected(self, example: str) -> RecordError:
        if not (line := self.skip()):
            return self.error("cut-short", expected=example)
        if len(line.exact) > LONGEST_LINE:
            return self.error("long-line", most=LONGEST_LINE)
        return self.bad_line(example)

    def bad_line(self, example: str) -> RecordError:
        if "\ufffd" in self.parts[0]:
            return self.error("bad-encoding", found=self.shown())
        return self.error("bad-line", expected=example, found=self.shown())

    def error(self, code: str, **data: object) -> RecordError:
        return RecordError(code, self.number, self.deal, None, **data)

    def shown(self) -> str:
        return quoted(" ".join(self.parts[0][: 4 * _SHOWN].split()), _SHOWN)

    def _joined(self, lines: list[Line]) -> str:
        if len(lines) == 1:
            return lines[0].tidy
        if self._mid_word:
            return _tidy("".join(line.exact for line in lines))
        # A word may be wrapped after its own hyphen.
        return re.sub(r"(?<=\w-)\n", "", "\n".join(line.tidy for line in lines)).replace("\n", " ")


def _lines(text: str) -> Iterator[Line]:
    start = 0
    for number, end in enumerate(_BREAK.finditer(text + "\n"), 1):
        exact, start = text[start : end.start()], end.end()
        if margin := _MARGIN.match(exact[:100]):
            exact = exact[margin.end() :]
        if tidy := exact and _tidy(exact[:LONGEST_LINE]):
            yield Line(number, exact, tidy)


def _tidy(line: str) -> str:
    if not line.isascii():
        kinds = {character: unicodedata.category(character) for character in set(line)}
        dashes = {
            ord(character): "-"
            for character, kind in kinds.items()
            if kind == "Pd" or character == "−"
        }
        unseen = {ord(character): "" for character, kind in kinds.items() if kind == "Cf"}
        line = line.translate(dashes | unseen)
    return " ".join(line.strip("\x1a").split()).replace(" :", ":").replace(" ;", ";")
