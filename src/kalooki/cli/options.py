"""Options that several commands share."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_data_path

from kalooki.cards import HouseRules
from kalooki.cards.house_rules import OPTIONS, PRESETS
from kalooki.cli.terminal import CommandError, note, worded
from kalooki.notation.text import QUOTES, plain
from kalooki.players import is_compiled, warm_up


def option(key: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=worded(key), **settings)


def argument(key: str, values: Mapping[str, object] = {}, **settings: Any) -> Any:
    return typer.Argument(help=worded(key, **values), show_default=False, **settings)


def _rules_help() -> str:
    rules = (f"{o.name} {o.allowed} ({str(o.default).lower()})" for o in OPTIONS.values())
    return worded("cli.option.rules", rules="; ".join(rules), presets=", ".join(PRESETS))


RulesOption = Annotated[
    list[str] | None, typer.Option("--rules", help=_rules_help(), metavar="RULES")
]
JsonOption = Annotated[bool, option("cli.option.json", "--json")]
DatabaseOption = Annotated[
    str | None, option("cli.option.database", "--database", envvar="KALOOKI_DATABASE")
]


def house_rules(written: list[str] | None) -> HouseRules:
    """From `name=value` pairs and a preset's name, or from a JSON object."""
    options: dict[str, Any] = {}
    for text in written or []:
        pairs = re.sub(" ?[=:] ?", "=", plain(re.sub(f"[{{}}{QUOTES}]", "", text)))
        for preset in PRESETS:
            loosely = preset.replace("-", "[-_ ]?")
            pairs = re.sub(rf"(?:preset=)?\b{loosely}\b", f"preset={preset}", pairs)
        for pair in filter(None, re.split(r"[\s,;]+", pairs)):
            name, equals, value = pair.partition("=")
            try:
                options[name.replace("-", "_")] = json.loads(value) if equals else True
            except (ValueError, RecursionError):
                options[name.replace("-", "_")] = value
    return HouseRules.from_json(options)


def with_home(path: str) -> str:
    """Expands `~` and `~user/`, which a shell leaves alone after `=` and in variables."""
    start = re.match(r"~$|~[^/\\]*(?=[/\\])", path)
    if not start:
        return path
    with suppress(RuntimeError):  # There is no such user.
        if Path(start[0]).expanduser().is_dir():
            return str(Path(path).expanduser())
    raise CommandError(worded("cli.no-home", path=path, user=start[0]))


def path_with_home(path: Path | None) -> Path | None:
    """The callback of every option or argument that is a path."""
    return path and Path(with_home(str(path)))


def data_folder() -> Path:
    return user_data_path("kalooki", appauthor=False)


def database_address(given: str | None) -> str:
    return given if given is not None else str(data_folder() / "kalooki.sqlite")


def get_ready(level: str) -> None:
    if not is_compiled(level):
        note(worded("cli.getting-ready"))
    warm_up(level)
