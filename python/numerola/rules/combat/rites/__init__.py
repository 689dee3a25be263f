"""Focuses that take their puzzle from the board. A skill's `focus.rite` names one of these."""

from numerola.rules.combat.rites import (
    bearing,
    health_statistics,
    matrix_moves,
    parallelogram,
    polar_leap,
    projection,
    roll_chances,
    sine_path,
    surge,
    sweep,
    vector_sums,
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
    "vector_leap": vector_sums.VectorLeap(),
    "vector_drift": vector_sums.VectorDrift(),
    "matrix_move": matrix_moves.MatrixMove(),
    "parallelogram": parallelogram.Parallelogram(),
    "projection": projection.Projection(),
}
