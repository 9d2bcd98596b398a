"""Options that several commands share."""

import json
import re
from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_data_path

from kalooki.cards import HouseRules
from kalooki.cli.terminal import note, tr
from kalooki.players import is_compiled, warm_up


def option(english: str, polish: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=tr(english, polish), **settings)


def argument(english: str, polish: str, **settings: Any) -> Any:
    return typer.Argument(help=tr(english, polish), show_default=False, **settings)


RulesOption = Annotated[
    list[str] | None,
    option(
        "House rules, such as opening=51,low_ace=true.",
        "Zasady domowe, np. opening=51,low_ace=true.",
        "--rules",
        metavar="RULES",
    ),
]
JsonOption = Annotated[bool, option("Answer in JSON.", "Odpowiedz w formacie JSON.", "--json")]
DatabaseOption = Annotated[
    str | None,
    option(
        "A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
        "Plik SQLite albo adres postgresql://. Domyślnie plik w twoim folderze danych.",
        "--database",
        envvar="KALOOKI_DATABASE",
    ),
]


def house_rules(written: list[str] | None) -> HouseRules:
    """From `name=value` pairs, or from a JSON object."""
    options: dict[str, Any] = {}
    for text in written or []:
        pairs = re.sub(r"\s*[=:]\s*", "=", re.sub("[{}\"']", "", text.lower()))
        for pair in filter(None, re.split(r"[\s,;]+", pairs)):
            name, equals, value = pair.partition("=")
            try:
                options[name.replace("-", "_")] = json.loads(value) if equals else True
            except (ValueError, RecursionError):
                options[name.replace("-", "_")] = value
    return HouseRules.from_json(options)


def data_folder() -> Path:
    return user_data_path("kalooki", appauthor=False)


def database_address(given: str | None) -> str:
    return given if given is not None else str(data_folder() / "kalooki.sqlite")


def get_ready(level: str) -> None:
    if not is_compiled(level):
        note(
            tr(
                "Getting ready: the first run compiles the engine, in up to half a minute…",
                "Przygotowuję się: pierwsze uruchomienie kompiluje silnik, do pół minuty…",
            )
        )
    warm_up(level)
