"""Fixtures for every test."""

import os
import shutil
from pathlib import Path

import pytest


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    from scheduling import Scheduling

    return Scheduling(config, log) if config.getoption("dist") == "loadfile" else None


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):  # This is one of xdist's workers.
        from scheduling import turn_of

        items.sort(key=lambda item: turn_of(item.nodeid))


@pytest.fixture(scope="session")
def unavailable():
    """Skip a test that this machine cannot run. CI has everything, so there it fails."""

    def skip(reason):
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(f"{reason} (with CI=true, nothing may be skipped)", pytrace=False)
        pytest.skip(reason)

    return skip


@pytest.fixture(scope="session")
def require_program(unavailable):
    """`require_program("Xvfb", "xvfb")` gives the program's path, or skips naming the package."""

    def require(name, package):
        return Path(shutil.which(name) or unavailable(f"needs {name}: install {package}"))

    return require
