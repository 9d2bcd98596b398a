"""The referee's own values, made without their constructors' checks and at a fifth of the cost."""

from typing import Any, TypeVar

T = TypeVar("T")


def unchecked(kind: type[T], fields: dict[str, Any]) -> T:
    """A frozen dataclass, from all of its fields."""
    made = object.__new__(kind)
    object.__setattr__(made, "__dict__", fields)
    return made


def replace_unchecked(value: T, **changes: Any) -> T:
    return unchecked(type(value), value.__dict__ | changes)
