"""Focuses that take their puzzle from the board. A skill's `focus.rite` names one of these."""

from numerola.rules.combat.rites.rite import Rite

RITES: dict[str, Rite] = {}
