"""Reasons to lay more cards, fewer, or different ones."""

from collections.abc import Iterator
from dataclasses import replace

from kalooki.cards import JOKER, Add, Lay, Move, Swap, spaced
from kalooki.coach.outcome import NEARLY_OUT, Outcome, fewest_cards, without
from kalooki.coach.reasons.reason import Reason, because, named
from kalooki.rules import View
from kalooki.words import Message


def about_laying(worse: Outcome, better: Outcome) -> Reason | None:
    if worse.opened and not better.opened:
        return because("laid-early", "opens", cards=named(worse.laid), **at_stake(worse.view))
    if spent := _joker_spent(worse, better):
        return spent
    if len(worse.laid) > len(better.laid):
        return _laid_early(worse, better)
    if len(worse.laid) < len(better.laid):
        return _held_long(worse, better)
    return _laid_otherwise(worse, better)


def at_stake(view: View) -> dict[str, object]:
    """What a player gives up by opening before they can go out, and how urgent opening is."""
    lost, bonus = Message("coach.why.lost.cover"), view.rules.kalooki_bonus
    if bonus or view.rules.kalooki_doubles:
        lost = Message("coach.why.lost.bonus")
    return {"lost": lost, "bonus": bonus, "fewest": fewest_cards(view)}


def _laid_early(worse: Outcome, better: Outcome) -> Reason | None:
    view, cards = worse.view, named(without(worse.laid, better.laid))
    if (few := worse.copies(worse.ways_out)) < (many := better.copies(better.ways_out)):
        return because("laid-early", "ways-out", cards=cards, few=few, many=many)
    if len(worse.hand) < 3 <= len(better.hand):
        return because("laid-early", "too-few", cards=cards, left=spaced(worse.hand))
    if view.rules.take == "any-meld" and better.melds and not worse.melds:
        return because("laid-early", "no-take", cards=cards, meld=str(better.melds[0]))
    given = [card for card in worse.live if worse.place_for(card) and not better.place_for(card)]
    if given:
        return because("laid-early", "places", cards=cards, given=spaced(sorted(given)))
    if (few := worse.copies(worse.helpful)) < (many := better.copies(better.helpful)):
        return because("laid-early", "helpful", cards=cards, few=few, many=many)
    return None


def _held_long(worse: Outcome, better: Outcome) -> Reason | None:
    kept = without(better.laid, worse.laid)
    swaps = [swap for swap in better.swaps if swap not in worse.swaps]
    if swaps and all(card in swaps[0].cards for card in kept):
        return _joker_left(worse, better)
    cards, fewest = named(kept), fewest_cards(worse.view)
    if fewest > NEARLY_OUT:
        few, many = worse.copies(worse.ways_out), better.copies(better.ways_out)
        if few < many:
            return because("held-long", "ways-out", cards=cards, few=few, many=many)
    if (more := worse.points) > (less := better.points):
        return because("held-long", "points", cards=cards, fewest=fewest, more=more, less=less)
    return None


def _laid_otherwise(worse: Outcome, better: Outcome) -> Reason | None:
    """A reason for two moves that lay the same number of cards."""
    if len(better.swaps) > len(worse.swaps):
        return _joker_left(worse, better)
    mine = [meld for meld in worse.built if meld not in better.built]
    shared = (*worse.built, *worse.melds)
    theirs = [meld for meld in (*better.built, *better.melds) if meld not in shared]
    if not (mine and theirs):
        return None
    melds = {"meld": str(mine[0]), "other": str(theirs[0])}
    if len(worse.loose) > len(better.loose):
        return because("broke-meld", "split", many=len(worse.loose), few=len(better.loose), **melds)
    other = named(without(better.hand, worse.hand))
    few, many = worse.copies(worse.ways_out), better.copies(better.ways_out)
    if other and few < many:
        return because("dead-cards", "left", few=few, many=many, other=other)
    return None


def _joker_left(worse: Outcome, better: Outcome) -> Reason | None:
    for swap in better.swaps:
        untouched = all(other.number != swap.number for other in worse.swaps)
        if untouched and swap.number <= len(worse.view.table):
            meld = str(worse.view.table[swap.number - 1])
            return because("wasted-joker", "left", cards=spaced(swap.cards), meld=meld)
    return None


def _joker_spent(worse: Outcome, better: Outcome) -> Reason | None:
    """A reason about a wasted joker, if keeping it would win back at least half of the cost."""
    if worse.laid.count(JOKER) <= better.laid.count(JOKER):
        return None
    for move, number in _sparing_a_joker(worse):
        spared = worse.changed_to(move)
        if not spared or spared.opened != worse.opened:
            continue
        if 2 * (spared.value - worse.value) >= better.value - worse.value:
            meld = str(worse.table[number - 1])
            if (few := worse.copies(worse.ways_out)) < (many := better.copies(better.ways_out)):
                return because("wasted-joker", "ways-out", meld=meld, few=few, many=many)
            return because("wasted-joker", "laid", meld=meld)
    return None


def _sparing_a_joker(outcome: Outcome) -> Iterator[tuple[Move, int]]:
    """Variants of the move that keep a joker that it lays, each with the number of that meld."""
    move, melds = outcome.move, len(outcome.view.table)
    for place, step in enumerate(move):
        before, after = move[:place], move[place + 1 :]
        melds += isinstance(step, Lay)
        if isinstance(step, Add) and step.pieces[0].card == JOKER:
            yield (*before, *after), step.number
            yield (*before, *_apart_from(after, step.number)), step.number
        elif isinstance(step, Lay):
            naturals = tuple(piece for piece in step.pieces if piece.card != JOKER)
            if naturals != step.pieces:
                yield (*before, Lay(naturals), *after), melds
                yield (*before, *_renumbered(_apart_from(after, melds), melds)), melds


def _apart_from(steps: Move, number: int) -> Move:
    return tuple(step for step in steps if getattr(step, "number", 0) != number)


def _renumbered(steps: Move, missing: int) -> Move:
    return tuple(
        replace(step, number=step.number - 1)
        if isinstance(step, Add | Swap) and step.number > missing
        else step
        for step in steps
    )
