"""A cursor over a record's lines, which knows where it is when something is wrong."""

import re

from kalooki.records.errors import RecordError

_SHOWN = 60


class Lines:
    def __init__(self, text: str) -> None:
        # Python's own splitlines would also break at separators that a name may hold.
        raw = re.split(r"\r?\r?\n|\r", text)
        tidy = (" ".join(line.replace("\ufeff", "").strip("\x1a").split()) for line in raw)
        self._lines = [
            (number, line, exact)
            for number, (line, exact) in enumerate(zip(tidy, raw, strict=True), 1)
            if line
        ]
        self._next = 0
        self.number = 1
        self.exact = ""
        self.deal: int | None = None

    def accept(self, pattern: str) -> re.Match[str] | None:
        """Move past the next line if it matches, spacing and letter case aside."""
        if self._next == len(self._lines):
            return None
        number, line, exact = self._lines[self._next]
        match = re.fullmatch(pattern, line, re.IGNORECASE | re.ASCII)
        if match:
            self._next += 1
            self.number, self.exact = number, exact
        return match

    def expect(self, pattern: str, example: str) -> re.Match[str]:
        if match := self.accept(pattern):
            return match
        if not self.accept(".*"):
            raise self.error("cut-short", expected=example)
        raise self.bad_line(example)

    def expect_end(self) -> None:
        if self.accept(".*"):
            raise self.error("extra-line", found=self._shown())

    def bad_line(self, example: str) -> RecordError:
        return self.error("bad-line", expected=example, found=self._shown())

    def error(self, code: str, **data: object) -> RecordError:
        return RecordError(code, self.number, self.deal, None, **data)

    def _shown(self) -> str:
        line = self.exact.strip()
        shown = "".join(sign if sign.isprintable() else "?" for sign in line[:_SHOWN])
        return shown + "…" * (len(line) > _SHOWN)
