"""Helmi's side quest: measure her field, and bring the right number of seed bags."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Errand:
    area: int
