import os

import pytest


def missing(what):
    """Skip on a developer's machine; in CI, everything must be there."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing, and CI must run every test")
    pytest.skip(f"{what} is not installed")
