"""The page's gestures can make every turn that the solver finds."""

import random

from kalooki import HouseRules, check, parse_card, parse_cards, parse_meld, solve
from kalooki.cards import Lay, Swap, Take
from kalooki.notation import parse_step
from kalooki.service.placements import TurnStart, possible_drafts
from tests.support.games.brute_force import crowded_position


def gesture(start, steps, step):
    """Put a step's cards down with no joker declared, as the page does, and list the choices."""
    cards = step.cards if isinstance(step, Swap) else [piece.card for piece in step.pieces]
    return possible_drafts(start, steps, cards, None if isinstance(step, Lay) else step.number)


def test_every_solved_turn_can_be_made():
    rng, made = random.Random(2), 0
    for _ in range(500):
        position = crowded_position(rng, 13)
        if not (solution := solve(position, "take")):
            continue
        top = position.discard_top
        start = TurnStart(
            position.hand, position.table, position.opened, False, top, position.rules
        )
        *wanted, discard = map(parse_step, solution.turn.split("; "))
        steps = [Take()]
        for place in range(1, len(wanted)):
            table = start.draft(wanted[: place + 1]).table
            chosen = [
                draft for draft in gesture(start, steps, wanted[place]) if draft.table == table
            ]
            assert chosen, (position, solution.turn, place)
            steps = chosen[0].steps
        turn = "; ".join(map(str, [*steps, discard]))
        assert check(position, turn).hand == check(position, solution.turn).hand
        made += 1
    assert made > 300


def test_a_reclaimed_joker_put_on_my_new_meld_pays_its_debt():
    hand, table = parse_cards("Kc Kd Kh 6h Joker 2c 3d"), [parse_meld("5h Joker 7h")]
    start = TurnStart(hand, table, True, True, parse_card("9s"), HouseRules())
    steps = [parse_step("meld Kc Kd Kh"), parse_step("swap 6h in 1")]
    (draft,) = possible_drafts(start, steps, [parse_card("Joker")], 2)
    assert (str(draft.steps[-1]), draft.debt()) == ("add Joker=K to 2", None)
