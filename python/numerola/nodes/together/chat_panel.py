"""The team's conversation, with a field, quick replies and mutes. Any screen may hold one."""

from __future__ import annotations

from functools import partial

from godot import (
    Button,
    Control,
    GridContainer,
    InputEvent,
    LineEdit,
    RichTextLabel,
    ScrollContainer,
    VBoxContainer,
    exposed,
    onready,
    signal,
)
from numerola.nodes.app.session import Session
from numerola.nodes.resources import fill
from numerola.nodes.together.colours import COLOURS
from numerola.nodes.together.team import Team
from numerola.nodes.ui.message_label import MessageLabel
from numerola.rules.chat import QUICK_REPLIES, clean
from numerola.rules.rooms import limits
from numerola.rules.rooms.conversation import Line
from numerola.rules.rooms.protocol import Event, Player, Refused
from numerola.rules.text import Message, msg

_PAGE = 0.75
_REPLY_WIDTH = 105


@exposed
class ChatPanel(VBoxContainer):
    commanded = signal(str)
    """A line that begins with `/` was typed. It is not sent; answer it with `tell`."""
    unread_changed = signal()

    session = onready(Session, "/root/Session")
    team = onready(Team, "/root/Team")
    scroll = onready(ScrollContainer, "%Scroll")
    log = onready(RichTextLabel, "%Log")
    reply_sheet = onready(GridContainer, "%Replies")
    mute_sheet = onready(Control, "%Mutes")
    note = onready(MessageLabel, "%Note")
    entry = onready(Control, "%Entry")
    field = onready(LineEdit, "%Field")
    send = onready(Button, "%Send")
    quick = onready(Button, "%Quick")
    mute = onready(Button, "%Mute")

    def _ready(self) -> None:
        self.field.max_length = limits.CHAT_LENGTH
        self.replies = fill(self.reply_sheet, "together/choice", Button, len(QUICK_REPLIES))
        for button, reply in zip(self.replies, QUICK_REPLIES, strict=True):
            button.pressed.connect(partial(self._on_reply_pressed, reply))
        self.mutes = fill(self.mute_sheet, "together/choice", Button, limits.MOST_PLAYERS - 1)
        for index, button in enumerate(self.mutes):
            button.pressed.connect(partial(self._on_teammate_pressed, index))
        for news in (self.team.talked, self.team.changed, self.session.language_changed):
            news.connect(self._write)
        self.team.received.connect(self._on_received)
        self.resized.connect(self._fit_replies)
        self.log.visibility_changed.connect(self._write)
        self.scroll.get_v_scroll_bar().changed.connect(self._show_the_latest)
        self._write()

    def _input(self, event: InputEvent) -> None:
        for action, way in (("ui_page_up", -1), ("ui_page_down", 1)):
            if event.is_action_pressed(action, True) and self._has_the_focus:
                self.scroll.scroll_vertical += int(way * self.scroll.size.y * _PAGE)

    @property
    def _has_the_focus(self) -> bool:
        holder = self.get_viewport().gui_get_focus_owner()
        return bool(holder and self.is_ancestor_of(holder))

    @property
    def unread(self) -> int:
        """Teammates' messages that came while the conversation was out of sight."""
        return self.team.conversation.unread

    def tell(self, message: Message | None) -> None:
        """Show a note to this player alone, until they next send something."""
        self.note.say(message)

    def words_of(self, line: Line) -> str:
        return line.words if isinstance(line.words, str) else self.session.text(line.words)

    @property
    def _teammates(self) -> list[Player]:
        players = self.team.room.players if self.team.room else ()
        return [player for player in players if player.id != self.team.me]

    def _write(self) -> None:
        talk, text = self.team.conversation, self.session.text
        if talk.unread and self.log.is_visible_in_tree():
            self.team.conversation = talk.all_read()  # Which writes again.
            return
        self.log.clear()
        if not talk.lines:
            self.log.add_text(text(msg("Say hello to your team. Be kind!")))
        for index, line in enumerate(talk.lines):
            # `add_text` reads no markup, so a message cannot style itself.
            self.log.push_color(COLOURS[line.speaker.colour])
            self.log.add_text("\n" * bool(index) + f"{line.speaker.name}: ")
            self.log.pop()
            self.log.add_text(self.words_of(line))
        for button, reply in zip(self.replies, QUICK_REPLIES, strict=True):
            button.text = text(reply)
        self._write_mutes()
        self.unread_changed.emit()

    def _write_mutes(self) -> None:
        teammates, muted = self._teammates, self.team.conversation.muted
        self.mute.disabled = not teammates
        if not teammates and self.mute_sheet.visible:
            self._turn_to(self.log)
        for index, button in enumerate(self.mutes):
            button.visible = index < len(teammates)
        for button, player in zip(self.mutes, teammates, strict=False):
            button.text = self.session.text(
                msg("Unmute: {name}", name=player.name)
                if player.id in muted
                else msg("Mute: {name}", name=player.name)
            )

    def _fit_replies(self) -> None:
        self.reply_sheet.columns = 2 if self.size.x > 2 * _REPLY_WIDTH else 1

    def _show_the_latest(self) -> None:
        self.scroll.scroll_vertical = int(self.log.size.y) if self.log.visible else 0

    def _turn_to(self, sheet: Control) -> None:
        self.quick.button_pressed = self.reply_sheet.visible = sheet is self.reply_sheet
        self.mute.button_pressed = self.mute_sheet.visible = sheet is self.mute_sheet
        self.log.visible = self.entry.visible = sheet is self.log

    def _say(self, text: str) -> bool:
        objection = self.team.say(text)
        self.tell(objection)
        if not objection:
            self._turn_to(self.log)
        return not objection

    def _on_submitted(self, _typed: str = "") -> None:
        text = clean(self.field.text)
        if text.startswith("/"):
            self.field.clear()
            heeded = self.has_connections("commanded")
            self.tell(None if heeded else msg("No commands work here."))
            self.commanded.emit(text)
        elif not text or self._say(text):
            self.field.clear()

    def _on_reply_pressed(self, reply: Message) -> None:
        if self._say(reply.id):
            self.quick.grab_focus()

    def _on_teammate_pressed(self, index: int) -> None:
        self.team.conversation = self.team.conversation.toggling_mute(self._teammates[index].id)

    def _on_quick_pressed(self) -> None:
        self._turn_to(self.reply_sheet if self.quick.button_pressed else self.log)

    def _on_mute_pressed(self) -> None:
        self._turn_to(self.mute_sheet if self.mute.button_pressed else self.log)

    def _on_received(self, event: Event) -> None:
        if isinstance(event, Refused) and event.detail in ("chat", "ping"):
            self.tell(event.reason.message)
