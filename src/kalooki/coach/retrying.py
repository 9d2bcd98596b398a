"""A turn of a finished deal, played again, and the verdict on the new try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kalooki.cards import DRAW, Move
from kalooki.coach.judging import Judged, judge_move, judge_turn
from kalooki.players import expert, solve
from kalooki.rules import Deal


@dataclass(frozen=True)
class Retry:
    """Each turn here includes its draw or take. `verdict` is None until the try can be judged."""

    original: Judged
    solution: str
    position: Deal  # where the player now stands, or last stood
    verdict: Judged | None


def retry(before: Deal, played: Move, moves: Sequence[str]) -> Retry:
    """Judge `moves`, the new try so far. Raises `Refusal` if one is illegal.

    The try starts at the decision that was the mistake, which may be after the draw.
    """
    original, drawn = judge_turn(before, played), before.play(DRAW)
    after_draw = original.mistake and played[:1] == DRAW and original.best.startswith("draw;")
    position = after = drawn if after_draw else before
    for move in moves:
        position, after = after, after.play(move, before.to_move)

    verdict = None
    if after.phase == "play":
        position, verdict = after, None if after_draw else _wrong_draw(before, drawn)
    elif moves and after.history[-1].steps == played:
        verdict = original
    elif moves and after_draw:
        rest = judge_move(drawn.view(drawn.to_move), after.last_move)
        verdict = replace(rest, played=f"draw; {rest.played}", best=f"draw; {rest.best}")
    elif moves:
        verdict = judge_turn(before, after.history[-1].steps)
    solution = _best_after(drawn) if original.best == "draw" else original.best
    return Retry(original, solution, position, verdict)


def _wrong_draw(before: Deal, drawn: Deal) -> Judged | None:
    """The verdict on drawing, if that was a mistake and the turn cannot go out after it.

    A review never finds fault with a turn that goes out.
    """
    judged = judge_move(before.view(before.to_move), DRAW)
    rest = solve(drawn.view(drawn.to_move))
    return judged if judged.mistake and not (rest and rest.ending) else None


def _best_after(drawn: Deal) -> str:
    view = drawn.view(drawn.to_move)
    return f"draw; {judge_move(view, expert.move(view)).best}"
