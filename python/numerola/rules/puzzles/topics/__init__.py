"""One module for each topic, with a `make(level, rng)` that returns a puzzle."""
