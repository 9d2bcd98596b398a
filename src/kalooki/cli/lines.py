"""The `--jsonl` stream: one question a line, each answered at once."""

import io
import json
from collections.abc import Callable, Iterator
from typing import Any, cast

from kalooki.cards import Refusal
from kalooki.cli.terminal import language, say, standard_input

_LONGEST_LINE = 1 << 20


def answer_lines(answer: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    for line in _lines():
        try:
            reply = answer(_question(line))
        except Refusal as refusal:
            reply = {"error": refusal.code, "message": refusal.message(language())}
        say(json.dumps(reply))


def _question(line: str) -> dict[str, Any]:
    try:
        question = json.loads(line)
    except (ValueError, RecursionError):
        question = None
    if not isinstance(question, dict):
        raise Refusal("bad-notation", "not-json")
    return question


def _lines() -> Iterator[str]:
    source = cast(io.BufferedReader, standard_input().buffer)
    # PowerShell writes files as UTF-16.
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), "replace", newline="\n")
    while line := text.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            while (rest := text.readline(_LONGEST_LINE)) and not rest.endswith("\n"):
                pass
            yield "too long"
        else:
            parts = (part.replace("\ufeff", "").strip().strip("\x1a") for part in line.split("\r"))
            yield from filter(None, parts)
