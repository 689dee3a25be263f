from dataclasses import replace
from random import Random

import pytest
import sympy

from numerola.rules.journey.profile import Profile
from numerola.rules.journey.progress import Journey
from numerola.rules.journey.story import Question
from numerola.rules.notebook import has_lens
from numerola.rules.puzzles import Attempt, generate
from numerola.rules.puzzles.beam import Beam, Layer
from numerola.rules.trigonometry import SPECIAL_ANGLES, Ratio, exact
from numerola.services.content import load_content
from numerola.services.saves.profiles import dump_profile, load_profile


@pytest.mark.parametrize(("pointer", "beam"), [(32.9, 30), (40.2, 40), (358, 0), (-44, 315)])
def test_a_drag_snaps_only_near_a_special_angle(pointer, beam):
    assert Beam().dragged(pointer).degrees == beam


def test_a_notched_beam_stops_only_at_special_angles():
    assert Beam().dragged(100, notched=True).degrees == 90
    assert Beam(0).stepped(-1, notched=True).degrees == 330
    assert Beam(0).stepped(-1).degrees == 359


def test_every_exact_value_is_true():
    for ratio in Ratio:
        for degrees in filter(ratio.exists_at, SPECIAL_ANGLES):
            assert sympy.sympify(exact(ratio, degrees)) == getattr(sympy, ratio)(sympy.rad(degrees))


def test_the_arc_adds_radians_unless_they_are_the_question():
    beam = Beam(150).toggled(Layer.RADIAN_ARC)
    assert beam.angle().source == "θ = 150° = 5*pi/6 rad"
    assert beam.angle(hidden=True).source == "θ = 150°"


def test_the_beam_answers_only_an_aimed_step():
    assert Attempt(generate("aim_beam", 1, Random(1)), beam=Beam(45)).aim == "45"
    assert Attempt(generate("lighthouse", 1, Random(1)), beam=Beam(45)).aim is None


def test_the_notebook_gains_the_lens_with_trigonometry():
    profile = Profile("Kai", 1, topics=frozenset({"area"}))
    assert not has_lens(profile, {})
    assert has_lens(replace(profile, topics=frozenset({"radians"})), {})


def test_the_lens_is_saved_as_it_was_set():
    attempt = Attempt(generate("lighthouse", 2, Random(1)), beam=Beam(37, (Layer.RADIAN_ARC,)))
    profile = Profile("Kai", 1).with_journey("numerola", Journey(1, attempts=(attempt,)))
    loaded = load_profile(dump_profile(profile), load_content())
    assert loaded.profile.journeys["numerola"].attempts == (attempt,)


def test_a_visit_to_a_land_that_teaches_trigonometry_gives_the_lens():
    land = load_content().lands["numerola"]
    lesson = next(talk for talk in land.conversations if talk.trial)
    trial = replace(lesson.trial, questions=(Question("waves"),))
    coast = replace(land, conversations=(replace(lesson, trial=trial),))
    visitor = Profile("Kai", 1).with_journey("coast", Journey(1))
    assert has_lens(visitor, {"coast": coast})
    assert not has_lens(visitor, {"coast": land})
    assert not has_lens(Profile("Kai", 1), {"coast": coast})
