"""Measure speed and memory against an empty Godot project, and print one JSON object."""

import json
from argparse import ArgumentParser, Namespace

from numerola.tools.bench import measure, ratios
from numerola.tools.setup import ready
from numerola.tools.setup.steps import report

_UNITS = {
    "call": (1e6, "µs"),
    "start": (1, "s"),
    "frame": (1e3, "ms"),
    "script": (1e3, "ms"),
    "plan": (1e3, "ms"),
    "memory": (1e-6, "MB"),
}


def configure(parser: ArgumentParser) -> None:
    """It takes no options, so that every run is comparable."""


def run(args: Namespace) -> int:
    game, empty = measure(ready())
    for name, (factor, unit) in _UNITS.items():
        baseline = f" (empty project: {empty[name] * factor:.3g} {unit})" if name in empty else ""
        report(f"{name}: {game[name] * factor:.3g} {unit}{baseline}")
    print(json.dumps({key: round(value, 3) for key, value in ratios(game, empty).items()}))
    return 0
