"""The isometric world: its view, its light and what stands in it."""
