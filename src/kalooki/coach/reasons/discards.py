"""Reasons to throw one card rather than another, from the same hand."""

from functools import partial

from kalooki.cards import JOKER, Card, spaced
from kalooki.coach.danger import percent_risks
from kalooki.coach.outcome import Outcome, fewest_cards
from kalooki.coach.reasons.reason import Reason, because, by_weight
from kalooki.players import expert


def about_discard(worse: Outcome, better: Outcome) -> Reason | None:
    """A discard matters for what it offers the next player, and for the hand that it leaves."""
    thrown, kept = worse.thrown, better.thrown
    assert thrown
    assert kept
    if thrown == JOKER:
        return because("wasted-joker", "thrown", kept=str(kept))
    harmless = expert.value_of(worse.view, worse.move, offering=kept).margin
    return by_weight(
        (better.value - harmless, partial(_about_hand, worse, better, thrown, kept)),
        (harmless - worse.value, partial(_about_offer, worse, thrown, kept)),
    )


def _about_offer(worse: Outcome, thrown: Card, kept: Card) -> Reason | None:
    risks = percent_risks(worse.view)
    facts = {
        "thrown": str(thrown),
        "kept": str(kept),
        "high": risks[thrown],
        "low": risks.get(kept),
    }
    if risks[thrown] <= risks.get(kept, 100):
        return None
    if meld := worse.place_for(thrown):
        return because("fed-next", "fits", meld=str(meld), **facts)
    return because("fed-next", "wanted", **facts)


def _about_hand(worse: Outcome, better: Outcome, thrown: Card, kept: Card) -> Reason | None:
    cards, rules = {"thrown": str(thrown), "kept": str(kept)}, worse.view.rules
    if len(worse.loose) > len(better.loose):
        if meld := next((meld for meld in better.melds if thrown in meld.cards), None):
            return because("broke-meld", "hand", meld=str(meld), **cards)
        if meld := better.place_for(thrown):
            return because("broke-meld", "table", meld=str(meld), **cards)
    if (few := worse.copies(worse.ways_out)) < (many := better.copies(better.ways_out)):
        return because("dead-cards", "ways-out", few=few, many=many, **cards)
    if len(worse.hand) >= 3 and kept != JOKER:
        partners = better.partners(thrown)
        if (few := worse.copies(worse.partners(kept))) < (many := better.copies(partners)):
            wanted = spaced(partners)
            return because("dead-cards", "partners", few=few, many=many, cards=wanted, **cards)
    if not worse.opened:
        few, many = worse.copies(worse.ways_to_lay), better.copies(better.ways_to_lay)
        if few < many:
            return because("dead-cards", "opening", few=few, many=many, **cards)
    if worse.hand.count(kept) == 2 and kept != JOKER and thrown not in worse.hand:
        return because("dead-cards", "twin", **cards)
    if (more := rules.penalty([kept])) > (less := rules.penalty([thrown])) and kept in (
        *worse.loose,
        JOKER,
    ):
        fewest = fewest_cards(worse.view)
        return because("dead-cards", "dear", more=more, less=less, fewest=fewest, **cards)
    return None
