"""The expert of whichever release runs this file, as a `cmd:` player."""

import json
import sys

import kalooki

KNOWN = kalooki.HouseRules().to_json()

for line in sys.stdin:
    view = json.loads(line)
    view["rules"] = {option: view["rules"][option] for option in KNOWN}
    print(kalooki.choose_move(kalooki.View.from_json(view), "expert"), flush=True)
