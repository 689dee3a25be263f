"""Makes the editor's F6 work: a game that starts at any scene gets a throw-away profile."""

from __future__ import annotations

from godot import Node, exposed, onready, spawn
from numerola.nodes.app.curtain import TITLE_SCREEN, Curtain
from numerola.nodes.app.session import Session
from numerola.services.paths import project_root


@exposed
class Preview(Node):
    session = onready(Session, "/root/Session")
    curtain = onready(Curtain, "/root/Curtain")

    def _enter_tree(self) -> None:
        """Runs after the first scene is made, but before any of it has started."""
        scene = self.get_tree().current_scene
        if scene is None or scene.scene_file_path == TITLE_SCREEN:
            return
        from numerola.services.previews import fresh_profile, profile_at  # They load the rules.

        seed = self.session.new_seed()
        profile = profile_at(project_root() / scene.scene_file_path.removeprefix("res://"), seed)
        self.session.open_throw_away(profile or fresh_profile(seed))
        if profile:
            # A part of a place cannot start by itself. The place's screen makes it again.
            for child in scene.get_children():
                child.free()
            scene.set_script(None)
            self.ready.connect(self._go_to_place)

    def _go_to_place(self) -> None:
        spawn(self.curtain.go_on(), owner=self.curtain)
