"""A house rule that is added to the table reaches records and `--rules` with no other change."""

import shutil
import subprocess
import sys
from pathlib import Path

import kalooki
from tests.support.cases import DATA

PROGRAM = """
import sys
from dataclasses import replace
from kalooki.cli.options import house_rules
from kalooki.records import read_record, write_record

text = sys.stdin.buffer.read().decode()
old = read_record(text)
assert write_record(old).splitlines()[1:-1] == text.splitlines()[1:-1]
new = replace(old, rules=house_rules(["opening=51,low_ace,toast=3"]))
written = write_record(new)
assert read_record(written).rules == new.rules
print(written.splitlines()[1])
"""


def test_a_later_rule_is_written_only_when_it_is_set(tmp_path):
    copy = tmp_path / "kalooki"
    shutil.copytree(Path(kalooki.__file__).parent, copy, ignore=shutil.ignore_patterns("page"))
    table = copy / "cards/house_rules.py"
    row = "    toast: Annotated[int, 0, 9] = 1\n    opening:"
    table.write_text(table.read_text("utf-8").replace("    opening:", row), "utf-8")
    record = (DATA / "format-1/record.txt").read_bytes()
    line = subprocess.check_output([sys.executable, "-c", PROGRAM], input=record, cwd=tmp_path)
    assert line.decode().split()[1:] == [
        *("opening=51", "jokers=2", "joker_penalty=15", "kalooki_bonus=25", "low_ace=true"),
        *("take=any-meld", "toast=3"),
    ]
