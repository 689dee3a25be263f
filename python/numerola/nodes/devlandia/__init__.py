"""The nodes of Devlandia."""
