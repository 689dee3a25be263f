"""Turns input into combat commands, and combat events into animation."""
