import pytest

from numerola.tools.setup.desktop import has_sound


@pytest.mark.parametrize(
    ("present", "sound"),
    [("snd/timer", False), ("snd/pcmC0D0c", False), ("snd/pcmC0D0p", True), ("pulse/native", True)],
)
def test_sound_needs_a_server_or_a_card_that_plays(monkeypatch, tmp_path, present, sound):
    monkeypatch.delenv("PULSE_SERVER", raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    (tmp_path / present).parent.mkdir()
    (tmp_path / present).touch()
    assert has_sound(tmp_path / "snd") == sound
