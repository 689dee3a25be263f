"""Programs that run inside the engine: playthroughs and the benchmark."""
