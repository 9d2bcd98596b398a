"""Playing whole deals in compiled code. The players still see only a `PackedView`."""

from kalooki.cards import HAND_SIZE, MOST_TURNS
from kalooki.engine.runtime.compiling import copy, kernel
from kalooki.engine.solver.heuristics import Choice, plays_eagerly, takes_eagerly
from kalooki.engine.solver.laying import lay_down
from kalooki.engine.solver.search import Search
from kalooki.engine.state.game import KALOOKI, OUT, RUNNING, VOID, Game
from kalooki.engine.state.interface import ALL_CARDS, JOKER, RECENT, PackedView, Rival
from kalooki.engine.state.limits import MOST_RIVALS, NATURAL_CARDS
from kalooki.engine.state.view import (
    add_card,
    hand_points,
    hand_size,
    mark_seen,
    penalty_for,
    remove_card,
    winners_bonus,
)


@kernel
def random_below(game: Game, bound: int) -> int:
    """A 64-bit linear congruential generator. It is for simulations, and never for real games."""
    game.random = game.random * 6364136223846793005 + 1442695040888963407
    return (game.random >> 32 & 0xFFFFFFFF) * bound >> 32


@kernel
def shuffle_stock(game: Game) -> None:
    for place in range(game.stock_size - 1, 0, -1):
        other = random_below(game, place + 1)
        game.stock[place], game.stock[other] = game.stock[other], game.stock[place]


@kernel
def _bit(card: int) -> int:
    return 0 if card == JOKER else 1 << card


@kernel
def _pushed(recent: int, card: int) -> int:
    """Add a card to a rival's recent `throws` or `passes`."""
    return (recent << 8 | card) & (1 << 8 * RECENT) - 1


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
def _add_to_pile(game: Game, card: int) -> None:
    game.pile[game.pile_size] = card
    game.pile_size += 1
    _show(game, _bit(card), card == JOKER)


@kernel
def _forget(seat: Rival, cards: int, jokers: int) -> None:
    """Remove cards that a player has just played from those that they are known to hold."""
    seat.known = (seat.known & ~cards) | (seat.known_twice & cards)
    seat.known_twice &= ~cards
    seat.known_jokers = max(0, seat.known_jokers - jokers)


@kernel
def _put_down(game: Game, cards: int, jokers: int) -> None:
    _show(game, cards, jokers)
    _forget(game.seats[game.to_move], cards, jokers)


@kernel
def _store_hand(game: Game, view: PackedView, player: int) -> None:
    game.once[player], game.twice[player] = view.once, view.twice
    game.jokers[player], game.seats[player].size = view.jokers, hand_size(view)


@kernel
def deal_cards(game: Game, view: PackedView, first: int) -> None:
    """Shuffle and deal for `game.players`, under the rules in `view`."""
    game.to_move, game.turns, game.restocks, game.ending = first, 0, 0, RUNNING
    game.stock_size, game.pile_size, view.melds = NATURAL_CARDS + view.rules.jokers, 0, 0
    for place in range(game.stock_size):
        suit, rank = place // 13 % 4, place % 13 + 2
        game.stock[place] = 16 * suit + rank if place < NATURAL_CARDS else JOKER
    shuffle_stock(game)
    game.hidden, game.hidden_twice, game.hidden_jokers = ALL_CARDS, ALL_CARDS, view.rules.jokers
    for player in range(game.players):
        view.once = view.twice = view.jokers = 0
        for _ in range(HAND_SIZE):
            game.stock_size -= 1
            add_card(view, game.stock[game.stock_size])
        copy(game.nobody, game.seats[player])
        _store_hand(game, view, player)
        game.penalties[player] = 0
    game.stock_size, game.upturned = game.stock_size - 1, 1
    _add_to_pile(game, game.stock[game.stock_size])


@kernel
def _rule_out(view: PackedView, once: int, twice: int, jokers: int) -> None:
    """Remove these cards from the live ones."""
    view.live = (view.live & ~once) | (view.live_twice & ~twice)
    view.live_twice &= ~once
    view.live_jokers -= jokers


@kernel
def fill_view(game: Game, view: PackedView, player: int) -> None:
    """Fill the view with what one player may know."""
    view.once, view.twice, view.jokers = game.once[player], game.twice[player], game.jokers[player]
    view.opened, view.top = game.seats[player].opened, game.pile[game.pile_size - 1]
    view.live, view.live_twice = game.hidden, game.hidden_twice
    view.live_jokers = game.hidden_jokers
    _rule_out(view, view.once, view.twice, view.jokers)
    view.turns, view.stock, view.others = game.turns, game.stock_size, game.players - 1
    for place in range(MOST_RIVALS):
        rival, other = view.rivals[place], (player + 1 + place) % game.players
        copy(game.seats[other] if place < view.others else game.nobody, rival)
        _rule_out(view, rival.known, rival.known_twice, rival.known_jokers)
    view.unseen, view.unseen_twice = view.live, view.live_twice
    view.unseen_jokers, view.restocks = view.live_jokers, game.restocks
    if game.restocks:
        view.live &= game.restocked
        view.live_twice &= game.restocked_twice
        view.live_jokers = min(view.live_jokers, game.restocked_jokers)


@kernel
def draw(game: Game, view: PackedView) -> None:
    if game.turns:
        seat = game.seats[game.to_move]
        seat.passed, seat.passes = seat.passed | _bit(view.top), _pushed(seat.passes, view.top)
    game.stock_size -= 1
    view.stock -= 1
    add_card(view, game.stock[game.stock_size])
    mark_seen(view, game.stock[game.stock_size])


@kernel
def take(game: Game) -> None:
    """Take the top discard. The caller has already added it to the hand in the view."""
    game.pile_size -= 1
    card, seat = game.pile[game.pile_size], game.seats[game.to_move]
    _hide(game, card)
    game.upturned &= game.pile_size > 0
    seat.takes += 1
    seat.known_twice |= seat.known & _bit(card)
    seat.known |= _bit(card)
    seat.known_jokers += card == JOKER


@kernel
def skip_card(game: Game) -> None:
    """Move the stock's top card to the bottom. After a take, later draws are then as if it drew."""
    passed = game.stock[game.stock_size - 1]
    for place in range(game.stock_size - 1, 0, -1):
        game.stock[place] = game.stock[place - 1]
    game.stock[0] = passed


@kernel
def score(game: Game, view: PackedView, winner: int) -> None:
    rules, kalooki = view.rules, game.ending == KALOOKI
    for player in range(game.players):
        fill_view(game, view, player)
        paid = penalty_for(rules, float(hand_points(view)), view.opened, kalooki)
        game.penalties[player] = int(paid)
    game.penalties[winner] = -winners_bonus(rules, kalooki)


@kernel
def _restock(game: Game) -> None:
    game.restocks, game.stock_size = 1, game.pile_size - 1
    game.restocked = game.restocked_twice = game.restocked_jokers = 0
    for place in range(game.stock_size):
        card = game.stock[place] = game.pile[place]
        _hide(game, card)
        if place >= game.upturned:
            game.restocked_twice |= game.restocked & _bit(card)
            game.restocked |= _bit(card)
            game.restocked_jokers += card == JOKER
    game.pile[0], game.pile_size = game.pile[game.stock_size], 1
    shuffle_stock(game)


@kernel
def end_turn(game: Game, search: Search, view: PackedView, choice: Choice) -> None:
    player, state, seat = game.to_move, choice.state, game.seats[game.to_move]
    once, twice, jokers, was_opened = view.once, view.twice, view.jokers, view.opened
    lay_down(search, state, view)
    _put_down(game, (once ^ view.once) | (twice ^ view.twice), jokers - view.jokers)
    _put_down(game, twice & ~view.once, 0)
    remove_card(view, choice.discard)
    _forget(seat, _bit(choice.discard), choice.discard == JOKER)
    _add_to_pile(game, choice.discard)
    _store_hand(game, view, player)
    seat.opened, seat.quiet = view.opened, 0 if state else seat.quiet + 1
    seat.thrown |= _bit(choice.discard)
    seat.throws = _pushed(seat.throws, choice.discard)
    game.turns += 1
    if not seat.size:
        game.ending = OUT if was_opened else KALOOKI
        score(game, view, player)
        return
    game.to_move = (player + 1) % game.players
    if game.turns >= MOST_TURNS or (not game.stock_size and game.restocks):
        game.ending = VOID
    elif not game.stock_size:
        _restock(game)


@kernel
def eager_turn(
    game: Game, search: Search, view: PackedView, scratch: PackedView, choice: Choice
) -> bool:
    """Play one turn as the eager player does. Returns whether it began with a take."""
    fill_view(game, view, game.to_move)
    taking = takes_eagerly(search, view, scratch, choice)
    if taking:
        take(game)
    else:
        draw(game, view)
        plays_eagerly(search, view, scratch, choice)
    end_turn(game, search, view, choice)
    return taking


@kernel
def margin(game: Game, player: int) -> float:
    """The other players' mean penalty, minus this player's."""
    total = 0
    for other in range(game.players):
        total += game.penalties[other]
    own = game.penalties[player]
    return float((total - own) / (game.players - 1) - own)


@kernel
def play_deals(
    game: Game, search: Search, view: PackedView, scratch: PackedView, choice: Choice, deals: int
) -> int:
    """Play whole deals between eager players. Returns the number of turns."""
    turns = 0
    for number in range(deals):
        deal_cards(game, view, number % game.players)
        while game.ending == RUNNING:
            eager_turn(game, search, view, scratch, choice)
        turns += game.turns
    return turns
