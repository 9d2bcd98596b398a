import pytest

from kalooki import Deal, discard_risks, evaluate
from kalooki.coach.hints import advise
from kalooki.coach.reasons import explain
from kalooki.notation import parse_move
from kalooki.players import choose
from tests.support.games.deals import states


def hinted(seed, players=2):
    """Each position of a deal in which everyone follows the hints."""
    deals = list(states(Deal.shuffled(players, seed=seed), ["expert"] * players))
    return [(deal, view := deal.view(deal.to_move), advise(view)) for deal in deals[:-1]]


@pytest.mark.parametrize("seed", range(3))
def test_the_runner_up_is_the_second_choice_with_the_reviews_reason(seed):
    told = 0
    for _, view, hint in hinted(seed, 2 + seed):
        best, *others = evaluate(view)
        assert hint.move == choose(view, "expert")
        assert (hint.runner_up is None) == (not others)
        if second := hint.runner_up:
            assert second.move == others[0].move
            assert second.cost == pytest.approx(best.value - others[0].value, abs=0.051)
            if second.reason:
                # It is not said twice.
                why = explain(view, parse_move(second.move), hint.move).why
                assert (second.why or hint.why) == why != (second.why and hint.why)
                told += 1
            else:
                assert second.cost < 1
    assert told


@pytest.mark.parametrize("seed", range(4))
def test_a_discard_is_given_its_chance_and_never_called_safe(seed):
    for deal, view, hint in hinted(seed):
        if view.phase == "play" and not deal.play(hint.move).result:
            card = hint.move[-1].card
            if hint.why.key.startswith("coach.why.fed-next"):
                assert hint.figures[0].values["low"] == pytest.approx(
                    100 * discard_risks(view)[card], abs=1
                )
                continue
            [said] = [
                words
                for words in hint.figures
                if words.key.startswith("coach.discard-") and words.values.get("card") == str(card)
            ]
            if risk := discard_risks(view)[card]:
                assert said.values["chance"] == pytest.approx(100 * risk, abs=1)
                assert f" {said.values['chance']}% of the time" in said.text()
                assert said.values["chance"] > 0
            else:
                assert view.hand_sizes[1 - view.seat] < 3


def test_what_was_at_risk_is_what_is_paid():
    """With the Kalooki bonus, where that is how the rival would have to go out."""
    endings = set()
    for seed in range(100):
        positions = hinted(seed)
        last, _, winning = positions[-1]
        if (result := last.play(winning.move).result).winner is not None:
            loser = 1 - result.winner
            hint = [hint for deal, _, hint in positions if deal.to_move == loser][-1]
            assert hint.figures[-1].values == {"points": result.penalties[loser]}
            endings.add(result.ending)
        if len(endings) == 2:
            break
    assert endings == {"out", "kalooki"}
