"""What lies over Devlandia's map, and the windows that begin and end a game."""
