import subprocess
import sys

import kalooki
from kalooki import Deal, HouseRules, Position, parse_cards, parse_meld, run_arena
from kalooki.cards import full_pack
from kalooki.players import best_melds, fallback


def test_the_library_the_players_and_the_coach_import_the_standard_library_alone():
    code = (
        "import sys; before = set(sys.modules)\n"
        "import kalooki, kalooki.players, kalooki.coach.hints, kalooki.coach.review\n"
        "kalooki.players.weights.packed_weights()\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert loaded - sys.stdlib_module_names == {"kalooki"}
    assert not loaded & {"multiprocessing", "subprocess"}


def test_every_public_name_is_there():
    assert set(kalooki.__all__) <= set(dir(kalooki))
    assert all(callable(getattr(kalooki, name)) for name in kalooki.__all__)


def test_rules_may_be_a_dict_everywhere():
    rules, hand = {"low_ace": True, "opening": 1}, parse_cards("Ah 2h 3h")
    packed = Deal.from_pack(full_pack(2), key=b"", players=2, first=0, rules=rules)
    for holder in (Deal.shuffled(rules=rules), packed, Position(hand=hand, rules=rules)):
        assert holder.rules == HouseRules(**rules)
    assert best_melds(hand, rules) == [parse_meld("Ah 2h 3h", rules)]
    as_dict, as_rules = (
        run_arena([fallback, "normal"], deals=2, rules=each)
        for each in (rules, HouseRules(**rules))
    )
    assert as_dict == as_rules
