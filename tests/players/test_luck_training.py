"""The training of the networks that measure luck."""

import numpy as np
import pytest

from kalooki.engine.luck.interface import LUCK_LAYERS, SEAT_INPUTS
from kalooki.players.weights import packed_luck_weights
from training import luck
from training.luck_examples import GROUP
from training.weights import save_weights

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900), pytest.mark.xdist_group("training")]


@pytest.fixture(scope="module")
def simulation():
    return luck.LuckSimulation(seed=3)


def test_a_seats_features_fill_their_half_and_surprises_have_no_bias(simulation):
    rows = simulation.rows(8000)
    assert simulation.examples.valuation.seats.each[0].features.filled == SEAT_INPUTS
    assert np.isfinite(rows.inputs).all()
    assert np.abs(rows.surprises.mean(0)).max() < 0.03
    assert rows.surprises.std(0).min() > 0


def test_a_tiny_training_learns_and_saves_weights_that_load(simulation, tmp_path):
    value = luck.train_value(simulation.rows(30_000), 6, simulation.random)
    unseen = simulation.rows(8000)
    errors = luck.value_outputs(value, unseen)[:, 0] - unseen.margin
    assert errors.var() < 0.9 * unseen.margin.var()

    likeness = luck.train_likeness(simulation.rows(40_000, for_hands=True), 3, simulation.random)
    scores = luck.outputs(likeness, simulation.rows(6000, for_hands=True).inputs)
    assert np.mean(scores.reshape(-1, GROUP).argmax(1) == 0) > 1.5 / GROUP

    save_weights(weights := luck.named(value, likeness), tmp_path / "tiny.npz")
    loaded = np.frombuffer(packed_luck_weights(tmp_path / "tiny.npz"), "f4")
    wanted = np.concatenate([weights[name].ravel() for name in LUCK_LAYERS])
    assert loaded == pytest.approx(wanted, abs=2e-3)


def test_training_goes_on_from_the_present_weights(simulation):
    present, unseen = luck.present_value_layers(), simulation.rows(4000)
    value = luck.train_value(simulation.rows(4000), 1, simulation.random, present)
    before, after = (luck.value_outputs(each, unseen)[:, 0] for each in (present, value))
    assert 0 < np.var(after - before) < 0.1 * np.var(before)
