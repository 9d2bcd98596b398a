"""The referee's verdict on a turn in the making, and on a meld.

These requests know no table: the page sends its own view, so they have nothing to leak.
"""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, TypedDict

from kalooki.cards import (
    HAND_SIZE,
    Discard,
    HouseRules,
    Piece,
    Refusal,
    Step,
    full_pack,
    names_of,
)
from kalooki.cards.building import is_locked
from kalooki.cards.card import JOKER
from kalooki.cards.house_rules import OPTIONS
from kalooki.cards.reading import read_meld, readings
from kalooki.notation import parse_card, parse_meld, parse_pieces, parse_step
from kalooki.players import solve
from kalooki.rules import Draft, Position
from kalooki.rules.arranging import melds_within, opens
from kalooki.service.answers import ErrorJson, error_json
from kalooki.service.placements import TurnStart, accepting, fitting, possible_drafts
from kalooki.service.requests.declaring import Short, Within, for_page
from kalooki.service.service import Service
from kalooki.words import Message

_SOLVER_SECONDS = 3

Hand = Annotated[list[Short], Within(0, HAND_SIZE + 1)]
Melds = Annotated[list[Short], Within(0, len(full_pack(OPTIONS["jokers"].most)) // 3)]
Steps = Annotated[list[Short], Within(0, 2 * HAND_SIZE)]


class DraftState(TypedDict):
    """`fitting` are the cards that fit the table; `accepts`, the melds that would take each now."""

    steps: list[str]
    hand: list[str]
    table: list[str]
    locked: list[bool]
    opened: bool
    points: int
    lacks: Message | None  # for the opening
    needs_meld: bool
    jokers_owed: int
    debt: Message | None
    fitting: list[str]
    accepts: dict[str, list[int]]


class Drafts(TypedDict):
    """A refusal is an everyday answer here, and no failure."""

    drafts: list[DraftState]
    accepts: list[int]
    refusal: ErrorJson | None


class Reading(TypedDict):
    meld: str
    points: int
    is_set: bool


class MeldVerdict(TypedDict):
    melds: list[Reading]
    refusal: ErrorJson | None


@for_page
async def draft(
    service: Service,
    hand: Hand,
    melds: Melds,
    opened: bool,
    drawn: bool,
    top: Short,
    rules: Any,
    steps: Steps,
    cards: Hand,
    put: bool,
    onto: int | None,
) -> Drafts:
    """With `put`, the cards go `onto` a meld or make a new one; without, they are only chosen."""
    house_rules, held = HouseRules.from_json(rules), tuple(map(parse_card, hand))
    # A position refuses what no pack holds, which also bounds the work below.
    position = Position(
        hand=held[drawn:],
        stock_top=held[0] if drawn and held else None,
        table=tuple(parse_meld(meld, house_rules) for meld in melds),
        discard_top=parse_card(top),
        rules=house_rules,
    )
    start = TurnStart(held, position.table, opened, drawn, position.top("take"), house_rules)
    chosen = list(map(parse_card, cards))
    try:
        made: list[Step] = [s for s in map(parse_step, steps) if not isinstance(s, Discard)]
        drafts, accepts = [start.draft(made)], []
        if drafts[0].needs_meld and len(hand) <= 2 and house_rules.take != "play-card":
            raise Refusal("take-needs-meld", "too-few")
        if drafts[0].needs_meld and len(made) == 1 and not chosen:
            await _check_take(service, replace(position, opened=opened))
        if chosen and put:
            drafts = possible_drafts(start, made, chosen, onto)
        elif chosen:
            accepts = accepting(start, made, chosen, range(len(drafts[0].table) + 1))
    except Refusal as refusal:
        return {"drafts": [], "accepts": [], "refusal": error_json(refusal)}
    return {"drafts": [_shown(start, each) for each in drafts], "accepts": accepts, "refusal": None}


async def _check_take(service: Service, position: Position) -> None:
    """Refuses a take that no turn can finish. If the solver is slow to say, the discard does."""
    hand, rules, top = position.hand, position.rules, position.top("take")
    find = partial(melds_within, opened=position.opened, keep=1, using=top)
    melds = await service.compute.in_thread(find, (*hand, top), rules)
    is_used = rules.take == "any-meld" or any(top in meld.cards for meld in melds)
    if melds and is_used and (position.opened or opens(melds, rules)):
        return
    if not service.compute.is_ready(["normal"]):
        return
    solving = asyncio.ensure_future(service.compute.coach("normal", solve, position, "take"))
    solving.add_done_callback(lambda done: done.cancelled() or done.exception())
    await asyncio.wait([solving], timeout=_SOLVER_SECONDS)
    if not solving.done() or solving.exception() or solving.result():
        return
    reason = "no-turn" if position.opened or rules.take != "any-meld" else "no-opening"
    raise Refusal("take-needs-meld", reason, card=str(position.discard_top))


def _shown(start: TurnStart, draft: Draft) -> DraftState:
    debt, near = draft.debt(), {card: fitting(draft, card) for card in draft.hand}
    filled = [n for n, meld in enumerate(draft.table, 1) if meld.locked and meld not in start.table]
    return {
        "steps": list(map(str, draft.steps)),
        "hand": names_of(draft.hand),
        "table": list(map(str, draft.table)),
        "locked": [is_locked(meld, draft.rules) for meld in draft.table],
        "opened": draft.opened,
        "points": draft.laid_points,
        "lacks": draft.opening_lacks(),
        "needs_meld": draft.needs_meld,
        "jokers_owed": draft.jokers_owed,
        "debt": debt.words if debt else None,
        "fitting": [str(card) for card, numbers in near.items() if numbers],
        "accepts": {
            str(card): accepting(start, draft.steps, [card], sorted({*near[card], *filled}))
            for card in near
        },
    }


@for_page
async def try_meld(service: Service, text: Short, rules: Any = None) -> MeldVerdict:
    pieces: tuple[Piece, ...] = ()
    refusal, house_rules = None, HouseRules.from_json(rules)
    try:
        pieces = _asked_about(text, house_rules)
        melds = [read_meld(pieces, house_rules)]
    except Refusal as error:
        melds, refusal = readings(pieces, house_rules), error_json(error)
    return {
        "melds": [{"meld": str(m), "points": m.points, "is_set": m.is_set} for m in melds],
        "refusal": refusal,
    }


def _asked_about(text: str, rules: HouseRules) -> tuple[Piece, ...]:
    """A question may end in its mark, and may name a run by its two ends."""
    try:
        pieces = parse_pieces(text.rstrip("?!. "))
    except Refusal as refusal:
        if refusal.words.key != "refusals.ambiguous.dash":
            raise
        pieces = parse_pieces(max(refusal.words.values["readings"], key=len))
    if sum(piece.card == JOKER for piece in pieces) > rules.jokers:
        raise Refusal("bad-position", "too-many-jokers", most=rules.jokers)
    return pieces
