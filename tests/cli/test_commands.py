import json
import re
import signal
import socket
import subprocess
from contextlib import contextmanager
from itertools import pairwise

import pytest

from kalooki import Deal
from tests.support.cases import DATA, cases
from tests.support.commands import ENGLISH, kalooki
from tests.support.games.deals import states
from tests.support.server.ports import free_port
from tests.support.server.servers import KALOOKI, Site, until

RECORD = str(DATA / "format-1/record.txt")


def answers(command, typed):
    status, output, _ = kalooki(command, "--jsonl", typed=typed)
    assert status == 0
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize(("command", "encoding"), [("check", "utf-8-sig"), ("solve", "utf-16")])
def test_every_case_through_the_stream(command, encoding):
    questions = cases(f"{command}.jsonl")
    typed = "\r\n\r\n".join(json.dumps(case, ensure_ascii=False) for case in questions)
    for case, answer in zip(questions, answers(command, typed.encode(encoding)), strict=True):
        for key, value in case["expect"].items():
            if key == "hand":
                assert sorted(answer[key]) == sorted(value)
            elif key != "turn":
                assert answer[key] == value, case["name"]


@pytest.mark.parametrize("command", ["check", "solve"])
def test_the_stream_goes_on_after_bad_lines(command):
    position = json.dumps(cases("check.jsonl")[0]["position"]).encode()
    lines = [b"[1]", b"\xff{", b"[" * 100_000, b"{}", b'{"position": {"rules": 4}}']
    lines.append(b'{"position": ' + position + b', "turn": 5, "source": []}')
    codes = [answer["error"] for answer in answers(command, b"\n".join(lines))]
    assert codes == [*["bad-notation"] * 3, "bad-position", "bad-rules", "bad-position"]


def test_the_source_of_a_solved_turn_is_read_as_typed():
    position = cases("solve.jsonl")[0]["position"]
    sources = ["draw", " Draw.", "dobierz", "discard 2c"]
    typed = "\n".join(json.dumps({"position": position, "source": each}) for each in sources)
    plain, *typed, wrong = answers("solve", typed.encode())
    assert (plain["turn"][:4], typed, wrong["error"]) == ("draw", [plain] * 2, "bad-position")


def test_each_line_is_answered_at_once():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*KALOOKI, "check", "--jsonl"], **pipes) as process:
        process.stdin.write(b"{}\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["error"] == "bad-position"


@pytest.mark.parametrize(
    ("arguments", "env", "expected"),
    [
        (["check", "Qh", "Qc", "Joker"], {}, "Qc-Qh-Joker=Q: a set, 30 points"),
        (
            ["check", "as kier, 2 kier, 3 kier", "--rules", "low_ace=true"],
            {"LANGUAGE": "pl_PL"},
            "sekwens, 6 punktów",
        ),
        (
            [
                "check",
                "8h",
                "--opened",
                "--table=5h 6h 7h",
                "--draw=2c",
                "--turn=draw; add 8h to 1; discard 2c",
            ],
            {},
            "Goes out.",
        ),
        (["solve", "Qh Qc Joker 5s 6s 7s 2d 9h"], {}, "Left in hand: 2d (2 points)"),
        (["solve", "2d 9h", "--take", "Kc", "--lang=pl"], {"PYTHONIOENCODING": "cp1250"}, "wziąć"),
        (["replay", str(DATA / "format-2/record.txt")], {}, "normal 1 re-buys at 87."),
        (["replay", RECORD], {"PYTHONIOENCODING": "cp1250"}, "Żaneta"),
        (["review", RECORD], {}, "What mattered most"),
        (["arena", "easy", "normal", "--deals=3", "--jobs=1"], {}, "Deals: 4"),
        (["arena", "py:kalooki:choose_move", "easy", "--deals=2", "--jobs=1"], {}, "py:kalooki"),
        (["arena", "--help"], {}, "py:MODULE:NAME"),
        (["--version"], {}, "kalooki 1."),
        (["--help", "--lang", "pl"], {}, "Polecenia"),
    ],
)
def test_answers_for_a_person(arguments, env, expected):
    status, output, _ = kalooki(*arguments, **env)
    assert status == 0
    assert expected in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "5h 7h 9h"], "must follow one another"),
        (["check", "Qh Qc Joker", "--rules", "openning=51"], "no house rule 'openning'"),
        (["solve", "Qh Qh Qh"], "appears 3 times"),
        (["solve", "Qh \x1b[2J"], "cannot read"),
        (["plya"], "try 'kalooki play"),
        (["play", "genius"], "choose 1 to 4"),
        (["arena", "normal", "genius", "--lang=pl"], "nie ma gracza"),
        (["arena", "normal"], "2 to 5 players"),
        (["arena", "normal", "easy", "--deals", "0"], "--deals"),
        (["replay", "/no/such/file"], "No such file"),
        (["replay", __file__], "line 1: this is no Kalooki record"),
        (["review", RECORD, "--seat", "3"], "0 to 2"),
        (["serve", "--port=0", "--database", "mysql://x"], "postgresql://"),
        (["serve", "--public-url", "cards.example/x"], "--public-url"),
        (["prune", "--days=1", "--database=/no/such"], "no such database"),
        (["copy", "/no/such", "/no/other"], "no such database"),
        (["backup", "/no/copy", "--database=/no/such"], "no such database"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    status, output, errors = kalooki(*arguments)
    assert (status != 0, output) == (True, "")
    assert cause in errors
    assert errors.strip().isprintable()


def test_a_record_in_a_windows_code_page_is_replayed_with_a_word_about_its_names(tmp_path):
    text = (DATA / "format-1/record.txt").read_text("utf-8")
    (tmp_path / "game.txt").write_text(text, "cp1250", "replace")
    status, output, errors = kalooki("replay", str(tmp_path / "game.txt"))
    assert (status, "Deal 2" in output, "encoding spoilt the names" in errors) == (0, True, True)


def test_review_as_json():
    turns = json.loads(kalooki("review", RECORD, "--seat=1", "--json")[1])["turns"]
    assert {"deal", "turn", "played", "best", "cost", "missed_win"} <= set(turns[0])
    assert {turn["deal"] for turn in turns} == {1, 2}


def test_a_review_says_why_and_excuses_the_clock():
    """In the second deal, seat 0 opens on its very first turn."""
    asked = ("review", RECORD, "--lang=pl")
    turns = json.loads(kalooki(*asked, "--json")[1])["turns"]
    assert all(turn["mistake"] == bool(turn["reason"]) == bool(turn["why"]) for turn in turns)
    assert [(turn["by"], turn["mistake"]) for turn in turns[:2]] == [("clock", False)] * 2
    early = next(turn for turn in turns if turn["deal"] == 2)
    assert early["reason"] == "laid-early"
    assert early["why"] == "Zostaw te karty w ręce: jeśli się wyłożysz, stracisz szansę na Kalooki."
    plain = kalooki(*asked)[1]
    assert all(turn["why"] in plain for turn in turns if turn["mistake"])


def test_a_hint_in_the_terminal_gives_the_risk_and_the_runner_up():
    output = kalooki("play", "--seed=2", typed=b"draw\nhint\nhint\n")[1]
    assert re.search(r"next player takes \w+ about \d+% of the time", output)
    assert re.search(r"(Next best, \d+\.\d points worse on average|About as good): discard", output)


def test_a_whole_deal_typed_step_by_step():
    deals = list(states(Deal.shuffled(2, seed=5)))
    lines = ["help", "hint", "hint", "take", "undo", "meld nonsense"]
    for before, after in pairwise(deals):
        lines += map(str, after.last_move) if before.to_move == 0 else []
    typed = "\r\n".join([*lines, "n"]).encode()
    status, output, _ = kalooki("play", "--seed=5", typed=typed, PYTHONIOENCODING="cp1250")
    assert status == 0
    assert re.findall("! .*", output) == [
        "! cannot read 'nonsense' as a card; write cards like Qh, 10s or Joker"
    ]
    assert "In all: You {}, normal {}".format(*deals[-1].result.penalties) in output


@pytest.mark.parametrize("ending", ["quit", "end of input", "interrupt"])
def test_leaving_the_game_cleanly(ending):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*KALOOKI, "play"], env=ENGLISH, text=True, **pipes) as game:
        while not game.stdout.readline().startswith("Hand"):
            pass
        if ending == "interrupt":
            game.send_signal(signal.SIGINT)
            game.wait()
        output, errors = game.communicate("quit\n" if ending == "quit" else "")
    assert (game.returncode, "Traceback" in errors) == (0, False)
    assert "Thanks for playing" in output


@contextmanager
def launched(env, *flags):
    with subprocess.Popen(
        [*KALOOKI, "--no-browser", *flags], env=env, stdout=subprocess.PIPE, text=True
    ) as server:
        site = Site(int(server.stdout.readline().rsplit(":", 1)[1]))
        try:
            until(site.is_up)
            yield site
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def test_launching_finds_a_port_goes_back_to_the_usual_one_and_resumes(tmp_path):
    home = {"XDG_DATA_HOME": str(tmp_path)}
    with launched(ENGLISH | home, f"--port={free_port()}") as site:
        me = site.create("human")
        assert f"already running.\nPlay at {site.url}" in kalooki("--no-browser", **home)[1]
        assert kalooki("backup", str(tmp_path / "copy"), **home)[0] == 0
    with socket.create_server(("127.0.0.1", site.port)), launched(ENGLISH | home) as moved:
        assert moved.port != site.port
    with launched(ENGLISH | home) as again:
        assert again.port == site.port
        assert again.http.get(f"/api/tables/{me.table}", headers=me.headers).is_success


def test_two_launches_at_once_share_one_server(tmp_path):
    env = ENGLISH | {"XDG_DATA_HOME": str(tmp_path)}
    command = [*KALOOKI, "--no-browser"]
    both = [subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) for _ in "12"]
    try:
        firsts = [each.stdout.readline().strip() for each in both]
        second = both[firsts.index("Kalooki is already running.")]
        address = second.communicate()[0].strip()
        assert (second.returncode, address in firsts) == (0, True)
        assert Site(int(address.rsplit(":", 1)[1])).is_up()
    finally:
        for each in both:
            each.terminate()
            each.wait()
            each.stdout.close()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["plya"], "try './play play --help'"),
        (["check"], ': ./play check "Qh Qc Joker"'),
        (["solve"], ': ./play solve "Qh'),
        (["review"], "see './play review --help'"),
    ],
)
def test_advice_names_the_command_that_was_used(arguments, advice):
    assert advice in kalooki(*arguments, KALOOKI_COMMAND="./play")[2]
