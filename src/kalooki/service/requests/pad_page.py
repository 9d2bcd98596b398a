"""The page's requests about score pads. Each that writes is safe to repeat."""

from collections.abc import Callable
from typing import Annotated, Any, TypedDict

from kalooki.cards import HouseRules
from kalooki.log.errors import RequestError
from kalooki.log.spreadsheet import Separator
from kalooki.pads import entering, keeping
from kalooki.pads.events import PadChange
from kalooki.pads.hands import Hand, check_copies, penalty, read_hand
from kalooki.pads.pad import MOST_SEATS
from kalooki.pads.spreadsheet import as_csv
from kalooki.records import MatchTerms
from kalooki.rules import Result
from kalooki.rules.scoring import Ending, Penalty, winners_score
from kalooki.service.answers import ErrorJson, error_json
from kalooki.service.pad_states import ListedPad, PadSnapshot, listed_pad
from kalooki.service.rematches import newest_pad_id
from kalooki.service.requests.declaring import NEW_TABLES, Short, Within, for_page
from kalooki.service.requests.pads import (
    Deals,
    Hands,
    KeptPad,
    Key,
    LaterHands,
    Limit,
    Names,
    Rebuys,
    begin,
    read,
    write,
)
from kalooki.service.service import Service
from kalooki.words import KalookiError


class HandVerdict(TypedDict):
    sum: Penalty | None
    refusal: ErrorJson | None


class Spreadsheet(TypedDict):
    file: str


class Pads(TypedDict):
    pads: list[ListedPad]
    damaged: list[str]


class FoundPad(TypedDict):
    pad: str


@for_page
@NEW_TABLES
async def start_pad(
    service: Service,
    names: Names,
    players: list[Key | None] | None = None,
    rules: Any = None,
    deals: Deals | None = None,
    limit: Limit | None = None,
    rebuys: Rebuys = 0,
    club: Short | None = None,
) -> KeptPad:
    return await begin(service, names, players, rules, MatchTerms(deals, limit, rebuys), club)


@for_page
async def show_pad(service: Service, pad: str, token: str | None) -> PadSnapshot:
    return (await service.visit_pad(pad, token))[0].snapshot()


@for_page
async def newest_pad(service: Service, pad: str) -> FoundPad:
    """The match that is being played at this pad's address."""
    return {"pad": (await read(service, await newest_pad_id(service, pad))).id}


@for_page
async def enter_deal(
    service: Service,
    pad: str,
    token: str,
    number: int,
    winner: int | None,
    ending: Ending,
    hands: Hands,
    version: int,
    later: LaterHands | None = None,
) -> PadSnapshot:
    """The page always says what it saw, so it overwrites nothing unawares."""
    return await _shown(
        service,
        pad,
        token,
        lambda change: entering.enter(change, number, winner, ending, hands, version, later or ()),
    )


@for_page
async def undo_step(service: Service, pad: str, token: str, step: int, version: int) -> PadSnapshot:
    return await _shown(service, pad, token, lambda c: keeping.undo(c, step, version))


@for_page
async def redo_step(service: Service, pad: str, token: str, step: int, version: int) -> PadSnapshot:
    return await _shown(service, pad, token, lambda c: keeping.redo(c, step, version))


@for_page
async def change_terms(
    service: Service,
    pad: str,
    token: str,
    deals: Deals | None,
    limit: Limit | None,
    rebuys: Rebuys,
    later: LaterHands,
    extra: bool,
) -> PadSnapshot:
    terms = MatchTerms(deals, limit, rebuys)
    return await _shown(service, pad, token, lambda c: keeping.set_terms(c, terms, later, extra))


@for_page
async def join_pad(
    service: Service, pad: str, token: str, seat: int, name: str, player: Key
) -> PadSnapshot:
    return await _shown(service, pad, token, lambda c: keeping.join(c, name, player, seat), player)


@for_page
async def leave_pad(service: Service, pad: str, token: str, seat: int) -> PadSnapshot:
    return await _shown(service, pad, token, lambda c: keeping.leave(c, seat))


@for_page
async def amend_seat(
    service: Service, pad: str, token: str, seat: int, name: str | None, player: Key | None
) -> PadSnapshot:
    """Changes its name, or who is in it, or both."""

    def amend(change: PadChange) -> None:
        if player is not None:
            keeping.pick(change, seat, player)
        if name is not None:
            keeping.rename(change, seat, name)

    return await _shown(service, pad, token, amend, player)


@for_page
async def set_first_dealer(service: Service, pad: str, token: str, seat: int) -> PadSnapshot:
    return await _shown(service, pad, token, lambda c: keeping.set_first_dealer(c, seat))


@for_page
async def close_pad(service: Service, pad: str, token: str, closed: bool) -> PadSnapshot:
    """End the evening as the score stands, or go on after all."""
    return await _shown(service, pad, token, lambda c: keeping.close(c, closed))


@for_page
@NEW_TABLES
async def play_pad_again(service: Service, pad: str, token: str) -> PadSnapshot:
    """The old pad points to the new one once that is there, and its pages then follow."""
    cached, _ = await service.visit_pad(pad, token)
    again = cached.latest.rematch
    if not (again and await service.store.versions([again])):
        made = await service.pads.create(lambda: keeping.rematch(cached.latest))
        await service.pads.change(cached, lambda c: keeping.point_to_rematch(c, made.latest.id))
    return cached.snapshot()


@for_page
async def try_deal(
    service: Service,
    winner: int,
    ending: Ending,
    hands: Annotated[Hands, Within(2, MOST_SEATS)],
    rules: Any,
) -> Result:
    """What a deal would score. A hand that is not there yet, or cannot be, scores null."""
    verdicts = [hand is not None and await try_hand(service, hand, ending, rules) for hand in hands]
    costs = [each["sum"].total if each and each["sum"] else None for each in verdicts]
    won = winners_score(ending, HouseRules.from_json(rules))
    return Result(winner, ending, tuple(won if s == winner else c for s, c in enumerate(costs)))


@for_page
async def try_hand(service: Service, hand: Hand, ending: Ending, rules: Any) -> HandVerdict:
    chosen = HouseRules.from_json(rules)
    try:
        check_copies([held := read_hand(hand, chosen)], chosen)
    except KalookiError as error:
        return {"sum": None, "refusal": error_json(error)}
    return {"sum": penalty(held, ending, chosen), "refusal": None}


@for_page
async def pad_as_csv(
    service: Service, pad: str, language: Short, separator: Separator
) -> Spreadsheet:
    return {"file": as_csv(await read(service, pad), language, separator)}


@for_page
async def my_pads(service: Service, pads: Annotated[list[str], Within(0, 30)]) -> Pads:
    """Pads that are gone are left out."""
    found: Pads = {"pads": [], "damaged": []}
    for pad in pads:
        try:
            found["pads"].append(listed_pad(await read(service, pad)))
        except RequestError as error:
            if error.code == "damaged":
                found["damaged"].append(pad)
            elif error.code == "failed":
                raise
    return found


async def _shown(
    service: Service,
    pad: str,
    token: str,
    decide: Callable[[PadChange], object],
    newcomer: str | None = None,
) -> PadSnapshot:
    return (await write(service, pad, token, decide, newcomer)).snapshot()
