"""Measure speed and memory against an empty Godot project, and print one JSON object."""

import json
from argparse import ArgumentParser, Namespace

from numerola.services.places import load_atlas
from numerola.tools.bench import measure, parts_of, ratios
from numerola.tools.commands import _options
from numerola.tools.setup import ready
from numerola.tools.setup.steps import report

_UNITS = {
    "call": (1e6, "µs"),
    "start": (1, "s"),
    "frame": (1e3, "ms"),
    "beside": (1e3, "ms for an empty frame"),
    "usual": (1e3, "ms of Python in the median frame"),
    "script": (1e3, "ms"),
    "plan": (1e3, "ms"),
    "memory": (1e-6, "MB"),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("places", nargs="*", metavar="PLACE", help="only these; all by default")


def run(args: Namespace) -> int:
    for place in args.places:
        _options.check_place(place)
    game, empty = measure(ready(), args.places or sorted(load_atlas().built))
    for name, (factor, unit) in _UNITS.items():
        baseline = {"(empty project)": empty[name]} if name in empty else {}
        for part, value in (baseline | parts_of(game, name)).items():
            report(f"{name} {part}".strip() + f": {value * factor:.3g} {unit}")
    print(json.dumps({key: round(value, 3) for key, value in ratios(game, empty).items()}))
    return 0
