"""A table as a spectator may see it, built from a list of what may be seen; and as a seat may."""

from collections.abc import Sequence
from typing import TypeVar

from kalooki.cards import HouseRules, names_of
from kalooki.cards.building import is_locked
from kalooki.coach.story import story_of
from kalooki.records import Sealed
from kalooki.rules import Deal, Match
from kalooki.rules.history import PastTurn
from kalooki.rules.scoring import Ending, Penalty, penalty_of, winners_score
from kalooki.rules.unchecked import replace_unchecked
from kalooki.rules.view import ViewJson
from kalooki.service.answers import (
    MatchState,
    MovedState,
    PageState,
    ProposalState,
    Revealed,
    Score,
    SeatName,
    State,
)
from kalooki.shuffle import commitment
from kalooki.tables.handover import may_agree
from kalooki.tables.pace import Outage
from kalooki.tables.table import Table
from kalooki.words import Message

AnyState = TypeVar("AnyState", State, PageState, MovedState)


def public_state(table: Table, outages: Sequence[Outage] = ()) -> State:
    return {
        "version": table.version,
        "status": table.status,
        "seats": seat_names(table),
        "commitment": commitment(table.secret),
        "next_move": table.next_move,
        "view": _public_view(table.deal, table.deal.history) if table.deal else None,
        "results": [deal.result for deal in table.finished_deals],
        "score": score(table.match),
        "deadline": table.deadline(outages),
    }


def _public_view(deal: Deal, turns: Sequence[PastTurn]) -> ViewJson:
    """It shares each past turn's JSON, since copying them all for every move is slow."""
    shown = replace_unchecked(deal.view(None), history=()).to_json()
    shown["history"] = [past.json for past in turns]
    return shown


def page_state(table: Table, public: State) -> PageState:
    earlier, hinted = table.earlier, table.hinted
    return {
        **public,
        "seats": [
            {
                "name": seat.name,
                "player": seat.player,
                "person": seat.person,
                "face": seat.face,
                "ready": seat.cut is not None,
                "hints": number in hinted,
                "out": number in public["score"]["out"],
                "stand_in": seat.stand_in,
                "left": seat.left,
                "claim": seat.claim.check_number if seat.claim else None,
                "claimant": seat.claim.person if seat.claim else None,
                "promised": seat.agreed_by is not None,
                "may_agree": may_agree(table, number),
                "relinked": seat.relinked,
                "since": seat.since,
            }
            for number, seat in enumerate(table.seats)
        ],
        "table": table.id,
        "kind": table.kind,
        "day": table.daily.day if table.daily else None,
        "one_device": table.one_device,
        "club": table.club,
        "invites": table.invites,
        "seat": None,
        "host": table.host,
        "waiting_for": table.waiting_for,
        "drawn": None,
        "cut": None,
        "next_cut": None,
        "locked": _locked(table),
        "rules": table.rules,
        "clock": table.clock,
        "days": table.slow.days if table.slow else None,
        "next_commitment": commitment(table.next_secret) if table.next_secret else None,
        "has_deal_before": table.before_deal is not None and table.status == "playing",
        "match": match_state(table.match),
        "marks": [{"turn": turn, "by": by} for turn, by in sorted(table.marks.items())],
        "revealed": _revealed(table),
        "proposal": _proposal(table),
        "ended": table.ended,
        "shuffled": table.shuffled is not None,
        "rematch": table.rematch,
        "earlier": {
            "matches": earlier.matches,
            "wins": earlier.wins,
            "totals": earlier.totals,
            "former": [
                {"name": name, "wins": wins, "total": total}
                for _, name, wins, total in table.former
            ],
        },
        "practised": None,
    }


def moved_state(table: Table) -> MovedState:
    """What a spectator lacks who has the state before the table's last move."""
    deal = table.deal
    assert deal
    return {
        "version": table.version,
        "next_move": table.next_move,
        "view": _public_view(deal, deal.history[-1:] if deal.phase == "draw" else ()),
        "waiting_for": table.waiting_for,
        "drawn": None,
        "locked": _locked(table),
    }


def own_moved_state(table: Table, seat: int | None, spectators: MovedState) -> MovedState:
    state = seen_from(table, seat, spectators)
    state["drawn"] = _drawn(table, seat)
    return state


def seen_from(table: Table, seat: int | None, spectators: AnyState) -> AnyState:
    """A seat's view is a spectator's, and its own hand."""
    state, view = spectators.copy(), spectators["view"]
    if seat is not None and view and table.deal:
        state["view"] = {**view, "seat": seat, "hand": names_of(table.deal.hands[seat])}
    return state


def own_page_state(table: Table, seat: int | None, spectators: PageState) -> PageState:
    state = seen_from(table, seat, spectators)
    if seat is not None:
        state["seat"], state["cut"] = seat, table.seats[seat].cut
        if table.practised:
            state["practised"] = {"table": table.practised.table, "deal": table.practised.deal}
        state["next_cut"] = state["cut"]
        if table.shuffled and table.deal and not table.deal.result:
            if isinstance(table.shuffled.shuffle, Sealed) and table.kind == "match":
                state["cut"] = table.shuffled.shuffle.cuts[seat]
            state["drawn"] = _drawn(table, seat)
    return state


def _drawn(table: Table, seat: int | None) -> str | None:
    return str(table.drawn) if table.drawn and table.deal and table.deal.to_move == seat else None


def _locked(table: Table) -> list[bool]:
    return [is_locked(meld, table.rules) for meld in table.deal.table] if table.deal else []


def seat_names(table: Table) -> list[SeatName]:
    return [{"name": seat.name, "player": seat.player} for seat in table.seats]


def score(match: Match) -> Score:
    rebuys = match.rebuys_used
    return {"totals": match.totals, "rebuys": rebuys, "out": match.out, "places": match.places}


def match_state(match: Match) -> MatchState:
    return {
        "deals": match.deals,
        "limit": match.limit,
        "rebuys": match.rebuys,
        "rebuys_left": match.rebuys_left,
        "played": match.played,
        "rebought": match.rebought,
    }


def _proposal(table: Table) -> ProposalState | None:
    if not table.proposal:
        return None
    seat, how, _ = table.proposal
    return {"seat": seat, "how": how, "yet_to_agree": table.yet_to_agree}


def _revealed(table: Table) -> Revealed | None:
    """The hands and the shuffle, from the end of a deal until the next one starts."""
    if not (table.deal and table.deal.result):
        return None
    recorded, hands = table.finished_deals[-1], table.deal.hands
    sealed = recorded.shuffle if isinstance(recorded.shuffle, Sealed) else Sealed("", b"", ())
    ending, rules = recorded.result.ending, table.rules
    sums = [penalty_of(hand, ending, rules) for hand in hands]
    if recorded.result.winner is not None:
        sums[recorded.result.winner] = _winners_sum(ending, rules)
    return {
        "hands": [names_of(hand) for hand in hands],
        "sums": sums,
        "story": story_of(table.deal),
        "first": recorded.first,
        "out": recorded.out,
        "commitment": sealed.commitment,
        "secret": sealed.secret.hex(),
        "cuts": sealed.cuts,
    }


def _winners_sum(ending: Ending, rules: HouseRules) -> Penalty:
    total = winners_score(ending, rules)
    extras = [Message("rules.sum-winner", points=rules.winner_bonus)] if total else []
    if total != -rules.winner_bonus:
        extras.append(Message("rules.sum-doubled"))
    return Penalty((), tuple(extras), total)
