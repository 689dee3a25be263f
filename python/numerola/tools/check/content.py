"""The content loads, and every picture, sound and scene that it names exists."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from numerola.services.content import Content, load_content
from numerola.services.places import read_places


def faults(root: Path) -> Iterator[str]:
    folder = root / "assets" / "content"
    wanted = list(_files_named(load_content(folder)))
    for place in read_places(folder / "places.yaml").values():
        if place.screen:
            wanted.append((f"the place '{place.id}'", f"scenes/{place.screen}.tscn"))
    for user, path in wanted:
        if not (root / path).is_file():
            yield f"{path}: missing, but {user} needs it"


def _files_named(content: Content) -> Iterator[tuple[str, str]]:
    """Yield who needs a file, and its path."""
    for person in content.people:
        yield f"the person '{person}'", f"assets/art/portraits/{person}.png"
    for item in content.items:
        yield f"the item '{item}'", f"assets/art/icons/{item}.png"
    for land in content.lands.values():
        paths = [f"scenes/lands/{land.id}/{area.id}.tscn" for area in land.areas]
        paths += [f"scenes/errands/{talk.opens}.tscn" for talk in land.conversations if talk.opens]
        paths += [f"assets/audio/music/{part.music}.ogg" for part in land.areas + land.stages]
        yield from ((f"the land '{land.id}'", path) for path in paths)
    for trial in content.trials.values():
        yield f"the trial '{trial.id}'", f"assets/art/icons/{trial.icon}.png"
    for fighter in content.fighters.values():
        paths = [f"assets/art/faces/{fighter.id}.png", f"scenes/actors/{fighter.id}.tscn"]
        paths += _sounds(fighter.step_sound, fighter.down_sound)
        yield from ((f"the fighter '{fighter.id}'", path) for path in paths)
    for skill in content.skills.values():
        look = skill.look
        paths = [f"assets/art/icons/{look.icon}.png", *_sounds(look.sound, look.impact_sound)]
        paths += [f"scenes/effects/{name}.tscn" for name in (look.impact, look.missile) if name]
        yield from ((f"the skill '{skill.id}'", path) for path in paths)


def _sounds(*names: str | None) -> list[str]:
    return [f"assets/audio/effects/{name}.wav" for name in names if name]
