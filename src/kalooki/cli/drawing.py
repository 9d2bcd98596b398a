"""A deal drawn in the terminal."""

import re
import sys
from collections.abc import Sequence
from functools import cache

from rich.console import Console
from rich.text import Text

from kalooki.cards import spaced
from kalooki.cards.building import is_locked
from kalooki.cli.terminal import worded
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
            line = "cli.play.other-opened" if view.opened[seat] else "cli.play.other"
            show(worded(line, name=names[seat], count=size))
    for number, meld in enumerate(draft.table, 1):
        shown = worded("cli.play.locked", meld=str(meld)) if is_locked(meld, view.rules) else meld
        show(f"  {number}. {shown}")
    top = "-" if draft.taken else str(view.discards[-1])
    show(worded("cli.play.piles", stock=view.stock_size, top=top))
    show(worded("cli.hand", cards=spaced(sorted(draft.hand))))
    if draft.laid_points and (lacks := draft.opening_lacks()):
        show(worded("cli.play.opening", points=draft.laid_points, lacks=lacks))
