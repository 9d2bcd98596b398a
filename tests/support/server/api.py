"""What the tests of the HTTP API share."""

import json
from concurrent.futures import ThreadPoolExecutor

import msgspec

from tests.support.games.deals import prepared_pack

PACK = prepared_pack(["Kc Kd Kh Ks 2c", "3c"], "9s", "4c 5c")


def code_of(answer):
    assert answer.json()["message"]
    return answer.status_code, answer.json()["error"]


def shaped(answer, shape):
    """The answer, if it has the declared keys and types, and no others."""
    assert json.loads(msgspec.json.encode(msgspec.convert(answer, shape))) == answer
    return answer


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return [running.result() for running in [pool.submit(request) for request in requests]]
