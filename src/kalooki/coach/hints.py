"""A hint: a nudge, the expert's move, and its reasons, each made from computed facts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kalooki.cards import JOKER, Card, Piece, spaced
from kalooki.cards.building import fits
from kalooki.cards.card import NATURALS
from kalooki.cards.reading import readings
from kalooki.coach.words import WORDS
from kalooki.players import best_melds, best_move, choose_move
from kalooki.rules import Draft, View, start_draft, unseen_cards
from kalooki.words import Message

Fact = tuple[str, dict[str, object]]


@dataclass(frozen=True)
class Hint:
    nudge: str
    move: str
    reasons: list[str]


def hint(view: View, lang: str = "en") -> Hint:
    move = choose_move(view, "expert")
    if move == "draw":
        nudge, facts = "draw", list(_about_drawing(view))
    else:
        draft = start_draft(view).play(move)
        nudge, facts = _nudge(view, draft), list(_about_turn(view, draft))
    return Hint(_say((f"nudge-{nudge}", {}), lang), move, [_say(fact, lang) for fact in facts])


def _say(fact: Fact, lang: str) -> str:
    name, data = fact
    if isinstance(points := data.get("points"), int):
        data = data | {"points": Message("rules.points", points=points).text(lang)}
    return WORDS[name][lang == "pl"].format(**data)


def _nudge(view: View, draft: Draft) -> str:
    if draft.ending:
        return "out"
    if draft.taken:
        return "take"
    if draft.opened and not draft.was_opened:
        return "open"
    for verb in ("swap", "meld", "add"):
        if any(str(step).startswith(verb) for step in draft.steps):
            return verb
    return "hold" if _could_lay_more(view, draft) else "discard"


def _could_lay_more(view: View, draft: Draft) -> bool:
    hand = (*view.hand, draft.taken) if draft.taken else view.hand
    most = best_move(hand, view.table, draft.was_opened, view.rules, draft.taken)
    assert most
    return len(start_draft(view).play(most.turn).hand) < len(draft.hand)


def _about_drawing(view: View) -> Iterator[Fact]:
    top, opened = view.discards[-1], view.opened[view.to_move]
    if best_move((*view.hand, top), view.table, opened, view.rules, top):
        yield "draw-better", {"card": top}
    else:
        yield (
            "cannot-take" if opened else "cannot-open",
            {"card": top, "needed": view.rules.opening},
        )
    yield from _about_outs(view, view.hand)
    yield "at-risk", {"points": view.rules.penalty(view.hand)}


def _about_turn(view: View, draft: Draft) -> Iterator[Fact]:
    if draft.ending:
        yield draft.ending, {"points": view.rules.kalooki_bonus}
        return
    if draft.opened and not draft.was_opened:
        yield "opens", {"points": draft.laid_points, "needed": view.rules.opening}
    if _could_lay_more(view, draft):
        fewest = min(n for seat, n in enumerate(view.hand_sizes) if n and seat != view.seat)
        waiting = "hold-for-kalooki" if not draft.opened and view.rules.kalooki_bonus else "hold"
        yield waiting, {"points": view.rules.kalooki_bonus, "fewest": fewest}
    yield from _about_outs(view, draft.hand)
    assert draft.discarded
    yield _about_discard(view, draft, draft.discarded)
    yield "at-risk", {"points": view.rules.penalty(draft.hand)}


def _about_outs(view: View, hand: Sequence[Card]) -> Iterator[Fact]:
    if len(hand) < 3:
        yield "too-few", {}
        return
    melded = Counter(card for meld in best_melds(hand, view.rules) for card in meld.cards)
    loose = [Piece.of(card) for card in Counter(hand) - melded]
    pairs = [(one, other) for place, one in enumerate(loose) for other in loose[:place]]
    unseen = unseen_cards(view)
    outs = [
        card
        for card in NATURALS
        if unseen[card] and any(readings([*p, Piece.of(card)], view.rules.low_ace) for p in pairs)
    ]
    if outs:
        yield "outs", {"cards": spaced(outs), "count": sum(unseen[card] for card in outs)}


def _about_discard(view: View, draft: Draft, card: Card) -> Fact:
    for meld in draft.table:
        if card != JOKER and fits(card, meld, view.rules.low_ace):
            return "discard-fits", {"card": card, "meld": meld}
    return "discard-joker" if card == JOKER else "discard-safe", {"card": card}
