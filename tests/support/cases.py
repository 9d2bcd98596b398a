import json
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]
