"""Plays music and effects by their names under `assets/audio/`, and gives every button a click."""

from __future__ import annotations

from collections import deque

from godot import (
    OS,
    AudioServer,
    AudioStream,
    AudioStreamPlayer,
    BaseButton,
    Node,
    Tween,
    exposed,
    load,
    onready,
)
from numerola.nodes.app.session import Session

_FADE_SECONDS = 0.5
_MIXER_LAG_MSEC = 120
_DUCKED = 0.3


@exposed
class Sound(Node):
    session = onready(Session, "/root/Session")
    music = onready(AudioStreamPlayer, "%Music")
    voices = onready(Node, "%Voices")

    def __init__(self) -> None:
        self._effects: dict[str, AudioStream] = {}
        self._tune: str | None = None
        self._lately: deque[AudioStream] = deque(maxlen=2)
        """Kept loaded, since an area's tune takes turns with a puzzle's or a battle's."""
        self._fade: Tween | None = None
        self._silenced = self._ducked = False

    def _ready(self) -> None:
        self.session.settings_changed.connect(self._set_volumes)
        self._set_volumes()
        self.get_tree().node_added.connect(self._on_node_added)
        for button in self.get_tree().root.find_children("*", "BaseButton", True, False):
            self._on_node_added(button)

    def play(self, name: str, pitch: float = 1.0) -> None:
        """Play an effect on the voice that has rested longest."""
        if self._silenced:
            return
        if name not in self._effects:
            self._effects[name] = load(f"res://assets/audio/effects/{name}.wav", AudioStream)
        voice = self.voices.get_child(0)
        assert isinstance(voice, AudioStreamPlayer)
        self.voices.move_child(voice, -1)
        voice.stream, voice.pitch_scale = self._effects[name], pitch
        voice.play()

    def play_music(self, name: str) -> None:
        if name == self._tune or self._silenced:
            return
        self._tune = name
        if self._fade:
            self._fade.kill()
        self._fade = self.create_tween()
        if self.music.playing:
            self._fade.tween_property(self.music, "volume_linear", 0.0, _FADE_SECONDS)
        self._fade.tween_callback(self._start_tune)
        self._fade.tween_property(self.music, "volume_linear", 1.0, _FADE_SECONDS)

    def duck(self, ducked: bool) -> None:
        """Lower the music while a voice speaks."""
        self._ducked = ducked
        self._set_volumes()

    async def silence(self) -> None:
        """Stop for good, and let the mixer's thread drop its streams, or they leak at exit."""
        self._silenced = True
        if self._fade:
            self._fade.kill()
        for player in (self.music, *self.voices.get_children()):
            assert isinstance(player, AudioStreamPlayer)
            player.stop()
        for _ in range(2):
            OS.delay_msec(_MIXER_LAG_MSEC)
            await self.get_tree().process_frame

    def _start_tune(self) -> None:
        self.music.stream = tune = load(f"res://assets/audio/music/{self._tune}.ogg", AudioStream)
        if tune not in self._lately:
            self._lately.append(tune)
        self.music.play()

    def _set_volumes(self) -> None:
        settings = self.session.settings
        for bus, volume in (("Music", settings.music_volume), ("Effects", settings.effects_volume)):
            share = _DUCKED if self._ducked and bus == "Music" else 1
            # Squared, the slider's steps sound even.
            AudioServer.set_bus_volume_linear(AudioServer.get_bus_index(bus), volume**2 * share)

    def _on_node_added(self, node: Node) -> None:
        if isinstance(node, BaseButton) and not node.pressed.is_connected(self._click):
            node.pressed.connect(self._click)

    def _click(self) -> None:
        self.play("click")
