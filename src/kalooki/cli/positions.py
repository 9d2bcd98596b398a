"""A position typed as arguments, for `check` and `solve`."""

from typing import Annotated

from kalooki.cards import HouseRules, Meld
from kalooki.cli.options import option
from kalooki.notation import parse_meld
from kalooki.notation.cards import is_one_card

TableOption = Annotated[list[str] | None, option("cli.option.table", "--table", metavar="MELD")]
OpenedOption = Annotated[bool, option("cli.option.opened", "--opened")]
DrawOption = Annotated[str | None, option("cli.option.draw", metavar="CARD")]
TakeOption = Annotated[str | None, option("cli.option.take", metavar="CARD")]
JsonlOption = Annotated[bool, option("cli.option.jsonl", "--jsonl")]


def table_of(written: list[str] | None, rules: HouseRules) -> tuple[Meld, ...]:
    return tuple(parse_meld(meld, rules) for text in written or [] for meld in _melds(text))


def _melds(text: str) -> list[str]:
    """Semicolons separate melds, unless every part is a single card: then it is all one meld."""
    parts = [part for part in text.split(";") if part.strip()]
    return [text] if parts and all(map(is_one_card, parts)) else parts
