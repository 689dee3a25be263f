from pathlib import Path

import pytest

from numerola.services.launch import Launch


def test_a_plain_launch_needs_no_arguments():
    assert Launch().to_args() == []
    assert Launch.from_args([]) == Launch()


def test_every_field_survives_the_command_line(tmp_path):
    launch = Launch(
        "numerola", "fi", tmp_path / "a=b ä", -7, "playthrough", "keys", "forest", tmp_path, (8, 6)
    )
    assert Launch.from_args(launch.to_args()) == launch


def test_seed_zero_is_a_seed():
    assert Launch(seed=0).to_args() == ["--seed=0"]


def test_a_relative_folder_is_fixed_before_the_engine_changes_folder():
    assert Launch(data_dir=Path("saves")).to_args() == [f"--data-dir={Path.cwd() / 'saves'}"]


@pytest.mark.parametrize("argument", ["--colour=red", "--seed", "--seed=x", "--size=0x5", "fi"])
def test_a_bad_argument_is_named(argument):
    with pytest.raises(ValueError, match=f"argument '{argument}'"):
        Launch.from_args([argument])
