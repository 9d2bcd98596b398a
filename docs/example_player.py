"""A small player for the arena: kalooki arena normal "cmd:python docs/example_player.py"."""

import json
import sys

import kalooki

for line in sys.stdin:
    view = kalooki.View.from_json(json.loads(line))
    if view.phase == "draw":
        move = "draw"
    else:
        # The card drawn is in the hand already, so any one card can play its part.
        position = kalooki.Position(
            hand=view.hand[1:],
            stock_top=view.hand[0],
            table=view.table,
            opened=view.opened[view.to_move],
            rules=view.rules,
        )
        move = kalooki.solve(position).turn.removeprefix("draw; ")
    print(move, flush=True)
