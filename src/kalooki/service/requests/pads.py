"""The requests about score pads. The docstrings of the public ones describe the HTTP API."""

from collections.abc import Callable
from typing import Annotated, Any, TypedDict

from kalooki.cards import HouseRules
from kalooki.log.errors import RequestError
from kalooki.log.spreadsheet import Separator
from kalooki.pads import keeping
from kalooki.pads.events import PadChange
from kalooki.pads.hands import Hand, check_copies, penalty, read_hand
from kalooki.pads.pad import MOST_NAMES, Pad
from kalooki.pads.spreadsheet import as_csv
from kalooki.records import MatchTerms
from kalooki.rules.scoring import Ending, Penalty
from kalooki.service.answers import ErrorJson, error_json
from kalooki.service.pad_cache import CachedPad
from kalooki.service.pad_states import ListedPad, PadSnapshot, PadState, listed_pad, pad_state
from kalooki.service.requests.api import DEALS, LIMITS, REBUYS
from kalooki.service.requests.declaring import NEW_TABLES, Short, Within, for_page
from kalooki.service.requests.newcomers import applicant
from kalooki.service.service import Service
from kalooki.words import KalookiError

Names = Annotated[list[str], Within(2, MOST_NAMES)]
Hands = list[Hand | None]


class KeptPad(TypedDict):
    pad: str
    token: str


class HandVerdict(TypedDict):
    sum: Penalty | None
    refusal: ErrorJson | None


class Spreadsheet(TypedDict):
    file: str


class Pads(TypedDict):
    pads: list[ListedPad]
    damaged: list[str]


@for_page
@NEW_TABLES
async def create_pad(
    service: Service,
    names: Names,
    rules: Any = None,
    deals: Annotated[int, DEALS] | None = None,
    limit: Annotated[int, LIMITS] | None = None,
    rebuys: Annotated[int, REBUYS] | None = None,
    club: Short | None = None,
) -> KeptPad:
    """A pad for a match with real cards. Only its token can write on it.

    `rules` and the match are as for a table, but with neither `deals` nor `limit` it never ends.
    With a person's token the pad is theirs, and may belong to a `club` of theirs.
    """
    keeper, chosen = await applicant(service, club), HouseRules.from_json(rules)
    terms = MatchTerms(deals, limit, rebuys or 0)
    cached = await service.pads.create(
        lambda: keeping.new_pad(names, keeper.holder, chosen, terms, club)
    )
    return {"pad": cached.latest.id, "token": keeper.token_for(cached.latest.id)}


async def look_at_pad(service: Service, pad: str) -> PadState:
    """Anyone who has its id may read a pad, unless it is a club's."""
    return pad_state(await _read(service, pad))


async def put_deal(
    service: Service,
    pad: str,
    token: str,
    number: int,
    winner: int | None = None,
    ending: Ending = "out",
    hands: Hands | None = None,
    version: int | None = None,
) -> PadState:
    """Enter the next deal, or correct an earlier one. Sending it again changes nothing.

    Each hand is its points before any bonus, its cards, their ranks alone, or `unopened`. It is
    null for the winner, and for a seat that is out. With the pad's `version` as it was last seen,
    a deal that has changed since is not overwritten, and the answer is 409.
    """
    cached = await _write(
        service,
        pad,
        token,
        lambda change: keeping.enter(change, number, winner, ending, hands, version),
    )
    return pad_state(cached.latest)


async def delete_deal(service: Service, pad: str, token: str, number: int) -> PadState:
    """Undo the last deal. Sending it again changes nothing."""
    cached = await _write(service, pad, token, lambda change: keeping.undo(change, number, None))
    return pad_state(cached.latest)


@for_page
async def show_pad(service: Service, pad: str, token: str | None) -> PadSnapshot:
    return (await service.visit_pad(pad, token))[0].snapshot()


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
) -> PadSnapshot:
    """The page always says what it saw, so it overwrites nothing unawares."""
    cached = await _write(
        service,
        pad,
        token,
        lambda change: keeping.enter(change, number, winner, ending, hands, version),
    )
    return cached.snapshot()


@for_page
async def undo_deal(
    service: Service, pad: str, token: str, number: int, version: int
) -> PadSnapshot:
    cached = await _write(service, pad, token, lambda c: keeping.undo(c, number, version))
    return cached.snapshot()


@for_page
async def amend_pad(
    service: Service, pad: str, token: str, names: Names, first_dealer: int
) -> PadSnapshot:
    cached = await _write(service, pad, token, lambda c: keeping.amend(c, names, first_dealer))
    return cached.snapshot()


@for_page
async def close_pad(service: Service, pad: str, token: str, closed: bool) -> PadSnapshot:
    """End the evening as the score stands, or go on after all."""
    return (await _write(service, pad, token, lambda c: keeping.close(c, closed))).snapshot()


@for_page
async def try_hand(service: Service, hand: Hand, ending: Ending, rules: Any) -> HandVerdict:
    chosen = HouseRules.from_json(rules)
    try:
        check_copies([read := read_hand(hand, chosen)], chosen)
    except KalookiError as error:
        return {"sum": None, "refusal": error_json(error)}
    return {"sum": penalty(read, ending, chosen), "refusal": None}


@for_page
async def pad_as_csv(
    service: Service, pad: str, language: Short, separator: Separator
) -> Spreadsheet:
    return {"file": as_csv(await _read(service, pad), language, separator)}


@for_page
async def my_pads(service: Service, pads: Annotated[list[str], Within(0, 30)]) -> Pads:
    """Pads that are gone are left out."""
    found: Pads = {"pads": [], "damaged": []}
    for pad in pads:
        try:
            found["pads"].append(listed_pad(await _read(service, pad)))
        except RequestError as error:
            if error.code == "damaged":
                found["damaged"].append(pad)
            elif error.code == "failed":
                raise
    return found


async def _read(service: Service, pad: str) -> Pad:
    return (await service.visit_pad(pad, None))[0].latest


async def _write(
    service: Service, pad: str, token: str | None, decide: Callable[[PadChange], object]
) -> CachedPad:
    cached, _ = await service.visit_pad(pad, token or "")
    await service.pads.change(cached, decide)
    return cached
