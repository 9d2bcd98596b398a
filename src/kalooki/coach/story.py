"""How the winner did it, in one line, from the turns that everyone saw."""

from kalooki.cards import Lay, Swap
from kalooki.rules import Deal
from kalooki.words import Message


def story_of(deal: Deal) -> Message | None:
    """The winner's own turns are counted. A void deal has no story."""
    if not deal.result or deal.result.winner is None:
        return None
    turns = dict(enumerate((past for past in deal.history if past.seat == deal.result.winner), 1))
    laying = (n for n, past in turns.items() if any(isinstance(s, Lay) for s in past.steps))
    last = deal.history[-1]
    swapped = any(isinstance(step, Swap) for step in last.steps)
    how = "take" if last.taken else "swap" if swapped else "draw"
    finish = Message(f"review.story.{how}", card=str(last.taken))
    opened = next(laying, 0)
    return Message(f"review.story.{deal.result.ending}", opened=opened, turn=max(turns), how=finish)
