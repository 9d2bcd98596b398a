"""Reasons to throw one card rather than another, from the same hand."""

from functools import partial

from kalooki.cards import JOKER, Card, spaced
from kalooki.coach.danger import percent_risks
from kalooki.coach.outcome import NEARLY_OUT, Outcome, fewest_cards
from kalooki.coach.reasons.reason import Reason, because, by_weight
from kalooki.players import expert

_CLEARLY_RISKIER = 3  # in percentage points


def about_discard(worse: Outcome, better: Outcome) -> Reason | None:
    """A discard matters for what it offers the next player, and for the hand that it leaves."""
    # Both are named for what the worse move did: it kept the card that it should have thrown.
    thrown, kept = worse.thrown, better.thrown
    assert thrown
    assert kept
    if thrown == JOKER:
        return because("wasted-joker", "thrown", kept=str(kept))
    same_offer = expert.value_of(worse.view, worse.move, offering=kept).margin
    to_hand = better.value - same_offer
    return by_weight(
        (
            to_hand,
            lambda: _about_hand(worse, better, thrown, kept) or _about_points(worse, kept, to_hand),
        ),
        (same_offer - worse.value, partial(_about_offer, worse, thrown, kept)),
    )


def _about_offer(worse: Outcome, thrown: Card, kept: Card) -> Reason | None:
    risks = percent_risks(worse.view)
    if kept not in risks or risks[thrown] < risks[kept] + _CLEARLY_RISKIER:
        return None
    facts = {"thrown": str(thrown), "kept": str(kept), "high": risks[thrown], "low": risks[kept]}
    if meld := worse.place_for(thrown):
        return because("fed-next", "fits", meld=str(meld), **facts)
    return because("fed-next", "wanted", **facts)


def _about_hand(worse: Outcome, better: Outcome, thrown: Card, kept: Card) -> Reason | None:
    cards = {"thrown": str(thrown), "kept": str(kept)}
    if len(worse.loose) > len(better.loose):
        melds = [meld for meld in better.melds if thrown in meld.cards]
        if len(melds) > worse.hand.count(thrown):
            return because("broke-meld", "hand", meld=str(melds[-1]), **cards)
        if meld := better.place_for(thrown):
            return because("broke-meld", "table", meld=str(meld), **cards)
    if (few := worse.copies(worse.ways_out)) < (many := better.copies(better.ways_out)):
        return because("dead-cards", "ways-out", few=few, many=many, **cards)
    if kept != JOKER and kept in worse.unmelded and thrown in better.unmelded:
        partners = better.partners(thrown)
        if (few := worse.copies(worse.partners(kept))) < (many := better.copies(partners)):
            facts = {"few": few, "many": many, "cards": spaced(partners), **cards}
            # These counts are for the second copy. The first may have partners, or be in a meld.
            if worse.hand.count(kept) > 1:
                return because("dead-cards", "partners-twin", **facts)
            return because("dead-cards", "partners", **facts)
    if not worse.opened:
        few, many = worse.copies(worse.ways_to_lay), better.copies(better.ways_to_lay)
        if few < many:
            return because("dead-cards", "opening", few=few, many=many, **cards)
    if worse.hand.count(kept) == 2 and kept in worse.loose and thrown not in worse.hand:
        return because("dead-cards", "twin", **cards)
    return None


def _about_points(worse: Outcome, kept: Card, cost: float) -> Reason | None:
    """A reason about penalty points, if the extra points kept are enough to explain the cost."""
    assert worse.thrown
    more, less = (worse.view.rules.penalty([card]) for card in (kept, worse.thrown))
    if more - less < max(1, cost) or kept not in (*worse.loose, JOKER):
        return None
    facts = {"thrown": str(worse.thrown), "kept": str(kept), "more": more, "less": less}
    if (fewest := fewest_cards(worse.view)) <= NEARLY_OUT:
        return because("dead-cards", "dear-late", fewest=fewest, **facts)
    if worse.hand.count(kept) > 1:
        return because("dead-cards", "dear-twin", **facts)
    return because("dead-cards", "dear", **facts)
