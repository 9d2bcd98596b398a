from itertools import islice

import numpy as np
import pytest

from kalooki.engine.expert.feature_set import FEATURES, feature_names
from kalooki.engine.expert.network import POINTS_PER_UNIT
from kalooki.engine.expert.weights import LAYERS
from kalooki.engine.state.interface import MARGIN, OUTPUTS
from kalooki.players.weights import WEIGHTS, packed_weights
from training.fingerprint import fingerprint
from training.luck import outputs
from training.replay_buffer import ReplayBuffer
from training.simulation import ExampleSets, Simulation
from training.train import Plan, Progress, train
from training.turns import EAGER
from training.weights import load_weights, random_weights

# In one process, so that the training's kernels are compiled once.
pytestmark = pytest.mark.xdist_group("training")


def test_the_features_are_those_that_the_weights_were_learnt_on():
    with np.load(WEIGHTS) as archive:
        learnt_on = archive["features"]
    names = np.array(feature_names())
    changed = names[~np.isclose(fingerprint(), learnt_on, rtol=1e-6)]
    assert changed.tolist() == [], "train the expert again, or restore these features"
    # Every name has code that fills it in, but no turn leaves 11 or 12 cards.
    assert names[learnt_on == 0].tolist() == ["cards.hand.size[10]", "cards.hand.size[11]"]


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
        return Simulation(9, weights).trial([EAGER], 1500)[0]

    fresh = random_weights(np.random.default_rng(1))
    plan = Plan(rounds=15, rate=0.0005, share=0.05)
    # The second call finds the first one's checkpoint, so it ignores the weights that it is given.
    reports = [*islice(train(fresh, plan, tmp_path), 1), *islice(train({}, plan, tmp_path), 1)]
    assert [report.split(":")[0] for report in reports] == ["stage 1", "stage 2"]
    learnt = load_weights(tmp_path / "expert.npz", np.random.default_rng(1))
    assert margin(learnt) > margin(fresh) + 15
    loaded = np.frombuffer(packed_weights(tmp_path / "expert.npz"), "f4")
    wanted = np.concatenate([learnt[name].ravel() for name in LAYERS])
    assert loaded == pytest.approx(wanted, abs=2e-3)


@pytest.mark.parametrize(
    ("gains", "goes_on"), [([], True), ([1, 3, 2], True), ([3, 1, 2], False), ([1, 2, 3], True)]
)
def test_training_stops_once_its_best_stage_is_too_long_ago(gains, goes_on):
    assert Progress({}, None, None, gains).is_gaining(patience=2) == goes_on


def test_training_goes_on_from_weights_that_lack_an_input_and_a_layer(tmp_path):
    random = np.random.default_rng(1)
    whole = load_weights(WEIGHTS, random)
    np.savez(tmp_path / "earlier.npz", first=whole["first"][:, :-1], last=whole["last"])
    grown = load_weights(tmp_path / "earlier.npz", random)
    assert np.array_equal(grown["first"][:, :-1], whole["first"][:, :-1])
    assert (grown["first"][:, -1].any(), grown["clue"].all()) == (False, True)


def test_pairs_of_moves_cancel_luck_and_every_draw_leaves_almost_none():
    weights = load_weights(WEIGHTS, np.random.default_rng(1))
    first = {name: weights[name][0] for name in LAYERS[:6]}
    played, moves, hands, draws = (
        (outputs(first, rows[..., :FEATURES]) - rows[..., FEATURES:])[..., MARGIN] * POINTS_PER_UNIT
        for rows in Simulation(3, weights).example_sets(2000)
    )
    unpaired = 2 * played.var()
    assert np.diff(moves).var() < unpaired * 0.8
    assert np.diff(hands).var() < unpaired / 5
    assert draws.var() < played.var() / 15
    for errors in (played, moves, hands, draws):
        assert abs(errors.mean()) < 0.3 + 4 * errors.std() / len(errors) ** 0.5


def test_an_error_that_a_pair_shares_weighs_less_than_one_between_them():
    buffer = ReplayBuffer(np.random.default_rng(1))
    none, pair = np.zeros((0, 2, FEATURES + OUTPUTS)), np.zeros((1, 2, FEATURES + OUTPUTS))
    buffer.add(ExampleSets(played=none[:, :1], moves=none, hands=pair, draws=none))
    features, gradient_of = buffer.batch()
    guesses = np.ones((*features.shape[:2], OUTPUTS), "f4")
    assert gradient_of(guesses)[0, :2, MARGIN] == pytest.approx([0.3, 0.3])
    guesses[:, 1::2] = 0
    assert gradient_of(guesses)[0, :2, MARGIN] == pytest.approx([10.3, -10])
