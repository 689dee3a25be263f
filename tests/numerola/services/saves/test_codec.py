import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

import pytest

from numerola.rules.combat.kinds import Skill, Span
from numerola.rules.combat.state import Side
from numerola.rules.puzzles import LEVELS, TOPICS, Puzzle, generate
from numerola.rules.terrain import Cell
from numerola.rules.text import Maths, Message, msg
from numerola.services.content import load_content
from numerola.services.saves.codec import decode, encode
from numerola.services.saves.errors import DamagedError
from numerola.services.saves.forms import form_of


@dataclass(frozen=True)
class Chest:
    gold: int
    side: Side = Side.HEROES
    keys: frozenset[str] = frozenset()
    shares: Mapping[Cell, Fraction] = field(default_factory=dict)
    label: Message | None = None
    skill: Skill | None = None
    lock: Span | Maths | None = None


def test_each_kind_of_value_has_a_readable_form():
    chest = Chest(
        3,
        Side.FOES,
        frozenset("cab"),
        {Cell(1, 2): Fraction(3, 8)},
        skill=load_content().skills["slash"],
        lock=Span(1, 2),
    )
    assert encode(chest) == {
        "gold": 3,
        "side": "foes",
        "keys": ["a", "b", "c"],
        "shares": [[[1, 2], "3/8"]],
        "label": None,
        "skill": "slash",
        "lock": {"Span": {"low": 1, "high": 2}},
    }
    restored = decode(encode(chest), Chest, load_content())
    assert restored == chest
    assert [type(cell) for cell in restored.shares] == [Cell]


def test_a_messages_values_keep_their_types():
    label = msg("x", a=2, b=Fraction(2), c="2", d=Maths("2"), e=msg("y", f=Fraction(1, 2)))
    assert repr(decode(encode(label), Message, load_content())) == repr(label)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topics_puzzles_come_back_whole(topic):
    for level in LEVELS:
        for seed in range(8):
            puzzle = generate(topic, level, Random(seed))
            assert decode(json.loads(json.dumps(encode(puzzle))), Puzzle, load_content()) == puzzle


def test_an_absent_field_takes_its_default():
    assert decode({"gold": 3.0}, Chest, load_content()) == Chest(3)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"gold": True}, "gold: expected a whole number, not True"),
        ({"gold": 1.5}, "gold: expected a whole number"),
        ({"gold": float("nan")}, "gold: expected a whole number"),
        ({"glod": 1}, "glod: there is no such field"),
        ({"side": ["foes"]}, "side: expected one of heroes, foes"),
        ({"keys": "abc"}, "keys: expected a list"),
        ({"shares": [[[1], "1"]]}, "shares.0.0: expected a list of 2"),
        ({"shares": [[[1, 2], "1/0"]]}, "shares.0.1: expected a fraction"),
        ({"shares": [[[1, 2], "1e999999999"]]}, "shares.0.1: expected a fraction"),
        ({"label": {}}, "label.id: the field is missing"),
        ({"skill": "yodel"}, "skill: no skill is 'yodel'"),
        ({"lock": {"Cell": [1, 2]}}, "lock: expected one of Span, Maths"),
        ({"lock": {"Span": {"low": 2, "high": 1}}}, "lock.Span: low must be"),
    ],
)
def test_a_fault_is_named_by_its_path(fault, message):
    with pytest.raises(DamagedError, match=re.escape(message)):
        decode({"gold": 1, **fault}, Chest, load_content())


def test_a_value_that_could_not_be_read_back_is_not_written():
    with pytest.raises(TypeError, match="'3' does not suit"):
        encode(Chest("3"))


@pytest.mark.parametrize("hint", [object, list[int], tuple[int, ...] | tuple[str, ...]])
def test_an_annotation_without_a_form_is_refused(hint):
    with pytest.raises(TypeError, match="cannot be"):
        form_of(hint)
