"""A position to play one turn in: from a finished deal, or made from a seed.

Nothing is stored, so each request carries the moves made so far. No request takes a position from
the page: that would be a way to hints at a table that allows none.
"""

from typing import Annotated, Any, TypedDict, get_args

from kalooki.cards import HouseRules, move_text
from kalooki.coach.choice_puzzles import Question, make_choice_puzzle
from kalooki.coach.judging import Judged
from kalooki.coach.puzzles import Grade, make_puzzle
from kalooki.coach.reasons import Kind, figures_of
from kalooki.coach.retrying import retry
from kalooki.coach.review import turns_of
from kalooki.log.errors import RequestError
from kalooki.records import Mark
from kalooki.rules import Deal
from kalooki.service.answers import Snapshot
from kalooki.service.cached_table import CachedTable
from kalooki.service.requests.declaring import HINTS, Within, for_page
from kalooki.service.service import Service
from kalooki.tables import creating
from kalooki.tables.seat import Seat
from kalooki.tables.table import Practised, Table
from kalooki.words import Message

# A turn that lays every card one by one is longer than `Short`.
Move = Annotated[str, Within(0, 600)]


class ShownTurn(TypedDict):
    """`gained` is the card that it draws or takes. A draw alone has not seen one."""

    turn: str
    gained: str | None


class Verdict(TypedDict):
    played: ShownTurn
    best: ShownTurn
    cost: float
    mistake: bool
    reason: Kind | None
    why: Message | None
    figures: Message | None
    goes_out: bool


class Exercise(TypedDict):
    """`verdict` is on the moves sent, once they decide it. `original` is on the game's turn.

    `why` is the reason for the solution.
    """

    snapshot: Snapshot
    solution: ShownTurn
    verdict: Verdict | None
    original: Verdict | None
    why: Message | None
    figures: Message | None
    by: Mark | None


@for_page
@HINTS
async def try_turn(
    service: Service, table: str, deal: int, turn: int, moves: Annotated[list[Move], Within(0, 2)]
) -> Exercise:
    """A turn of a finished deal, from 1, played again. The stock is as it was."""
    source = await service.table(table)
    recorded = source.finished_deal(deal)
    if not 1 <= turn <= len(recorded.deal.history):
        raise RequestError("no-such-turn")
    before, played = (await service.compute.in_thread(turns_of, recorded.deal))[turn - 1]
    tried = await service.compute.coach("expert", retry, before, played, moves)

    posed = creating.display_table(tried.position, source.seats)
    posed.practised, posed.match = Practised(table, deal), source.terms.start(len(source.seats))
    for earlier in source.finished_deals[: deal - 1]:
        posed.match = posed.match.after(earlier.result)
    snapshot = _snapshot(service, posed, before.to_move)
    if tried.position.phase == "play":
        snapshot["state"] |= {"drawn": str(before.stock[0]), "next_move": 1}
    return {
        "snapshot": snapshot,
        "solution": _shown(before, tried.solution),
        "verdict": _verdict(before, tried.verdict) if tried.verdict else None,
        "original": _verdict(before, tried.original),
        "why": tried.original.why,
        "figures": figures_of(tried.original.why),
        "by": recorded.marks.get(turn - 1),
    }


@for_page
@HINTS
async def try_puzzle(
    service: Service,
    grade: Grade | Question,
    seed: Annotated[int, Within(0, 10**9)],
    rules: Any,
    moves: Annotated[list[Move], Within(0, 1)],
) -> Exercise:
    """A question has one right answer. Of the other puzzles, any turn that goes out is right."""
    level, task = ("review", _choose) if grade in get_args(Question) else ("normal", _go_out)
    tried = await service.compute.coach(
        level, task, grade, seed, HouseRules.from_json(rules), moves
    )
    if not tried:
        raise RequestError("no-such-puzzle")
    deal, solution, verdict, why = tried
    seats = [Seat("human", ""), *[Seat("normal", "normal")] * (len(deal.hands) - 1)]
    return {
        "snapshot": _snapshot(service, creating.display_table(deal, seats), 0),
        "solution": _shown(deal, solution),
        "verdict": verdict,
        "original": None,
        "why": why,
        "figures": figures_of(why),
        "by": None,
    }


# A position, its solution, the verdict on any move, and the reason for the solution.
_Tried = tuple[Deal, str, Verdict | None, Message | None]


def _go_out(grade: Grade, seed: int, rules: HouseRules, moves: list[str]) -> _Tried | None:
    if not (puzzle := make_puzzle(grade, seed, rules)):
        return None
    deal, verdict = puzzle.deal, None
    if moves:
        after = deal.play(moves[0])
        left = len(after.hands[0])
        why = Message("review.cards-left", count=left) if left else None
        played = move_text(after.last_move)
        judged = Judged(0, played, puzzle.solution, 0, 0, left > 0, left > 0, None, why)
        verdict = _verdict(deal, judged)
    return deal, puzzle.solution, verdict, None


def _choose(question: Question, seed: int, rules: HouseRules, moves: list[str]) -> _Tried | None:
    if not (puzzle := make_choice_puzzle(question, seed, rules)):
        return None
    verdict = _verdict(puzzle.deal, puzzle.judge(moves[0])) if moves else None
    return puzzle.deal, puzzle.solution, verdict, puzzle.why


def _verdict(before: Deal, judged: Judged) -> Verdict:
    after = before.play_turn if before.phase == "draw" else before.play
    return {
        "played": _shown(before, judged.played),
        "best": _shown(before, judged.best),
        "cost": judged.cost,
        "mistake": judged.mistake,
        "reason": judged.reason,
        "why": judged.why,
        "figures": figures_of(judged.why),
        "goes_out": judged.played != "draw" and not after(judged.played).hands[judged.seat],
    }


def _shown(before: Deal, turn: str) -> ShownTurn:
    cards = {"draw;": before.stock[0], "take;": before.discards[-1]}
    gained = cards.get(turn.split()[0])
    return {"turn": turn, "gained": None if gained is None else str(gained)}


def _snapshot(service: Service, posed: Table, seat: int) -> Snapshot:
    snapshot = CachedTable(posed, service.config).snapshot(seat)
    # This table is only a picture of a position, so no seat should be marked as away.
    snapshot["live"]["connected"] = [True] * len(posed.seats)
    return snapshot
