"""Prepared and random deals for tests."""

import random
from collections import Counter
from dataclasses import replace

from kalooki import Deal, HouseRules, choose_move, parse_cards
from kalooki.cards import full_pack


def prepared_pack(hands, upturned="", stock="", jokers=2):
    """A pack that deals these cards first; whatever is left unsaid is filled in, jokers last."""
    named = [list(parse_cards(cards)) for cards in (*hands, upturned, stock)]
    rest = Counter(full_pack(jokers))
    rest.subtract(card for cards in named for card in cards)
    assert min(rest.values()) >= 0, "too many copies of a card"
    spare = sorted(rest.elements())
    random.Random(0).shuffle(spare)
    spare.sort(key=lambda card: not card.is_joker)
    for cards, size in zip(named, [13] * len(hands) + [1], strict=False):
        cards += [spare.pop() for _ in range(size - len(cards))]
    return tuple(card for cards in (*named, spare[::-1]) for card in cards)


def prepared_deal(hands, upturned="", stock="", rules=None, first=0):
    rules = rules or HouseRules()
    pack = prepared_pack(hands, upturned, stock, rules.jokers)
    return Deal.from_pack(pack, key=b"test", players=len(hands), first=first, rules=rules)


def first_rules(rng):
    """Rules that format 1 can express."""
    return HouseRules(
        opening=rng.choice([1, 30, 40, 40, 51, rng.randint(1, 100)]),
        jokers=rng.randint(0, 4),
        joker_penalty=rng.choice([0, 15, 15, rng.randint(0, 100)]),
        kalooki_bonus=rng.choice([25, rng.randint(0, 100)]),
        low_ace=rng.random() < 0.5,
        take=rng.choice(["any-meld", "use-card", "free"]),
    )


def random_rules(rng):
    return replace(
        first_rules(rng),
        jokers=rng.randint(0, 6),
        take=rng.choice(["any-meld", "use-card", "play-card", "free"]),
        clean_run=rng.random() < 0.4,
        jokers_apart=rng.random() < 0.4,
        locked_sets=rng.random() < 0.6,
        unopened_penalty=rng.choice([0, 0, 100, rng.randint(0, 200)]),
        kalooki_doubles=rng.random() < 0.4,
        winner_bonus=rng.choice([0, 0, 10, rng.randint(0, 100)]),
    )


def states(deal, levels=("normal",) * 5):
    """The deal as dealt and after every move, to its end."""
    yield deal
    while not deal.result:
        deal = deal.play(choose_move(deal.view(deal.to_move), levels[deal.to_move]))
        yield deal


def redealt(deal, seat, rng):
    """The same deal as `seat` sees it, with every card that it cannot see dealt anew."""
    others = [other for other in range(len(deal.hands)) if other != seat]
    unseen = [*deal.stock, *(card for other in others for card in deal.hands[other])]
    rng.shuffle(unseen)
    hands = list(deal.hands)
    for other in others:
        hands[other] = tuple(sorted(unseen.pop() for _ in deal.hands[other]))
    return replace(deal, hands=tuple(hands), stock=tuple(unseen), key=rng.randbytes(32))
