"""Every sentence of the coach is short, and true on its face."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest

from kalooki import Deal, evaluate, legal_moves
from kalooki.cards import JOKER, STANDARD, move_text
from kalooki.coach.hints import advise
from kalooki.coach.puzzle_positions import puzzle_position
from kalooki.coach.reasons import explain, figures_of
from kalooki.notation import parse_move
from kalooki.words import ENGLISH, LANGUAGES
from kalooki.words.catalogues import catalogue
from tests.support.games.claims import check_hint, check_reason
from tests.support.games.deals import prepared_deal, random_rules, states

pytestmark = pytest.mark.slow


def positions(seeds, levels):
    for seed in seeds:
        rng = random.Random(seed)
        rules = replace(
            random_rules(rng), jokers=rng.randint(0, 4), opening=rng.choice([30, 40, 51])
        )
        for deal in list(states(Deal.shuffled(2 + seed % 3, seed=seed, rules=rules), levels))[:-1][
            :70
        ]:
            yield rng, deal, deal.view(deal.to_move)


def check_plain(why):
    """One sentence of at most 20 words, of which each card is one, and no number but the cards'."""
    for language in LANGUAGES:
        text = why.text(language)
        assert len(text.split()) <= 20, text
        assert not re.search(r"[.?!] ", text), text
        assert not re.search(r"\d", re.sub(r"(10|\d)[cdhs]\b|=\d+", "", text)), text
        assert (figures := figures_of(why)) is None or figures.text(language)


def with_a_joker_on_the_pile(deal):
    stock = list(deal.stock)
    stock[stock.index(JOKER)] = deal.discards[-1]
    return replace(deal, stock=tuple(stock), discards=(*deal.discards[:-1], JOKER))


def a_take_that_needs_the_joker():
    deal = prepared_deal(["5h Joker 9c Kd 2s 2d 8s Jh 4c Qs As 10d 3c", ""], "7h")
    deal = replace(deal, opened=(True, False))
    yield random.Random(0), deal, deal.view(0)


def endgames(seeds):
    """Small hands beside tables with jokers, which real deals seldom reach."""
    for seed in seeds:
        rng = random.Random(seed)
        deal = puzzle_position(rng, rng.randint(1, 2), rng.randint(0, 2), STANDARD)
        hand = rng.sample(deal.hands[0], len(deal.hands[0]))
        *stock, stray = deal.stock
        deal = replace(deal, stock=tuple(stock), hands=((*hand, stray), deal.hands[1]))
        before = replace(deal, hands=((*hand[1:], stray), deal.hands[1]), phase="draw")
        for each in (deal, replace(before, discards=(*deal.discards, hand[0]))):
            yield rng, each, each.view(0)


def comparisons(rng, deal):
    """Pairs of moves. What a sentence says must be true whichever of the two is the better."""
    view = deal.view(deal.to_move)
    best, *others = (each.move for each in evaluate(view))
    # A take by one who has opened is rare, and has the most kinds of reason.
    few = others if deal.phase == "draw" and view.opened[view.seat] else others[:1] + others[-1:]
    for move in sorted({*few, rng.choice(legal_moves(view))} - {best}):
        pairs = (move, best), (best, move)
        yield from (pair for pair in pairs if not deal.play(pair[0]).result)


def test_every_kind_of_reason():
    told, played = Counter(), positions(range(40), ["easy", "normal", "normal", "easy"])
    for rng, deal, _ in chain(played, a_take_that_needs_the_joker(), endgames(range(150))):
        if not (deal.history or deal.table) and deal.phase == "draw" and JOKER in deal.stock:
            deal = with_a_joker_on_the_pile(deal)
        for worse, better in comparisons(rng, deal):
            why = explain(deal.view(deal.to_move), parse_move(worse), parse_move(better)).why
            check_plain(why)
            told[why.key] += 1
            if told[why.key] <= 15:
                check_reason(deal, worse, better, why)
    kinds = {f"coach.{key}" for key in catalogue(ENGLISH, "coach") if re.match("why.(?!lost)", key)}
    assert kinds - told.keys() == set()


def test_every_kind_of_hint():
    told, played = set(), positions(range(100, 116), ["expert", "normal", "expert", "strong"])
    for _, deal, view in chain(played, endgames(range(60))):
        hint = advise(view)
        check_plain(hint.why)
        told |= {check_hint(deal, move_text(hint.move), each) for each in (hint.why, *hint.figures)}
    plain = {"cannot-open", "cannot-take", "cannot-play", "out", "spare", "draw-better"}
    assert told >= plain | {"outs", "opens", "too-few", "discard-fits", "discard-risk"}
