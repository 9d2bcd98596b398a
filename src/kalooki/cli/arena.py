"""`kalooki arena`."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import Progress

from kalooki.arena import PlayerFailed, Standings, run_arena
from kalooki.cli.options import JsonOption, RulesOption, argument, get_ready, house_rules, option
from kalooki.cli.terminal import Failure, printable, say, tr
from kalooki.players import LEVELS


def command(
    players: Annotated[
        list[str],
        argument(
            "2 to 4 of easy, normal, expert or cmd:COMMAND.",
            "Od 2 do 4 spośród easy, normal, expert i cmd:POLECENIE.",
        ),
    ],
    deals: Annotated[int, option("Deals to play.", "Liczba rozdań.", min=1)] = 1000,
    seed: Annotated[int, option("Fixes the shuffles.", "Ustala tasowania.")] = 0,
    jobs: Annotated[
        int | None, option("Processes; by default one a core.", "Liczba procesów.", min=1, max=256)
    ] = None,
    rules: RulesOption = None,
    timeout: Annotated[
        float, option("Seconds a program has for a move.", "Sekundy na ruch programu.", min=0.01)
    ] = 10,
    records: Annotated[
        Path | None, option("A folder for each deal's record.", "Folder na zapisy rozdań.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    chosen, errors = house_rules(rules), Console(stderr=True)
    if all(player in LEVELS or player.startswith("cmd:") for player in players):
        for level in sorted(set(players) & set(LEVELS), key=len, reverse=True):
            get_ready(level)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(tr("Deals", "Rozdania"), total=deals)
        try:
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
        except (PlayerFailed, ValueError) as error:
            raise Failure(str(error)) from None
    say(json.dumps(asdict(standings)) if as_json else _table(standings))


def _table(standings: Standings) -> str:
    deals, turns, void = standings.deals, standings.turns, standings.void
    width = max(6, *(len(player.name) for player in standings.players))
    heading = f"{tr('Wins', 'Wygrane'):>14}  {'Kalooki':>7}  {tr('Margin (95%)', 'Przewaga (95%)')}"
    lines = [
        tr(
            f"Deals: {deals}, turns: {turns}, void: {void}",
            f"Rozdania: {deals}, tury: {turns}, nieważne: {void}",
        ),
        f"{tr('Player', 'Gracz'):{width}}  {heading}",
    ]
    for player in standings.players:
        wins = f"{player.wins} ({player.wins / deals:.1%})"
        margin = f"{player.margin:+.1f} ± {player.margin_ci95:.1f}"
        lines.append(f"{player.name:{width}}  {wins:>14}  {player.kalookis:>7}  {margin}")
    return printable("\n".join(lines))
