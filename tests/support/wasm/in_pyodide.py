"""What the tests ask of the players, in JSON. The same functions run natively and in Pyodide."""

import json
import time
import traceback
from dataclasses import asdict

from kalooki import Position, View, choose_move, evaluate, legal_moves, read_record, solve
from kalooki.cards import STANDARD, move_text
from kalooki.coach.choice_puzzles import make_choice_puzzle
from kalooki.coach.hints import advise
from kalooki.coach.puzzles import RECIPES, make_puzzle
from kalooki.coach.review import review_deal
from kalooki.engine.state.interface import Question
from kalooki.players import backend, use_backend
from kalooki.players.play_outs import play_outs


def start(module):
    from kalooki.pocket.kernels import WebAssemblyBackend

    use_backend(WebAssemblyBackend(module))


def run(line):
    name, items = json.loads(line)
    try:
        return json.dumps(list(map(globals()[name], items)))
    except Exception:
        return json.dumps(traceback.format_exc())


def solution(case):
    best = solve(Position.from_json(case["position"]), case["source"])
    return best and {"penalty": best.penalty, "ending": best.ending, "turn": best.turn}


def expert_move(view):
    return choose_move(View.from_json(view), "expert")


def simpler_moves(view):
    view = View.from_json(view)
    return [choose_move(view, "easy"), choose_move(view, "normal"), *legal_moves(view)]


def values(view):
    return {candidate.move: candidate.value for candidate in evaluate(View.from_json(view))}


def hint(view):
    advice = advise(View.from_json(view))
    features = [words.text() for words in (advice.nudge, advice.why, *advice.figures)]
    return [move_text(advice.move), *features, advice.runner_up and advice.runner_up.move]


def review(record):
    return asdict(review_deal(read_record(record).deals[0], seat=0))


def played_out(view):
    view = View.from_json(view)
    return play_outs(view, [each.move for each in evaluate(view)[:2]], 100, seed=1, rounds=1)


def timed_puzzle(which):
    start = time.perf_counter()
    make = make_puzzle if which[0] in RECIPES else make_choice_puzzle
    view = make(*which, STANDARD).deal.view(0).to_json()
    return {"view": view, "seconds": time.perf_counter() - start}


def unchecked(asked):
    """Ask about cards that no game has, and that `packing` would refuse."""
    question = Question()
    seen, question.drawing = question.seen, True
    seen.once, seen.jokers, seen.melds = asked["cards"], 6, asked["runs"]
    for run in seen.table:
        run.faces = 0b11100
    try:
        backend.ask(asked["part"], asked["entry"], question)
    except MemoryError as error:
        return str(error)


def megabytes(owner):
    import pyodide_js

    python, kernels = pyodide_js._module.HEAPU8.length, backend.current().memory_bytes
    return {"python": python, "kernels": kernels}[owner] / 1e6
