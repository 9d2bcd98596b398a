"""A pad's state: the deals as they were entered, and the sheet that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kalooki.cards import HouseRules
from kalooki.log.holders import Holder
from kalooki.log.state import Listing, LogState, Status, Summary
from kalooki.pads.errors import PadError, impossible
from kalooki.pads.hands import Hand, penalty
from kalooki.records import MatchTerms
from kalooki.rules import Match, Result
from kalooki.rules.scoring import Ending, winners_score

MOST_NAMES = 6
MOST_DEALS_ON_A_PAD = 1000
MOST_CHANGES_TO_A_PAD = 3000  # deals, corrections and all else


class Entered(NamedTuple):
    """A deal as it was written down. The winner, and whoever is out, has the hand None."""

    winner: int | None
    ending: Ending
    hands: tuple[Hand | None, ...]


class Sheet(NamedTuple):
    results: tuple[Result, ...]
    matches: tuple[Match, ...]  # before the first deal, and after each
    dealer: int  # of the next deal


@dataclass(kw_only=True)
class Pad(LogState):
    token: str | None  # the hash of the scorekeeper's token
    keepers: tuple[str, ...]  # the people who may write on it
    club: str | None
    names: tuple[str, ...]
    rules: HouseRules
    terms: MatchTerms
    sheet: Sheet
    first_dealer: int = 0
    deals: tuple[Entered, ...] = ()
    written: tuple[int, ...] = ()  # the version that last entered or undid each deal
    corrected: frozenset[int] = frozenset()  # deals' numbers
    closed: bool = False  # the scorekeeper has ended the match by hand

    def recompute(self, before: "Pad | None") -> None:
        self.sheet = sheet_of(self, before)

    def summary(self) -> Summary:
        return Summary(self.status)

    def listing(self) -> Listing | None:
        if not self.keepers:
            return None
        people, details = tuple((person, 0) for person in self.keepers), {"names": self.names}
        return Listing(people, details, self.begun, self.status == "finished", self.club)

    @property
    def match(self) -> Match:
        return self.sheet.matches[-1]

    @property
    def status(self) -> Status:
        """Never "playing", because a deal is entered on a pad only after it has ended."""
        return "finished" if self.closed or self.ends(self.match) else "waiting"

    def ends(self, match: Match) -> bool:
        """Whether the match is over. With no number of deals and no limit, a pad never ends."""
        return self.terms != MatchTerms() and match.finished

    def check_keeper(self, holder: Holder | None) -> None:
        if not (holder and holder.is_among(self.token, self.keepers)):
            raise PadError("bad-token", "not-keeper")


def sheet_of(pad: Pad, before: Pad | None = None) -> Sheet:
    """Raises an error that names the first deal which cannot follow those before it.

    Given the pad as it was `before`, it scores again only what has changed since.
    """
    old, old_deals = (before.sheet, before.deals) if before else (pad.sheet, ())
    pairs = enumerate(zip(pad.deals, old_deals, strict=False))
    same = next((n for n, (a, b) in pairs if a is not b), min(len(pad.deals), len(old_deals)))
    results, matches = list(old.results[:same]), list(old.matches[: same + 1])
    for place, deal in enumerate(pad.deals[same:], same):
        match = matches[-1]
        kept = place < len(old_deals) and deal is old_deals[place] and not pad.ends(match)
        if kept and match.left_after == old.matches[place].left_after:
            results.append(old.results[place])
        else:
            try:
                results.append(result_of(pad, match, deal))
            except PadError as error:
                raise impossible("later-deal", number=place + 1, cause=error.words) from None
        matches.append(match.after(results[-1]))
    dealer, counted = pad.first_dealer, 0
    if before and before.first_dealer == pad.first_dealer and same == len(old_deals):
        dealer, counted = old.dealer, same
    for match in matches[counted + 1 :]:
        dealer = match.starter_after(dealer)
    return Sheet(tuple(results), tuple(matches), dealer)


def result_of(pad: Pad, match: Match, deal: Entered) -> Result:
    """Scores `deal`. `match` is the state of the match before it."""
    check_seats(pad, match, deal.winner, deal.ending, deal.hands)
    costs = [
        None if seat in match.out else 0 if hand is None else _cost(hand, deal.ending, pad.rules)
        for seat, hand in enumerate(deal.hands)
    ]
    if deal.winner is not None:
        costs[deal.winner] = winners_score(deal.ending, pad.rules)
    return Result(deal.winner, deal.ending, tuple(costs))


def check_seats(
    pad: Pad, match: Match, winner: int | None, ending: Ending, hands: Sequence[object]
) -> None:
    """That the deal could be played, and that its losers alone have hands."""
    if pad.ends(match):
        raise impossible("match-over")
    if len(hands) != len(pad.names):
        raise impossible("hand-count", count=len(pad.names))
    if ending == "void":
        if winner is not None:
            raise impossible("void-winner")
        return
    seat_given = type(winner) is int and 0 <= winner < len(hands)
    if not seat_given or ending not in ("out", "kalooki"):
        raise impossible("no-winner", most=len(hands) - 1)
    for seat, (name, hand) in enumerate(zip(pad.names, hands, strict=True)):
        if seat in match.out:
            if seat == winner or hand is not None:
                raise impossible("seat-out", name=name)
        elif (seat == winner) != (hand is None):
            raise impossible("no-hand" if hand is None else "winners-hand", name=name)


def _cost(hand: Hand, ending: Ending, rules: HouseRules) -> int:
    return penalty(hand, ending, rules).total
