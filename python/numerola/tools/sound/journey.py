"""The music of the land beyond the village: the marsh, the caves, the ruins and their keeper."""

from __future__ import annotations

from numerola.tools.sound.instruments import (
    bass,
    droplet,
    flute,
    frog,
    hand_drum,
    horn,
    kantele,
    marimba,
    music_box,
    pad,
    shaker,
)
from numerola.tools.sound.score import Part, Section, Tune

# The ruins sing this slowly, and the golem's battle takes it at a march.
_LAMENT_CHORDS = "Bm | G | D | A | Bm | Em | F#m | Bm"
_LAMENT = """
    B4 - - - F#5 - - E5 | D5 - - - B4 - - . | A4 - D5 E5 F#5 - A5 - | E5 - - - - - . . |
    B4 - - - F#5 - - A5 | G5 - - F#5 E5 - B4 - | C#5 - - E5 F#5 - C#5 - | B4 - - - - - . ."""


def marsh() -> Tune:
    """A lolloping 6/8 in A Mixolydian, from tussock to tussock, with frogs."""
    chords = "A | G | D | A | A | G | Em | A"
    hopping = """
        A4 . C#5 E5 . C#5 | D5 . B4 G4 - . | F#4 . A4 D5 . E5 | C#5 - B4 A4 - . |
        A4 . C#5 E5 . A5  | G5 . D5 B4 - . | E5 . D5 B4 . G4  | A4 - - . . ."""
    mist = """
        F#5 - - A5 - F#5 | E5 - - C#5 - . | D5 - E5 F#5 - D5 | B4 - - - - . |
        F#5 - - A5 - B5  | G5 - - E5 - .  | D5 - B4 G4 - B4  | C#5 - - - - ."""
    bog = (
        Part(bass, "1 - . 5 - .", -7, octave=-1),
        Part(pad, "5+8+10 - - - - -", -14, pan=0.2),
        Part(frog, ". . . . . . | . . . . . . | . . . . . . | . . . . A2 A2", -13, pan=0.7),
        Part(frog, ". . . . . . | . . . . . E3 | . . . . . . | . . . . . .", -16, pan=-0.7),
        Part(droplet, ". . . . 12 . | . . . . . .", -16, pan=0.4, octave=1),
    )
    lilt = Part(kantele, ". . 5+10 . . 8+10", -9, pan=-0.35)
    return Tune(
        tempo=96,
        bar=6,
        level=-29,
        reverb=0.35,
        sections=(
            Section(chords, Part(marimba, hopping), (*bog, lilt)),
            Section(
                "D | A | Bm | G | D | Em | G | A",
                Part(flute, mist, -2),
                (*bog, Part(kantele, "1 5 8 10 8 5", -8, pan=-0.35)),
            ),
            Section(
                chords,
                Part(kantele, hopping, pan=0.1),
                (*bog, lilt, Part(marimba, hopping, -7, pan=0.35, octave=-1)),
            ),
        ),
    )


def caves() -> Tune:
    """A few notes in the dark, each answered by the far walls."""
    calls = {
        "Bm | Bm | G | F#m": """
            F#5 . . . B5 . . . | D5 . . C#5 B4 . . . | D5 . . . G5 . . . | C#5 . . . . . . .""",
        "Em | Bm | G | A": """
            G5 . . . B4 . . . | F#5 . . E5 D5 . . . | B5 . . . G5 . . . | E5 . . . . . . .""",
        "Bm | G | Em | F#m": """
            B5 . . A5 F#5 . . . | D5 . . . . . . . | E5 . . . B4 . . . | A4 . . . C#5 . . .""",
    }
    depths = (
        Part(pad, "1+5+8 - - - - - - -", -10, pan=0.1),
        Part(droplet, ". . . . . . 12 . | . . . . . . . .", -13, pan=0.7, octave=2),
        Part(droplet, ". . . . . . . . | . . . . . 8 . 10", -17, pan=-0.7, octave=2),
    )
    return Tune(
        tempo=58,
        bar=8,
        level=-32,
        reverb=0.95,
        sections=tuple(
            Section(
                chords,
                Part(music_box, call),
                (
                    *depths,
                    Part(music_box, _late(call, 1), -9, pan=-0.7),
                    Part(music_box, _late(call, 2), -16, pan=0.7),
                ),
            )
            for chords, call in calls.items()
        ),
    )


def ruins() -> Tune:
    """A lament in B minor for a lone flute, and a kantele that remembers better days."""
    memory = """
        D5 - G5 - B5 - A5 G5 | F#5 - - - D5 - A4 - | G4 - B4 - E5 - G5 F#5 | F#5 - - - D5 - . . |
        B4 - D5 - G5 - F#5 E5 | C#5 - - - A4 - - ."""
    stones = (Part(pad, "5+8+10 - - - - - - -", -11, pan=0.2), Part(bass, "1 - - - - - - .", -9))
    return Tune(
        tempo=66,
        bar=8,
        level=-30,
        reverb=0.65,
        sections=(
            Section(
                _LAMENT_CHORDS,
                Part(flute, _LAMENT),
                (*stones, Part(kantele, "1 - 5 - 10 - 8 -", -7, pan=-0.35)),
            ),
            Section(
                "G | D | Em | Bm | G | F#m",
                Part(kantele, memory, pan=0.1),
                (*stones, Part(music_box, ". . . . . . 12 10", -13, pan=0.5, octave=2)),
            ),
        ),
    )


def boss() -> Tune:
    """The lament of the ruins on a horn, over a heavy tread of three, three and two."""
    defiance = """
        E5 . E5 G5 B5 . G5 E5 | F#5 . F#5 D5 B4 - . . | G5 . G5 A5 B5 . D6 B5 | A5 - - E5 - - . . |
        E5 . E5 G5 B5 . G5 E5 | F#5 . F#5 A5 D6 - A5 . |
        B5 - - G5 - - D5 E5 | F#5 - - - C#5 - . ."""
    tread = (
        Part(bass, "1 - . 1 - . 5 8", -4, octave=-1),
        Part(hand_drum, "B1 . . B1 . . F#2 . | B1 . . B1 . F#2 B2 F#2", -5),
        Part(shaker, "A7 D8 D8 A7 D8 D8 A7 D8", -24, pan=0.45),
    )
    running = Part(kantele, "8 5 10 8 5 10 12 10", -7, pan=-0.4)
    stabs = Part(kantele, "5+8+10 . . 5+8+10 . . 5+8+10 .", -7, pan=-0.4)
    choir = Part(pad, "5+8+10 - - - - - - -", -10, pan=0.3)
    bridge = "Em | Bm | G | A | Em | D | G | F#m"
    return Tune(
        tempo=140,
        bar=8,
        level=-26,
        reverb=0.28,
        sections=(
            Section(_LAMENT_CHORDS, Part(horn, _LAMENT, octave=-1), (*tread, running)),
            Section(bridge, Part(marimba, defiance), (*tread, stabs)),
            Section(
                _LAMENT_CHORDS,
                Part(flute, _LAMENT),
                (*tread, running, choir, Part(horn, _LAMENT, -4, pan=0.3, octave=-1)),
            ),
            Section(
                bridge,
                Part(flute, defiance),
                (*tread, stabs, Part(horn, "8 - - - - - 5 -", -7, pan=0.3)),
            ),
        ),
    )


def _late(notes: str, steps: int) -> str:
    """Delay every bar, for an echo. The last `steps` of each bar are lost."""
    return " | ".join(" ".join(["."] * steps + bar.split()[:-steps]) for bar in notes.split("|"))
