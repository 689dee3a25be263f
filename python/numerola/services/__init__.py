"""The outside world: content files, scene files, settings and text."""
