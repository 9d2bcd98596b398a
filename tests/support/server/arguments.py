"""A valid value for each argument of a request, for tests that try every route."""

from datetime import UTC, datetime

TODAY = str(datetime.now(UTC).date())
# What a request takes beside its place and its token. Each is what an insider could rightly send.
USUAL = {
    "name": "X", "names": ["A", "B"], "friends": [], "seats": ["human", "human"], "rules": {},
    "deals": None, "limit": None, "rebuys": 0, "seat": 0, "deal": 1, "turn": 1, "turns": 0,
    "moves": [], "move": "draw", "number": 1, "cut": "cut", "level": "easy", "allowed": True,
    "agreed": True, "how": "now", "new": True, "days": 1, "text": "Hej", "phrase": None, "most": 5,
    "winner": 0, "ending": "out",
    "hands": [None, 5], "version": 1, "step": 1, "later": [], "extra": False, "player": "key",
    "people": None, "players": None, "closed": True, "language": "en",
    "separator": ",", "year": 0, "forget": [], "which": "games", "kind": "phone", "day": TODAY,
    "admin": None, "former": [],
}  # fmt: skip
