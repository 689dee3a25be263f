"""Numerola: an offline puzzle RPG in which maths powers the skills."""
