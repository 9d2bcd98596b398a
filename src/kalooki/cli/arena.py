"""`kalooki arena`."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from kalooki.arena import Standings, run_arena
from kalooki.cards import MOST_PLAYERS
from kalooki.cli.options import (
    JsonOption,
    RulesOption,
    argument,
    get_ready,
    house_rules,
    option,
    path_with_home,
)
from kalooki.cli.terminal import printable, say, worded
from kalooki.players import LEVELS

_PLAYERS = {"most": MOST_PLAYERS, "levels": ", ".join(LEVELS)}
_SHORTEST, _LONGEST = 0.01, 1_000_000  # seconds; the system cannot wait much longer


def _seconds(given: float) -> float:
    # A range of Typer's own would let `nan` through.
    if not _SHORTEST <= given <= _LONGEST:
        raise typer.BadParameter(worded("cli.arena.bad-timeout", least=_SHORTEST, most=_LONGEST))
    return given


def command(
    players: Annotated[list[str], argument("cli.arena.players", _PLAYERS)],
    deals: Annotated[int, option("cli.arena.deals", min=1)] = 1000,
    seed: Annotated[int, option("cli.arena.seed")] = 0,
    jobs: Annotated[int | None, option("cli.arena.jobs", min=1, max=256)] = None,
    rules: RulesOption = None,
    timeout: Annotated[float, option("cli.arena.timeout", callback=_seconds)] = 10,
    records: Annotated[Path | None, option("cli.arena.records", callback=path_with_home)] = None,
    as_json: JsonOption = False,
) -> None:
    chosen, errors = house_rules(rules), Console(stderr=True)
    if all(player in LEVELS or player.startswith(("cmd:", "py:")) for player in players):
        for level in sorted(set(players) & set(LEVELS), key=len, reverse=True):
            get_ready(level)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(worded("cli.arena.progress"), total=deals)
        standings = run_arena(
            players,
            deals=deals,
            seed=seed,
            rules=chosen,
            jobs=jobs or os.cpu_count() or 1,
            timeout=timeout,
            records=records,
            progress=lambda done: bar.update(task, completed=done),
        )
    say(json.dumps(asdict(standings)) if as_json else _table(standings))


def _table(standings: Standings) -> str:
    deals, turns, void = standings.deals, standings.turns, standings.void
    width = max(6, *(len(player.name) for player in standings.players))
    heading = f"{worded('cli.arena.wins'):>14}  {'Kalooki':>7}  {worded('cli.arena.margin')}"
    lines = [
        worded("cli.arena.counts", deals=deals, turns=turns, void=void),
        f"{worded('cli.arena.player'):{width}}  {heading}",
    ]
    for player in standings.players:
        wins = f"{player.wins} ({player.wins / deals:.1%})"
        margin = f"{player.margin:+.1f} ± {player.margin_ci95:.1f}"
        lines.append(f"{player.name:{width}}  {wins:>14}  {player.kalookis:>7}  {margin}")
    return printable("\n".join(lines))
