"""The Mansion of Measurements."""
