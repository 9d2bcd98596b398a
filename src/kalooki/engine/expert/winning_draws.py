"""The luck of a draw that may go out, which is much of the noise in a simulated deal's result."""

from kalooki.engine.expert.candidates import Expert
from kalooki.engine.expert.prospects import assess
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.solver.simulator import fill_view, score
from kalooki.engine.state.game import KALOOKI, OUT, Game
from kalooki.engine.state.interface import ALL_CARDS, JOKER, PackedView


@kernel
def luck_of_draw(game: Game, seen: PackedView, expert: Expert, ended: Game) -> float:
    """1 if the coming draw goes out and 0 if not, minus the chance that it would.

    Its mean is zero, so any multiple of it can be subtracted from a result. Unless it is zero,
    `ended` is the deal as that draw would end it.
    """
    view, prospects = expert.after, expert.prospects
    copy(seen, view)
    fill_view(game, view, game.to_move)
    assess(expert.inner_search, view, prospects)
    winning = prospects.winning & ALL_CARDS | prospects.joker_wins
    if not winning:
        return 0
    luck = float(winning >> game.stock[game.stock_size - 1] % JOKER & 1)
    for place in range(game.stock_size):
        luck -= (winning >> game.stock[place] % JOKER & 1) / game.stock_size
    copy(game, ended)
    ended.ending = OUT if view.opened else KALOOKI
    score(ended, view, game.to_move)
    return luck
