"""Linear algebra's topics, in the order of the curriculum."""

from numerola.rules.puzzles.topics.linear_algebra import (
    determinants,
    dots,
    eigenvalues,
    eigenvectors,
    probing,
    products,
    scaling,
    sums,
    warps,
)

LINEAR_ALGEBRA = (
    (sums.TOPIC, sums.make, sums.NOTE),
    (scaling.TOPIC, scaling.make, scaling.NOTE),
    (dots.TOPIC, dots.make, dots.NOTE),
    (dots.QUICK, dots.make_quick, dots.QUICK_NOTE),
    (dots.PERPENDICULAR, dots.make_perpendicular, dots.PERPENDICULAR_NOTE),
    (warps.TOPIC, warps.make, warps.NOTE),
    (warps.SURVEY, warps.make_survey, warps.SURVEY_NOTE),
    (determinants.TOPIC, determinants.make, determinants.NOTE),
    (determinants.DOOR, determinants.make_door, determinants.DOOR_NOTE),
    (products.TOPIC, products.make, products.NOTE),
    (probing.TOPIC, probing.make, probing.NOTE),
    (eigenvalues.TRIANGULAR, eigenvalues.make_triangular, eigenvalues.TRIANGULAR_NOTE),
    (eigenvalues.TOPIC, eigenvalues.make, eigenvalues.NOTE),
    (eigenvectors.TOPIC, eigenvectors.make, eigenvectors.NOTE),
)
