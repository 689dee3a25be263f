"""A room's strip under the Tea House: who is here or what was said last, and the chat's drawer."""

from __future__ import annotations

from godot import Button, Control, InputEvent, Label, exposed, onready
from numerola.nodes.app.session import Session
from numerola.nodes.pad.events import is_pad
from numerola.nodes.teahouse.company import Company
from numerola.nodes.teahouse.table import Table
from numerola.nodes.together.chat_panel import ChatPanel
from numerola.nodes.together.team import Team
from numerola.nodes.touch.device import Device
from numerola.rules.teahouse.events import Event, JarsLit
from numerola.rules.text import Message, msg


@exposed
class ChatCorner(Control):
    session = onready(Session, "/root/Session")
    device = onready(Device, "/root/Device")
    team = onready(Team, "/root/Team")
    table = onready(Table, "../Table")
    company = onready(Company, "../Company")
    toggle = onready(Button, "%Toggle")
    status = onready(Label, "%Status")
    drawer = onready(Control, "%Drawer")
    chat = onready(ChatPanel, "%Chat")
    over_scrolls = onready(Control, "%OverScrolls")
    over_jars = onready(Control, "%OverJars")
    """Marks the left wall's jars for scripts that read it. The drawer does not open there."""

    def _ready(self) -> None:
        company = self.company
        for news in (self.chat.unread_changed, company.seated, company.began_waiting):
            news.connect(self._write)
        self.table.happened.connect(self._on_happened)

    def _input(self, event: InputEvent) -> None:
        if not (self.visible and event.is_action_type() and event.is_pressed()):
            return
        closing = self.drawer.visible and event.is_action_pressed("ui_cancel")
        chatting = self.drawer.visible if is_pad(event) else self.chat.field.has_focus()
        opening = event.is_action_pressed("chat") and not chatting
        if closing or opening:
            self.accept_event()
            self._slide(opening)

    def _on_toggle_pressed(self) -> None:
        self._slide(not self.drawer.visible)

    def _on_happened(self, event: Event) -> None:
        if isinstance(event, JarsLit) and not self.table.part.sees_jars:
            self._slide(False)
        elif self.table.game.over:
            self._write()

    def _slide(self, out: bool) -> None:
        self.drawer.visible = self.toggle.button_pressed = out
        if out and not self.device.touch:
            (self.chat.field if self.chat.entry.visible else self.chat.quick).grab_focus()

    def _write(self) -> None:
        room, text = self.team.room, self.session.text
        self.visible = self.company.active and room is not None
        if not (self.visible and room):
            self._slide(False)
            return
        # Only the spotter sees the scrolls, and has their pictures on the walls too.
        self.drawer.position = self.over_scrolls.position
        unread = self.chat.unread
        self.toggle.text = text(msg("Chat ({count})", count=unread) if unread else msg("Chat"))
        self.toggle.theme_type_variation = "PrimaryButton" if unread else ""
        rows = [text(self._state(room.code, len(room.online)))]
        for line in self.team.conversation.lines[-1:]:
            rows.append(f"{line.speaker.name}: {self.chat.words_of(line)}")
        self.status.text = "\n".join(rows)
        self.status.visible = not self.table.game.over  # The result card needs the room.

    def _state(self, code: str, online: int) -> Message:
        if not self.team.connected:
            return msg("Room {code} · rejoining…", code=code)
        return msg("Room {code} · {online} here", code=code, online=online)
