"""Attunement: a learned skill fades when its maths is not used. A right answer restores it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from fractions import Fraction

from numerola.rules.combat.kinds import Skill
from numerola.rules.journey.profile import Profile
from numerola.rules.journey.progress import Journey

_LOSS_A_BATTLE = Fraction(1, 10)
_MOST_BATTLES = 4


def power_of(journey: Journey, skill: Skill) -> Fraction:
    return 1 - _LOSS_A_BATTLE * journey.rust.get(skill.id, 0)


def after_battle(journey: Journey, skills: Iterable[Skill], focused: Collection[str]) -> Journey:
    """Fade the skills, each unless it was `focused` rightly in the battle."""
    rust = {
        skill.id: min(_MOST_BATTLES, journey.rust.get(skill.id, 0) + 1)
        for skill in skills
        if skill.fades and skill.id not in focused
    }
    return replace(journey, rust=rust)


def faded(profile: Profile, skills: Iterable[Skill], topic: str) -> list[tuple[Skill, Fraction]]:
    """List the skills that practising `topic` would restore, each with its lowest power."""
    powers = (
        (skill, min((power_of(journey, skill) for journey in profile.journeys.values()), default=1))
        for skill in _powered_by(skills, topic)
    )
    return [(skill, Fraction(power)) for skill, power in powers if power < 1]


def practised(profile: Profile, skills: Iterable[Skill], topic: str) -> Profile:
    restored = {skill.id for skill in _powered_by(skills, topic)}
    for land, journey in profile.journeys.items():
        rust = {skill: battles for skill, battles in journey.rust.items() if skill not in restored}
        profile = profile.with_journey(land, replace(journey, rust=rust))
    return profile


def _powered_by(skills: Iterable[Skill], topic: str) -> list[Skill]:
    return [skill for skill in skills if skill.focus and topic in skill.focus.topics]
