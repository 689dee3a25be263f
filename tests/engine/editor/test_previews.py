"""The engine is started as the editor's F6 starts it."""

from pathlib import Path

import pytest

from numerola.services.launch import Launch
from numerola.tools.setup.runner import run_engine


@pytest.mark.parametrize(
    ("scene", "seen"),
    [
        ("lands/chancewood/maze_map", "LandScreen maze"),
        ("lands/land_screen", "LandScreen village"),
        ("battle/battle_screen", "LandScreen village forest"),
        ("errands/shop", "LandScreen village res://scenes/errands/shop.tscn"),
        ("mansion/map", "MansionScreen"),
        ("ui/world_map", "WorldMap"),
    ],
)
def test_a_scene_runs_in_its_place_and_saves_nothing(project, tmp_path, scene, seen):
    launch = Launch(data_dir=tmp_path, bot=str(Path(__file__).parent / "onlooker.py"))
    options = ("--headless", "--fixed-fps", "60", "--audio-driver", "Dummy")
    command = project.command(*options, "--scene", f"res://scenes/{scene}.tscn", launch=launch)
    run = run_engine(command, time_limit=120, stop_at_fault=True)
    assert run.problems == []
    assert f"seen: {seen}" in run.lines
    assert list(tmp_path.iterdir()) == []
