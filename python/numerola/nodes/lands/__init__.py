"""Exploring a land."""
