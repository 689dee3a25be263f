"""Reports the cases in project/python/cases, which all run inside one engine process."""

import json
import re
from pathlib import Path

import pytest

CASES = [
    f"{path.stem}.{name}"
    for path in sorted(Path(__file__).parent.glob("project/python/cases/*.py"))
    for name in re.findall(r"^(?:async )?def ([a-z]\w*)\(stage", path.read_text("utf-8"), re.M)
]


@pytest.fixture(scope="module")
def run(sandbox):
    return sandbox.play("cases", "--verbose", "--", *CASES)


@pytest.mark.parametrize("case", CASES)
def test_in_the_engine(run, case):
    verdict = re.search(rf"^VERDICT {case} (.*)$", run.stdout, re.M)
    assert verdict, f"the case never finished:\n{run.stderr}"
    problem = json.loads(verdict[1])
    assert not problem, problem


def test_the_cases_leave_no_error_and_no_leak(run):
    assert (run.returncode, run.stderr) == (0, "")
    assert not re.search("leaked|orphan|unclaimed|still in use", run.stdout, re.I)
