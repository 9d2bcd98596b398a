"""A position typed as arguments, for `check` and `solve`."""

from typing import Annotated

from kalooki.cards import HouseRules, Meld
from kalooki.cli.options import option
from kalooki.notation import parse_meld

TableOption = Annotated[
    list[str] | None,
    option(
        "cli.option.table",
        "--table",
        metavar="MELD",
    ),
]
OpenedOption = Annotated[bool, option("cli.option.opened", "--opened")]
DrawOption = Annotated[str | None, option("cli.option.draw", metavar="CARD")]
TakeOption = Annotated[str | None, option("cli.option.take", metavar="CARD")]
JsonlOption = Annotated[
    bool,
    option(
        "cli.option.jsonl",
        "--jsonl",
    ),
]


def table_of(written: list[str] | None, rules: HouseRules) -> tuple[Meld, ...]:
    melds = (meld for text in written or [] for meld in text.split(";") if meld.strip())
    return tuple(parse_meld(meld, rules) for meld in melds)
