"""Opens a player's folder, and words what the player needs to know about it."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial

from numerola.rules.text import Message, msg
from numerola.services.content import load_content
from numerola.services.saves.errors import DamagedError, InUseError, SaveError, TooNewError
from numerola.services.saves.folder import SaveFolder
from numerola.services.saves.profiles import Loaded, dump_profile, load_profile

FELL_BACK = msg("The latest save was damaged, so the game goes on from the one just before it.")


def open_folder(folder: SaveFolder) -> Loaded:
    """Claim a folder and load its profile. Raise `SaveError`, leaving it unclaimed."""
    try:
        folder.claim()
        loaded, faults = folder.read(partial(load_profile, content=load_content()))
    except SaveError as error:
        folder.release()
        print(f"The save in {folder.path} cannot be opened: {error}", file=sys.stderr)
        raise
    for fault in faults:
        print(f"{fault}; using the previous save", file=sys.stderr)
    return Loaded(loaded.profile, (FELL_BACK, *loaded.remarks)) if faults else loaded


def rename(folder: SaveFolder, name: str) -> tuple[Message, ...]:
    """Return the remarks on loading the profile. Raise `SaveError` or `OSError`."""
    loaded = open_folder(folder)
    with folder:
        folder.write(dump_profile(replace(loaded.profile, name=name)))
    return loaded.remarks


def explain(error: SaveError | OSError) -> Message:
    match error:
        case InUseError():
            return msg("This player is playing in another window. Close that one first.")
        case TooNewError():
            return msg("This save is from a newer Numerola. It is safe: update the game to go on.")
        case DamagedError():
            return msg("This save is damaged and cannot be opened. Its files have been kept.")
    return msg("The change could not be saved. The disk may be full.")
