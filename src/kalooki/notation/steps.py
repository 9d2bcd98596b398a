"""Reading steps and turns, in English or Polish."""

import re
from functools import lru_cache

from kalooki.cards import Add, Discard, Draw, Lay, Move, Piece, Refusal, Step, Swap, Take
from kalooki.notation.cards import read_pieces
from kalooki.notation.text import check_size, plain

_VERB_WORDS = {
    "draw": "draw dobierz dobrac dobieram",
    "take": "take wez wziac biore",
    "meld": "meld lay wyloz wylozyc wykladam",
    "add": "add doloz dolozyc dokladam",
    "swap": "swap wymien wymienic odzyskaj",
    "discard": "discard throw odrzuc odrzucic odrzucam wyrzuc",
}
_VERBS = {word: verb for verb, words in _VERB_WORDS.items() for word in words.split()}
_VERB = re.compile(r"([a-z]+)[ :,]*(.*?)[ .,]*")
_TARGET = re.compile(
    r"(.*?)(?<![a-z])(?:to|on|in|into|do|w|we|na) ?(?:meld |ukladu |ukladzie )?#?(-?[0-9]{1,9})"
)


def split_steps(text: str) -> list[str]:
    """A turn's steps, still unread, because the first faulty one decides the refusal."""
    check_size(text)
    return [step for step in re.split("[;；\n]", text) if step.strip(" \t\r\xa0\ufeff\u200b")]


def parse_move(text: str) -> Move:
    return tuple(map(parse_step, split_steps(text)))


@lru_cache(maxsize=8192)
def parse_step(text: str) -> Step:
    found = _VERB.fullmatch(plain(text))
    verb, rest = (_VERBS.get(found[1]), found[2]) if found else (None, "")
    if verb == "draw" and rest in ("", "z talii"):
        return Draw()
    if verb == "take" and rest in ("", "ze stosu"):
        return Take()
    if verb == "meld":
        return Lay(_pieces(rest))
    if verb == "discard":
        if len(pieces := _pieces(rest)) > 1:
            raise Refusal("bad-notation", "one-card", text=rest)
        return Discard(pieces[0].card)
    if verb not in ("add", "swap"):
        raise Refusal("bad-notation", "step", text=text.strip())
    if not (target := _TARGET.fullmatch(rest)):
        raise Refusal("bad-notation", "number", text=text.strip())
    pieces, number = _pieces(target[1]), int(target[2])
    return Add(pieces, number) if verb == "add" else Swap(tuple(p.card for p in pieces), number)


def _pieces(text: str) -> tuple[Piece, ...]:
    if pieces := read_pieces(text):
        return pieces
    raise Refusal("bad-notation", "no-cards")
