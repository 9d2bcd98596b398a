"""The `kalooki` command. Each subcommand is a module with a Typer function, `command`.

Only the module that is run gets imported, so `kalooki check` never pays for the server.
"""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn

from kalooki.cli import terminal
from kalooki.cli.terminal import CommandError, command_line, note, printable, say, worded
from kalooki.words import LANGUAGES, KalookiError, language_named, quoted

COMMANDS = (
    "play", "check", "solve", "replay", "review", "arena", "serve", "invite", "backup", "restore",
    "copy", "prune", "recount",
)  # fmt: skip


class BadUsage(CommandError):
    """The command line itself is wrong: status 2, as is the custom."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # Python's last garbage collection would take a fifth of a short command's time.
    atexit.register(gc.freeze)
    terminal.prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
    except CommandError as failure:
        note(printable(f"kalooki: {failure}"))
        status = 2 if isinstance(failure, BadUsage) else 1
    except KalookiError as error:
        note(printable(f"kalooki: {error.message(terminal.language())}"))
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
        return _invoke("launch", command_line(), _overview(), arguments)
    name = arguments[0]
    if name not in COMMANDS:
        instead = command_line(*get_close_matches(name.lower(), COMMANDS, 1), "--help")
        raise BadUsage(worded("cli.no-such-command", name=quoted(name), help=instead))
    return _invoke(name, command_line(name), worded(f"cli.{name}.summary"), arguments[1:])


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
        elif chosen := language_named(value if equals else next(remaining, "")):
            terminal.set_language(chosen)
        else:
            raise BadUsage(worded("cli.no-such-language", languages=list(LANGUAGES)))
    return rest


def _overview() -> str:
    listing = "\n".join(f"  {name:8}{worded(f'cli.{name}.summary')}" for name in COMMANDS)
    # A paragraph that starts with \b is not rewrapped.
    return f"{worded('cli.overview')}\n\n\b\n{worded('cli.commands')}\n{listing}"


def _invoke(module: str, program: str, summary: str, arguments: list[str]) -> int:
    import typer

    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(
        help=summary,
        epilog=worded("cli.every-command", languages="|".join(LANGUAGES)),
        context_settings={"help_option_names": ["--help", "-h"]},
    )(import_module(f"kalooki.cli.{module}").command)
    try:
        status = typer.main.get_command(app).main(arguments, program, standalone_mode=False)
    except typer.TyperException as error:
        cause = " ".join(error.format_message().split()).rstrip(".")
        raise BadUsage(worded("cli.bad-usage", cause=cause, help=f"{program} --help")) from None
    except typer.Abort as abort:
        # Typer takes any EOFError for a Ctrl-D, but only `play` asks, and it sees to its own.
        raise CommandError(worded("cli.ended-early", cause=repr(abort.__cause__))) from None
    return status if isinstance(status, int) else 0
