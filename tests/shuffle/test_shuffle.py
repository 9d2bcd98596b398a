from collections import Counter
from itertools import permutations

from kalooki import Deal
from kalooki.cards import spaced
from kalooki.shuffle import (
    below,
    commitment,
    deal_key,
    first_seat,
    seed_key,
    shuffled,
    shuffled_pack,
)


def chi_squared(shuffle):
    """Over the 24 orders of four cards: a fair shuffle passes 49.7 once in a thousand."""
    seen = Counter(shuffle(seed_key(seed)) for seed in range(12_000))
    return sum((seen[order] - 500) ** 2 / 500 for order in permutations(range(4)))


def test_the_shuffle_is_uniform():
    assert chi_squared(lambda key: shuffled(range(4), key, "pack")) < 49.7


def test_the_same_test_catches_the_classic_biased_shuffle():
    def swap_with_any(key):
        order = list(range(4))
        for place in range(4):
            other = key[place] % 4
            order[place], order[other] = order[other], order[place]
        return tuple(order)

    assert chi_squared(swap_with_any) > 200


def test_a_card_lands_anywhere_in_the_whole_pack():
    seen = Counter(shuffled(range(106), seed_key(seed), "pack").index(0) for seed in range(5300))
    assert sum((seen[place] - 50) ** 2 / 50 for place in range(106)) < 155.5


def test_numbers_that_would_bias_are_skipped():
    assert below(3, iter([2**32 - 1, 2**32 - 2])) == 2


def test_cuts_cannot_be_shifted_between_seats():
    assert deal_key(b"s", ["ab", "c"]) != deal_key(b"s", ["a", "bc"])


def test_the_published_vector():
    secret = bytes(range(32))
    key = deal_key(secret, ["Ala", "żółw", ""])
    assert commitment(secret) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert key.hex() == "8a900c408d4059c07c9045fe94af614c9e35aaef7aa2d8c4f6d1b467ec43f32a"
    assert spaced(shuffled_pack(key, 2)[:13]) == "10d Ah 6h Jh As 7c 5h 10s 5s 5s Jd 10c 3c"
    assert first_seat(key, 3) == 2


def test_a_seed_gives_the_same_cards_for_good():
    assert spaced(Deal.shuffled(seed=7).hands[0]) == "8c Jc 9d 10d Jd Kd 4h 6h Qh 2s Js Ks As"
