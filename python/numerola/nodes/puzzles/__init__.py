"""The parts of the puzzle panel: the working, formulas and pictures."""
