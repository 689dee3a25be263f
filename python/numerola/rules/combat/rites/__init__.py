"""Focuses that take their puzzle from the board. A skill's `focus.rite` names one of these."""

from numerola.rules.combat.rites import health_statistics, roll_chances
from numerola.rules.combat.rites.rite import Rite

RITES: dict[str, Rite] = {
    "mean_health": health_statistics.MeanHealth(),
    "health_range": health_statistics.HealthRange(),
    "dice_chance": roll_chances.DiceChance(),
    "weak_blow_chance": roll_chances.WeakBlowChance(),
    "expected_harm": roll_chances.ExpectedHarm(),
}
