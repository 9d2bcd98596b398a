"""Seeded random play, which holds the hand, its order and the chosen cards to a model."""

import random
from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.browser.gestures import Dragging, FingerDragging
from tests.support.browser.hand_model import HandModel, Held
from tests.support.games.deals import prepared_pack

# Both copies of a few cards, so that twins and melds are everywhere.
CARDS = [rank + suit for rank in ("10", "J", "Q", "K") for suit in "cdhs"] * 2
RULES = {"opening": 1, "take": "free", "jokers": 0}
ROUNDS = 4
SHOWN = "all => all.map(card => [card.dataset.card, card.ariaPressed === 'true'])"


class RandomPlayer:
    """Each action is made in the browser and in the model. One that is not possible is False."""

    def __init__(self, phone, me, friend, rng):
        self.phone, self.me, self.friend, self.rng = phone, me, friend, rng
        self.model, self.done = HandModel(me.state()["view"]["hand"]), []

    def do(self, action):
        if action() is not False:
            self.done.append(action.__name__)
            self.phone.settle()
            self.check()

    def check(self):
        shown = self.phone.zone("hand").locator("[data-card]").evaluate_all(SHOWN)
        assert shown == [[card.name, card.chosen] for card in self.model.cards], self.done

    @property
    def started(self):
        taken = any(isinstance(step, Held) for step in self.model.steps)
        return taken or self.me.state()["view"]["phase"] == "play"

    def on_screen(self, card):
        self.phone.rest()
        return self.phone.place(self.model.cards.index(card))

    def choose(self, cards):
        for card in self.model.cards:
            if card.chosen != (card in cards):
                self.phone.press(self.on_screen(card))
        self.model.choose(cards)

    def carried(self, card):
        return [other for other in self.model.cards if other.chosen] if card.chosen else [card]

    def a_meld(self):
        def is_meld(cards):
            ranks, suits = sorted(c.rank for c in cards), {c.suit for c in cards}
            run = len(suits) == 1 and ranks == list(range(ranks[0], ranks[0] + 3))
            return run or (len(suits) == 3 and ranks[0] == ranks[2])

        melds = list(filter(is_meld, combinations(self.model.cards, 3)))
        if melds and len(self.model.cards) > 7 and self.started:
            return list(self.rng.choice(melds))
        return None

    def tap(self):
        card = self.rng.choice(self.model.cards)
        self.phone.press(self.on_screen(card))
        card.chosen = not card.chosen

    def drag_onto_a_card(self):
        cards = self.model.cards
        card, target = self.rng.sample(cards, 2)
        moved = self.carried(card)
        if target in moved:
            return False
        self.phone.drag(self.on_screen(card), self.on_screen(target))
        return self.model.move(moved, target, cards.index(moved[0]) < cards.index(target))

    def drag_into_a_gap(self):
        cards = self.model.cards
        card, gap = self.rng.choice(cards), self.rng.randint(0, len(cards))
        moved = self.carried(card)
        self.phone.drag(self.on_screen(card), self.phone.gap(gap))
        self.model.move(moved, next((c for c in cards[gap:] if c not in moved), None), False)

    def sort(self):
        by = self.rng.choice(["suit", "rank"])
        for name in ("Sort", f"By {by}"):
            self.phone.press(self.phone.button(name))
        self.model.sort(by)

    def start(self):
        if self.started:
            return False
        if self.rng.random() < 0.5:
            self.phone.take()
            return self.model.gain(self.me.state()["view"]["discards"][-1], taken=True)
        self.phone.draw()
        self.phone.settle()
        return self.model.gain(self.me.page()["state"]["drawn"])

    def meld(self):
        if not (cards := self.a_meld()):
            return False
        self.choose(cards)
        self.phone.press(self.phone.button("Meld"))
        return self.model.lay(cards)

    def meld_one_by_one(self):
        if not (cards := self.a_meld()):
            return False
        self.choose([])
        wrong = self.rng.choice([card for card in self.model.cards if card not in cards])
        for card in (cards[0], wrong, *cards[1:]):
            self.phone.drag(self.on_screen(card), self.phone.zone("table"), bare=True)
            if card is wrong:
                self.phone.press(self.phone.button("Undo"))
        return self.model.lay(cards)

    def undo(self):
        if not self.model.steps:
            return False
        self.phone.press(self.phone.button("Undo"))
        return self.model.undo()

    def reload(self):
        self.phone.reload()
        self.come_back()

    def back_from_a_dialog(self):
        self.phone.press(self.phone.button("Menu"))
        self.phone.back()
        expect(self.phone.page.get_by_role("dialog")).to_have_count(0)

    def back_from_the_rules(self):
        self.phone.press(self.phone.button("Menu"))
        self.phone.press(self.phone.page.get_by_role("link", name="Rules"))
        self.phone.back()
        self.come_back()

    def come_back(self):
        expect(self.phone.zone("hand")).to_be_visible()
        self.model.choose([])

    def go_offline(self):
        self.choose(self.a_meld() or [])
        with self.phone.offline():
            if cards := [card for card in self.model.cards if card.chosen]:
                self.phone.press(self.phone.button("Meld"))
                self.model.lay(cards)
            self.drag_into_a_gap()
            self.check()
            # A meld that is never answered would come back by itself, some seconds later.
            if cards:
                self.undo()

    def end_the_turn(self):
        self.do(self.start)
        while len(self.model.cards) < 11:
            self.do(self.undo)
        card = self.rng.choice(self.model.cards)
        self.choose([card])
        self.phone.press(self.phone.button("Discard"))
        self.model.discard(card)
        self.phone.settle()
        self.check()
        assert Counter(self.me.state()["view"]["hand"]) == Counter(c.name for c in self.model.row)
        self.friend.pass_turn()
        expect(self.phone.zone("prompt")).to_contain_text("Your turn")


@pytest.mark.parametrize(("seed", "kind"), [(1, Dragging), (2, FingerDragging)])
def test_the_hand_follows_the_model(site, phones, seed, kind):
    rng = random.Random(seed)
    cards = rng.sample(CARDS, len(CARDS))
    assert len(set(cards[:13])) < 13, "the hand has no twins"
    hands = [" ".join(cards[:13]), ""]
    pack = prepared_pack(hands, cards[13], " ".join(cards[14:]), jokers=0)
    me, friend = site.start("human", pack=pack, rules=RULES)
    phone = phones(kind, confirmDiscards=False, sort="suit").sit(me)
    player = RandomPlayer(phone, me, friend, rng)
    often = [player.tap, player.drag_onto_a_card, player.drag_into_a_gap, player.start]
    often += [player.meld, player.meld_one_by_one, player.undo, player.reload]
    seldom = [player.sort, player.go_offline, player.back_from_a_dialog, player.back_from_the_rules]
    for _ in range(ROUNDS):
        actions = [*often, *often, *rng.sample(seldom, 3)]
        for action in rng.sample(actions, len(actions)):
            player.do(action)
        player.do(player.end_the_turn)
    assert set(player.done) >= {action.__name__ for action in often + seldom}
