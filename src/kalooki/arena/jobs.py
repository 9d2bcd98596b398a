"""Playing the arena's shuffles in several processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from kalooki.arena.errors import PlayerFailed
from kalooki.arena.playing import ArenaConfig, play_shuffles
from kalooki.arena.programs import orderly_exit
from kalooki.arena.scores import Outcome
from kalooki.words import Message


def play_in_processes(
    config: ArenaConfig, shuffles: range, jobs: int
) -> Generator[list[Outcome], None, None]:
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            workers.append(
                context.Process(target=_work, args=(config, shuffles[job::jobs], theirs))
            )
            pipes.append(ours)
            workers[-1].start()
            theirs.close()
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                try:
                    message = pipe.recv()
                except EOFError:
                    raise PlayerFailed(Message("arena.process-died")) from None
                if isinstance(message, Exception):
                    raise message
                if message is None:
                    pipes.remove(pipe)
                else:
                    yield message
    finally:
        # Each worker stops its own programs, either on SIGTERM or when it next writes to its closed
        # pipe. On Windows `terminate` would kill it without that cleanup, so only the pipe is used.
        for pipe in pipes:
            pipe.close()
        started = [worker for worker in workers if worker.pid]
        if pipes and sys.platform != "win32":
            for worker in started:
                worker.terminate()
        for worker in started:
            worker.join()


def _work(config: ArenaConfig, shuffles: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with orderly_exit(), suppress(BrokenPipeError):
        try:
            with closing(play_shuffles(config, shuffles)) as groups:
                for group in groups:
                    pipe.send(group)
        except (PlayerFailed, OSError) as failure:
            pipe.send(failure)
        else:
            pipe.send(None)
