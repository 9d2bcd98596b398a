"""Whole deals without Python objects. Policies still see only a `Seat`."""

from typing import Annotated, Any

from kalooki.engine.bits import ALL_CARDS, JOKER
from kalooki.engine.compiling import kernel
from kalooki.engine.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.plays import Search
from kalooki.engine.reach import lay_down
from kalooki.engine.seat import Seat, give_up, hand_points, hand_size, receive, see

RUNNING, OUT, KALOOKI, VOID = range(4)
MOST_TURNS = 400


class Game:
    """A deal. Its rules and its table stay in the `Seat` through which each player looks at it."""

    random: int
    players: int
    to_move: int
    turns: int
    restocks: int
    ending: int
    # Both piles have their top last.
    stock_size: int
    pile_size: int
    stock: Annotated[Any, "i8", 108]
    pile: Annotated[Any, "i8", 108]
    once: Annotated[Any, "i8", 4]
    twice: Annotated[Any, "i8", 4]
    jokers: Annotated[Any, "i8", 4]
    sizes: Annotated[Any, "i8", 4]
    opened: Annotated[Any, "i8", 4]
    quiet: Annotated[Any, "i8", 4]
    thrown: Annotated[Any, "i8", 4]
    penalties: Annotated[Any, "i8", 4]
    # The cards that are neither on the table nor in the discard pile.
    hidden: int
    hidden_twice: int
    hidden_jokers: int


@kernel
def random_below(game: Game, bound: int) -> int:
    """A 64-bit congruential generator: quick, and good enough for playouts but not for tables."""
    game.random = game.random * 6364136223846793005 + 1442695040888963407
    return (game.random >> 32 & 0xFFFFFFFF) * bound >> 32


@kernel
def shuffle_stock(game: Game) -> None:
    for place in range(game.stock_size - 1, 0, -1):
        other = random_below(game, place + 1)
        game.stock[place], game.stock[other] = game.stock[other], game.stock[place]


@kernel
def _hide(game: Game, card: int) -> None:
    if card == JOKER:
        game.hidden_jokers += 1
    else:
        game.hidden_twice |= game.hidden & 1 << card
        game.hidden |= 1 << card


@kernel
def _show(game: Game, cards: int, jokers: int) -> None:
    game.hidden = (game.hidden & ~cards) | (game.hidden_twice & cards)
    game.hidden_twice &= ~cards
    game.hidden_jokers -= jokers


@kernel
def _throw(game: Game, card: int) -> None:
    game.pile[game.pile_size] = card
    game.pile_size += 1
    _show(game, 0 if card == JOKER else 1 << card, card == JOKER)


@kernel
def _keep_hand(game: Game, seat: Seat, player: int) -> None:
    game.once[player], game.twice[player] = seat.once, seat.twice
    game.jokers[player], game.sizes[player] = seat.jokers, hand_size(seat)


@kernel
def deal_cards(game: Game, seat: Seat, first: int) -> None:
    """Shuffle and deal for `game.players`, under the rules in `seat`."""
    game.to_move, game.turns, game.restocks, game.ending = first, 0, 0, RUNNING
    game.stock_size, game.pile_size, seat.melds = 104 + seat.pack_jokers, 0, 0
    for place in range(game.stock_size):
        game.stock[place] = JOKER if place >= 104 else place % 52 // 13 * 16 + place % 13 + 2
    shuffle_stock(game)
    game.hidden, game.hidden_twice, game.hidden_jokers = ALL_CARDS, ALL_CARDS, seat.pack_jokers
    for player in range(game.players):
        seat.once = seat.twice = seat.jokers = 0
        for _ in range(13):
            game.stock_size -= 1
            receive(seat, game.stock[game.stock_size])
        _keep_hand(game, seat, player)
        game.opened[player] = game.quiet[player] = game.thrown[player] = 0
        game.penalties[player] = 0
    game.stock_size -= 1
    _throw(game, game.stock[game.stock_size])


@kernel
def look(game: Game, seat: Seat, player: int) -> None:
    """Fill the seat with what one player may know."""
    seat.once, seat.twice, seat.jokers = game.once[player], game.twice[player], game.jokers[player]
    seat.opened, seat.top = game.opened[player], game.pile[game.pile_size - 1]
    seat.live = (game.hidden & ~seat.once) | (game.hidden_twice & ~seat.twice)
    seat.live_twice, seat.live_jokers = (
        game.hidden_twice & ~seat.once,
        game.hidden_jokers - seat.jokers,
    )
    seat.turns, seat.stock, seat.others = game.turns, game.stock_size, game.players - 1
    for place in range(3):
        other = (player + 1 + place) % game.players
        present = place < seat.others
        seat.sizes[place], seat.quiet[place] = (
            game.sizes[other] * present,
            game.quiet[other] * present,
        )
        seat.others_opened[place] = game.opened[other] * present
    seat.thrown = game.thrown[(player + 1) % game.players]


@kernel
def draw(game: Game, seat: Seat) -> None:
    game.stock_size -= 1
    seat.stock -= 1
    receive(seat, game.stock[game.stock_size])
    see(seat, game.stock[game.stock_size])


@kernel
def take(game: Game) -> None:
    """The policy has already put the card in the seat's hand."""
    game.pile_size -= 1
    _hide(game, game.pile[game.pile_size])


@kernel
def _score(game: Game, seat: Seat, winner: int) -> None:
    for player in range(game.players):
        look(game, seat, player)
        bonus = seat.bonus if game.ending == KALOOKI else 0
        game.penalties[player] = 0 if player == winner else hand_points(seat) + bonus


@kernel
def _restock(game: Game) -> None:
    game.restocks, game.stock_size = 1, game.pile_size - 1
    for place in range(game.stock_size):
        game.stock[place] = game.pile[place]
        _hide(game, game.pile[place])
    game.pile[0], game.pile_size = game.pile[game.stock_size], 1
    shuffle_stock(game)


@kernel
def end_turn(game: Game, search: Search, seat: Seat, choice: Choice) -> None:
    player, state = game.to_move, choice.state
    once, twice, jokers, was_opened = seat.once, seat.twice, seat.jokers, seat.opened
    lay_down(search, state, seat)
    _show(game, (once ^ seat.once) | (twice ^ seat.twice), jokers - seat.jokers)
    _show(game, twice & ~seat.once, 0)
    give_up(seat, choice.discard)
    _throw(game, choice.discard)
    _keep_hand(game, seat, player)
    game.opened[player] = seat.opened
    game.quiet[player] = 0 if state else game.quiet[player] + 1
    game.thrown[player] |= 0 if choice.discard == JOKER else 1 << choice.discard
    game.turns += 1
    if not game.sizes[player]:
        game.ending = OUT if was_opened else KALOOKI
        _score(game, seat, player)
        return
    game.to_move = (player + 1) % game.players
    if game.turns >= MOST_TURNS or (not game.stock_size and game.restocks):
        game.ending = VOID
    elif not game.stock_size:
        _restock(game)


@kernel
def eager_turn(game: Game, search: Search, seat: Seat, scratch: Seat, choice: Choice) -> bool:
    """One turn by the playout policy. True if it began with a take."""
    look(game, seat, game.to_move)
    taking = takes_eagerly(search, seat, scratch, choice)
    if taking:
        take(game)
    else:
        draw(game, seat)
        plays_eagerly(search, seat, scratch, choice)
    end_turn(game, search, seat, choice)
    return taking


@kernel
def margin(game: Game, player: int) -> float:
    """The others' mean penalty, less this player's."""
    total = 0
    for other in range(game.players):
        total += game.penalties[other]
    own = game.penalties[player]
    return float((total - own) / (game.players - 1) - own)


@kernel
def play_deals(
    game: Game, search: Search, seat: Seat, scratch: Seat, choice: Choice, deals: int
) -> int:
    """Self-play by the playout policy. Returns the number of turns."""
    turns = 0
    for number in range(deals):
        deal_cards(game, seat, number % game.players)
        while game.ending == RUNNING:
            eager_turn(game, search, seat, scratch, choice)
        turns += game.turns
    return turns
