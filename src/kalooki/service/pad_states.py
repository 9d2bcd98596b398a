"""A score pad as a program sees it, as its page does, and as a line on the home page."""

from typing import Literal, TypedDict

from kalooki.cards import HouseRules
from kalooki.log.state import Status
from kalooki.pads.hands import RANK_CARDS, Hand
from kalooki.pads.pad import Joiner, Leaver, Pad, Step
from kalooki.pads.players import person_of
from kalooki.rules import Result
from kalooki.service.answers import MatchState, Score
from kalooki.service.states import match_state, score


class PadState(TypedDict):
    """`hands` are those of each result, as they were read. `dealer` deals the next deal.

    The seats that have `left` are also among the score's `out`.
    """

    version: int
    names: tuple[str, ...]
    people: list[str | None]
    status: Status
    results: tuple[Result, ...]
    score: Score
    left: list[int]
    rules: HouseRules
    hands: list[list[Hand | None]]
    dealer: int | None


class ShownTerms(TypedDict):
    deals: int | None
    limit: int | None
    rebuys: int


class ListedPad(TypedDict):
    pad: str
    club: str | None
    started: int
    number: int
    rematch: str | None
    names: tuple[str, ...]
    labels: tuple[str, ...]
    players: tuple[str, ...]
    dealt_in: list[bool]  # whether each has played a deal
    left: list[int]
    status: Status
    rules: HouseRules
    usual_terms: ShownTerms
    match: MatchState
    score: Score


class ShownSeatChange(TypedDict):
    after: int
    seat: int
    joins: bool
    total: int


class ShownStep(TypedDict):
    """A deal's number, or else who joins or leaves."""

    kind: Literal["deal", "joins", "leaves"]
    number: int
    name: str


class PadPage(ListedPad):
    version: int
    results: tuple[Result, ...]
    hands: list[list[Hand | None]]
    dealer: int | None
    first_dealer: int
    closed: bool
    changes: list[ShownSeatChange]
    knocked_out: list[list[int]]  # by each deal
    uncounted: int  # deals that are kept, though the match was over before them
    totals: list[list[int | None]]  # before the first deal, and after each, of those who are in it
    written: tuple[int, ...]  # the version that last entered or undid each deal
    steps: int
    to_undo: ShownStep | None
    to_redo: ShownStep | None
    corrected: list[int]
    points: dict[str, int]  # of each rank on the keypad


class PadSnapshot(TypedDict):
    type: Literal["pad"]
    state: PadPage


def pad_state(pad: Pad) -> PadState:
    return {
        "version": pad.version,
        "names": pad.names,
        "people": list(map(person_of, pad.picked)),
        "status": pad.status,
        "results": pad.sheet.results,
        "score": score(pad.match),
        "left": pad.gone_home,
        "hands": _hands(pad),
        "dealer": _dealer(pad),
        "rules": pad.rules,
    }


def listed_pad(pad: Pad) -> ListedPad:
    played = {
        s for row in pad.sheet.rows if row.result.ending != "void" for s in row.before.playing
    }
    usual = pad.usual_terms
    return {
        "pad": pad.id,
        "club": pad.club,
        "started": pad.begun,
        "number": pad.number,
        "rematch": pad.rematch,
        "names": pad.names,
        "labels": pad.labels,
        "players": pad.players,
        "dealt_in": [seat in played for seat in range(len(pad.names))],
        "left": pad.gone_home,
        "status": pad.status,
        "rules": pad.rules,
        "usual_terms": {"deals": usual.deals, "limit": usual.limit, "rebuys": usual.rebuys},
        "match": match_state(pad.match),
        "score": score(pad.match),
    }


def pad_snapshot(pad: Pad) -> PadSnapshot:
    rows = pad.sheet.rows
    state: PadPage = {
        **listed_pad(pad),
        "version": pad.version,
        "results": pad.sheet.results,
        "hands": _hands(pad),
        "dealer": _dealer(pad),
        "first_dealer": pad.first_dealer,
        "closed": pad.closed,
        "changes": [
            {"after": after, "seat": seat, "joins": joins, "total": total}
            for (after, seat, joins), total in pad.sheet.changes
        ],
        "knocked_out": [[s for s in row.after.out if s not in row.before.out] for row in rows],
        "uncounted": len(pad.deals) - len(rows),
        "totals": _running_totals(pad),
        "written": pad.written,
        "steps": pad.steps,
        "to_undo": _shown(pad, pad.last_step, len(pad.deals)),
        "to_redo": _shown(pad, pad.undone[-1] if pad.undone else None, len(pad.deals) + 1),
        "corrected": sorted(pad.corrected),
        "points": {rank: pad.rules.penalty([card]) for rank, card in RANK_CARDS.items()},
    }
    return {"type": "pad", "state": state}


def _dealer(pad: Pad) -> int | None:
    return None if pad.status == "finished" else pad.sheet.dealer


def _hands(pad: Pad) -> list[list[Hand | None]]:
    return [
        [deal.hand_of(s) if s in row.before.playing else None for s in range(len(pad.names))]
        for deal, row in zip(pad.deals, pad.sheet.rows, strict=False)
    ]


def _running_totals(pad: Pad) -> list[list[int | None]]:
    found: list[list[int | None]] = [
        [None] * len(pad.names) for _ in range(len(pad.sheet.rows) + 1)
    ]
    for place, (_, before, _, after) in enumerate(pad.sheet.rows):
        for seat in before.playing:
            found[place][seat], found[place + 1][seat] = before.totals[seat], after.totals[seat]
    return found


def _shown(pad: Pad, step: Step | None, number: int) -> ShownStep | None:
    if isinstance(step, Joiner):
        return {"kind": "joins", "number": 0, "name": step.name}
    if isinstance(step, Leaver):
        return {"kind": "leaves", "number": 0, "name": pad.labels[step.seat]}
    return step and {"kind": "deal", "number": number, "name": ""}
