"""Shuffles shared among several processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from kalooki.arena.errors import PlayerFailed
from kalooki.arena.playing import Terms, play_shuffles
from kalooki.arena.programs import orderly_exit
from kalooki.arena.scores import Outcome
from kalooki.words import Message


def shared_shuffles(
    terms: Terms, shuffles: range, jobs: int
) -> Generator[list[Outcome], None, None]:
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
                    raise PlayerFailed(Message("arena.process-died")) from None
                if isinstance(message, Exception):
                    raise message
                if message is None:
                    pipes.remove(pipe)
                else:
                    yield message
    finally:
        # A worker ends its own programs: when signalled, or else at its next report to a closed
        # pipe. On Windows there is no such signal, only a kill.
        for pipe in pipes:
            pipe.close()
        started = [worker for worker in workers if worker.pid]
        if pipes and sys.platform != "win32":
            for worker in started:
                worker.terminate()
        for worker in started:
            worker.join()


def _work(terms: Terms, shuffles: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with orderly_exit(), suppress(BrokenPipeError):
        try:
            with closing(play_shuffles(terms, shuffles)) as groups:
                for group in groups:
                    pipe.send(group)
        except (PlayerFailed, OSError) as failure:
            pipe.send(failure)
        else:
            pipe.send(None)
