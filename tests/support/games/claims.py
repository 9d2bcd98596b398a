"""What each of the coach's sentences claims, found again from the referee and the public solver."""

from collections import Counter
from itertools import combinations

import pytest

from kalooki import Position, Refusal, discard_risks, solve
from kalooki.cards import JOKER
from kalooki.cards.building import fits
from kalooki.notation import parse_card, parse_meld
from kalooki.players import best_melds
from kalooki.players.counting import live_cards, loose_cards
from kalooki.words import Message


def cards_of(value):
    listed = value.values["cards"] if isinstance(value, Message) else value
    return [parse_card(card) for card in listed.split()]


class After:
    """What a move leaves its player with. A draw leaves all as it was."""

    def __init__(self, deal, move):
        self.seat, self.rules, self.draws = deal.to_move, deal.rules, move == "draw"
        self.deal = after = deal if self.draws else deal.play(move)
        self.move, self.hand, self.table = move, list(after.hands[self.seat]), after.table
        self.opened, self.thrown = after.opened[self.seat], after.discards[-1]
        self.live = Counter(live_cards(deal.view(self.seat)))
        del self.live[JOKER]
        self.loose = loose_cards(self.hand, self.table, self.rules)

    def unseen(self, is_counted):
        return sum(copies for card, copies in self.live.items() if is_counted(card))

    def _next_turn(self, card):
        state = {"hand": tuple(self.hand), "table": self.table, "opened": self.opened}
        return solve(Position(**state, stock_top=card, rules=self.rules))

    def ways_out(self):
        return self.unseen(lambda card: self._next_turn(card).ending)

    def ways_to_open(self):
        return self.unseen(lambda card: "meld" in self._next_turn(card).turn)

    def helpful(self):
        def loose_with(card):
            return loose_cards([*self.hand, card], self.table, self.rules)

        return self.unseen(lambda card: len(loose_with(card)) <= len(self.loose))

    def has_place_for(self, card):
        return any(fits(card, meld, self.rules) for meld in self.table)

    def completes(self, card, *held):
        """Whether the card makes a meld with two of the hand, which include those `held`."""
        pairs = (pair for pair in combinations(self.hand, 2) if set(held) <= set(pair))
        return any(best_melds([card, *pair], self.rules) for pair in pairs)


def check_reason(deal, played, best, why):
    """Returns the sentence's name."""
    case, facts = why.key.removeprefix("coach.why."), why.values
    worse, better = After(deal, played), After(deal, best)
    if case == "after-take":
        # Its other move is the best take, which `check_reason` meets as a move of its own.
        assert (better.draws, worse.draws) == (True, False)
        return case
    kind, _, how = case.partition(".")
    if "thrown" in facts:
        assert (facts["thrown"], facts["kept"]) == (str(worse.thrown), str(better.thrown))
        if kind == "dead-cards":
            better = After(deal, played.removesuffix(facts["thrown"]) + facts["kept"])
    if "fewest" in facts:
        sizes = [len(hand) for seat, hand in enumerate(deal.hands) if seat != worse.seat]
        assert facts["fewest"] == min(sizes)
    if "card" in facts:
        assert facts["card"] == str(deal.discards[-1])
        assert (worse.draws, better.draws) == (kind != "poor-take", kind == "poor-take")
    if "helpful" in facts:
        draw = worse if worse.draws else better
        assert (facts["helpful"], facts["live"]) == (draw.helpful(), draw.live.total())
    counts = {"ways-out": After.ways_out, "left": After.ways_out, "opening": After.ways_to_open}
    if "few" in facts and (count := (counts | {"helpful": After.helpful}).get(how)):
        assert facts["few"] == count(worse) < count(better) == facts["many"]
    if how == "opens":
        assert (worse.opened, better.opened, facts["bonus"]) == (
            True,
            False,
            deal.rules.kalooki_bonus,
        )
        counts_more = bool(deal.rules.kalooki_bonus or deal.rules.kalooki_doubles)
        assert ("Kalooki" in why.text()) == counts_more
    if how == "too-few":
        assert len(cards_of(facts["left"])) == len(worse.hand) < 3 <= len(better.hand)
    if case != "unclear":
        _CHECKS[kind](how, facts, worse, better, deal)
    return case


def _laid_early(how, facts, worse, better, deal):
    assert len(worse.hand) < len(better.hand)
    if how == "no-take":
        assert not Counter(parse_meld(facts["meld"], deal.rules).cards) - Counter(better.hand)
        assert (deal.rules.take, best_melds(worse.hand, deal.rules)) == ("any-meld", [])
    else:
        assert set(cards_of(facts["cards"])) <= {*better.hand, better.thrown, JOKER}
    for card in cards_of(facts.get("given", "")):
        assert (worse.has_place_for(card), better.has_place_for(card)) == (True, False)


def _held_long(how, facts, worse, better, deal):
    assert len(worse.hand) > len(better.hand)
    assert set(cards_of(facts["cards"])) <= {*worse.hand, worse.thrown}
    if how == "points":
        assert facts["more"] == deal.rules.penalty(worse.hand)
        assert facts["more"] > facts["less"] == deal.rules.penalty(better.hand)


def _fed_next(how, facts, worse, better, deal):
    assert facts["high"] > facts["low"]
    if deal.phase == "play":
        risks = discard_risks(deal.view(worse.seat))
        told = [100 * risks[each.thrown] for each in (worse, better)]
        assert [facts["high"], facts["low"]] == pytest.approx(told, abs=1)
    if how == "fits":
        assert fits(worse.thrown, meld := parse_meld(facts["meld"], deal.rules), deal.rules)
        assert meld in worse.table


def _broke_meld(how, facts, worse, better, deal):
    meld = parse_meld(facts["meld"], deal.rules)
    if how == "split":
        assert facts["few"] == len(better.loose) < len(worse.loose) == facts["many"]
        assert meld in worse.table
    elif how == "table":
        assert fits(worse.thrown, meld, deal.rules)
        assert meld in (*worse.table, *better.table)
    else:
        assert worse.thrown in meld.cards
        assert not Counter(meld.cards) - Counter([*worse.hand, worse.thrown])


def _dead_cards(how, facts, worse, better, deal):
    if how == "left":
        assert set(cards_of(facts["other"])) <= set(better.hand)
        return
    assert worse.hand.count(better.thrown) >= 1 + ("twin" in how)
    if how.startswith("dear"):
        assert facts["more"] == deal.rules.penalty([better.thrown])
        assert facts["more"] > facts["less"] == deal.rules.penalty([worse.thrown])
        assert better.thrown in (*worse.loose, JOKER)
    if how.startswith("partners"):
        partners = cards_of(facts["cards"])
        assert all(better.completes(card, worse.thrown) for card in partners)
        assert facts["few"] < facts["many"] == better.unseen(partners.__contains__)


def _wasted_joker(how, facts, worse, better, deal):
    if how == "thrown":
        assert (worse.thrown, facts["kept"]) == (JOKER, str(better.thrown))
        return
    meld = parse_meld(facts["meld"], deal.rules)
    assert JOKER in meld.cards
    if how == "left":
        assert f"swap {facts['cards']} in {deal.table.index(meld) + 1}" in better.move
    else:
        assert meld in worse.table
        assert meld not in deal.table


def _poor_take(how, facts, worse, better, deal):
    if how == "idle":
        assert len(loose_cards([*better.hand, deal.discards[-1]], deal.table, deal.rules)) > len(
            better.loose
        )
    if how == "joker":
        assert worse.hand.count(JOKER) < better.hand.count(JOKER)
    if how == "no-gain":
        assert len(worse.loose) >= len(better.loose)


def _missed_take(how, facts, worse, better, deal):
    top = deal.discards[-1]
    if how == "joker":
        assert top == JOKER
    if how == "meld":
        meld = parse_meld(facts["meld"], deal.rules)
        assert top in meld.cards or fits(top, meld, deal.rules)
    if how == "partners":
        partners = cards_of(facts["cards"])
        assert all(better.completes(card, top) for card in partners)
        assert facts["count"] == better.unseen(partners.__contains__) > 0


def _missed_win(how, facts, worse, better, deal):
    assert (better.deal.result.winner, worse.deal.result) == (worse.seat, None)
    held = [*deal.hands[worse.seat], *[deal.discards[-1]] * (deal.phase == "draw")]
    assert sorted([*cards_of(facts["cards"]), parse_card(facts["last"])]) == sorted(held)
    if how == "lay":
        assert facts["points"] == deal.rules.penalty(worse.hand)


_CHECKS = {
    "laid-early": _laid_early,
    "held-long": _held_long,
    "fed-next": _fed_next,
    "broke-meld": _broke_meld,
    "dead-cards": _dead_cards,
    "wasted-joker": _wasted_joker,
    "poor-take": _poor_take,
    "missed-take": _missed_take,
    "missed-win": _missed_win,
}


def check_hint(deal, move, words):
    """One of a hint's own sentences. Returns its name."""
    case, facts, after = words.key.removeprefix("coach."), words.values, After(deal, move)
    if case.startswith("cannot"):
        assert facts["card"] == str(deal.discards[-1])
        assert solve(deal.view(after.seat)) is None
        assert case.startswith("cannot-open") != after.opened
        with pytest.raises(Refusal):
            deal.play(f"take; discard {after.hand[0]}")
    if case in ("out", "kalooki", "kalooki.doubled"):
        assert after.deal.result.winner == after.seat
        assert case == "out" or after.deal.result.ending == "kalooki"
    if case in ("draw-better", "take-better"):
        assert (facts["card"], after.draws) == (str(deal.discards[-1]), case == "draw-better")
    if case in ("spare", "best-discard") or (case.startswith("discard-") and "card" in facts):
        assert facts["card"] == str(after.thrown)
    if case == "spare":
        assert len(best_melds(after.hand, deal.rules)) == len(
            best_melds(deal.hands[after.seat], deal.rules)
        )
    if case == "discard-fits":
        assert fits(after.thrown, parse_meld(facts["meld"], deal.rules), deal.rules)
    if case == "opens":
        assert facts["points"] >= facts["needed"] == deal.rules.opening
    if case == "too-few":
        assert len(after.hand) < 3
    if case == "outs":
        outs = cards_of(facts["cards"])
        assert all(map(after.completes, outs))
        assert facts["count"] == after.unseen(outs.__contains__)
    return case
