"""A hint: a nudge, the expert's move, and its reasons, each made from computed facts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kalooki.cards import DRAW, JOKER, Add, Card, Lay, Move, Piece, Swap, spaced
from kalooki.cards.building import fits
from kalooki.cards.card import NATURALS
from kalooki.cards.reading import readings
from kalooki.players import best_melds, choose, solve
from kalooki.rules import Draft, View, start_draft
from kalooki.rules.knowledge import live_cards
from kalooki.rules.scoring import Ending, penalty_of
from kalooki.words import Message

_NUDGES = {Swap: "coach.nudge-swap", Lay: "coach.nudge-meld", Add: "coach.nudge-add"}


@dataclass(frozen=True)
class Hint:
    nudge: Message
    move: Move
    reasons: list[Message]


def advise(view: View) -> Hint:
    move = choose(view, "expert")
    if move == DRAW:
        return Hint(Message("coach.nudge-draw"), move, list(_about_drawing(view)))
    draft = start_draft(view).play(move)
    return Hint(Message(_nudge(view, draft)), move, list(_about_turn(view, draft)))


def _nudge(view: View, draft: Draft) -> str:
    if draft.ending:
        return "coach.nudge-out"
    if draft.taken:
        return "coach.nudge-take"
    if draft.opened and not draft.was_opened:
        return "coach.nudge-open"
    for kind, nudge in _NUDGES.items():
        if any(isinstance(step, kind) for step in draft.steps):
            return nudge
    return "coach.nudge-hold" if _could_lay_more(view, draft) else "coach.nudge-discard"


def _could_lay_more(view: View, draft: Draft) -> bool:
    most = solve(view)
    assert most
    return len(start_draft(view).play(most.steps).hand) < len(draft.hand)


def _about_drawing(view: View) -> Iterator[Message]:
    card = str(view.discards[-1])
    if solve(view):
        yield Message("coach.draw-better", card=card)
    elif view.opened[view.to_move]:
        plays = view.rules.take == "play-card"
        yield Message("coach.cannot-play" if plays else "coach.cannot-take", card=card)
    else:
        key = "coach.cannot-open.run" if view.rules.clean_run else "coach.cannot-open"
        yield Message(key, card=card, needed=view.rules.opening)
    yield from _about_outs(view, view.hand)
    yield _at_risk(view, view.hand)


def _about_turn(view: View, draft: Draft) -> Iterator[Message]:
    bonus, doubled = view.rules.kalooki_bonus, ".doubled" * view.rules.kalooki_doubles
    kalooki_pays = bool(bonus or doubled)
    if draft.ending:
        kalooki = kalooki_pays and not draft.was_opened
        yield Message(f"coach.kalooki{doubled}", points=bonus) if kalooki else Message("coach.out")
        return
    if draft.opened and not draft.was_opened:
        yield Message("coach.opens", points=draft.laid_points, needed=view.rules.opening)
    if _could_lay_more(view, draft):
        fewest = min(n for seat, n in enumerate(view.hand_sizes) if n and seat != view.seat)
        if kalooki_pays and not draft.opened:
            yield Message(f"coach.hold-for-kalooki{doubled}", points=bonus, fewest=fewest)
        else:
            yield Message("coach.hold", fewest=fewest)
    yield from _about_outs(view, draft.hand)
    assert draft.discarded
    yield _about_discard(view, draft, draft.discarded)
    yield _at_risk(view, draft.hand)


def _at_risk(view: View, hand: Sequence[Card]) -> Message:
    """Only a rival who has not opened can go Kalooki, and can go out in no other way."""
    rivals = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    endings: set[Ending] = {"out" if view.opened[seat] else "kalooki" for seat in rivals}
    least, *most = sorted({penalty_of(hand, ending, view.rules).total for ending in endings})
    if most:
        return Message("coach.at-risk.kalooki", points=least, most=most[0])
    return Message("coach.at-risk", points=least)


def _about_outs(view: View, hand: Sequence[Card]) -> Iterator[Message]:
    if len(hand) < 3:
        yield Message("coach.too-few")
        return
    melded = Counter(card for meld in best_melds(hand, view.rules) for card in meld.cards)
    loose = [Piece.of(card) for card in Counter(hand) - melded]
    pairs = [(one, other) for place, one in enumerate(loose) for other in loose[:place]]
    live = live_cards(view)
    outs = [
        card
        for card in NATURALS
        if live[card] and any(readings([*p, Piece.of(card)], view.rules) for p in pairs)
    ]
    if outs:
        yield Message("coach.outs", cards=spaced(outs), count=sum(live[card] for card in outs))


def _about_discard(view: View, draft: Draft, card: Card) -> Message:
    for meld in draft.table:
        if card != JOKER and fits(card, meld, view.rules):
            return Message("coach.discard-fits", card=str(card), meld=str(meld))
    if card == JOKER:
        return Message("coach.discard-joker")
    return Message("coach.discard-safe", card=str(card))
