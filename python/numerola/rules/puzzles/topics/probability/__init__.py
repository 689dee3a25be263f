"""Probability and statistics. `docs/probability.md` lists the topics."""
