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
from kalooki.cli.terminal import Failure, language, say, tr
from kalooki.notation import parse_card, parse_cards, parse_meld
from kalooki.rules import Position, check
from kalooki.words import Message


def command(
    cards: Annotated[
        list[str] | None,
        argument("A meld; or, with --turn, the hand.", "Układ albo, z opcją --turn, ręka."),
    ] = None,
    turn: Annotated[
        str | None,
        option(
            "A whole turn: 'draw; meld …; discard 4c'.", "Cała tura: 'draw; meld …; discard 4c'."
        ),
    ] = None,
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
        example = 'kalooki check "Qh Qc Joker"'
        raise Failure(tr(f"name some cards: {example}", f"podaj karty: {example}"))
    chosen = house_rules(rules)
    if turn is None:
        meld = parse_meld(" ".join(cards), chosen)
        kind = tr("a set", "komplet") if meld.is_set else tr("a run", "sekwens")
        return say(
            f"{meld}: {kind}, {Message('rules.points', points=meld.points).text(language())}"
        )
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
        need = "--draw CARD / --take CARD"
        raise Failure(
            tr(f"name the turn's card: {need}", f"podaj dobieraną kartę: {need}")
        ) from None
    say(f"{tr('Legal', 'Dozwolona')}: {verdict.turn}")
    say(f"{tr('Table', 'Stół')}: {'  '.join(map(str, verdict.table)) or '-'}")
    say(ending_line(verdict.ending) or f"{tr('Hand', 'Ręka')}: {spaced(verdict.hand)}")
    return None


def ending_line(ending: str | None) -> str | None:
    lines = {"out": tr("Goes out.", "Wyjście."), "kalooki": tr("Goes Kalooki.", "Wyjście Kalooki.")}
    return lines.get(ending or "")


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
