"""Everything between the battles: walking, talking, goals and trials."""
