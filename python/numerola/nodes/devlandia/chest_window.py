"""The window in which a chest's question is read and answered."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from math import ceil

from godot import (
    Button,
    Control,
    GridContainer,
    InputEvent,
    Label,
    LineEdit,
    TextureRect,
    exposed,
    onready,
)
from numerola.nodes.app.session import Session
from numerola.nodes.devlandia.challenge_window import TONES, ChallengeWindow
from numerola.nodes.devlandia.chest_matching import ChestMatching
from numerola.nodes.devlandia.code_text import CodeText
from numerola.nodes.devlandia.codex import answer_words, show_badge
from numerola.nodes.puzzles.letter_keys import keycap
from numerola.nodes.puzzles.resting import rest
from numerola.nodes.resources import children_of, fill
from numerola.nodes.tutor.clearance import Clearance
from numerola.nodes.tutor.owl_card import OwlCard
from numerola.nodes.ui.message_label import MessageLabel
from numerola.nodes.ui.text_scroll import limit_texts
from numerola.rules.answers.verdicts import Verdict
from numerola.rules.devlandia.challenge import Challenge, Judged
from numerola.rules.devlandia.questions import CHESTS, ChestChallenge, ChestQuestion, QuestionKind
from numerola.rules.notation import notation_of
from numerola.rules.packs import pack_title
from numerola.rules.text import msg
from numerola.rules.tutor.challenges import about_chest

_KEY_ROWS, _LEAST_COLUMNS = 3, 5
"""Five keys in a row are each as wide as a finger."""


@exposed
class ChestWindow(ChallengeWindow):
    session = onready(Session, "/root/Session")
    badge = onready(TextureRect, "%Badge")
    title = onready(MessageLabel, "%Title")
    prompt = onready(CodeText, "%Prompt")
    listing = onready(Control, "%Listing")
    code = onready(CodeText, "%Code")
    output = onready(Label, "%Output")
    choices = onready(Control, "%Choices")
    typing = onready(Control, "%Typing")
    field = onready(LineEdit, "%Field")
    keys = onready(GridContainer, "%Keys")
    erase = onready(Button, "%Erase")
    matching = onready(ChestMatching, "%Matching")
    help = onready(CodeText, "%Help")
    remark = onready(MessageLabel, "%Remark")
    submit = onready(Button, "%Submit")
    leave = onready(Button, "%Leave")
    ask_owl = onready(Button, "%AskOwl")
    owl = onready(OwlCard, "%Owl")

    def __init__(self) -> None:
        self.challenge: ChestChallenge | None = None
        self.solved = False

    def _ready(self) -> None:
        self.options = children_of(self.choices, Button)
        for index, option in enumerate(self.options):
            option.pressed.connect(partial(self._choose, index))
        self.add_child(Clearance(self.owl, self._lowest_asked, self.prompt))

    def _lowest_asked(self) -> Control:
        return self.code if self.listing.visible else self.prompt

    def _input(self, event: InputEvent) -> None:
        # The text field would keep the first Esc to itself.
        if self.is_visible_in_tree() and event.is_action_pressed("ui_cancel"):
            self.accept_event()
            self.closed.emit()

    def show_challenge(self, challenge: Challenge) -> None:
        assert isinstance(challenge, ChestChallenge)
        shown, self.challenge = self.challenge, challenge
        if not (self.visible and shown and shown.question == challenge.question):
            self._open(challenge)
        self._show_work(challenge)

    def show_judged(self, judged: Judged) -> None:
        assert self.challenge
        self.owl.put_away()
        self.solved = judged.verdict is Verdict.RIGHT
        self.remark.theme_type_variation = TONES[judged.verdict]
        self.remark.say(judged.message)
        self._show_foot()
        self._show_work(self.challenge)
        if self.solved:
            self.submit.grab_focus()
        if judged.verdict is not Verdict.AGAIN:
            rest(self.submit)

    def _open(self, challenge: ChestChallenge) -> None:
        question, self.solved = challenge.question, False
        typed = question.kind is QuestionKind.TYPED
        self.title.say(msg("Treasure chest: {language}", language=CHESTS[challenge.chest].name))
        self._suit(question)
        self.prompt.show_prose(self.session.text(question.prompt), bool(question.pack))
        self.remark.say()
        self.owl.forget()
        self.listing.visible = bool(question.code)
        self.output.visible = question.has_blank and bool(question.output)
        self.output.text = self.session.text(msg("Output: {output}", output=question.output))
        self.typing.visible, self.matching.visible = typed, bool(question.pairs)
        self.choices.visible = not (typed or question.pairs)
        self._lay_keys(self._keys_of(challenge) if typed else ())
        self.show()
        self._show_work(challenge)
        first = self.matching.meanings[0] if question.pairs else self.options[0]
        (self.field if typed else first).grab_focus()

    def _suit(self, question: ChestQuestion) -> None:
        """A teacher's question is prose of any length, not code."""
        pack = question.pack
        limit_texts(bool(pack), self.prompt, self.help)
        for option in self.options:
            option.theme_type_variation = "" if pack else "CodeButton"
        asked = msg("Your answer") if pack else msg("Type the code")
        unit = pack.steps[0].unit if pack else None
        self.field.placeholder_text = self.session.text(asked) + (f" ({unit})" if unit else "")
        if pack:
            self.title.say(msg("Treasure chest: {language}", language=pack_title(pack.topic)))

    def _keys_of(self, challenge: ChestChallenge) -> tuple[str, ...]:
        pack, mark = challenge.question.pack, notation_of(self.session.language).decimal_mark
        if pack and not pack.steps[0].letters:
            return tuple(key.replace(".", mark) for key in challenge.options)
        return challenge.options

    def _lay_keys(self, characters: tuple[str, ...]) -> None:
        fill(self.keys, "devlandia/chest_key", Button, 0)
        keys = fill(self.keys, "devlandia/chest_key", Button, len(characters))
        self.keys.columns = max(_LEAST_COLUMNS, ceil(len(keys) / _KEY_ROWS))
        for key, character in zip(keys, characters, strict=True):
            key.text = keycap(character, self.session)
            key.pressed.connect(partial(self._type, character))

    def _show_work(self, challenge: ChestChallenge) -> None:
        question, say = challenge.question, self.session.text
        show_badge(self.badge, challenge.chest, self.solved)
        self.code.show_code(question.code, challenge.language, challenge.entry)
        if question.pairs:
            self.matching.show_challenge(challenge, self.solved)
        elif question.kind is not QuestionKind.TYPED:
            self._show_options(challenge)
        elif self.field.text != challenge.entry:
            self.field.text = challenge.entry
            self.field.caret_column = len(challenge.entry)
        self.field.editable = self.ask_owl.visible = not self.solved
        self.submit.text = say(msg("Take the badge") if self.solved else msg("Try the lock"))
        if self.solved:
            self.help.show_prose(say(question.explanation), bool(question.pack))
        elif challenge.hint:
            self.help.show_prose(
                say(msg("A hint: {hint}", hint=challenge.hint)), bool(question.pack)
            )
        else:
            self.help.show_prose(say(msg("A hint opens after two misses.")))

    def _show_options(self, challenge: ChestChallenge) -> None:
        for index, button in enumerate(self.options):
            button.visible = index < len(challenge.options)
        for button, option in zip(self.options, challenge.options, strict=False):
            button.text = self.session.text(answer_words(challenge.question, option))
            button.set_pressed_no_signal(option == challenge.entry)
            button.disabled = self.solved and option != challenge.entry

    def _change(self, challenge: ChestChallenge) -> None:
        if self.solved:
            assert self.challenge
            self._show_work(self.challenge)
            return
        self.remark.say()
        self.show_challenge(challenge)
        self.changed.emit(challenge)

    def _enter(self, entry: str) -> None:
        assert self.challenge
        self._change(replace(self.challenge.entered(entry), lang=self.session.language))

    def _choose(self, index: int) -> None:
        assert self.challenge
        self._enter(self.challenge.options[index])

    def _type(self, character: str) -> None:
        self._enter(self.field.text + character)

    def _on_owl_asked(self) -> None:
        assert self.challenge
        self.owl.ask(about_chest(self.challenge, self.session.text))
        self.helped.emit()

    def _on_erase_pressed(self) -> None:
        self._enter(self.field.text[:-1])

    def _on_field_submitted(self, _text: str) -> None:
        if not self.submit.disabled:
            self._on_submit_pressed()

    def _on_submit_pressed(self) -> None:
        (self.closed if self.solved else self.submitted).emit()

    def _on_leave_pressed(self) -> None:
        self.closed.emit()
