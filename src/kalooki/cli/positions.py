"""A position typed as arguments, for `check` and `solve`."""

from typing import Annotated

from kalooki.cards import HouseRules, Meld
from kalooki.cli.options import option
from kalooki.notation import parse_meld

TableOption = Annotated[
    list[str] | None,
    option(
        "A meld on the table. Repeat it, or part melds with ';'.",
        "Układ na stole. Powtórz opcję albo rozdziel układy znakiem ';'.",
        "--table",
        metavar="MELD",
    ),
]
OpenedOption = Annotated[
    bool, option("The player has opened.", "Gracz ma już pierwsze wyłożenie.", "--opened")
]
DrawOption = Annotated[
    str | None, option("The stock's top card.", "Karta z wierzchu talii.", metavar="CARD")
]
TakeOption = Annotated[
    str | None, option("The top discard.", "Karta z wierzchu stosu.", metavar="CARD")
]
JsonlOption = Annotated[
    bool,
    option(
        "Answer JSON questions from standard input, one a line.",
        "Odpowiadaj na pytania JSON ze standardowego wejścia, po jednym w wierszu.",
        "--jsonl",
    ),
]


def table_of(written: list[str] | None, rules: HouseRules) -> tuple[Meld, ...]:
    melds = (meld for text in written or [] for meld in text.split(";") if meld.strip())
    return tuple(parse_meld(meld, rules) for meld in melds)
