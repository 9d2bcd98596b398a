import json
import math
import shlex
import signal
import subprocess
import sys
import time
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil
import pytest

from kalooki import PlayerFailed, run_arena
from kalooki.arena.programs import split_command
from kalooki.arena.scores import Outcome, Scores
from kalooki.players import fallback
from kalooki.records import read_record

EXAMPLE = Path(__file__).parents[2] / "docs/example_player.py"


def program(*arguments):
    return "cmd:" + shlex.join([sys.executable, *map(str, arguments)])


@pytest.mark.slow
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


@pytest.mark.slow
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
        (lambda view: 1 / 0, 1, r"ZeroDivisionError.*test_arena\.py:\d+"),
        (lambda view: None, 1, "refused move, 'None'"),
    ],
)
def test_a_failing_player_is_named_with_its_view(player, jobs, cause):
    with pytest.raises(PlayerFailed, match=f'(?s)player 2 .*{cause}.*view: {{"seat": 1'):
        run_arena([fallback, player], deals=4, jobs=jobs, timeout=1 if "1 s" in cause else 20)


def test_a_program_that_is_not_there():
    with pytest.raises(PlayerFailed, match=r"player 1 .* could not start"):
        run_arena(["cmd:/no/such/player", fallback], deals=2)


PARENT = """
import os, subprocess, sys, time
sleeper = [sys.executable, "-c", "import time; time.sleep(120)"]
child = subprocess.Popen(sleeper, stdout=subprocess.DEVNULL)
open(f"{sys.argv[1]}/{child.pid}.pid", "w").close()
for line in sys.stdin:
    if sys.argv[2] == "hangs":
        time.sleep(120)
    if sys.argv[2] == "stops":
        break
    hand = line.split('"hand": ["')[1]
    print("draw" if '"phase": "draw"' in line else "discard " + hand.split('"')[0], flush=True)
"""


def children(folder):
    return [int(file.stem) for file in folder.glob("*.pid")]


def have_ended(pids):
    def is_running(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        return False

    return eventually(lambda: not any(map(is_running, pids)))


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize(("way", "jobs"), [("plays", 1), ("plays", 2), ("hangs", 1), ("stops", 1)])
@pytest.mark.slow
def test_a_programs_children_end_with_it(tmp_path, way, jobs):
    players = [program("-c", PARENT, tmp_path, way), fallback]
    with nullcontext() if way == "plays" else pytest.raises(PlayerFailed):
        run_arena(players, deals=4, jobs=jobs, timeout=3 if way == "hangs" else 60)
    assert children(tmp_path)
    assert have_ended(children(tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("name", "jobs"), [("SIGTERM", 1), ("SIGTERM", 2), ("SIGINT", 2)])
def test_programs_end_when_the_arena_is_told_to(tmp_path, name, jobs):
    code = (
        "import kalooki, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"kalooki.run_arena([sys.argv[1]] * 2, jobs={jobs}, timeout=100)"
    )
    command = [sys.executable, "-c", code, program("-c", PARENT, tmp_path, "hangs")]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as arena:
        started = eventually(lambda: len(children(tmp_path)) == 4 * jobs)
        arena.send_signal(getattr(signal, name))
    assert started
    assert have_ended(children(tmp_path))


@pytest.mark.parametrize("timeout", [math.inf, 1e300])
def test_a_timeout_may_be_endless(timeout):
    with pytest.raises(PlayerFailed, match="refused move, 'pass'"):
        run_arena([program("-c", "input(); print('pass')"), fallback], timeout=timeout)


@pytest.mark.parametrize("timeout", [math.nan, 0, -math.inf])
def test_a_timeout_must_be_above_zero(timeout):
    with pytest.raises(ValueError, match=f"seconds above 0, not {timeout}"):
        run_arena([fallback, fallback], timeout=timeout)


def test_windows_keeps_its_backslashes():
    command = r'C:\Python\python.exe "C:\My bots\new.py" \\server\share #1'
    words = [r"C:\Python\python.exe", r"C:\My bots\new.py", r"\\server\share", "#1"]
    assert split_command(command, windows=True) == words
    assert split_command(r"./my\ bot 'a b' #1", windows=False) == ["./my bot", "a b", "#1"]


BOTS = """
def timid(view):
    print("thinking")
    return "draw" if view.phase == "draw" else f"discard {view.hand[0]}"

class Spy:
    made = []

    def __init__(self):
        self.views = []
        self.made.append(self)

    def __call__(self, view):
        self.views.append(view)
        return timid(view)

class Mute:
    pass

def quits(view):
    raise SystemExit(4)
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    yield
    sys.modules.pop("my_bots", None)


@pytest.mark.usefixtures("bots")
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.slow
def test_python_players_come_from_the_working_folder_and_print_aside(jobs, capfd):
    path = list(sys.path)
    standings = run_arena(["py:my_bots:timid", "py:./my_bots.py:Spy"], deals=4, jobs=jobs)
    assert standings.void == standings.deals == 4
    printed = capfd.readouterr()
    assert (printed.out, "thinking" in printed.err, sys.path) == ("", True, path)


@pytest.mark.usefixtures("bots")
def test_no_python_object_meets_a_shuffle_twice_or_holds_two_seats():
    run_arena(["py:my_bots:Spy"] * 2, deals=6)
    spies = sys.modules["my_bots"].Spy.made
    assert len(spies) == 4
    for spy in spies:
        assert len({view.seat for view in spy.views}) == 1
        firsts = [view.hand for view in spy.views if len(view.history) < 2 and view.phase == "draw"]
        assert len(set(firsts)) == len(firsts) == 3


@pytest.mark.usefixtures("bots")
@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("py:my_bots", "write py:MODULE:NAME"),
        ("py:no_such_bots:timid", "No module named 'no_such_bots'"),
        ("py:my_bots:bold", "has no attribute 'bold'"),
        ("py:my_bots:Mute", "Mute cannot be called with a view"),
        ("py:my_bots:quits", r"SystemExit\(4\)"),
        ("cmd:", "the command is empty"),
    ],
)
def test_a_player_that_cannot_play_is_named_in_any_language(player, cause):
    with pytest.raises(PlayerFailed, match=f"player 1 .*{cause}") as failure:
        run_arena([player, fallback])
    assert failure.value.message("pl").startswith(f"gracz 1 ({player})")
