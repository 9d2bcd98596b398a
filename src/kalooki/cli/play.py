"""`kalooki play`."""

import contextlib
from typing import Annotated

from kalooki.cards import DRAW, MOST_PLAYERS, Move, Refusal, move_text, spaced
from kalooki.cli.drawing import show, show_table
from kalooki.cli.options import RulesOption, argument, get_ready, house_rules, option
from kalooki.cli.replay import result_line
from kalooki.cli.terminal import CommandError, language, standard_input, worded
from kalooki.coach.hints import advise
from kalooki.coach.story import story_of
from kalooki.notation import parse_move, split_steps
from kalooki.notation.text import LONGEST, plain
from kalooki.players import LEVELS, choose
from kalooki.rules import Deal, Draft, start_draft
from kalooki.rules.scoring import penalty_of
from kalooki.words import LANGUAGES, Message

# What may be typed besides steps. Like the steps, it is understood in every language.
_WORDS = {
    plain(word): meaning
    for meaning in ("undo", "hint", "help", "quit", "accept", "yes")
    for each in LANGUAGES
    for word in Message(f"cli.play.typed.{meaning}").text(each).split()
}

_OPPONENTS = {"most": MOST_PLAYERS - 1, "levels": ", ".join(LEVELS)}


class _Quit(Exception):
    """The player has had enough, or their input has ended."""


def command(
    opponents: Annotated[list[str] | None, argument("cli.play.opponents", _OPPONENTS)] = None,
    seed: Annotated[int | None, option("cli.play.seed")] = None,
    rules: RulesOption = None,
) -> None:
    levels = " ".join(opponents or ["normal"]).lower().replace(",", " ").split()
    chosen = house_rules(rules)
    if not 1 <= len(levels) < MOST_PLAYERS or set(levels) - set(LEVELS):
        raise CommandError(worded("cli.play.bad-opponents", **_OPPONENTS))
    numbered = (
        f"{level} {seat}" if len(levels) > 1 else level for seat, level in enumerate(levels, 1)
    )
    names, totals = [worded("cli.play.you"), *numbered], [0] * (1 + len(levels))
    if standard_input().isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives `input` its line editing)
    with contextlib.suppress(_Quit, KeyboardInterrupt):
        for level in levels:
            get_ready(level)
        show(worded("cli.play.help"))
        first = None
        while True:
            deal = Deal.shuffled(len(names), seed=seed, rules=chosen, first=first)
            first, seed = (deal.to_move + 1) % len(names), None if seed is None else seed + 1
            _show_result(_played(deal, levels, names), names, totals)
            if _WORDS.get(plain(_ask(worded("cli.play.again")))[:1]) != "yes":
                break
    show(f"\n{worded('cli.play.thanks')}")


def _ask(prompt: str) -> str:
    if standard_input().isatty():
        try:
            return input(f"{prompt} ")
        except EOFError:
            raise _Quit from None
    print(prompt, end=" ", flush=True)
    # A file or a pipe may hold a line with no end.
    if not (line := standard_input().readline(LONGEST + 1)):
        raise _Quit
    if len(line) > LONGEST:
        raise Refusal("bad-notation", "too-long")
    return line


def _played(deal: Deal, levels: list[str], names: list[str]) -> Deal:
    while not deal.result:
        before = deal
        if seat := deal.to_move:
            deal = deal.play(choose(deal.view(seat), levels[seat - 1]))
            if deal.phase != "play":
                taken = deal.history[-1].taken
                show(f"{names[seat]}: {deal.history[-1].turn.replace('take', f'take {taken}')}")
        elif (deal := deal.play(_Prompt(deal, names).move())).phase == "play":
            show(worded("cli.play.drew", card=str(before.stock[0])))
        if deal.restocks > before.restocks:
            show(worded("cli.play.restocked"))
    return deal


class _Prompt:
    """One move, typed a step at a time. It knows the seat's view and nothing more."""

    def __init__(self, deal: Deal, names: list[str]) -> None:
        self._view, self._names = deal.view(0), names
        self._drafts: list[Move] = []  # the steps so far, after each line typed
        self._nudged = False
        self._suggested: Move | None = None

    def move(self) -> Move:
        show_table(self._view, self._draft(), self._names)
        while True:
            line = _ask(">")
            try:
                if move := self._obey(line):
                    return move
            except Refusal as refusal:
                show(f"! {refusal.message(language())}")

    def _draft(self) -> Draft:
        return start_draft(self._view).play(self._drafts[-1] if self._drafts else ())

    def _obey(self, line: str) -> Move | None:
        steps, word = split_steps(line), plain(line)
        match _WORDS.get(word, word):
            case "quit":
                raise _Quit
            case "help":
                show(worded("cli.play.help"))
            case "hint":
                self._hint()
            case "accept" if self._suggested:
                return self._suggested
            case "undo" if not self._drafts:
                show(worded("cli.play.nothing-to-undo"))
            case "undo" | "":
                del self._drafts[len(self._drafts) - bool(word) :]
                show_table(self._view, self._draft(), self._names)
            case _ if len(steps) == 1 and parse_move(line) == DRAW and not self._draft().started:
                return DRAW
            case _:
                draft = self._draft().play(steps)
                if draft.discarded:
                    return tuple(draft.steps)
                self._drafts.append(tuple(draft.steps))
                show_table(self._view, draft, self._names)
        return None

    def _hint(self) -> None:
        get_ready("expert")
        advice = advise(self._view)
        if not self._nudged:
            self._nudged = True
            return show(worded("cli.play.nudge", nudge=advice.nudge))
        self._suggested = advice.move
        show(worded("cli.play.hint", move=move_text(advice.move)))
        for reason in (advice.why, *advice.figures):
            show(f"  {reason.text(language())}")
        if (second := advice.runner_up) and second.reason:
            show(f"{worded('coach.runner-up', cost=f'{second.cost:.1f}')} {second.move}")
            for words in filter(None, (second.why, second.figures)):
                show(f"  {words.text(language())}")
        elif second:
            show(f"{worded('coach.about-as-good')} {second.move}")
        return show(worded("cli.play.accept"))


def _show_result(deal: Deal, names: list[str], totals: list[int]) -> None:
    assert deal.result
    show(f"\n{result_line(deal.result, names)}")
    if story := story_of(deal):
        show(story.text(language()))
    for seat, (hand, penalty) in enumerate(zip(deal.hands, deal.result.penalties, strict=True)):
        totals[seat] += penalty or 0
        if hand and deal.result.ending != "void":
            costs = penalty_of(hand, deal.result.ending, deal.rules)
            extras = "".join(f" {extra.text(language())}" for extra in costs.extras)
            total = f" = {costs.total}" * bool(costs.extras)
            show(f"  {names[seat]}: {spaced(hand)} = {sum(costs.cards)}{extras}{total}")
    tally = ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    show(worded("cli.play.totals", totals=tally))
