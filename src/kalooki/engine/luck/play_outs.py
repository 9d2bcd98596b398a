"""Playing several moves on against the same guesses at the hidden cards."""

from kalooki.engine.expert.candidates import Expert
from kalooki.engine.expert.winning_draws import luck_of_draw
from kalooki.engine.luck.interface import (
    BySeat,
    FaceUpDeal,
    Layers,
    LuckWeights,
    PlayOuts,
    ValueLayers,
)
from kalooki.engine.luck.other_hands import (
    OtherHands,
    start_sampling,
    substitute_hand,
    weigh_hands,
)
from kalooki.engine.luck.value import Valuation, plays_take, think_and_draw, value_before_draw
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import (
    margin,
    random_below,
    shuffle_stock,
    skip_card,
)
from kalooki.engine.state.game import RUNNING, Game
from kalooki.engine.state.interface import MARGIN

# How many samples the rivals' first hands are picked from, and all their later ones together.
_FIRST_SAMPLES, _SAMPLES, _PLAY_OUTS_PER_GUESS = 256, 96, 2


@struct
class Playing:
    """The memory of the play-outs."""

    deal: FaceUpDeal
    ended: Game
    margins: BySeat


@kernel
def _guess_hands(
    deal: FaceUpDeal,
    samples: int,
    hands: OtherHands,
    valuation: Valuation,
    likeness: Layers,
    search: Search,
) -> None:
    """Give each rival in turn a hand picked by weight, from samples and the hand that they hold."""
    game = deal.game
    for place in range(1, game.players):
        start_sampling(hands, game, (game.to_move + place) % game.players)
        weigh_hands(hands, samples, valuation, likeness, search, deal)
        picked, rest = 0, random_below(game, 4096) / 4096 - hands.weight[0]
        while rest > 0 and picked < hands.orders - 1:
            picked += 1
            rest -= hands.weight[picked]
        substitute_hand(hands, picked, game)


@kernel
def _copy_hidden_cards(source: Game, game: Game) -> None:
    for player in range(source.players):
        if player != source.to_move:
            game.once[player], game.twice[player] = source.once[player], source.twice[player]
            game.jokers[player] = source.jokers[player]
    for place in range(source.stock_size):
        game.stock[place] = source.stock[place]
    game.random = source.random


@kernel
def _play_on(
    playing: Playing,
    asked: PlayOuts,
    valuation: Valuation,
    value: ValueLayers,
    expert: Expert,
    search: Search,
) -> float:
    """The mover's margin when the expert plays on for everyone, less the luck of winning draws."""
    deal, game, player = playing.deal, playing.deal.game, asked.before.game.to_move
    expected = luck = 0.0
    while game.ending == RUNNING:
        mover = game.to_move
        if plays_take(valuation, expert, search, deal):
            skip_card(game)
        elif game.turns >= asked.last_turn:
            break
        else:
            surprise = luck_of_draw(game, deal.seen, expert, playing.ended)
            if surprise:
                luck += surprise * (margin(playing.ended, player) - expected)
            think_and_draw(valuation, expert, search, deal)
        if mover == player:
            expected = expert.moves.outputs[expert.moves.best][MARGIN]
    value_before_draw(valuation, value, search, deal, playing.margins)
    return playing.margins.points[player] - luck


@kernel
def play_out(
    asked: PlayOuts,
    playing: Playing,
    hands: OtherHands,
    valuation: Valuation,
    weights: LuckWeights,
    expert: Expert,
    search: Search,
) -> None:
    guessed = asked.before.game
    for number in range(asked.count):
        if not number % _PLAY_OUTS_PER_GUESS:
            samples = _SAMPLES // (guessed.players - 1) if number else _FIRST_SAMPLES
            _guess_hands(asked.before, samples, hands, valuation, weights.likeness, search)
        shuffle_stock(guessed)
        for move in range(asked.moves):
            copy(asked.after[move], playing.deal)
            _copy_hidden_cards(guessed, playing.deal.game)
            if asked.drawing and not playing.deal.draws:
                skip_card(playing.deal.game)
            result = _play_on(playing, asked, valuation, weights.value, expert, search)
            asked.margins[move][number] = result
