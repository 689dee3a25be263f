import sys

import pytest

from numerola.tools.setup.runner import Run, run_engine


def run(source, **options):
    return run_engine([sys.executable, "-u", "-c", source], **{"time_limit": 600, **options})


def test_output_passes_through_on_its_own_stream(capsys):
    done = run("import os, sys; print(os.environ['A']); sys.stderr.write('b')", env={"A": "a"})
    assert (sorted(done.lines), done.problems) == (["a", "b"], [])
    assert capsys.readouterr() == ("a\n", "b\n")


@pytest.mark.parametrize(
    "line",
    [
        "ERROR: Node not found",
        "SCRIPT ERROR: Parse Error",
        "SHADER ERROR: Expected a semicolon",
        "Traceback (most recent call last):",
        "Exception ignored in: <function f>",
        "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
        'WARNING: 1 RID of type "CanvasItem" was leaked.',
    ],
)
def test_an_error_line_fails_a_run_that_exits_0(line):
    assert Run(("fine", line), 0).problems == [line]


def test_a_warning_or_a_mention_of_errors_is_no_fault():
    assert Run(("WARNING: Could not set V-Sync mode", "no ERROR: here"), 0).problems == []


def test_colour_does_not_hide_an_error():
    assert run(r"print('\x1b[1;31mERROR:\x1b[0m bad')").problems == ["ERROR: bad"]


def test_a_failing_status_is_a_problem():
    assert run("raise SystemExit(3)").problems == ["the engine ended with status 3"]


@pytest.mark.parametrize("source", ["import time; time.sleep(600)", "while True: print('x')"])
def test_a_run_that_never_ends_is_stopped(source):
    done = run(source, time_limit=0.3, echo=False)
    assert done.problems == ["the engine did not finish within its time limit"]


def test_a_run_can_be_stopped_at_its_first_fault():
    done = run("import time; print('ERROR: x'); time.sleep(60)", stop_at_fault=True)
    assert (done.status, done.problems) == (None, ["ERROR: x"])
