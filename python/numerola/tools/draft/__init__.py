"""Drafts: a map's layers as text, to be edited and written back into the scene."""
