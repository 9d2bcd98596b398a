"""A score pad as a program sees it, as its page does, and as a line on the home page."""

from typing import Literal, TypedDict

from kalooki.cards import HouseRules
from kalooki.log.names import bare_name
from kalooki.log.state import Status
from kalooki.pads.hands import RANK_CARDS, Hand
from kalooki.pads.pad import Pad
from kalooki.rules import Result
from kalooki.service.answers import MatchState, Score
from kalooki.service.states import match_state, score


class PadState(TypedDict):
    """`hands` are those of each result, as they were read. `dealer` deals the next deal."""

    version: int
    names: tuple[str, ...]
    status: Status
    results: tuple[Result, ...]
    score: Score
    rules: HouseRules
    hands: list[tuple[Hand | None, ...]]
    dealer: int | None


class PadPage(PadState):
    pad: str
    started: int
    match: MatchState
    first_dealer: int
    closed: bool
    totals: list[tuple[int, ...]]  # before the first deal, and after each
    written: tuple[int, ...]  # the version that last entered or undid each deal
    corrected: list[int]
    points: dict[str, int]  # of each rank on the keypad


class PadSnapshot(TypedDict):
    type: Literal["pad"]
    state: PadPage


class ListedPad(TypedDict):
    pad: str
    started: int
    names: tuple[str, ...]
    people: list[str]  # the names without capitals or accents, for comparing pads
    status: Status
    rules: HouseRules
    match: MatchState
    score: Score


def pad_state(pad: Pad) -> PadState:
    return {
        "version": pad.version,
        "names": pad.names,
        "status": pad.status,
        "results": pad.sheet.results,
        "score": score(pad.match),
        "hands": [deal.hands for deal in pad.deals],
        "dealer": None if pad.status == "finished" else pad.sheet.dealer,
        "rules": pad.rules,
    }


def pad_snapshot(pad: Pad) -> PadSnapshot:
    state: PadPage = {
        **pad_state(pad),
        "pad": pad.id,
        "started": pad.begun,
        "match": match_state(pad.match),
        "first_dealer": pad.first_dealer,
        "closed": pad.closed,
        "totals": [match.totals for match in pad.sheet.matches],
        "written": pad.written,
        "corrected": sorted(pad.corrected),
        "points": {rank: pad.rules.penalty([card]) for rank, card in RANK_CARDS.items()},
    }
    return {"type": "pad", "state": state}


def listed_pad(pad: Pad) -> ListedPad:
    return {
        "pad": pad.id,
        "started": pad.begun,
        "names": pad.names,
        "people": list(map(bare_name, pad.names)),
        "status": pad.status,
        "rules": pad.rules,
        "match": match_state(pad.match),
        "score": score(pad.match),
    }
