from threading import Event, Thread

from numerola.tools.setup.steps import Meter, locked, revisions


def test_a_second_set_up_waits_for_the_first(tmp_path):
    waiting, order = Event(), []

    def second():
        with locked(tmp_path / "lock", lambda message: waiting.set()):
            order.append("second")

    thread = Thread(target=second)
    with locked(tmp_path / "lock", print):
        thread.start()
        assert waiting.wait(60)
        order.append("first")
    thread.join()
    assert order == ["first", "second"]


def test_a_meter_reports_each_tenth_once():
    lines = []
    meter = Meter(lines.append)
    for fraction in (0.05, 0.1, 0.15, 0.55, 1.0):
        meter.reach(fraction)
    assert [line.strip() for line in lines] == ["10 %", "50 %", "100 %"]


def test_hidden_compiled_and_marked_files_have_no_revision(tmp_path):
    for name in ("a/b.png", ".godot/c", "a/__pycache__/d.pyc", "docs/.gdignore", "docs/e/f.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert list(revisions(tmp_path, skip_marker=".gdignore")) == ["a/b.png"]
