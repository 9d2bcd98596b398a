"""Reasons to take the discard, or to draw instead."""

from kalooki.cards import JOKER, spaced
from kalooki.coach.outcome import NEARLY_OUT, Outcome, fewest_cards
from kalooki.coach.reasons.laying import at_stake
from kalooki.coach.reasons.reason import Reason, because


def missed_take(draw: Outcome, take: Outcome) -> Reason | None:
    assert take.taken
    card, odds = take.taken, _odds(draw)
    if card == JOKER:
        return because("missed-take", "joker", **odds)
    if meld := _meld_for_taken(take):
        return because("missed-take", "meld", card=str(card), meld=meld, **odds)
    if take.copies(take.ways_out) > draw.copies(draw.ways_out):
        counts = {"many": take.copies(take.ways_out), "few": draw.copies(draw.ways_out)}
        return because("missed-take", "ways-out", card=str(card), **counts)
    if card in take.unmelded and (partners := take.partners(card)):
        facts = {"cards": spaced(partners), "count": take.copies(partners)}
        return because("missed-take", "partners", card=str(card), **facts)
    return None


def poor_take(take: Outcome, draw: Outcome) -> Reason | None:
    card, view = str(take.taken), take.view
    assert take.taken
    useless = not (draw.would_meld(take.taken) or _meld_for_taken(take))
    if useless and not (take.opens and fewest_cards(view) > NEARLY_OUT):
        return because("poor-take", "idle", card=card, **_odds(draw))
    if take.opens:
        return because("poor-take", "opens", card=card, **at_stake(view))
    if take.hand.count(JOKER) < draw.hand.count(JOKER):
        return because("poor-take", "joker", card=card)
    if (few := take.copies(take.ways_out)) < (many := draw.copies(draw.ways_out)):
        return because("poor-take", "ways-out", card=card, few=few, many=many)
    if len(take.hand) < 3 <= len(draw.hand):
        return because("poor-take", "too-few", card=card, left=spaced(take.hand))
    if len(take.loose) >= len(draw.loose):
        return because("poor-take", "no-gain", card=card, **_odds(draw))
    return None


def _meld_for_taken(take: Outcome) -> str | None:
    """The meld that the taken card goes into, unless the hand already had a copy for it."""
    card, view = take.taken, take.view
    assert card
    on_table = [
        meld
        for place, meld in enumerate(take.table)
        if card in meld.cards and not (place < len(view.table) and card in view.table[place].cards)
    ]
    melds = on_table + [meld for meld in take.melds if card in meld.cards]
    if card in take.hand and (place := take.place_for(card)):
        melds.append(place)
    return str(melds[0]) if len(melds) > view.hand.count(card) else None


def _odds(draw: Outcome) -> dict[str, int]:
    return {"helpful": draw.copies(draw.helpful), "live": draw.live.total()}
