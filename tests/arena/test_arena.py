import json
import shlex
import sys
from pathlib import Path

import pytest

from kalooki import PlayerFailed, run_arena
from kalooki.arena.scores import Outcome, Scores
from kalooki.players import fallback
from kalooki.records import read_record

EXAMPLE = Path(__file__).parents[2] / "docs/example_player.py"


def program(*arguments):
    return "cmd:" + shlex.join([sys.executable, *map(str, arguments)])


def test_figures_do_not_depend_on_the_jobs():
    one, two = (
        run_arena(["normal", "easy", "easy"], deals=20, seed=5, jobs=jobs) for jobs in (1, 2)
    )
    assert one == two
    assert one.deals == 21 == one.void + sum(player.wins for player in one.players)


def test_equal_players_cancel_out_on_duplicate_deals():
    first, second = run_arena(["normal", "normal"], deals=20).players
    assert (first.margin, first.margin_ci95, first.wins) == (0, 0, second.wins)


def test_the_interval_is_over_shuffles():
    scores = Scores(["a", "b"])
    scores.add([Outcome(1, "out", 0, (0, 30)), Outcome(1, "kalooki", 1, (10, 0))])
    scores.add([Outcome(1, "out", 0, (0, 60)), Outcome(1, "void", None, (0, 0))])
    a, b = scores.standings().players
    assert (a.margin, a.margin_ci95, b.margin, b.kalookis) == (20, 19.6, -20, 1)


def test_the_example_player_and_records(tmp_path):
    standings = run_arena([program(EXAMPLE), "easy"], deals=4, records=tmp_path)
    records = [read_record(file.read_bytes()) for file in tmp_path.iterdir()]
    assert sum(len(record.deals[0].history) for record in records) == standings.turns


def test_no_program_meets_a_shuffle_twice_or_holds_two_seats(tmp_path):
    spy = tmp_path / "spy.py"
    spy.write_text(
        "import json, os, sys\n"
        "for line in sys.stdin:\n"
        "    view = json.loads(line)\n"
        "    with open(f'{sys.argv[1]}/{os.getpid()}.log', 'a') as log:\n"
        "        log.write(line if len(view['history']) < 3 and view['phase'] == 'draw' else '')\n"
        "    throw = 'discard ' + view['hand'][0]\n"
        "    print('draw' if view['phase'] == 'draw' else throw, flush=True)\n"
    )
    run_arena([program(spy, tmp_path)] * 2 + ["normal"], deals=6)
    logs = [list(map(json.loads, file.read_text().splitlines())) for file in tmp_path.glob("*.log")]
    assert len(logs) == 6
    for views in logs:
        assert len({view["seat"] for view in views}) == 1
        assert len({view["discards"][0] for view in views}) == len(views) == 2


@pytest.mark.parametrize(
    ("player", "jobs", "cause"),
    [
        (program("-c", "raise SystemExit(3)"), 1, r"stopped without answering \(exit status 3\)"),
        (program("-c", "import time; time.sleep(60)"), 1, "no answer within 1 s"),
        (
            program("-c", "input(); print('discard 2c')"),
            2,
            "refused move, 'discard 2c': first draw",
        ),
        (lambda view: 1 / 0, 1, "ZeroDivisionError"),
    ],
)
def test_a_failing_player_is_named_with_its_view(player, jobs, cause):
    with pytest.raises(PlayerFailed, match=f'(?s)player 2 .*{cause}.*view: {{"seat": 1'):
        run_arena([fallback, player], deals=4, jobs=jobs, timeout=1 if "1 s" in cause else 20)


def test_a_program_that_is_not_there():
    with pytest.raises(PlayerFailed, match=r"player 1 .* could not start"):
        run_arena(["cmd:/no/such/player", fallback], deals=2)
