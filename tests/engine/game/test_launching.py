"""What `play PLACE` and `play --dev` open, and what they leave on the disk."""

from numerola.services.launch import Launch
from numerola.services.saves.roster import Player, Roster
from numerola.tools.setup.runner import run_engine


def play(project, launch):
    options = ("--headless", "--fixed-fps", "60", "--audio-driver", "Dummy", "--quit-after", "90")
    run = run_engine(project.command(*options, launch=launch), time_limit=120, stop_at_fault=True)
    return [problem for problem in run.problems if "at exit" not in problem]


def test_playing_a_place_makes_a_profile_once_and_enters_the_land(project, tmp_path):
    for _ in range(2):
        assert play(project, Launch("numerola", "en", tmp_path)) == []
    assert Roster(tmp_path).players() == [Player("1", "Clever Fox")]
    assert '"gold": 40' in Roster(tmp_path).folder("1").latest.read_text("utf-8")


def test_a_developers_shortcut_writes_nothing(project, tmp_path):
    assert play(project, Launch(data_dir=tmp_path, dev="forest")) == []
    assert list(tmp_path.iterdir()) == []
