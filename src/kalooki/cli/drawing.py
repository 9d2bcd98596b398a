"""A deal drawn in the terminal."""

import re
import sys
from collections.abc import Sequence
from functools import cache

from rich.console import Console
from rich.text import Text

from kalooki.cli.terminal import tr
from kalooki.rules import Draft, View

_CARD = re.compile(r"\b(?:10|[2-9JQKA])([cdhs])\b|\bJoker\b")
_COLOURS = {"c": "green", "d": "bright_blue", "h": "bright_red", "s": "default", None: "magenta"}
_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))


@cache
def _console() -> Console:
    return Console(highlight=False, soft_wrap=True)


def show(line: str = "") -> None:
    """Print a line with its cards in colour. Into a pipe, they stay in the notation."""
    symbols = _console().is_terminal and (sys.stdout.encoding or "").lower().startswith("utf")
    text = Text(line)
    if symbols:
        text = Text(_CARD.sub(lambda c: c[0][:-1] + _SYMBOLS[c[1]] if c[1] else c[0], line))
    for card in _CARD.finditer(line):
        text.stylize(f"bold {_COLOURS[card[1]]}", *card.span())
    _console().print(text)


def show_table(view: View, draft: Draft, names: Sequence[str]) -> None:
    show()
    for seat, size in enumerate(view.hand_sizes):
        if seat != view.seat:
            opened = tr(", opened", ", po wyłożeniu") if view.opened[seat] else ""
            show(f"{names[seat]}: {tr('cards', 'kart')} {size}{opened}")
    for number, meld in enumerate(draft.table, 1):
        show(f"  {number}. {meld}" + tr(" (locked)", " (zablokowany)") * meld.locked)
    top = "-" if draft.taken else view.discards[-1]
    show(f"{tr('Stock', 'Talia')}: {view.stock_size}   {tr('Discard', 'Stos')}: {top}")
    show(f"{tr('Hand', 'Ręka')}: {' '.join(map(str, sorted(draft.hand)))}")
    if draft.laid_points and not draft.opened:
        show(f"{tr('Opening', 'Wyłożenie')}: {draft.laid_points} / {view.rules.opening}")
