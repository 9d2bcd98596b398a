"""Who holds a seat or keeps a pad: a person, or whoever has a token."""

from typing import NamedTuple

from kalooki.log.tokens import token_hash

# Browsers that shared one seat's token before there were people are now so many people at most.
MOST_SHARING = 20


class Holder(NamedTuple):
    """Exactly one of the two is set."""

    token: str | None = None  # its hash
    person: str | None = None

    @staticmethod
    def of_token(token: str) -> "Holder":
        return Holder(token_hash(token))

    def is_among(self, token: str | None, people: tuple[str, ...]) -> bool:
        return self.person in people if self.person else self.token == token

    @property
    def check_number(self) -> str:
        """Four digits, which someone who asks for a seat compares with whoever gives it."""
        return f"{int(self.token or token_hash(self.person or ''), 16) % 10_000:04}"


def with_person(people: tuple[str, ...], person: str, replaces: str | None) -> tuple[str, ...]:
    if replaces in people:
        return tuple(dict.fromkeys(person if each == replaces else each for each in people))
    return (*people, person)
