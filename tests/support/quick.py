"""Marks as slow each test that starts another program. `./test quick` leaves out all so marked."""

import inspect

import pytest

SLOW_FIXTURES = {"browser", "window", "postgres", "nginx", "caddy"}
SLOW_NAMES = {"KALOOKI", "CommandServer", "subprocess", "schemathesis"}


def names_used(function):
    """The names in its code, and in that of the tests' helpers that it calls."""
    function = inspect.unwrap(function)
    names, unread = set(), [(function.__code__, function.__globals__)]
    while unread:
        code, module = unread.pop()
        called = [module.get(name) for name in set(code.co_names) - names]
        names.update(code.co_names)
        unread += [(inner, module) for inner in filter(inspect.iscode, code.co_consts)]
        unread += [
            (helper.__code__, helper.__globals__)
            for helper in filter(inspect.isfunction, called)
            if helper.__module__.startswith("tests.")
        ]
    return names


def is_slow(test):
    # The database fixtures ask for PostgreSQL only when it is their parameter.
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return (
        any(isinstance(value, str) and value == "postgresql" for value in parameters)
        or SLOW_FIXTURES.intersection(test.fixturenames)
        or SLOW_NAMES & names_used(test.function)
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if isinstance(test, pytest.Function) and is_slow(test):
            test.add_marker(pytest.mark.slow)
