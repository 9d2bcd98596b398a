"""Mistakes of each kind, planted in ordinary play.

Each is made from the position by a rule of its own, which knows nothing of the coach's reasons.
Most spoil the expert's move in just one way. Whether that costs enough is for the judge to say.
"""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, count

from kalooki import Deal, Refusal
from kalooki.cards import DRAW, JOKER, Add, Discard, Piece, Take
from kalooki.cards.building import additions, fits
from kalooki.cards.reading import readings
from kalooki.coach.judging import judge_move
from kalooki.coach.review import turns_of
from kalooki.players import best_melds, choose, solve
from kalooki.players.solving import layings
from kalooki.rules import start_draft, unseen_cards
from tests.support.games.deals import states


def planted(kind, seed):
    """Endless verdicts on mistakes of one kind, each from a deal of its own."""
    for number in count(seed * 10**6):
        rng = random.Random(number)
        levels = [rng.choice(["easy", "normal", "strong"]) for _ in range(3)]
        start = Deal.shuffled(rng.choice([2, 2, 3]), seed=number)
        positions = list(states(start, levels))[:-1]
        rng.shuffle(positions)
        for view, move in (plant for deal in positions for plant in PLANTERS[kind](deal, rng)):
            try:
                yield judge_move(view, move)
                break
            except Refusal:
                continue


def _seen(deal, phase):
    """The mover's view, if it is in this phase and has no win to miss."""
    view = deal.view(deal.to_move)
    if view.phase == phase and not ((most := solve(view)) and most.ending):
        yield view


def _left(view, move):
    """The hand and the table just before the move's discard."""
    draft = start_draft(view).play(move[:-1])
    return draft.hand, draft.table


def _less(hand, cards):
    return list((Counter(hand) - Counter(cards)).elements())


def _loose(hand):
    return _less(hand, [card for meld in best_melds(hand) for card in meld.cards])


def _fits(card, table, view):
    return any(fits(card, meld, view.rules) for meld in table)


def _is_lonely(card, hand):
    """No other card has its rank, or is within two of it in its suit."""
    others = set(hand) - {card}
    return not any(card.rank == other.rank or abs(card - other) <= 2 for other in others)


def _shortest_rival(view):
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def laid_early(deal, rng):
    """Open with all that can be laid, in the first rounds, while nobody else has opened."""
    for view in _seen(deal, "play"):
        if not any(view.opened) and len(view.history) < 12 and len(choose(view, "normal")) > 1:
            yield view, choose(view, "normal")


def held_long(deal, rng):
    """Lay nothing of 20 points or more, with a rival down to three cards."""
    for view in _seen(deal, "play"):
        if _shortest_rival(view) <= 3:
            move = choose(view, "expert")
            if view.rules.penalty(_less(view.hand, _left(view, move)[0])) >= 20:
                yield view, move[-1:]


def fed_next(deal, rng):
    """Throw a card that fits the table, to an opened player who may take it.

    The hand is given both copies of a card that has no mate in it. Only one can be added, so the
    hand loses nothing by throwing the other.
    """
    seat = deal.to_move
    after = (seat + 1) % len(deal.hands)
    if deal.phase != "play" or not deal.opened[after] or len(deal.hands[after]) < 3:
        return
    twice = [card for card, copies in Counter(deal.stock).items() if copies == 2 and card != JOKER]
    hand = deal.hands[seat]
    spare = [card for card in _loose(hand) if card != JOKER]
    for card in twice if len(spare) > 3 else ():
        if sum(fits(card, meld, deal.rules) for meld in deal.table) == 1 and _is_lonely(card, hand):
            gone = rng.sample(spare, 2)
            hands = list(deal.hands)
            hands[seat] = tuple(sorted([*_less(hand, gone), card, card]))
            stock = (*_less(deal.stock, [card, card]), *gone)
            for view in _seen(replace(deal, hands=tuple(hands), stock=stock), "play"):
                move = choose(view, "expert")
                left, table = _left(view, move)
                # Throwing a cheaper card than the expert does would be a second mistake.
                dear = view.rules.penalty([card]) >= view.rules.penalty([move[-1].card])
                if dear and left.count(card) == 2 and _fits(card, table, view):
                    yield view, (*move[:-1], Discard(card))


def broke_meld(deal, rng):
    """Throw a card from a meld of three, which nothing else in the hand can mend."""
    for view in _seen(deal, "play"):
        if any(len(meld) == 3 for meld in best_melds(view.hand)):
            move = choose(view, "expert")
            hand, _ = _left(view, move)
            for card in rng.sample(hand, len(hand)):
                if card != JOKER and len(_loose(_less(hand, [card]))) >= len(_loose(hand)) + 2:
                    yield view, (*move[:-1], Discard(card))


def dead_cards(deal, rng):
    """Throw half of a pair that three unseen cards would meld, and keep a card with no mate."""
    for view in _seen(deal, "play"):
        if JOKER not in view.hand:
            move, unseen = choose(view, "expert"), unseen_cards(view)
            hand, table = _left(view, move)
            loose = [card for card in _loose(hand) if not _fits(card, table, view)]
            if move[-1].card not in loose or not _is_lonely(move[-1].card, hand):
                continue
            for pair in combinations(loose, 2):
                outs = sum(
                    copies
                    for card, copies in unseen.items()
                    if card != JOKER and readings([*map(Piece.of, (*pair, card))], view.rules)
                )
                if outs >= 3 and hand.count(card := rng.choice(pair)) == 1:
                    yield view, (*move[:-1], Discard(card))


def wasted_joker(deal, rng):
    """Add a joker to a meld for nothing, if the seat has opened; or else throw it."""
    for view in _seen(deal, "play"):
        if JOKER in view.hand:
            move = choose(view, "expert")
            hand, table = _left(view, move)
            if JOKER not in hand or move[-1].card == JOKER:
                continue
            for number, meld in enumerate(table, 1):
                for _, pieces in additions(meld, [Piece(JOKER)], view.rules):
                    yield view, (*move[:-1], Add(pieces, number), move[-1])
            yield view, (*move[:-1], Discard(JOKER))


def poor_take(deal, rng):
    """Take a card that has no mate in the hand and no place on the table, and play on sensibly."""
    hand = deal.hands[deal.to_move]
    if deal.phase != "draw" or JOKER in hand or len(deal.discards) < 2:
        return
    *pile, top = deal.discards
    for card in deal.stock:
        if card != JOKER and _is_lonely(card, hand) and not _fits(card, deal.table, deal):
            stock = (*_less(deal.stock, [card]), top)
            for view in _seen(replace(deal, stock=stock, discards=(*pile, card)), "draw"):
                # The seat plays as `normal` would had it drawn that card.
                drawn = replace(deal, stock=(card, *stock), discards=tuple(pile)).play(DRAW)
                yield view, (Take(), *choose(drawn.view(deal.to_move), "normal"))
            return


def missed_take(deal, rng):
    """Draw, once opened, though the discard makes a new meld with two loose cards."""
    for view in _seen(deal, "draw"):
        top = view.discards[-1]
        melds_it = len(_loose([*view.hand, top])) <= len(_loose(view.hand)) - 2
        if view.opened[view.seat] and melds_it and len(view.hand) > 3:
            yield view, DRAW


def missed_win(deal, rng):
    """Any legal move that does not go out, where one does."""
    view = deal.view(deal.to_move)
    if (most := solve(view)) and most.ending:
        ways = [way for way in layings(view) if len(way.hand) > 1]
        moves = [(*way.steps, Discard(rng.choice(way.hand))) for way in ways]
        yield view, rng.choice(moves + [DRAW] * (view.phase == "draw") * (1 + len(moves)) or [()])


PLANTERS = {
    planter.__name__.replace("_", "-"): planter
    for planter in (
        *(laid_early, held_long, fed_next, broke_meld, dead_cards),
        *(wasted_joker, poor_take, missed_take, missed_win),
    )
}


def turns_by(level, seed, rules="kalooki-40"):
    """Endless turns of `level` against `normal`, as (position, turn), by deal."""
    for number in count(seed * 10**6):
        players = 2 + (number % 4 == 3)
        start = Deal.shuffled(players, seed=number, rules=rules)
        *_, end = states(start, [level, "normal", "normal"])
        yield [(deal, turn) for deal, turn in turns_of(end) if deal.to_move == 0]
