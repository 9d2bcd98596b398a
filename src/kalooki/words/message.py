"""A message as data, which is put into a language only where it is shown."""

from dataclasses import dataclass
from typing import Any

from kalooki.words.catalogues import ENGLISH, language_named, pattern_of, plural_rule
from kalooki.words.patterns import filled


@dataclass(slots=True, init=False)
class Message:
    """`key` is `topic.name`. A value is text, a number, a message, or a list of alternatives."""

    key: str
    values: dict[str, Any]

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key, self.values = key, values

    def text(self, language: str = ENGLISH) -> str:
        language = language_named(language) or ENGLISH
        values = {name: _translated(value, language) for name, value in self.values.items()}
        return filled(pattern_of(self.key, language), values, plural_rule(language))

    def to_json(self) -> dict[str, Any]:
        values = {name: _as_json(value) for name, value in self.values.items()}
        return {"key": self.key, "values": values}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Message":
        values = {name: _from_json(value) for name, value in data["values"].items()}
        return Message(data["key"], **values)


class KalookiError(Exception):
    """An error with a stable code, and a message that can be shown in any language."""

    code: str
    words: Message

    def message(self, lang: str = ENGLISH) -> str:
        """The cause in a language, or in English where there is no catalogue for it."""
        return self.words.text(lang)

    def __str__(self) -> str:
        return self.message()


def quoted(typed: object, longest: int = 40) -> str:
    """A user's text made safe for a message: cut short, and with control characters replaced."""
    text = str(typed)
    shown = "".join(character if character.isprintable() else "?" for character in text[:longest])
    return shown + "…" * (len(text) > longest)


def _translated(value: object, language: str) -> object:
    if isinstance(value, list):
        return f" {pattern_of('language.or', language)} ".join(value)
    return value.text(language) if isinstance(value, Message) else value


def _as_json(value: object) -> object:
    return value.to_json() if isinstance(value, Message) else value


def _from_json(value: object) -> object:
    return Message.from_json(value) if isinstance(value, dict) else value
