"""The windows of the quest's puzzles."""
