from pathlib import Path

import pytest

from numerola.services.launch import Launch
from numerola.tools.setup.runner import run_engine


@pytest.mark.parametrize("name", ["thrift", "depth", "direct"])
def test_a_cheaper_way_of_drawing_gives_the_same_picture(name, project, display, tmp_path):
    bot = str(Path(__file__).with_name(f"{name}_bot.py"))
    launch = Launch(lang="en", data_dir=tmp_path, seed=1, bot=bot)
    command = project.command("--fixed-fps", "60", "--audio-driver", "Dummy", launch=launch)
    env = {"DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1"}
    run = run_engine(command, time_limit=120, env=env, stop_at_fault=True)
    assert run.problems == []
    assert f"{name}: passed" in run.lines
