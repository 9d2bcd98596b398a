import re
from pathlib import Path

import pytest

import kalooki.cli
from kalooki.words import ENGLISH, LANGUAGES
from kalooki.words.catalogues import catalogue


def test_every_key_in_the_code_is_in_the_catalogue():
    code = "".join(
        file.read_text("utf-8") for file in Path(kalooki.cli.__file__).parent.glob("*.py")
    )
    keys = set(re.findall(r"""["']cli\.([\w.-]+)["']""", code))
    assert len(keys) > 50
    assert keys - set(catalogue(ENGLISH, "cli")) == set()


@pytest.mark.parametrize("command", ["", *kalooki.cli.COMMANDS])
def test_every_command_has_its_help(command, capsys):
    with pytest.raises(SystemExit) as ended:
        kalooki.cli.main([*command.split(), "--help", "--lang=en"])
    assert ended.value.code == 0
    assert f"--lang {'|'.join(LANGUAGES)}" in capsys.readouterr().out
