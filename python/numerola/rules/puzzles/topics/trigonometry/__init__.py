"""Trigonometry's topics, in the order of the curriculum."""

from numerola.rules.puzzles.topics.trigonometry import (
    aiming,
    angles,
    exact_values,
    identity,
    lighthouse,
    radians,
    ratios,
    ships,
    sides,
    unit_circle,
    waves,
)

TRIGONOMETRY = {
    ratios.TOPIC: (ratios.make, ratios.NOTE),
    sides.TOPIC: (sides.make, sides.NOTE),
    angles.TOPIC: (angles.make, angles.NOTE),
    lighthouse.TOPIC: (lighthouse.make, lighthouse.NOTE),
    exact_values.TOPIC: (exact_values.make, exact_values.NOTE),
    unit_circle.TOPIC: (unit_circle.make, unit_circle.NOTE),
    aiming.TOPIC: (aiming.make, aiming.NOTE),
    ships.TOPIC: (ships.make, ships.NOTE),
    identity.TOPIC: (identity.make, identity.NOTE),
    radians.TOPIC: (radians.make, radians.NOTE),
    waves.TOPIC: (waves.make, waves.NOTE),
}
