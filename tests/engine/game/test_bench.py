from pathlib import Path

from numerola.services.launch import Launch
from numerola.tools.setup.runner import run_engine


def test_the_game_is_charged_for_neither_the_bot_nor_the_empty_project(project, tmp_path):
    launch = Launch(data_dir=tmp_path, bot=str(Path(__file__).with_name("meter_bot.py")))
    command = project.command("--headless", launch=launch)
    run = run_engine(command, time_limit=120, stop_at_fault=True)
    assert run.problems == []
    assert "meter: passed" in run.lines
