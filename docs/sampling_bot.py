"""A bot that guesses the hidden cards: kalooki arena normal py:docs.sampling_bot:move."""

import kalooki

SAMPLES, CANDIDATES = 8, 3


def move(view: kalooki.View) -> str:
    """Play the expert's favourite moves out in deals that fit the view, and take the best."""
    moves = [candidate.move for candidate in kalooki.evaluate(view)[:CANDIDATES]]
    if len(moves) == 1:
        return moves[0]
    # Every move meets the same deals, so that their luck cancels out.
    deals = [kalooki.Deal.sample(view, seed) for seed in range(SAMPLES)]

    def total(move: str) -> float:
        return sum(margin(played_out(deal.play(move)), view.to_move) for deal in deals)

    return max(moves, key=total)


def played_out(deal: kalooki.Deal) -> kalooki.Result:
    while not deal.result:
        deal = deal.play(kalooki.choose_move(deal.view(deal.to_move), "normal"))
    return deal.result


def margin(result: kalooki.Result, seat: int) -> float:
    paid = [penalty for penalty in result.penalties if penalty is not None]
    own = result.penalties[seat]
    return (sum(paid) - own) / (len(paid) - 1) - own
