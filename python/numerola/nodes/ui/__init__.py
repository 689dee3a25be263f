"""Screens, windows and widgets that every place shares."""
