"""The measurement topics. Each puzzle has one step, and its answer is a single digit."""

from numerola.rules.puzzles.topics.measures import amounts, lengths, readings, shapes, times

MEASURES = (
    *lengths.MEASURES,
    *amounts.MEASURES,
    *times.MEASURES,
    *readings.MEASURES,
    *shapes.MEASURES,
)
MEASURE_TOPICS = tuple(measure.topic for measure in MEASURES)
