"""Marks the slow tests, which `./test quick` leaves out."""

import pytest

# Each starts another program.
SLOW_FIXTURES = {"browser", "window", "postgres", "nginx"}


def is_slow(test):
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    on_postgres = any(isinstance(value, str) and value == "postgresql" for value in parameters)
    return on_postgres or not SLOW_FIXTURES.isdisjoint(test.fixturenames)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in filter(is_slow, items):
        test.add_marker(pytest.mark.slow)
