"""Focuses that take their puzzle from the board. A skill's `focus.rite` names one of these."""

from numerola.rules.combat.rites import (
    bearing,
    health_statistics,
    polar_leap,
    roll_chances,
    sine_path,
    surge,
    sweep,
)
from numerola.rules.combat.rites.rite import Rite

RITES: dict[str, Rite] = {
    "mean_health": health_statistics.MeanHealth(),
    "health_range": health_statistics.HealthRange(),
    "dice_chance": roll_chances.DiceChance(),
    "weak_blow_chance": roll_chances.WeakBlowChance(),
    "expected_harm": roll_chances.ExpectedHarm(),
    "bearing": bearing.Bearing(),
    "polar_leap": polar_leap.PolarLeap(),
    "sine_path": sine_path.SinePath(),
    "surge": surge.Surge(),
    "sweep": sweep.Sweep(),
}
