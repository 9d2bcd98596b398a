"""`kalooki play`."""

import contextlib
import sys
from typing import Annotated

from kalooki.cards import MOST_PLAYERS, Draw, Refusal, move_text
from kalooki.cli.drawing import show, show_table
from kalooki.cli.options import RulesOption, argument, get_ready, house_rules, option
from kalooki.cli.replay import result_line
from kalooki.cli.terminal import Failure, language, worded
from kalooki.coach.hints import hint
from kalooki.notation import parse_step, split_steps
from kalooki.notation.text import plain
from kalooki.players import LEVELS, choose_move
from kalooki.rules import Deal, Draft, start_draft
from kalooki.words import LANGUAGES, Message

# What may be typed besides steps. Like the steps, it is understood in every language.
_WORDS = {
    plain(word): meaning
    for meaning in ("undo", "hint", "help", "quit", "accept", "yes")
    for each in LANGUAGES
    for word in Message(f"cli.play.typed.{meaning}").text(each).split()
}


def command(
    opponents: Annotated[
        list[str] | None,
        argument("cli.play.opponents"),
    ] = None,
    seed: Annotated[int | None, option("cli.play.seed")] = None,
    rules: RulesOption = None,
) -> None:
    levels, chosen = (
        " ".join(opponents or ["normal"]).lower().replace(",", " ").split(),
        house_rules(rules),
    )
    if not 1 <= len(levels) < MOST_PLAYERS or set(levels) - set(LEVELS):
        known = ", ".join(LEVELS)
        raise Failure(worded("cli.play.bad-opponents", most=MOST_PLAYERS - 1, levels=known))
    numbered = (
        f"{level} {seat}" if len(levels) > 1 else level for seat, level in enumerate(levels, 1)
    )
    names, totals = [worded("cli.play.you"), *numbered], [0] * (1 + len(levels))
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives `input` its line editing)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        for level in levels:
            get_ready(level)
        show(worded("cli.play.help"))
        first = None
        while True:
            deal = Deal.shuffled(len(names), seed=seed, rules=chosen, first=first)
            first, seed = (deal.to_move + 1) % len(names), None if seed is None else seed + 1
            _show_result(_played(deal, levels, names), names, totals)
            if _WORDS.get(plain(input(f"{worded('cli.play.again')} "))[:1]) != "yes":
                break
    show(f"\n{worded('cli.play.thanks')}")


def _played(deal: Deal, levels: list[str], names: list[str]) -> Deal:
    while not deal.result:
        before = deal
        if seat := deal.to_move:
            deal = deal.play(choose_move(deal.view(seat), levels[seat - 1]))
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
        self._lines: list[str] = []
        self._nudged = False
        self._suggested: str | None = None

    def move(self) -> str:
        show_table(self._view, self._draft(), self._names)
        while True:
            line = input("> ")
            try:
                if move := self._obey(line):
                    return move
            except Refusal as refusal:
                show(f"! {refusal.message(language())}")

    def _draft(self) -> Draft:
        return start_draft(self._view).play(";".join(self._lines))

    def _obey(self, line: str) -> str | None:
        steps, word = split_steps(line), plain(line)
        match _WORDS.get(word, word):
            case "quit":
                raise EOFError
            case "help":
                show(worded("cli.play.help"))
            case "hint":
                self._hint()
            case "accept" if self._suggested:
                return self._suggested
            case "undo" if not self._lines:
                show(worded("cli.play.nothing-to-undo"))
            case "undo" | "":
                del self._lines[len(self._lines) - bool(word) :]
                show_table(self._view, self._draft(), self._names)
            case _ if (
                len(steps) == 1 and parse_step(steps[0]) == Draw() and not self._draft().started
            ):
                return "draw"
            case _:
                draft = self._draft().play(line)
                if draft.discarded:
                    return move_text(draft.steps)
                self._lines.append(line)
                show_table(self._view, draft, self._names)
        return None

    def _hint(self) -> None:
        get_ready("expert")
        advice = hint(self._view, language())
        if not self._nudged:
            self._nudged = True
            return show(worded("cli.play.nudge", nudge=advice.nudge))
        self._suggested = advice.move
        show(worded("cli.play.hint", move=advice.move))
        for reason in advice.reasons:
            show(f"  {reason}")
        return show(worded("cli.play.accept"))


def _show_result(deal: Deal, names: list[str], totals: list[int]) -> None:
    assert deal.result
    show(f"\n{result_line(deal.result, names)}")
    for seat, (hand, penalty) in enumerate(zip(deal.hands, deal.result.penalties, strict=True)):
        totals[seat] += penalty or 0
        if hand and deal.result.ending != "void":
            bonus = f" + {deal.rules.kalooki_bonus} (Kalooki)" * (deal.result.ending == "kalooki")
            show(f"  {names[seat]}: {' '.join(map(str, hand))} = {deal.rules.penalty(hand)}{bonus}")
    tally = ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    show(worded("cli.play.totals", totals=tally))
