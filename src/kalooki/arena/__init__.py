"""Players measured against each other on duplicate deals."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import cast

from kalooki.arena.playing import Entrant, PlayerFailed, Terms, play_shuffles
from kalooki.arena.scores import Outcome, Scores, Standings
from kalooki.cards import STANDARD, HouseRules
from kalooki.players import LEVELS, warm_up

__all__ = ["PlayerFailed", "Standings", "run_arena"]


def run_arena(
    players: Sequence[Entrant],
    *,
    deals: int = 1000,
    seed: int = 0,
    rules: HouseRules = STANDARD,
    jobs: int = 1,
    timeout: float = 10,
    records: Path | None = None,
    progress: Callable[[int], object] | None = None,
) -> Standings:
    """Play each shuffle once in every rotation of the seats; `deals` is rounded up to fit.

    A player is a level, `cmd:COMMAND`, or a function from a `View` to a move.
    """
    if not 2 <= len(players) <= 4:
        raise ValueError(f"the arena takes 2 to 4 players, not {len(players)}")
    if deals < 1 or jobs < 1:
        raise ValueError("deals and jobs must be at least 1")
    named = [name for name in players if isinstance(name, str) and not name.startswith("cmd:")]
    for name in named:
        if name not in LEVELS:
            raise ValueError(f"there is no player {name!r}; use {', '.join(LEVELS)} or cmd:COMMAND")
    for name in named:
        warm_up(name)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    terms = Terms(tuple(players), seed, rules, timeout, records)
    shuffles, scores = range(-(-deals // len(players))), Scores(terms.names)
    jobs = min(jobs, len(shuffles))
    for group in play_shuffles(terms, shuffles) if jobs == 1 else _shared(terms, shuffles, jobs):
        scores.add(group)
        if progress:
            progress(scores.deals)
    return scores.standings()


def _shared(terms: Terms, shuffles: range, jobs: int) -> Iterator[list[Outcome]]:
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            workers.append(context.Process(target=_work, args=(terms, shuffles[job::jobs], theirs)))
            pipes.append(ours)
            workers[-1].start()
            theirs.close()
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                try:
                    message = pipe.recv()
                except EOFError:
                    raise PlayerFailed("a process of the arena died") from None
                if isinstance(message, Exception):
                    raise message
                if message is None:
                    pipes.remove(pipe)
                else:
                    yield message
    finally:
        # A worker whose pipe is closed stops at its next report, and ends its own programs.
        for pipe in pipes:
            pipe.close()
        for worker in workers:
            if worker.pid:
                worker.join()


def _work(terms: Terms, shuffles: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    groups = play_shuffles(terms, shuffles)
    try:
        try:
            for group in groups:
                pipe.send(group)
        except (PlayerFailed, OSError) as failure:
            pipe.send(failure)
        else:
            pipe.send(None)
    except BrokenPipeError:
        return
    finally:
        del groups
