"""Probability and statistics. `docs/maths/puzzles.md` lists the topics."""
