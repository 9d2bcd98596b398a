"""`kalooki check`."""

from typing import Annotated, Any

from kalooki.cards import Refusal, spaced
from kalooki.cli.lines import answer_lines
from kalooki.cli.options import RulesOption, argument, house_rules, option
from kalooki.cli.positions import (
    DrawOption,
    JsonlOption,
    OpenedOption,
    TableOption,
    TakeOption,
    table_of,
)
from kalooki.cli.terminal import CommandError, command_line, language, say, worded
from kalooki.notation import parse_card, parse_cards, parse_meld
from kalooki.rules import Position, check
from kalooki.words import Message


def command(
    cards: Annotated[list[str] | None, argument("cli.check.cards")] = None,
    turn: Annotated[str | None, option("cli.check.turn")] = None,
    table: TableOption = None,
    opened: OpenedOption = False,
    draw: DrawOption = None,
    take: TakeOption = None,
    rules: RulesOption = None,
    jsonl: JsonlOption = False,
) -> None:
    if jsonl:
        return answer_lines(_answer)
    if not cards:
        example = command_line("check", '"Qh Qc Joker"')
        raise CommandError(worded("cli.check.no-cards", example=example))
    chosen = house_rules(rules)
    if turn is None:
        meld = parse_meld(" ".join(cards), chosen)
        kind = "cli.check.set" if meld.is_set else "cli.check.run"
        return say(worded(kind, meld=str(meld), points=Message("rules.points", points=meld.points)))
    position = Position(
        hand=parse_cards(" ".join(cards)),
        table=table_of(table, chosen),
        opened=opened,
        stock_top=parse_card(draw) if draw else None,
        discard_top=parse_card(take) if take else None,
        rules=chosen,
    )
    try:
        verdict = check(position, turn)
    except Refusal as refusal:
        if refusal.reason != "shape":
            raise
        raise CommandError(worded("cli.check.no-source")) from None
    say(worded("cli.check.legal", turn=verdict.turn))
    say(worded("cli.table", melds="  ".join(map(str, verdict.table)) or "-"))
    say(ending_line(verdict.ending) or worded("cli.hand", cards=spaced(verdict.hand)))
    return None


def ending_line(ending: str | None) -> str | None:
    return ending and worded(f"cli.ending.{ending}")


def _answer(question: dict[str, Any]) -> dict[str, Any]:
    position = Position.from_json(question.get("position"))
    if not isinstance(question.get("turn"), str):
        raise Refusal("bad-position", "shape", field="turn")
    try:
        verdict = check(position, question["turn"])
    except Refusal as refusal:
        return {"legal": False, "error": refusal.code, "message": refusal.message(language())}
    answer = {
        "legal": True,
        "hand": list(map(str, verdict.hand)),
        "table": list(map(str, verdict.table)),
        "opened": verdict.opened,
        "ending": verdict.ending,
    }
    return answer if verdict.penalties is None else answer | {"penalties": verdict.penalties}
