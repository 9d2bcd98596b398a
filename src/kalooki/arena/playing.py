"""Duplicate deals: one shuffle, played once in every rotation of the seats."""

import copy
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kalooki.arena.programs import Program, ProgramFailure
from kalooki.arena.scores import Outcome
from kalooki.cards import HouseRules, Refusal
from kalooki.players import choose
from kalooki.records import Participant, Record, RecordedDeal, Seeded, write_record
from kalooki.rules import Deal, View
from kalooki.shuffle import shuffled_pack

Mover = Callable[[View], str]
Entrant = str | Mover


class PlayerFailed(Exception):
    """A player crashed, hung or made a refused move. The message names it and shows the view."""


@dataclass(frozen=True)
class Terms:
    entrants: tuple[Entrant, ...]
    seed: int
    rules: HouseRules
    patience: float
    records: Path | None

    @property
    def names(self) -> list[str]:
        return [
            entrant if isinstance(entrant, str) else getattr(entrant, "__name__", repr(entrant))
            for entrant in self.entrants
        ]


def play_shuffles(terms: Terms, numbers: Iterable[int]) -> Iterator[list[Outcome]]:
    players = range(len(terms.entrants))
    with ExitStack() as running:
        # Each rotation has players of its own, so that none meets a shuffle twice.
        rotations = [[_seated(terms, player, running) for player in players] for _ in players]
        for number in numbers:
            seed = terms.seed * 10**9 + number
            start = Deal.shuffled(len(players), seed=seed, rules=terms.rules, first=0)
            group = []
            for shift, movers in enumerate(rotations):
                order = [(seat + shift) % len(players) for seat in players]
                deal = _played(terms, start, order, movers)
                assert deal.result
                if terms.records:
                    text = write_record(_record(terms, seed, deal, order))
                    (terms.records / f"deal-{number + 1}-{shift + 1}.txt").write_text(text, "utf-8")
                winner = None if deal.result.winner is None else order[deal.result.winner]
                costs = tuple(deal.result.penalties[order.index(p)] or 0 for p in players)
                group.append(Outcome(len(deal.history), deal.result.ending, winner, costs))
            yield group


def _seated(terms: Terms, player: int, running: ExitStack) -> Mover:
    entrant = terms.entrants[player]
    if not isinstance(entrant, str):
        return copy.deepcopy(entrant)
    if not entrant.startswith("cmd:"):
        return partial(choose, level=entrant)
    try:
        program = Program(entrant.removeprefix("cmd:"), terms.patience)
    except ProgramFailure as failure:
        raise PlayerFailed(f"player {player + 1} ({entrant}) {failure}") from None
    running.callback(program.close)
    return program


def _played(terms: Terms, deal: Deal, order: list[int], movers: list[Mover]) -> Deal:
    while not deal.result:
        player, view, move = order[deal.to_move], deal.view(deal.to_move), None
        try:
            move = movers[player](view)
            deal = deal.play(move)
        except Exception as error:
            if isinstance(error, Refusal) and move is not None:
                cause = f"made a refused move, {str(move)[:200]!r}: {error} ({error.code})"
            else:
                cause = str(error) if isinstance(error, ProgramFailure) else f"failed: {error!r}"
            culprit = f"player {player + 1} ({terms.names[player]})"
            raise PlayerFailed(f"{culprit} {cause}\nview: {json.dumps(view.to_json())}") from error
    return deal


def _record(terms: Terms, seed: int, deal: Deal, order: list[int]) -> Record:
    assert deal.result
    kinds = [entrant if isinstance(entrant, str) else "function" for entrant in terms.entrants]
    # A program's command line may hold paths or keys, so only its kind is kept.
    seats = tuple(
        Participant(f"Player {player + 1}", kinds[player].split(":")[0]) for player in order
    )
    pack = shuffled_pack(deal.key, terms.rules.jokers)
    return Record(terms.rules, seats, (RecordedDeal(Seeded(seed), pack, deal),))
