"""A hint: a nudge, the expert's move, and its reasons, each made from computed facts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kalooki.cards import DRAW, JOKER, Add, Card, Lay, Move, Piece, Swap, spaced
from kalooki.cards.building import fits
from kalooki.cards.card import NATURALS
from kalooki.cards.reading import readings
from kalooki.players import best_melds, choose, solve
from kalooki.rules import Draft, View, start_draft, unseen_cards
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
        yield Message("coach.cannot-take", card=card)
    else:
        yield Message("coach.cannot-open", card=card, needed=view.rules.opening)
    yield from _about_outs(view, view.hand)
    yield Message("coach.at-risk", points=view.rules.penalty(view.hand))


def _about_turn(view: View, draft: Draft) -> Iterator[Message]:
    bonus = view.rules.kalooki_bonus
    if draft.ending:
        yield Message("coach.out") if draft.was_opened else Message("coach.kalooki", points=bonus)
        return
    if draft.opened and not draft.was_opened:
        yield Message("coach.opens", points=draft.laid_points, needed=view.rules.opening)
    if _could_lay_more(view, draft):
        fewest = min(n for seat, n in enumerate(view.hand_sizes) if n and seat != view.seat)
        if bonus and not draft.opened:
            yield Message("coach.hold-for-kalooki", points=bonus, fewest=fewest)
        else:
            yield Message("coach.hold", fewest=fewest)
    yield from _about_outs(view, draft.hand)
    assert draft.discarded
    yield _about_discard(view, draft, draft.discarded)
    yield Message("coach.at-risk", points=view.rules.penalty(draft.hand))


def _about_outs(view: View, hand: Sequence[Card]) -> Iterator[Message]:
    if len(hand) < 3:
        yield Message("coach.too-few")
        return
    melded = Counter(card for meld in best_melds(hand, view.rules) for card in meld.cards)
    loose = [Piece.of(card) for card in Counter(hand) - melded]
    pairs = [(one, other) for place, one in enumerate(loose) for other in loose[:place]]
    unseen = unseen_cards(view)
    outs = [
        card
        for card in NATURALS
        if unseen[card] and any(readings([*p, Piece.of(card)], view.rules) for p in pairs)
    ]
    if outs:
        yield Message("coach.outs", cards=spaced(outs), count=sum(unseen[card] for card in outs))


def _about_discard(view: View, draft: Draft, card: Card) -> Message:
    for meld in draft.table:
        if card != JOKER and fits(card, meld, view.rules):
            return Message("coach.discard-fits", card=str(card), meld=str(meld))
    if card == JOKER:
        return Message("coach.discard-joker")
    return Message("coach.discard-safe", card=str(card))
