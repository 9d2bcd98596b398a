"""Reading steps and turns, in English or Polish."""

import re

from kalooki.cards import Add, Discard, Draw, Lay, Move, Refusal, Step, Swap, Take
from kalooki.notation.cards import added_pieces, is_one_card, meld_pieces, parse_card, parse_cards
from kalooki.notation.text import as_typed, check_size, cut_as_typed, plain, reader
from kalooki.notation.vocabulary import ALL_JOKERS, any_of, meanings
from kalooki.notation.whole_cards import whole_cards

_VERBS = meanings(
    {
        "draw": "draw dobierz dobrac dobieram dobiore ciagnij ciagne pociagnij",
        "take": "take wez wziac biore bierz wezme zabierz zabieram",
        "meld": "meld lay wyloz wylozyc wykladam wyloze wykladaj",
        "add": "add build doloz dolozyc dokladam doloze dokladaj dodaj dodac dodaje",
        "swap": "swap exchange replace reclaim wymien wymienic wymieniam odzyskaj odzyskuje"
        " zamien zamienic zamieniam podmien podmienic podmieniam",
        "discard": "discard throw drop odrzuc odrzucic odrzucam odrzuce wyrzuc wyrzucic wyrzucam"
        " zrzuc zrzucam rzuc rzucam",
    }
) | {
    "pick up": "take",
    "lay down": "meld",
    "put down": "meld",
    "lay off": "add",
    "throw away": "discard",
    "throw out": "discard",
}
_THEN = "(?:and|then|i|oraz|potem|nastepnie|a potem|a nastepnie)"
_MOST_PARTS = 64  # no turn has this many steps, so longer input is not repaired
_EDGE = ' .,:;!"'
_VERB = re.compile(rf"[{_EDGE}]*(?:{_THEN} ){{0,2}}({any_of(_VERBS)})(?![a-z])[ :,]*")
_LATER_VERB = re.compile(rf"(?:\b{_THEN} ){{0,2}}(?<![a-z])({any_of(_VERBS)})(?![a-z])")
# `meld`, `draw` and `discard` are nouns too.
_BEFORE_NOUN = re.compile(r"\b(?:to|on|onto|in|into|from|the|top|first|second|third|\d+[a-z]{2}) $")
_AFTER_NOUN = re.compile(rf" pile| ?[,.]| {_THEN} ")

_SOURCE = re.compile(
    r"(?:(?:a |the |one )?(?:top )?(?:card|karte) ?)?(?:(?:from|off|of|ze?) )?(?:the )?(?:top )?"
    r"(?:(?P<stock>stock|stock ?pile|deck|pack|draw pile|talii)"
    r"|(?P<discards>discards?|discard pile|stosu|odrzucona|odrzuconych))?"
)
_ORDINALS = meanings(
    {
        1: "first one pierwszego pierwszym",
        2: "second two drugiego drugim",
        3: "third three trzeciego trzecim",
        4: "fourth four czwartego czwartym",
        5: "fifth five piatego piatym",
        6: "sixth six szostego szostym",
        7: "seventh seven siodmego siodmym",
        8: "eighth eight osmego osmym",
        9: "ninth nine dziewiatego dziewiatym",
        10: "tenth ten dziesiatego dziesiatym",
    }
)
_MELD = "(?:meld|run|set|ukladu|ukladzie|sekwensu|sekwensie|kompletu|komplecie)"
_TARGET = (
    r"(?:(?<![a-z])(?:to|on|onto|in|into|from|at|do|w|we|na|z)|-?>|#) ?"
    rf"(?:the )?(?:{_MELD} )?(?:(?:number|no|numer|nr)\.? ?)?#?"
    rf"(-?[0-9]{{1,9}}|(?<![a-z]){any_of(_ORDINALS)})(?:st|nd|rd|th)?(?:\.? {_MELD})?"
)
_TARGET_LAST = re.compile(f"{_TARGET}$")
_TARGET_FIRST = re.compile(f"{_TARGET}[ :,]+")
_BARE_NUMBER = re.compile(" ([0-9]{1,2})$")
_THE_JOKER = f"(?:the |a )?{any_of(ALL_JOKERS)}"
_JOKER_FIRST = re.compile(f"{_THE_JOKER} (?:for|with|na|za) ")
_JOKER_LAST = re.compile(f" (?:for|with|na|za|z) {_THE_JOKER} ?$")


def split_steps(text: str) -> list[str]:
    """Split a turn into the text of its steps.

    A faulty step is not refused here, because the referee must report the first fault in the turn.
    """
    check_size(text)
    parts = [part for part in re.split("[;；\n]", text) if part.strip(" \t\r\xa0\ufeff\u200b")]
    if len(parts) > _MOST_PARTS:
        return parts
    steps: list[str] = []
    listing = False  # whether semicolons are separating cards, as in `meld 10s; Js; Qs`
    for part in parts:
        try:
            parse_step(part)
            steps.append(part)
            listing = False
        except Refusal:
            if is_one_card(part) and (listing := listing or _lays_one_card(steps[-1:])):
                steps[-1] += f";{part}"
            elif plain(part).strip(_EDGE):
                steps += _split_at_verbs(part)
                listing = False
    return steps


def parse_move(text: str) -> Move:
    return tuple(map(parse_step, split_steps(text)))


@reader
def parse_step(typed: str) -> Step:
    text = plain(typed).rstrip(_EDGE)
    if not (found := _VERB.match(text)):
        raise Refusal("bad-notation", "step", text=typed.strip())
    verb, start, end = _VERBS[found[1]], found.end(), len(text)
    if verb in ("draw", "take"):
        if not (source := _SOURCE.fullmatch(text, start)):
            raise Refusal("bad-notation", "source", text=typed.strip())
        return Draw() if source["stock"] or (verb == "draw" and not source["discards"]) else Take()
    if verb == "meld":
        return Lay(meld_pieces(as_typed(typed, start, end)))
    if verb == "discard":
        return Discard(parse_card(_require_cards(as_typed(typed, start, end))))
    if target := _TARGET_LAST.search(text, start):
        end = target.start()
    elif target := _TARGET_FIRST.match(text, start):
        start = target.end()
    elif (target := _BARE_NUMBER.search(text, start)) and whole_cards(text[start : target.start()]):
        end = target.start()
    else:
        raise Refusal("bad-notation", "number", text=typed.strip())
    number = _ORDINALS.get(target[1]) or int(target[1])
    if verb == "add":
        return Add(added_pieces(as_typed(typed, start, end)), number)
    if joker := _JOKER_FIRST.match(text, start, end):
        start = joker.end()
    elif joker := _JOKER_LAST.search(text, start, end):
        end = joker.start()
    return Swap(parse_cards(_require_cards(as_typed(typed, start, end))), number)


def _require_cards(typed: str) -> str:
    if not parse_cards(typed):
        raise Refusal("bad-notation", "no-cards")
    return typed


def _lays_one_card(last: list[str]) -> bool:
    try:
        return any(isinstance(s, Lay) and len(s.pieces) == 1 for s in map(parse_step, last))
    except Refusal:
        return False


def _split_at_verbs(typed: str) -> list[str]:
    """Split steps that have no semicolons between them: `take, meld 5 6 7 kier and discard 4c`."""
    text = plain(typed)
    starts = [
        verb.start()
        for verb in list(_LATER_VERB.finditer(text))[1:]
        if not _BEFORE_NOUN.search(text, max(0, verb.start(1) - 10), verb.start(1))
        and not (verb[1] == "discard" and _AFTER_NOUN.match(text, verb.end()))
    ]
    return cut_as_typed(typed, starts)
