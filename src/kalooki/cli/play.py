"""`kalooki play`."""

import contextlib
import sys
from typing import Annotated

from kalooki.cards import Draw, Refusal, move_text
from kalooki.cli.drawing import show, show_table
from kalooki.cli.options import RulesOption, argument, get_ready, house_rules, option
from kalooki.cli.replay import result_line
from kalooki.cli.terminal import Failure, language, tr
from kalooki.coach.hints import hint
from kalooki.notation import parse_step, split_steps
from kalooki.notation.text import plain
from kalooki.players import LEVELS, choose_move
from kalooki.rules import Deal, Draft, start_draft

_WORDS = {"cofnij": "undo", "podpowiedz": "hint", "pomoc": "help", "?": "help", "ok": "accept"}
_WORDS |= {"koniec": "quit", "exit": "quit", "q": "quit", "zagraj": "accept"}
_HELP = (
    """  draw | take            start the turn from the stock, or with the discard
  meld Qh Qc Joker       lay a set or a run
  add 8h to 2            build on meld 2
  swap 6h in 1           reclaim a joker from meld 1
  discard 4c             end the turn
  undo | hint | help | quit""",
    """  dobierz | weź          zacznij turę kartą z talii albo ze stosu
  wyłóż Qh Qc Joker      wyłóż komplet albo sekwens (c trefl, d karo, h kier, s pik)
  dołóż 8h do 2          dołóż do układu 2
  wymień 6h w 1          odzyskaj jokera z układu 1
  odrzuć 4c              zakończ turę
  cofnij | podpowiedź | pomoc | koniec""",
)


def command(
    opponents: Annotated[
        list[str] | None,
        argument("1 to 3 of easy, normal and expert.", "Od 1 do 3 spośród easy, normal i expert."),
    ] = None,
    seed: Annotated[int | None, option("Fixes the shuffles.", "Ustala tasowania.")] = None,
    rules: RulesOption = None,
) -> None:
    levels, chosen = (
        " ".join(opponents or ["normal"]).lower().replace(",", " ").split(),
        house_rules(rules),
    )
    if not 1 <= len(levels) <= 3 or set(levels) - set(LEVELS):
        known = ", ".join(LEVELS)
        raise Failure(tr(f"choose 1 to 3 of {known}", f"wybierz od 1 do 3 spośród {known}"))
    numbered = (
        f"{level} {seat}" if len(levels) > 1 else level for seat, level in enumerate(levels, 1)
    )
    names, totals = [tr("You", "Ty"), *numbered], [0] * (1 + len(levels))
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives `input` its line editing)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        for level in levels:
            get_ready(level)
        show(tr(*_HELP))
        first = None
        while True:
            deal = Deal.shuffled(len(names), seed=seed, rules=chosen, first=first)
            first, seed = (deal.to_move + 1) % len(names), None if seed is None else seed + 1
            _show_result(_played(deal, levels, names), names, totals)
            if plain(input(tr("Play again? [y/N] ", "Jeszcze raz? [t/N] ")))[:1] not in ("y", "t"):
                break
    show(tr("\nThanks for playing.", "\nDzięki za grę."))


def _played(deal: Deal, levels: list[str], names: list[str]) -> Deal:
    while not deal.result:
        before = deal
        if seat := deal.to_move:
            deal = deal.play(choose_move(deal.view(seat), levels[seat - 1]))
            if deal.phase != "play":
                taken = deal.history[-1].taken
                show(f"{names[seat]}: {deal.history[-1].turn.replace('take', f'take {taken}')}")
        elif (deal := deal.play(_Prompt(deal, names).move())).phase == "play":
            show(f"{tr('You drew', 'Dobrana karta:')} {before.stock[0]}")
        if deal.restocks > before.restocks:
            show(tr("The discards are shuffled into a new stock.", "Ze stosu powstaje nowa talia."))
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
                show(tr(*_HELP))
            case "hint":
                self._hint()
            case "accept" if self._suggested:
                return self._suggested
            case "undo" if not self._lines:
                show(tr("There is nothing to undo.", "Nie ma czego cofnąć."))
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
            return show(
                advice.nudge + tr(" (hint again for the move)", " (poproś znów o cały ruch)")
            )
        self._suggested = advice.move
        show(f"{tr('Hint', 'Podpowiedź')}: {advice.move}")
        for reason in advice.reasons:
            show(f"  {reason}")
        return show(tr("Type ok to play it.", "Wpisz ok, aby tak zagrać."))


def _show_result(deal: Deal, names: list[str], totals: list[int]) -> None:
    assert deal.result
    show(f"\n{result_line(deal.result, names)}")
    for seat, (hand, penalty) in enumerate(zip(deal.hands, deal.result.penalties, strict=True)):
        totals[seat] += penalty or 0
        if hand and deal.result.ending != "void":
            bonus = f" + {deal.rules.kalooki_bonus} (Kalooki)" * (deal.result.ending == "kalooki")
            show(f"  {names[seat]}: {' '.join(map(str, hand))} = {deal.rules.penalty(hand)}{bonus}")
    tally = ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    show(f"{tr('In all', 'Razem')}: {tally}")
