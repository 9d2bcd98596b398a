"""Duplicate deals: one shuffle, played once in every rotation of the seats."""

import json
import traceback
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from kalooki.arena.entrants import Entrant, Mover, kind_of, mover_for, name_of
from kalooki.arena.errors import EntrantError, PlayerFailed
from kalooki.arena.scores import Outcome
from kalooki.cards import HouseRules, Refusal
from kalooki.records import Participant, Record, RecordedDeal, Seeded, write_record
from kalooki.rules import Deal
from kalooki.shuffle import shuffled_pack
from kalooki.words import Message


@dataclass(frozen=True)
class ArenaConfig:
    entrants: tuple[Entrant, ...]
    seed: int
    rules: HouseRules
    timeout: float
    records: Path | None

    @property
    def names(self) -> list[str]:
        return list(map(name_of, self.entrants))


def play_shuffles(
    config: ArenaConfig, numbers: Iterable[int]
) -> Generator[list[Outcome], None, None]:
    players = range(len(config.entrants))
    with ExitStack() as cleanup:
        # Each rotation has players of its own, so that none meets a shuffle twice.
        rotations = [
            [_start_player(config, player, cleanup) for player in players] for _ in players
        ]
        for number in numbers:
            seed = config.seed * 10**9 + number
            start = Deal.shuffled(len(players), seed=seed, rules=config.rules, first=0)
            group = []
            for shift, movers in enumerate(rotations):
                order = [(seat + shift) % len(players) for seat in players]
                deal = _play_deal(config, start, order, movers)
                assert deal.result
                if config.records:
                    text = write_record(_record(config, seed, deal, order))
                    (config.records / f"deal-{number + 1}-{shift + 1}.txt").write_text(
                        text, "utf-8"
                    )
                winner = None if deal.result.winner is None else order[deal.result.winner]
                costs = tuple(deal.result.penalties[order.index(p)] or 0 for p in players)
                group.append(Outcome(len(deal.history), deal.result.ending, winner, costs))
            yield group


def _start_player(config: ArenaConfig, player: int, cleanup: ExitStack) -> Mover:
    try:
        return mover_for(config.entrants[player], config.timeout, cleanup)
    except EntrantError as fault:
        who = {"number": player + 1, "name": config.names[player]}
        raise PlayerFailed(Message("arena.failed", **who, cause=fault.words)) from fault.__cause__


def _play_deal(config: ArenaConfig, deal: Deal, order: list[int], movers: list[Mover]) -> Deal:
    while not deal.result:
        player, view, moves = order[deal.to_move], deal.view(deal.to_move), []
        try:
            moves.append(movers[player](view))
            deal = deal.play(moves[0])
        except Exception as error:
            who = {"number": player + 1, "name": config.names[player]}
            what = {"cause": _cause(error, moves), "view": json.dumps(view.to_json())}
            raise PlayerFailed(Message("arena.failed-with-view", **who, **what)) from error
    return deal


def _cause(error: Exception, moves: Sequence[object]) -> Message:
    """`moves` holds the player's answer, if it gave one."""
    if isinstance(error, Refusal) and moves:
        shown = repr(str(moves[0])[:200])
        return Message("arena.refused", move=shown, cause=error.words, code=error.code)
    if isinstance(error, EntrantError):
        return error.words
    place = traceback.extract_tb(error.__traceback__)[-1]
    return Message("arena.raised", error=f"{error!r} ({Path(place.filename).name}:{place.lineno})")


def _record(config: ArenaConfig, seed: int, deal: Deal, order: list[int]) -> Record:
    kinds = list(map(kind_of, config.entrants))
    seats = tuple(Participant(f"Player {player + 1}", kinds[player]) for player in order)
    pack = shuffled_pack(deal.key, config.rules.jokers)
    return Record(config.rules, seats, (RecordedDeal(Seeded(seed), pack, deal),))
