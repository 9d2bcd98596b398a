"""How the winner did it, in one line, from the turns that everyone saw."""

from kalooki.cards import Lay, Swap
from kalooki.rules import Deal
from kalooki.words import Message


def story_of(deal: Deal) -> Message | None:
    """Turns have the numbers that the review gives them. A void deal has no story."""
    if not deal.result or deal.result.winner is None:
        return None
    turns = {n: past for n, past in enumerate(deal.history, 1) if past.seat == deal.result.winner}
    laying = (n for n, past in turns.items() if any(isinstance(s, Lay) for s in past.steps))
    last = deal.history[-1]
    swapped = any(isinstance(step, Swap) for step in last.steps)
    how = "take" if last.taken else "swap" if swapped else "draw"
    finish = Message(f"coach.story.{how}", card=str(last.taken))
    opened = next(laying, 0)
    return Message(f"coach.story.{deal.result.ending}", opened=opened, turn=max(turns), how=finish)
