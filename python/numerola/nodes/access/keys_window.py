"""Lists the shortcuts by where they apply, and lets the player give each another key or button."""

from __future__ import annotations

from functools import partial

from godot import (
    Button,
    Control,
    InputEvent,
    InputEventKey,
    Key,
    ScrollContainer,
    exposed,
    onready,
)
from numerola.nodes.access.key_row import KeyRow
from numerola.nodes.access.keyring import Keyring, key_of
from numerola.nodes.app.session import Session
from numerola.nodes.pad.buttons import button_of
from numerola.nodes.resources import add_scene, fill
from numerola.nodes.touch.device import Device
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.modal import Modal
from numerola.rules.controls.buttons import DEFAULT_BUTTONS, JOBS, Buttons, job_of, swap
from numerola.rules.controls.shortcuts import (
    DEFAULT_KEYS,
    SHORTCUTS,
    TEA_SETS,
    Keys,
    Rebound,
    Scope,
    key_name,
    objection,
    rebind,
)
from numerola.rules.text import Message, msg
from numerola.services.keys import FILE_NAME

_HEADINGS = {
    Scope.WALKING: msg("Exploring"),
    Scope.BATTLE: msg("Battle"),
    Scope.PUZZLES: msg("Solving puzzles"),
    Scope.DEVLANDIA: msg("Devlandia"),
    Scope.TEAHOUSE: msg("Tea House"),
}
_OFFERED = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890+-,.", "Space", "Tab", *TEA_SETS["arrows"])
"""The keys that can be chosen on the screen, without pressing them."""
_MODIFIERS = (Key.KEY_SHIFT, Key.KEY_CTRL, Key.KEY_ALT, Key.KEY_META)


@exposed
class KeysWindow(Modal):
    session = onready(Session, "/root/Session")
    keyring = onready(Keyring, "/root/Device/Keyring")
    device = onready(Device, "/root/Device")
    page = onready(ScrollContainer, "%Page")
    advice = onready(MessageLabel, "%Advice")
    listing = onready(Control, "%Listing")
    choosing = onready(ScrollContainer, "%Choosing")
    question = onready(MessageLabel, "%Question")
    offers = onready(Control, "%Offers")
    pad_offers = onready(Control, "%PadOffers")
    reset = onready(Button, "%Reset")
    done = onready(Button, "%Done")
    keep = onready(Button, "%Keep")

    def _ready(self) -> None:
        self.asked: str | None = None
        """The action that waits for a key, or the usual button of a job that waits for one."""
        self.rows: dict[str, KeyRow] = {}
        sections = [
            (heading, {name: it.title for name, it in SHORTCUTS.items() if it.heard_in[0] is scope})
            for scope, heading in _HEADINGS.items()
        ]
        sections.insert(0 if self.device.pad else len(sections), (msg("Gamepad"), dict(JOBS)))
        for heading, titles in sections:
            add_scene(self.listing, "access/key_heading", MessageLabel).say(heading)
            for action, title in titles.items():
                row = self.rows[action] = add_scene(self.listing, "access/key_row", KeyRow)
                row.title.say(title)
                row.button.pressed.connect(partial(self._ask, action))
        buttons = fill(self.pad_offers, "pad/screen_key", Button, len(JOBS))
        self.offered_buttons = dict(zip(JOBS, buttons, strict=True))
        for name, button in self.offered_buttons.items():
            button.text = name
            button.pressed.connect(partial(self._give_button, name))
        buttons = fill(self.offers, "pad/screen_key", Button, len(_OFFERED))
        self.offered = dict(zip(_OFFERED, buttons, strict=True))
        for key, button in self.offered.items():
            button.text = self._printed(key)
            button.pressed.connect(partial(self._give, key))
        damaged = msg("The file {file} is damaged, so the usual keys are in use.", file=FILE_NAME)
        self._show(damaged if self.keyring.problem else None)

    def _input(self, event: InputEvent) -> None:
        """While a key is asked for, every key but Esc is an answer. For a job, any button is."""
        if self.asked in JOBS:
            if (button := button_of(event)) and event.is_pressed():
                self.accept_event()
                self._give_button(button)
            return
        if not (self.asked and isinstance(event, InputEventKey)):
            return
        self.accept_event()
        if event.is_action_pressed("ui_cancel"):
            self.cancel()
        elif event.pressed and not event.echo and event.keycode not in _MODIFIERS:
            self._give(key_of(event))

    def cancel(self) -> None:
        if self.asked:
            self.sound.play("back")
            self._show(None)
        else:
            super().cancel()

    def _ask(self, action: str) -> None:
        self.asked = action
        self._turn_page()
        self.offers.visible, self.pad_offers.visible = action not in JOBS, action in JOBS
        if action in JOBS:
            self.question.say(JOBS[action])
            old = self.keyring.buttons[action]
            self.advice.say(msg("Press the new button, or {button} to keep it.", button=old))
        else:
            for key, button in self.offered.items():
                button.visible = not objection(action, key)
            self.question.say(SHORTCUTS[action].title)
            self.advice.say(msg("Press the new key, or choose it here."))
        self.keep.grab_focus()

    def _give(self, key: str) -> None:
        assert self.asked
        outcome = rebind(self.keyring.keys, self.asked, key)
        if not isinstance(outcome, Rebound):
            self.sound.play("refuse")
            self.advice.say(outcome)
            return
        swaps = (
            msg(
                "The keys were swapped. {action}: {key}",
                action=SHORTCUTS[other].title,
                key=key_name(outcome.keys[other]),
            )
            for other in outcome.swapped
        )
        self._use(outcome.keys, *swaps)

    def _give_button(self, button: str) -> None:
        assert self.asked
        other = job_of(self.keyring.buttons, button)
        buttons = swap(self.keyring.buttons, self.asked, button)
        news = msg(
            "The buttons were swapped. {action}: {button}",
            action=JOBS[other],
            button=buttons[other],
        )
        self._use(self.keyring.keys, *([] if other == self.asked else [news]), buttons=buttons)

    def _use(self, keys: Keys, *news: Message, buttons: Buttons | None = None) -> None:
        self.sound.play("select")
        if not self.keyring.change(keys, buttons):
            news = (*news, msg("The keys could not be saved. They last until the game is closed."))
        self._show(*news)

    def _show(self, *news: Message | None) -> None:
        asked, self.asked = self.asked, None
        given = {**self.keyring.keys, **self.keyring.buttons}
        for action, row in self.rows.items():
            row.button.text = self._printed(given[action])
            row.button.accessibility_name = f"{row.title.text}: {row.button.text}"
        self._turn_page()
        self.advice.say(*(news if any(news) else (msg("Choose an action to change its key."),)))
        if asked:
            self.rows[asked].button.grab_focus()

    def _turn_page(self) -> None:
        self.choosing.visible = self.keep.visible = self.asked is not None
        self.page.visible = self.reset.visible = self.done.visible = self.asked is None

    def _printed(self, key: str) -> str:
        name = key_name(key)
        return name if isinstance(name, str) else self.session.text(name)

    def _on_reset_pressed(self) -> None:
        self._use(DEFAULT_KEYS, msg("The usual keys are back."), buttons=DEFAULT_BUTTONS)
