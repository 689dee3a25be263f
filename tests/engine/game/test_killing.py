"""The game's process dies without warning, and a new one goes on from the same moment."""

from pathlib import Path

from numerola.services.launch import Launch
from numerola.tools.setup.runner import run_engine

BOT = Path(__file__).parent / "killed_bot.py"


def test_a_killed_game_resumes_in_a_trial_and_in_a_battle(project, tmp_path):
    launch = Launch(lang="en", data_dir=tmp_path, seed=2, bot=str(BOT))
    command = project.command("--headless", "--fixed-fps", "60", launch=launch)
    runs = [run_engine(command, time_limit=120, stop_at_fault=True) for _ in range(3)]
    assert [(run.status, run.faults) for run in runs] == [(-9, []), (-9, []), (0, [])]

    def said(run, word):
        return [line.removeprefix(word) for line in run.lines if line.startswith(word)]

    assert said(runs[0], "left ") == said(runs[1], "found ") != []
    assert said(runs[1], "left ") == said(runs[2], "found ") != []
