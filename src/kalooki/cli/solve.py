"""`kalooki solve`."""

from contextlib import suppress
from dataclasses import asdict
from functools import cache
from typing import Annotated, Any, Literal

from kalooki.cards import HAND_SIZE, Draw, Refusal, Take, spaced
from kalooki.cli.check import ending_line
from kalooki.cli.lines import answer_lines
from kalooki.cli.options import RulesOption, argument, get_ready, house_rules
from kalooki.cli.positions import (
    DrawOption,
    JsonlOption,
    OpenedOption,
    TableOption,
    TakeOption,
    table_of,
)
from kalooki.cli.terminal import CommandError, command_line, say, worded
from kalooki.notation import parse_card, parse_cards, parse_step
from kalooki.players import solve
from kalooki.rules import Position, check
from kalooki.words import Message

_get_ready_once = cache(get_ready)


def command(
    cards: Annotated[list[str] | None, argument("cli.solve.cards")] = None,
    table: TableOption = None,
    opened: OpenedOption = False,
    draw: DrawOption = None,
    take: TakeOption = None,
    rules: RulesOption = None,
    jsonl: JsonlOption = False,
) -> None:
    if jsonl:
        return answer_lines(_answer)
    hand, chosen = parse_cards(" ".join(cards or [])), house_rules(rules)
    if draw and take:
        raise CommandError(worded("cli.solve.both"))
    if not (draw or take) and not 2 <= len(hand) <= HAND_SIZE + 1:
        example = command_line("solve", '"Qh Qc Joker 5s 6s 7s 2d"')
        raise CommandError(worded("cli.solve.hand-size", most=HAND_SIZE + 1, example=example))
    position = Position(
        hand=hand if draw or take else hand[:-1],
        table=table_of(table, chosen),
        opened=opened,
        stock_top=parse_card(draw) if draw else None if take else hand[-1],
        discard_top=parse_card(take) if take else None,
        rules=chosen,
    )
    get_ready("solving")
    if not (solution := solve(position, "take" if take else "draw")):
        return say(worded("cli.solve.no-take"))
    say(solution.turn if draw or take else solution.turn.removeprefix("draw; "))
    points = Message("rules.points", points=solution.penalty)
    left = spaced(check(position, solution.turn).hand)
    return say(ending_line(solution.ending) or worded("cli.solve.left", cards=left, points=points))


def _source(question: dict[str, Any]) -> Literal["draw", "take"]:
    with suppress(Refusal):
        match parse_step(question.get("source", "")):
            case Draw():
                return "draw"
            case Take():
                return "take"
    raise Refusal("bad-position", "shape", field="source")


def _answer(question: dict[str, Any]) -> dict[str, Any]:
    position, source = Position.from_json(question.get("position")), _source(question)
    position.top(source)
    _get_ready_once("solving")
    solution = solve(position, source)
    return asdict(solution) if solution else {"penalty": None, "turn": None, "ending": None}
