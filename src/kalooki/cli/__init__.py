"""The `kalooki` command. Each subcommand is a module with a Typer function, `command`.

Only the module that is run gets imported, so `kalooki check` never pays for the server.
"""

import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn

from kalooki.cards import Refusal
from kalooki.cli import terminal
from kalooki.cli.terminal import Failure, note, printable, say, tr

COMMANDS = {
    "play": ("Play against the computer in the terminal.", "Zagraj z komputerem w terminalu."),
    "check": ("Ask the referee about a meld or a turn.", "Zapytaj sędziego o układ albo turę."),
    "solve": ("Find the turn that leaves the fewest points.", "Znajdź najlepszą turę."),
    "replay": ("Verify a record of finished deals.", "Sprawdź zapis zakończonych rozdań."),
    "review": ("Tell skill from luck in a record.", "Oceń grę i szczęście w zapisie."),
    "arena": ("Measure players against each other.", "Porównaj graczy między sobą."),
    "serve": ("Run a server for others.", "Uruchom serwer dla innych."),
    "backup": ("Copy a live SQLite database.", "Zrób kopię działającej bazy SQLite."),
    "copy": ("Move a database to PostgreSQL.", "Przenieś bazę do PostgreSQL."),
    "prune": ("Delete old tables.", "Usuń stare stoły."),
}


class BadUsage(Failure):
    """The command line itself is wrong: status 2, as is the custom."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    terminal.prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
    except Failure as failure:
        note(printable(f"kalooki: {failure}"))
        status = 2 if isinstance(failure, BadUsage) else 1
    except Refusal as refusal:
        note(printable(f"kalooki: {refusal.message(terminal.language())}"))
        status = 1
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python must not flush into the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        note(printable(f"kalooki: {subject}{error.strerror or error}"))
        status = 1
    except KeyboardInterrupt:
        status = 130
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    terminal.set_language(terminal.locale_language())
    arguments = _take_language(arguments)
    if "--version" in arguments:
        from importlib.metadata import version

        say(f"kalooki {version('kalooki')}")
        return 0
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:2], "--help"]
    if not arguments or arguments[0].startswith("-"):
        return _invoke("launch", "kalooki", _overview(), arguments)
    name = arguments[0]
    if name not in COMMANDS:
        guess = "".join(f"{close} " for close in get_close_matches(name.lower(), COMMANDS, 1))
        raise BadUsage(
            tr(
                f"there is no command '{name}'; try 'kalooki {guess}--help'",
                f"nie ma polecenia '{name}'; spróbuj 'kalooki {guess}--help'",
            )
        )
    return _invoke(name, f"kalooki {name}", tr(*COMMANDS[name]), arguments[1:])


def _take_language(arguments: list[str]) -> list[str]:
    """Apply `--lang` and remove it: it may stand anywhere, and the help itself depends on it."""
    rest = []
    remaining = iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if argument == "--":
            rest += [argument, *remaining]
        elif flag != "--lang":
            rest.append(argument)
        elif chosen := terminal.named_language(value if equals else next(remaining, "")):
            terminal.set_language(chosen)
        else:
            raise BadUsage(tr("--lang takes en or pl", "--lang przyjmuje en albo pl"))
    return rest


def _overview() -> str:
    opening = tr(
        "Kalooki 40, the two-pack rummy. With no command, opens the table in your browser.",
        "Remik Kalooki 40. Bez polecenia otwiera stół w przeglądarce.",
    )
    listing = "\n".join(f"  {name:8}{tr(*summary)}" for name, summary in COMMANDS.items())
    # A paragraph that starts with \b is not rewrapped.
    return f"{opening}\n\n\b\n{tr('Commands', 'Polecenia')}:\n{listing}"


def _invoke(module: str, program: str, summary: str, arguments: list[str]) -> int:
    import typer

    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(
        help=summary,
        epilog=tr(
            "Every command also takes --lang en|pl and --version.",
            "Każde polecenie przyjmuje też --lang en|pl oraz --version.",
        ),
        context_settings={"help_option_names": ["--help", "-h"]},
    )(import_module(f"kalooki.cli.{module}").command)
    try:
        status = typer.main.get_command(app).main(arguments, program, standalone_mode=False)
    except typer.TyperException as error:
        cause = " ".join(error.format_message().split()).rstrip(".")
        see = tr("see", "zobacz")
        raise BadUsage(f"{tr('', 'błędne wywołanie: ')}{cause}; {see} '{program} --help'") from None
    except typer.Abort:
        return 130
    return status if isinstance(status, int) else 0
