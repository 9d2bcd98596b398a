"""Duplicate deals: one shuffle, played once in every rotation of the seats."""

import json
import traceback
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from kalooki.arena.entrants import Entrant, Mover, kind_of, mover_for, name_of
from kalooki.arena.errors import Fault, PlayerFailed
from kalooki.arena.scores import Outcome
from kalooki.cards import HouseRules, Refusal
from kalooki.records import Participant, Record, RecordedDeal, Seeded, write_record
from kalooki.rules import Deal
from kalooki.shuffle import shuffled_pack
from kalooki.words import Message


@dataclass(frozen=True)
class Terms:
    entrants: tuple[Entrant, ...]
    seed: int
    rules: HouseRules
    patience: float
    records: Path | None

    @property
    def names(self) -> list[str]:
        return list(map(name_of, self.entrants))


def play_shuffles(terms: Terms, numbers: Iterable[int]) -> Generator[list[Outcome], None, None]:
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
    try:
        return mover_for(terms.entrants[player], terms.patience, running)
    except Fault as fault:
        who = {"number": player + 1, "name": terms.names[player]}
        raise PlayerFailed(Message("arena.failed", **who, cause=fault.words)) from fault.__cause__


def _played(terms: Terms, deal: Deal, order: list[int], movers: list[Mover]) -> Deal:
    while not deal.result:
        player, view, moves = order[deal.to_move], deal.view(deal.to_move), []
        try:
            moves.append(movers[player](view))
            deal = deal.play(moves[0])
        except Exception as error:
            who = {"number": player + 1, "name": terms.names[player]}
            what = {"cause": _cause(error, moves), "view": json.dumps(view.to_json())}
            raise PlayerFailed(Message("arena.failed-with-view", **who, **what)) from error
    return deal


def _cause(error: Exception, moves: Sequence[object]) -> Message:
    """`moves` holds the player's answer, if it gave one."""
    if isinstance(error, Refusal) and moves:
        shown = repr(str(moves[0])[:200])
        return Message("arena.refused", move=shown, cause=error.words, code=error.code)
    if isinstance(error, Fault):
        return error.words
    place = traceback.extract_tb(error.__traceback__)[-1]
    return Message("arena.raised", error=f"{error!r} ({Path(place.filename).name}:{place.lineno})")


def _record(terms: Terms, seed: int, deal: Deal, order: list[int]) -> Record:
    kinds = list(map(kind_of, terms.entrants))
    seats = tuple(Participant(f"Player {player + 1}", kinds[player]) for player in order)
    pack = shuffled_pack(deal.key, terms.rules.jokers)
    return Record(terms.rules, seats, (RecordedDeal(Seeded(seed), pack, deal),))
