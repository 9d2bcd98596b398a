"""A small player for the arena: kalooki arena normal "cmd:python docs/example_player.py"."""

import json
import sys

import kalooki

for line in sys.stdin:
    view = kalooki.View.from_json(json.loads(line))
    print("draw" if view.phase == "draw" else kalooki.solve(view).turn, flush=True)
