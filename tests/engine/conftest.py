"""Fixtures for the tests that need Godot."""

import pytest

from numerola.tools.setup import ready
from numerola.tools.setup.display import virtual_display
from numerola.tools.setup.engine import find_engine


@pytest.fixture(scope="session")
def engine(unavailable):
    """The Godot program. It is never downloaded from here, so plain pytest needs no network."""
    return find_engine() or unavailable("needs Godot: `python3 run.py test` obtains it")


@pytest.fixture(scope="session")
def project(engine):
    """This project, prepared and imported, as an Installation."""
    return ready()


@pytest.fixture(scope="session")
def display(require_program):
    """The DISPLAY value of a private X server."""
    require_program("Xvfb", "xvfb")
    with virtual_display() as name:
        yield name
