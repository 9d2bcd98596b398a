"""Turning an *entrant*, a player as the caller names it, into a function that chooses moves."""

import copy
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from functools import partial, reduce
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from kalooki.arena.errors import ArenaConfigError, EntrantError
from kalooki.arena.programs import Program
from kalooki.cards import Move
from kalooki.players import LEVELS, choose
from kalooki.rules import View
from kalooki.words import Message, quoted

Mover = Callable[[View], str | Move]
# A level, `cmd:COMMAND`, `py:MODULE:NAME`, a mover, or a class of movers.
Entrant = str | Mover | type


def check_entrant(entrant: Entrant) -> None:
    is_named = isinstance(entrant, str) and entrant.startswith(("cmd:", "py:"))
    if not (is_named or callable(entrant) or entrant in LEVELS):
        levels = ", ".join(LEVELS)
        raise ArenaConfigError(Message("arena.no-such-player", text=quoted(entrant), levels=levels))


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))


def kind_of(entrant: Entrant) -> str:
    """What a record says of the player. It omits a command line, which may hold secrets."""
    return entrant.partition(":")[0] if isinstance(entrant, str) else "function"


def mover_for(entrant: Entrant, timeout: float, cleanup: ExitStack) -> Mover:
    """A new copy of the player that shares no state with any other. `cleanup` will stop it."""
    if entrant in LEVELS:
        return partial(choose, level=str(entrant))
    if isinstance(entrant, str) and entrant.startswith("cmd:"):
        program = Program(entrant.removeprefix("cmd:"), timeout)
        cleanup.callback(program.close)
        return program
    try:
        if not isinstance(entrant, str):
            return _own_copy(entrant)
        with redirect_stdout(sys.stderr):
            return partial(
                _with_output_on_stderr, _own_copy(_imported(entrant.removeprefix("py:"), cleanup))
            )
    except EntrantError:
        raise
    except (Exception, SystemExit) as error:
        raise EntrantError(Message("arena.no-start", error=repr(error))) from error


def _own_copy(player: Any) -> Mover:
    mover: Mover = player() if isinstance(player, type) else copy.deepcopy(player)
    if not callable(mover):
        raise TypeError(f"{type(mover).__name__} cannot be called with a view")
    return mover


def _imported(path: str, cleanup: ExitStack) -> Any:
    module, _, name = path.rpartition(":")
    if not module or not name:
        raise EntrantError(Message("arena.no-name"))
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
        cleanup.callback(sys.path.remove, folder)
    invalidate_caches()
    # Accept a file's path as well as a module's name.
    module = module.removesuffix(".py").replace("\\", ".").replace("/", ".").lstrip(".")
    return reduce(getattr, name.split("."), import_module(module))


def _with_output_on_stderr(mover: Mover, view: View) -> str | Move:
    """Call the player with its prints sent to standard error, away from the arena's JSON."""
    try:
        with redirect_stdout(sys.stderr):
            return mover(view)
    except SystemExit as error:
        raise EntrantError(Message("arena.raised", error=repr(error))) from error
