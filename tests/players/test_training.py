import numpy as np
import pytest

from kalooki.engine.interface import FEATURES, LAYERS, MARGIN, OUTPUTS
from kalooki.engine.network import POINTS_A_UNIT
from kalooki.players.weights import WEIGHTS, packed_weights
from training.features import fingerprint
from training.layers import fresh_weights, stored_weights
from training.luck import outputs
from training.memory import Memory
from training.sparring import Lessons, Sparring
from training.train import save, train
from training.turns import EAGER


def test_the_features_are_those_that_the_weights_were_learnt_on():
    with np.load(WEIGHTS) as archive:
        learnt_on = archive["features"]
    changed = np.flatnonzero(~np.isclose(fingerprint(), learnt_on, rtol=1e-6))
    assert changed.tolist() == [], "train the expert again, or restore these features"
    # No turn leaves 11 or 12 cards.
    assert np.flatnonzero(learnt_on == 0).tolist() == [10, 11]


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
        return Sparring(9, weights).trial([EAGER], 1500)[0]

    fresh = fresh_weights(np.random.default_rng(1))
    learnt = train(fresh, rounds=50, seed=1, share=0.1)
    assert margin(learnt) > margin(fresh) + 15
    save(learnt, tmp_path / "tiny.npz")
    loaded = np.frombuffer(packed_weights(tmp_path / "tiny.npz"), "f4")
    wanted = np.concatenate([learnt[name].ravel() for name in LAYERS])
    assert loaded == pytest.approx(wanted, abs=2e-3)


def test_training_goes_on_from_weights_that_lack_an_input_and_a_layer(tmp_path):
    random = np.random.default_rng(1)
    whole = stored_weights(WEIGHTS, random)
    np.savez(tmp_path / "earlier.npz", first=whole["first"][:, :-1], last=whole["last"])
    grown = stored_weights(tmp_path / "earlier.npz", random)
    assert np.array_equal(grown["first"][:, :-1], whole["first"][:, :-1])
    assert (grown["first"][:, -1].any(), grown["clue"].all()) == (False, True)


def test_pairs_of_moves_cancel_luck_and_every_draw_leaves_almost_none():
    weights = stored_weights(WEIGHTS, np.random.default_rng(1))
    first = {name: weights[name][0] for name in LAYERS[:6]}
    played, moves, hands, draws = (
        (outputs(first, rows[..., :FEATURES]) - rows[..., FEATURES:])[..., MARGIN] * POINTS_A_UNIT
        for rows in Sparring(3, weights).lessons(2000)
    )
    unpaired = 2 * played.var()
    assert np.diff(moves).var() < unpaired * 0.8
    assert np.diff(hands).var() < unpaired / 5
    assert draws.var() < played.var() / 15
    for errors in (played, moves, hands, draws):
        assert abs(errors.mean()) < 0.3 + 4 * errors.std() / len(errors) ** 0.5


def test_an_error_that_a_pair_shares_weighs_less_than_one_between_them():
    memory = Memory(np.random.default_rng(1))
    none, pair = np.zeros((0, 2, FEATURES + OUTPUTS)), np.zeros((1, 2, FEATURES + OUTPUTS))
    memory.keep(Lessons(played=none[:, :1], moves=none, hands=pair, draws=none))
    features, error_of = memory.batch()
    guesses = np.ones((*features.shape[:2], OUTPUTS), "f4")
    assert error_of(guesses)[0, :2, MARGIN] == pytest.approx([0.3, 0.3])
    guesses[:, 1::2] = 0
    assert error_of(guesses)[0, :2, MARGIN] == pytest.approx([10.3, -10])
