"""One module for each topic, with its `TOPIC` id, its `NOTE` and `make(level, rng)`."""
