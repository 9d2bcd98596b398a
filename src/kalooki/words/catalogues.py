"""Finding the languages, and a message's pattern in one of them."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent

ENGLISH = "en"
LANGUAGES = tuple(sorted(file.parent.name for file in _FOLDER.glob("*/language.json")))


@cache
def catalogue(language: str, topic: str) -> dict[str, Any]:
    file = _FOLDER / language / f"{topic}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def language_named(name: str) -> str | None:
    """The language meant by a name such as `PL`, `pl_PL.UTF-8`, `en-GB` or `Polish_Poland`."""
    word = re.split(r"[-_.@;]", name.strip().lower())[0]
    known = (tag for tag in LANGUAGES if word == tag or word in catalogue(tag, "language")["names"])
    return next(known, None)


def pattern_of(key: str, language: str) -> str:
    """A message's pattern in a language, or in English if that language lacks it."""
    topic, _, name = key.partition(".")
    pattern: str = catalogue(language, topic).get(name) or catalogue(ENGLISH, topic)[name]
    return pattern


@cache
def plural_rule(language: str) -> Callable[[int], str]:
    """A function from a count to the name of its plural form, from a rule in gettext's syntax."""
    from gettext import c2py

    facts = catalogue(language, "language")
    place = c2py(facts["plural"])
    return lambda count: str(facts["forms"][place(abs(count))])
