"""The training of the open-card networks."""

import numpy as np
import pytest

from kalooki.engine.open_interface import HALF, OPEN_LAYERS
from kalooki.players.weights import packed_open_weights
from training import luck
from training.open_examples import GROUP

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def sparring():
    return luck.OpenSparring(seed=3)


def test_a_seats_features_fill_their_half_and_surprises_have_no_bias(sparring):
    rows = sparring.rows(8000)
    assert sparring.open.at.seats.at[0].said.filled == HALF
    assert np.isfinite(rows.inputs).all()
    assert np.abs(rows.surprises.mean(0)).max() < 0.03
    assert rows.surprises.std(0).min() > 0


def test_a_tiny_training_learns_and_saves_weights_that_load(sparring, tmp_path):
    value = luck.learn_value(sparring.rows(30_000), 6, sparring.random)
    unseen = sparring.rows(8000)
    errors = luck.outputs(value, unseen.inputs)[:, 0] - unseen.margin
    assert errors.var() < 0.9 * unseen.margin.var()

    likeness = luck.learn_likeness(sparring.rows(40_000, for_hands=True), 3, sparring.random)
    scores = luck.outputs(likeness, sparring.rows(6000, for_hands=True).inputs)
    assert np.mean(scores.reshape(-1, GROUP).argmax(1) == 0) > 1.5 / GROUP

    luck.save(weights := luck.named(value, likeness), tmp_path / "tiny.npz")
    loaded = np.frombuffer(packed_open_weights(tmp_path / "tiny.npz"), "f4")
    wanted = np.concatenate([weights[name].ravel() for name in OPEN_LAYERS])
    assert loaded == pytest.approx(wanted, abs=2e-3)
