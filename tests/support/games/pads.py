"""A pad with no server, a random evening on one, and a plain recount of that evening."""

import json

import pytest

from kalooki import HouseRules
from kalooki.log.entries import Entry
from kalooki.log.holders import Holder
from kalooki.pads import entering, keeping
from kalooki.pads.events import PAD, PadChange
from kalooki.records import MatchTerms
from kalooki.words import KalookiError

NAMES = ["Ala", "Ola", "Ela", "Iza", "Ewa", "Jan"]


class Written:
    """A pad that is folded anew from its stored log after every change."""

    def __init__(self, names=NAMES[:3], rules=None, **terms):
        self.log = []
        self._store(
            keeping.new_pad(
                names, Holder.of_token("token"), HouseRules.of(rules), MatchTerms(**terms)
            )
        )

    def do(self, deed, *arguments):
        deed(change := PadChange(self.pad), *arguments)
        if change.events:
            self._store(change)
        return self

    def put(self, hands, number=None, ending="out", seen=None, **named):
        winner = named.get("winner", hands.index(None) if None in hands else 0)
        number = len(self.pad.deals) + 1 if number is None else number
        return self.do(entering.enter, number, winner, ending, hands, seen, named.get("later"))

    def _store(self, change):
        self.log.append(Entry(*json.loads(json.dumps(change.entry(1)))))
        self.pad = PAD.fold(self.log)
        assert self.pad == change.state


def refusal(attempt, *arguments, **named):
    with pytest.raises(KalookiError) as raised:
        attempt(*arguments, **named)
    assert raised.value.message("pl") != str(raised.value)
    return str(raised.value)


class Evening:
    """What happened at the kitchen table, in order. It knows nothing of the product."""

    def __init__(self, rng):
        self.rng, self.began, self.steps, self.undone = rng, rng.randint(2, 5), [], []
        self.terms = self.any_terms()

    def any_terms(self):
        limit = {"limit": self.rng.randint(40, 160), "rebuys": self.rng.randint(0, 2)}
        return self.rng.choice([{}, {"deals": self.rng.randint(2, 9)}, limit, limit])

    def recount(self):
        """Totals, places, each counted deal's penalties, who is in, and whether it is over."""
        totals, gone, bought = [0] * self.began, {}, []
        rows, played, limit = [], 0, self.terms.get("limit")

        def still_in():
            return [seat for seat in range(len(totals)) if seat not in gone]

        def is_over():
            return len(still_in()) < 2 or played >= self.terms.get("deals", 10**6)

        for step in self.steps:
            if step["kind"] == "joins":
                late = is_over()
                totals.append(0 if late else max(totals[seat] for seat in still_in()))
                gone |= {len(totals) - 1: -1} if late else {}
            elif is_over():
                continue
            elif step["kind"] == "leaves":
                gone.setdefault(step["seat"], played)
            else:
                extra = 25 * (step["ending"] == "kalooki")
                scored = [s for s in still_in() if step["winner"] not in (None, s)]
                rows.append(dict.fromkeys(still_in(), 0))
                for seat in scored:
                    rows[-1][seat] = step["hands"][seat] + extra
                    totals[seat] += rows[-1][seat]
                played += step["winner"] is not None
                safe = [totals[s] for s in still_in() if limit is None or totals[s] <= limit]
                for seat in [s for s in still_in() if limit is not None and totals[s] > limit]:
                    if len(safe) > 1 and bought.count(seat) < self.terms["rebuys"]:
                        totals[seat], bought = max(safe), [*bought, seat]
                    else:
                        gone[seat] = played
        marks = [(-gone.get(seat, played + 1), total) for seat, total in enumerate(totals)]
        places = [1 + sum(other < mark for other in marks) for mark in marks]
        penalties = [[row.get(seat) for seat in range(len(totals))] for row in rows]
        return totals, places, penalties, still_in(), is_over()

    @property
    def deals(self):
        return [step for step in self.steps if step["kind"] == "deal"]

    def any_deal(self, seats):
        """Everyone has a hand, which the pad is told only if it counts."""
        ending = self.rng.choice(["out"] * 6 + ["kalooki", "void"])
        winner = None if ending == "void" else self.rng.choice(seats)
        hands = [self.rng.randint(2, 60) for _ in range(10)]
        return {"kind": "deal", "winner": winner, "ending": ending, "hands": hands}

    def go_on(self, written):
        """Something happens, and is written down."""
        totals, _, penalties, playing, is_over = self.recount()
        kind = self.rng.choice(
            ["deal"] * 6 + ["joins", "leaves", "correct", "correct", "terms", "undo", "redo"]
        )
        pad, step = written.pad, None
        if kind == "correct" and penalties:
            self._correct(written, self.rng.randrange(len(penalties)), penalties)
        elif kind == "terms" and (terms := self.any_terms()).get("deals", 99) >= pad.match.played:
            self.terms = terms
            self._with_later(
                lambda later: written.do(keeping.set_terms, MatchTerms(**terms), later)
            )
        elif kind == "undo" and self.steps:
            written.do(keeping.undo, pad.steps, pad.version)
            self.undone.append(self.steps.pop())
        elif is_over:
            return
        elif kind == "redo" and self.undone:
            self._redo(written)
        elif kind == "joins" and len(playing) < 6 and len(totals) < 10:
            written.do(keeping.join, f"Guest {len(totals)}", None)
            step = {"kind": "joins"}
        elif kind == "leaves":
            written.do(keeping.leave, seat := self.rng.choice(playing))
            step = {"kind": "leaves", "seat": seat}
        else:
            self._put(written, step := self.any_deal(playing), playing, None)
        if step:
            self.steps.append(step)
            self.undone = self.undone[: len(written.pad.undone)]

    def _redo(self, written):
        playing = self.recount()[3]
        step, lacking = self.undone[-1], []
        if step["kind"] == "deal" and step["winner"] is not None:
            entered = written.pad.undone[-1]
            lacking = [s for s in playing if s != step["winner"] and entered.hand_of(s) is None]
        redo = written.do, keeping.redo, written.pad.steps + 1, written.pad.version
        # Since it was undone, a correction may have brought someone back in.
        if lacking or (step["kind"] == "joins" and len(playing) > 5):
            refusal(*redo)
        else:
            redo[0](*redo[1:])
            self.steps.append(self.undone.pop())

    def _correct(self, written, place, penalties):
        seats = [seat for seat, points in enumerate(penalties[place]) if points is not None]
        old, new = self.deals[place], self.any_deal(seats)
        kept = {seat: hand for seat, hand in enumerate(old["hands"]) if seat not in seats}
        old |= new | {"hands": [kept.get(seat, hand) for seat, hand in enumerate(new["hands"])]}
        self._with_later(lambda later: self._put(written, old, seats, place + 1, later))

    @staticmethod
    def _put(written, deal, seats, number, later=None):
        losers = [seat for seat in seats if deal["winner"] not in (None, seat)]
        hands = [deal["hands"][s] if s in losers else None for s in range(len(written.pad.names))]
        written.put(hands, number, deal["ending"], winner=deal["winner"], later=later)

    def _with_later(self, write):
        """Answers each question about a hand that is missing."""
        later = []
        for _ in range(100):
            try:
                return write(later)
            except KalookiError as error:
                if error.words.key != "pad.missing-hand":
                    raise
                number, seat = (error.words.values[key] for key in ("number", "seat"))
                hand = self.deals[number - 1]["hands"][seat]
                later.append({"number": number, "seat": seat, "hand": hand})
        raise AssertionError("the questions do not end")


def random_evening(rng, length):
    """Yields it after each thing that happens."""
    evening = Evening(rng)
    written = Written(NAMES[: evening.began], **evening.terms)
    for _ in range(length):
        evening.go_on(written)
        yield evening, written
