import numpy as np
import pytest

from kalooki.engine.interface import LAYERS, MEMBERS
from kalooki.players.weights import WEIGHTS, packed_weights
from training.features import fingerprint
from training.train import Learner, fresh_weights, save, train


def test_the_features_are_those_that_the_weights_were_learnt_on():
    with np.load(WEIGHTS) as archive:
        learnt_on = archive["features"]
    changed = np.flatnonzero(~np.isclose(fingerprint(), learnt_on, rtol=1e-6))
    assert changed.tolist() == [], "train the expert again, or restore these features"
    # No turn leaves 11 or 12 cards, and no draw is seen to bring down three loose ones.
    assert np.flatnonzero(learnt_on == 0).tolist() == [10, 11, 47]


def test_the_weights_are_read_as_numpy_reads_them(tmp_path):
    with np.load(WEIGHTS) as archive:
        layers = {name: archive[name] for name in LAYERS}
    assert packed_weights() == b"".join(layer.astype("f4").tobytes() for layer in layers.values())
    np.savez(tmp_path / "narrow.npz", **layers | {"first": layers["first"][:, 1:]})
    with pytest.raises(ValueError, match=r"narrow\.npz does not hold"):
        packed_weights(tmp_path / "narrow.npz")


@pytest.mark.slow
def test_a_tiny_training_learns_and_saves_weights_that_load(tmp_path):
    def margin(weights):
        learner = Learner(seed=9)
        learner.use(weights)
        return learner.against_normal(300)[0]

    learnt = train(rounds=20, seed=1, size=4000)
    assert margin(learnt) > margin(fresh_weights(np.random.default_rng(1))) + 15
    save([learnt] * MEMBERS, tmp_path / "tiny.npz")
    loaded = np.frombuffer(packed_weights(tmp_path / "tiny.npz"), "f4")
    assert loaded[: learnt["first"].size] == pytest.approx(learnt["first"].ravel(), abs=1e-3)
