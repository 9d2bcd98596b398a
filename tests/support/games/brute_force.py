"""Turns found by trying every step on the referee. It shares nothing with the solver."""

import copy
from itertools import combinations

from kalooki import Position, Refusal, View
from kalooki.cards import JOKER, Add, Draw, Lay, Piece, Swap, Take
from kalooki.cards.building import additions
from kalooki.cards.card import card_of
from kalooki.cards.reading import readings
from kalooki.rules import Draft
from tests.support.games.deals import random_rules


def _steps(draft):
    hand, rules = sorted(draft.hand), draft.rules
    for size in range(3, len(hand)):
        for cards in set(combinations(hand, size)):
            for meld in readings([Piece.of(card) for card in cards], rules):
                yield Lay(meld.pieces)
    for number, meld in enumerate(draft.table, 1):
        for card in set(hand):
            for _, pieces in additions(meld, [Piece.of(card)], rules):
                yield Add(pieces, number)
        if JOKER in meld.cards:
            for cards in {*combinations(hand, 1), *combinations(hand, 2)}:
                yield Swap(cards, number)


def best_outcome(position, source):
    """(penalty, goes out), or None where no turn is legal."""
    start = Draft(
        position.hand,
        position.table,
        position.opened,
        position.rules,
        stock_top=position.stock_top,
        discard_top=position.discard_top,
    )
    start.apply(Draw() if source == "draw" else Take())
    outcomes = []
    for draft in finished_drafts(start):
        costs = [position.rules.penalty([card]) for card in draft.hand]
        outcomes.append((sum(costs) - max(costs), len(costs) > 1))
    return (min(outcomes)[0], not min(outcomes)[1]) if outcomes else None


def finished_drafts(start):
    """Every draft that steps can lead to, and that lacks only its discard."""
    waiting, seen = [start], set()
    while waiting:
        draft = waiting.pop()
        if not draft.debt():
            yield draft
        for step in _steps(draft):
            after = copy.copy(draft)
            after.hand, after.table, after.steps = [*draft.hand], [*draft.table], []
            try:
                after.apply(step)
            except Refusal:
                continue
            key = (
                tuple(sorted(after.hand)),
                tuple(sorted(map(str, after.table))),
                after.opened or -1 - after.laid_points,
                after.jokers_owed,
                after.needs_meld,
                after.needs_run,
            )
            if key not in seen:
                seen.add(key)
                waiting.append(after)


def crowded_position(rng, most_cards=7):
    """Cards from a few ranks and suits, so that they meld, fit and free jokers all the time."""
    rules = random_rules(rng)
    width, suits = rng.choice([(3, 4), (4, 4), (6, 2), (8, 1), (13, 1), (5, 3)])
    low = rng.choice([1, 15 - width, rng.randint(1, 15 - width)])
    pool = [card_of(rank, suit) for rank in range(low, low + width) for suit in "cdhs"[:suits]] * 2
    pool += [JOKER] * rules.jokers
    rng.shuffle(pool)
    table = []
    for _ in range(rng.choice([0, 10, 40])):
        if len(pool) < 8 or len(table) == 3:
            break
        cards = rng.sample(pool, rng.choice([3, 3, 3, 4, 5]))
        if melds := readings([Piece.of(card) for card in cards], rules):
            table.append(rng.choice(melds))
            for card in cards:
                pool.remove(card)
    if rng.random() < 0.3:
        pool.sort(key=lambda card: not card.is_joker)
    return Position(
        hand=tuple(pool[2 : 2 + rng.randint(max(1, most_cards - 5), most_cards)]),
        table=tuple(table),
        opened=rng.random() < 0.4,
        discard_top=pool[0],
        stock_top=pool[1],
        rules=rules,
    )


def view_of(position, phase):
    """The position as seat 0 of two sees it, before its draw or after it."""
    hand = sorted([*position.hand, *[position.stock_top] * (phase == "play")])
    return View(
        seat=0,
        to_move=0,
        phase=phase,
        hand=hand,
        table=position.table,
        opened=(position.opened, True),
        hand_sizes=(len(hand), 5),
        discards=(position.discard_top,),
        stock_size=20,
        restocks=0,
        history=(),
        rules=position.rules,
    )
