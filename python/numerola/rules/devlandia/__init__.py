"""The rules of Devlandia."""
