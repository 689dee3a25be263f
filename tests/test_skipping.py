"""A test that the machine cannot run is skipped, except in CI."""

import pytest


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_program_names_its_package(monkeypatch, require_program, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as raised:
        require_program("no-such-program", "its-package")
    assert raised.type is outcome.Exception
    assert "install its-package" in raised.value.msg
