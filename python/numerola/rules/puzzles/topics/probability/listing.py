"""The topics of probability and statistics, in the order in which they are taught."""

from numerola.rules.puzzles.topics.probability import (
    both_events,
    complement,
    data_range,
    expected_value,
    mean,
    mean_or_median,
    median,
    quick_chance,
    simple_chance,
    spinners,
    two_dice,
)

PROBABILITY = (
    (mean.TOPIC, mean.make, mean.NOTE),
    (median.TOPIC, median.make, median.NOTE),
    (data_range.TOPIC, data_range.make, data_range.NOTE),
    (mean_or_median.TOPIC, mean_or_median.make, mean_or_median.NOTE),
    (simple_chance.TOPIC, simple_chance.make, simple_chance.NOTE),
    (quick_chance.TOPIC, quick_chance.make, quick_chance.NOTE),
    (complement.TOPIC, complement.make, complement.NOTE),
    (two_dice.TOPIC, two_dice.make, two_dice.NOTE),
    (both_events.TOPIC, both_events.make, both_events.NOTE),
    (spinners.TOPIC, spinners.make, spinners.NOTE),
    (expected_value.TOPIC, expected_value.make, expected_value.NOTE),
)
