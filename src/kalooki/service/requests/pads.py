"""The public requests about score pads. Their docstrings describe the HTTP API."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypedDict

from kalooki.cards import HouseRules
from kalooki.log.errors import RequestError
from kalooki.pads import entering, keeping
from kalooki.pads.entering import LaterHand
from kalooki.pads.events import PadChange
from kalooki.pads.hands import Hand
from kalooki.pads.pad import MOST_NAMES, Pad
from kalooki.pads.players import LONGEST_KEY, PERSON, person_of
from kalooki.records import MatchTerms
from kalooki.rules.scoring import Ending
from kalooki.service.pad_cache import CachedPad
from kalooki.service.pad_states import PadState, pad_state
from kalooki.service.requests.api import DEALS, LIMITS, REBUYS
from kalooki.service.requests.declaring import NEW_TABLES, Within
from kalooki.service.requests.newcomers import applicant
from kalooki.service.service import Service

Names = Annotated[list[str], Within(2, MOST_NAMES)]
Hands = list[Hand | None]
Key = Annotated[str, Within(1, LONGEST_KEY)]
PersonId = Annotated[str, Within(1, LONGEST_KEY - len(PERSON))]
LaterHands = Annotated[list[LaterHand], Within(0, 100)]
Deals = Annotated[int, DEALS]
Limit = Annotated[int, LIMITS]
Rebuys = Annotated[int, REBUYS]


class KeptPad(TypedDict):
    pad: str
    token: str


@NEW_TABLES
async def create_pad(
    service: Service,
    names: Names,
    rules: Any = None,
    deals: Deals | None = None,
    limit: Limit | None = None,
    rebuys: Rebuys | None = None,
    club: Key | None = None,
    people: list[PersonId | None] | None = None,
) -> KeptPad:
    """A pad for a match with real cards. Only its token can write on it.

    `rules` and the match are as for a table, but with neither `deals` nor `limit` it never ends.
    With a person's token the pad is theirs, and may belong to a `club` of theirs. It counts in the
    club's standings for its `people`: a member's id, or null, for each name.
    """
    players = None if people is None else [person and PERSON + person for person in people]
    return await begin(service, names, players, rules, MatchTerms(deals, limit, rebuys or 0), club)


async def look_at_pad(service: Service, pad: str) -> PadState:
    """Anyone who has its id may read a pad, unless it is a club's."""
    return pad_state(await read(service, pad))


async def put_deal(
    service: Service,
    pad: str,
    token: str,
    number: int,
    winner: int | None = None,
    ending: Ending = "out",
    hands: Hands | None = None,
    version: int | None = None,
    later: LaterHands | None = None,
) -> PadState:
    """Enter the next deal, or correct an earlier one. Sending it again changes nothing.

    Each hand is its points before any bonus, a sum of them, its cards, their ranks alone, or
    `unopened`. It is null for the winner, and for a seat that is out. With the pad's `version` as
    it was last seen, a deal that has changed since is not overwritten, and the answer is 409.

    A correction may change who is in later deals only with `later`, which has any hands that they
    then lack. The error names the first that is still missing.
    """
    cached = await write(
        service,
        pad,
        token,
        lambda change: entering.enter(change, number, winner, ending, hands, version, later),
    )
    return pad_state(cached.latest)


async def delete_deal(service: Service, pad: str, token: str, number: int) -> PadState:
    """Undo the last deal. Sending it again changes nothing."""
    cached = await write(service, pad, token, lambda change: entering.undo_deal(change, number))
    return pad_state(cached.latest)


async def put_terms(
    service: Service,
    pad: str,
    token: str,
    deals: Deals | None = None,
    limit: Limit | None = None,
    rebuys: Rebuys | None = None,
    later: LaterHands | None = None,
) -> PadState:
    """Replace the match's terms, and score it again. `later` is as for a correction."""
    terms = MatchTerms(deals, limit, rebuys or 0)
    cached = await write(service, pad, token, lambda c: keeping.set_terms(c, terms, later or ()))
    return pad_state(cached.latest)


async def add_player(
    service: Service, pad: str, token: str, name: str, person: PersonId | None = None
) -> PadState:
    """Someone joins in a new last seat, at the highest total among those who are still in."""
    player = person and PERSON + person
    cached = await write(service, pad, token, lambda c: keeping.join(c, name, player), player)
    return pad_state(cached.latest)


async def remove_player(service: Service, pad: str, token: str, seat: int) -> PadState:
    """Someone leaves, and keeps their seat's number and their total."""
    return pad_state((await write(service, pad, token, lambda c: keeping.leave(c, seat))).latest)


async def begin(
    service: Service,
    names: Sequence[str],
    players: Sequence[str | None] | None,
    rules: Any,
    terms: MatchTerms,
    club: str | None,
) -> KeptPad:
    keeper, chosen = await applicant(service, club), HouseRules.from_json(rules)
    await _check_members(service, club, players or ())
    cached = await service.pads.create(
        lambda: keeping.new_pad(names, keeper.holder, chosen, terms, club, players)
    )
    return {"pad": cached.latest.id, "token": keeper.token_for(cached.latest.id)}


async def read(service: Service, pad: str) -> Pad:
    return (await service.visit_pad(pad, None))[0].latest


async def write(
    service: Service,
    pad: str,
    token: str | None,
    decide: Callable[[PadChange], object],
    newcomer: str | None = None,
) -> CachedPad:
    """`newcomer` is a player whom the change puts on the pad."""
    cached, _ = await service.visit_pad(pad, token or "")
    await _check_members(service, cached.latest.club, [newcomer])
    await service.pads.change(cached, decide)
    return cached


async def _check_members(service: Service, club: str | None, players: Sequence[str | None]) -> None:
    people = set(filter(None, map(person_of, players)))
    if club and people and people - set((await service.clubs.get(club)).latest.members):
        raise RequestError("bad-request", "no-such-member")
