"""Players measured against each other on duplicate deals."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from kalooki.arena.entrants import Entrant, check_entrant
from kalooki.arena.errors import ArenaConfigError, PlayerFailed
from kalooki.arena.jobs import play_in_processes
from kalooki.arena.playing import ArenaConfig, play_shuffles
from kalooki.arena.programs import orderly_exit
from kalooki.arena.scores import Scores, Standings
from kalooki.cards import MOST_PLAYERS, STANDARD, HouseRules, Rules
from kalooki.players import LEVELS, warm_up
from kalooki.words import Message, quoted

__all__ = ["PlayerFailed", "Standings", "run_arena"]


def run_arena(
    players: Sequence[Entrant],
    *,
    deals: int = 1000,
    seed: int = 0,
    rules: Rules = STANDARD,
    jobs: int = 1,
    timeout: float = 10,
    records: Path | str | None = None,
    progress: Callable[[int], object] | None = None,
) -> Standings:
    """Play each shuffle once in every rotation of the seats; `deals` is rounded up to fit.

    A player is a level, `cmd:COMMAND`, `py:MODULE:NAME`, a function from a `View` to a move, or a
    class of such.
    """
    _check(players, deals, jobs, timeout)
    folder = Path(records) if records else None
    config = ArenaConfig(tuple(players), seed, HouseRules.of(rules), timeout, folder)
    for level in LEVELS:
        if level in players:
            warm_up(level)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    shuffles, scores = range(-(-deals // len(players))), Scores(config.names)
    jobs = min(jobs, len(shuffles))
    groups = (
        play_shuffles(config, shuffles) if jobs == 1 else play_in_processes(config, shuffles, jobs)
    )
    with orderly_exit(), closing(groups):
        for group in groups:
            scores.add(group)
            if progress:
                progress(scores.deals)
    return scores.standings()


def _check(players: Sequence[Entrant], deals: int, jobs: int, timeout: float) -> None:
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise ArenaConfigError(Message("arena.player-count", most=MOST_PLAYERS, count=len(players)))
    if deals < 1 or jobs < 1:
        raise ArenaConfigError(Message("arena.at-least-one"))
    if not timeout > 0:
        raise ArenaConfigError(Message("arena.timeout", text=quoted(timeout)))
    for player in players:
        check_entrant(player)
