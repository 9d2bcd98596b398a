"""What the page knows without asking. Its build runs this module, and keeps the JSON."""

import json
from dataclasses import asdict
from typing import Any, get_args

from kalooki.cards import HAND_SIZE, MOST_PLAYERS
from kalooki.cards.house_rules import OPTIONS, PRESETS
from kalooki.coach.review import COSTS_A_TURN
from kalooki.pads.pad import MOST_NAMES, MOST_SEATS
from kalooki.pads.players import PERSON
from kalooki.people.messages import LONGEST_MESSAGE, Phrase
from kalooki.people.person import FACES
from kalooki.players import LEVELS
from kalooki.players.levels import CHARACTERS
from kalooki.records import LARGEST_RECORD
from kalooki.rules.match_score import MOST_REBUYS
from kalooki.service.callers import MINE
from kalooki.service.requests.api import DEALS, LIMITS
from kalooki.tables.pace import MOST_DAYS
from kalooki.words import LANGUAGES


def facts() -> dict[str, Any]:
    return {
        "hand_size": HAND_SIZE,
        "most_players": MOST_PLAYERS,
        "most_names": MOST_NAMES,
        "most_seats": MOST_SEATS,
        "member_key": PERSON,
        "languages": LANGUAGES,
        "levels": LEVELS,
        "costs_a_turn": COSTS_A_TURN,
        "characters": CHARACTERS,
        "largest_record": LARGEST_RECORD,
        "options": [asdict(option) for option in OPTIONS.values()],
        "presets": [{"name": name, **asdict(preset)} for name, preset in PRESETS.items()],
        "most_rebuys": MOST_REBUYS,
        "lengths": {
            "deals": {"default": 5, **asdict(DEALS)},
            "limit": {"default": 150, **asdict(LIMITS)},
        },
        "faces": list(FACES),
        "mine": MINE,
        "most_days": MOST_DAYS,
        "phrases": get_args(Phrase),
        "longest_message": LONGEST_MESSAGE,
        "clocks": [30, 60, 120, 300],
    }


if __name__ == "__main__":
    print(json.dumps(facts()))
