"""Closed streams, endless files and impossible numbers: each gets one clear line."""

import io
import os
import subprocess
import sys

import pytest

from kalooki import Deal
from kalooki.cards.house_rules import OPTIONS
from kalooki.cli import main
from tests.support.cases import DATA
from tests.support.games.deals import prepared_deal
from tests.support.server.ports import free_port
from tests.support.server.servers import KALOOKI, Site, until

RECORD = str(DATA / "format-1/record.txt")
ENGLISH = {**os.environ, "KALOOKI_LANG": "en"}

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and /dev")


def redirected(redirection, *arguments):
    return ["sh", "-c", f'exec "$@" {redirection}', "sh", *KALOOKI, *arguments]


def run(redirection, *arguments):
    done = subprocess.run(redirected(redirection, *arguments), capture_output=True, env=ENGLISH)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.fixture
def kalooki(capsys, monkeypatch):
    """The command, in this process."""

    def invoked(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main([*arguments, "--lang=en"])
        return ended.value.code, *capsys.readouterr()

    return invoked


@posix_only
@pytest.mark.parametrize(
    "command", ["play", "check --jsonl", "solve --jsonl", "replay -", "review -"]
)
def test_a_command_that_reads_says_that_its_input_is_closed(command):
    said = "kalooki: standard input is closed, so there is nothing to read\n"
    assert run("<&-", *command.split()) == (1, "", said)


@posix_only
@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["check", "5 6 7 kier"], "5h-6h-7h: a run"),
        (["replay", RECORD], "The record is sound"),
        (["arena", "easy", "easy", "--deals=4", "--jobs=2"], "Deals: 4"),
    ],
)
def test_the_other_commands_need_no_input(arguments, answer):
    status, output, errors = run("<&-", *arguments)
    assert (status, answer in output) == (0, True), errors


@posix_only
def test_a_server_needs_no_streams_at_all(tmp_path):
    site = Site(free_port())
    arguments = ["serve", f"--port={site.port}", f"--database={tmp_path / 'games'}"]
    with subprocess.Popen(redirected("<&- >&- 2>&-", *arguments)) as server:
        try:
            until(lambda: server.poll() is not None or site.is_up())
            assert site.create("human").state()["status"] == "waiting"
        finally:
            server.terminate()
    assert server.returncode == 0


@posix_only
@pytest.mark.parametrize(
    ("redirection", "arguments", "cause"),
    [
        ("", ["replay", "/dev/zero"], "/dev/zero: this is no Kalooki record, or too large a one"),
        ("</dev/zero", ["review", "-"], "the most is 5 MB"),
        ("</dev/zero", ["play"], "longer than 4 KB"),
    ],
)
def test_endless_input(redirection, arguments, cause):
    status, _, errors = run(redirection, *arguments)
    assert (status, cause in errors.splitlines()[-1], "Traceback" in errors) == (1, True, False)


@pytest.mark.parametrize("seconds", ["inf", "nan", "-inf", "1e99", "0"])
def test_a_timeout_that_cannot_be_waited_for(kalooki, seconds):
    status, _, errors = kalooki("arena", "easy", "cmd:cat", f"--timeout={seconds}")
    assert (status, errors.count("\n")) == (2, 1)
    assert "'--timeout': a move may have from 0.01 to 1000000 seconds" in errors


@pytest.mark.parametrize("arguments", [["play"], ["solve", "2c 3c"], ["review", RECORD]])
def test_a_file_that_ends_early_is_not_taken_for_the_user_leaving(kalooki, monkeypatch, arguments):
    def cut_short(level):
        raise EOFError("Ran out of input")

    monkeypatch.setattr("kalooki.cli.options.is_compiled", cut_short)
    status, _, errors = kalooki(*arguments)
    assert status == 1
    assert errors.strip().endswith("ended too early: EOFError('Ran out of input')")


def test_the_help_lists_every_house_rule(kalooki):
    listed = "".join(kalooki("play", "--help")[1].split())
    assert "opening1–100(40);" in listed
    assert all(f"{row.name}{row.allowed}".replace(" ", "") in listed for row in OPTIONS.values())


@pytest.mark.parametrize("rules", ["low_ace", "Low–Ace = TRUE", "{“low_ace”: true}"])
def test_rules_as_typed(kalooki, rules):
    assert kalooki("check", "as 2 3 kier", "--rules", rules)[1] == "Ah-2h-3h: a run, 6 points\n"


def test_semicolons_part_a_tables_melds_or_one_melds_cards(kalooki):
    tables = ["--table", "5 6 7 kier; Q♥♦♣", "--table", "10 pik; walet pik; dama pik"]
    turn = ["--opened", "--draw=2c", "--turn", "dobierz, dołóż ♠K do 3 i odrzuć 2c"]
    assert "Table: 5h-6h-7h  Qc-Qd-Qh  10s-Js-Qs-Ks" in kalooki("check", "Ks", *tables, *turn)[1]


def test_the_sum_at_a_deals_end(kalooki, monkeypatch):
    hands = ["2 to A kier", "2 to K pik, joker"]
    monkeypatch.setattr(Deal, "shuffled", lambda *_, **__: prepared_deal(hands, stock="2c"))
    output = kalooki("play", typed="dobierz\nwyłóż 2-A kier, odrzuć 2c\n")[1]
    assert "Ks Joker = 99 + 25 (Kalooki) = 124\nIn all: You 0, normal 124" in output


@pytest.mark.parametrize(
    "command",
    [
        "serve --port=0 --database=PATH",
        "prune --days=1 --database=PATH",
        "backup copy --database=PATH",
        "backup PATH",
        "copy PATH copy",
        "replay PATH",
        "review PATH",
        "arena easy easy --records=PATH",
    ],
)
def test_a_path_in_nobodys_home_folder(kalooki, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kalooki.cli.serve.log_as_json", lambda level: None)
    status, _, errors = kalooki(*command.replace("PATH", "~no-such-user/x").split())
    assert (status, errors.count("\n"), "no such folder" in errors) == (1, 1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_is_the_home_folder_only_before_a_slash(kalooki, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "~game.txt").write_bytes((DATA / "format-1/record.txt").read_bytes())
    assert [kalooki("replay", path)[0] for path in ("~game.txt", "~/~game.txt")] == [0, 0]
