"""Checking stored JSON against type annotations, with the standard library alone."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

Check = Callable[[Any], bool]


def check_for(hint: Any) -> Check:
    """A function that says whether a JSON value is of this type. A tuple is stored as a list."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda value: True
    if hint in (str, int, bool, NoneType):
        return lambda value: type(value) is hint
    if origin is Literal:
        return lambda value: value in parts
    if is_typeddict(hint):
        return _check_for_object(hint)
    checks = list(map(check_for, parts))
    if origin in (Union, UnionType):
        return lambda value: any(check(value) for check in checks)
    if origin is list:
        return lambda value: isinstance(value, list) and all(map(checks[0], value))
    if origin is tuple:
        return lambda value: (
            isinstance(value, list | tuple)
            and len(value) == len(checks)
            and all(check(item) for check, item in zip(checks, value, strict=True))
        )
    raise TypeError(f"{hint} cannot be stored as JSON")


def _check_for_object(hint: Any) -> Check:
    checks = {key: check_for(part) for key, part in hint.__annotations__.items()}
    return lambda value: (
        isinstance(value, dict)
        and hint.__required_keys__ <= value.keys() <= checks.keys()
        and all(checks[key](item) for key, item in value.items())
    )
