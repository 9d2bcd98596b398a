"""Presets, the scoring options and re-buys, against figures worked out from the rules."""

import pytest

from kalooki import Deal, HouseRules, Refusal, Result
from kalooki.cli.options import house_rules
from kalooki.rules import Match, start_draft
from tests.support.games.deals import prepared_deal

KALOOKI = "2s 3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As"
NINETY_ONE = "7c 7c 7d 7d 7h 7h 6c 6d 6h 8c 8d 8h 7s"


def test_a_preset_by_any_road():
    remik = HouseRules.preset("remik-51", jokers=6)
    assert (remik.opening, remik.jokers, remik.take, remik.locked_sets) == (
        51,
        6,
        "play-card",
        False,
    )
    assert HouseRules.from_json({"jokers": 6, "preset": "remik-51"}) == remik
    for typed in (
        "remik-51,jokers=6",
        "Remik 51 jokers=6",
        "preset=remik51;jokers=6",
        "jokers=6 Preset = Remik–51",
        '{"preset": "remik-51", "jokers": 6}',
    ):
        assert house_rules([typed]) == remik
    assert Deal.shuffled(5, rules="british").rules == HouseRules(take="use-card")
    assert HouseRules.preset("kalooki-40") == HouseRules()
    assert "preset" not in remik.to_json()


@pytest.mark.parametrize("preset", ["canasta", None, 51, ["british"]])
def test_an_unknown_preset_lists_the_known_ones(preset):
    with pytest.raises(Refusal, match="kalooki-40, british, remik-51"):
        HouseRules.from_json({"preset": preset})


@pytest.mark.parametrize(
    ("options", "penalties"),
    [
        ({}, (0, 91 + 25)),
        ({"kalooki_doubles": True}, (0, 182 + 25)),
        ({"unopened_penalty": 100, "kalooki_doubles": True, "kalooki_bonus": 0}, (0, 200)),
        ({"winner_bonus": 10}, (-10, 91 + 25)),
        ({"winner_bonus": 10, "kalooki_doubles": True}, (-20, 182 + 25)),
    ],
)
def test_what_a_kalooki_scores(options, penalties):
    deal = prepared_deal([KALOOKI, NINETY_ONE], stock="2c", rules=HouseRules(**options))
    assert deal.play_turn(f"draw; meld {KALOOKI}; discard 2c").result.penalties == penalties


def test_a_draft_says_what_the_opening_lacks():
    hand = "Kc Kd Kh 3c 3d 3h 9s 10s Js Qc Qd Qh 2d"
    view = prepared_deal([hand, ""], rules=HouseRules.preset("remik-51")).play("draw").view(0)

    def lacks(steps):
        words = start_draft(view).play(steps).opening_lacks()
        return words and words.text()

    assert lacks("meld Kc Kd Kh; meld 3c 3d 3h") == "12 more points, and a run without a joker"
    assert lacks("meld Kc Kd Kh; meld Qc Qd Qh") == "a run without a joker"
    assert lacks("meld 9s 10s Js") == "22 more points"
    assert lacks("meld 9s 10s Js; meld Kc Kd Kh") is None


def after(match, *deals):
    for penalties in deals:
        match = match.after(Result(penalties.index(0), "out", penalties))
    return match


def test_a_rebuy_comes_back_at_the_highest_total_that_has_not_passed():
    match = after(Match(5, limit=100, rebuys=1), (0, 101, 100, 30, 250))
    assert (match.totals, match.rebuys_used, match.out) == (
        (0, 100, 100, 30, 100),
        (0, 1, 0, 0, 1),
        (),
    )
    # Seat 2 has one left, and the seats that go out now do not set its total.
    match = after(match, (20, 1, 5, 0, 9))
    assert (match.totals, match.out) == ((20, 101, 30, 30, 109), (1, 4))
    assert match.places == (1, 4, 2, 2, 5)


def test_a_rebuy_needs_two_who_have_not_passed():
    match = after(Match(3, limit=50, rebuys=2), (0, 60, 70))
    assert (match.finished, match.rebuys_used) == (True, (0, 0, 0))
    # Nor does a seat that is out count as one of them.
    match = after(Match(3, limit=50, rebuys=1), (0, 60, 0), (0, 60, 0), (0, None, 51))
    assert (match.out, match.rebuys_used, match.places) == ((1, 2), (0, 1, 0), (1, 3, 2))


@pytest.mark.parametrize(
    "terms", [{"rebuys": 1}, {"deals": 3, "rebuys": 1}, {"limit": 9, "rebuys": 3}]
)
def test_only_a_knock_out_has_rebuys(terms):
    with pytest.raises(Refusal, match="only a knock-out"):
        Match(3, **terms)
