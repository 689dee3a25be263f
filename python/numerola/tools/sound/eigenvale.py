"""The sounds of Eigenvale: a kantele on a wide plain, and glass that rings for a long time."""

from __future__ import annotations

from numerola.tools.sound.foley import bubble, clink, patter, puff, rattled, thump, whoosh
from numerola.tools.sound.instruments import (
    bass,
    flute,
    hand_drum,
    horn,
    kantele,
    marimba,
    music_box,
    pad,
    shaker,
)
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import Samples, delayed, faded, glide, layered, sine, struck
from numerola.tools.sound.score import Effect, Level, Part, Section, Tune


def glass(hertz: float, seconds: float) -> Samples:
    """A wet finger on the rim of a glass: nearly pure, slow to speak, and gently beating."""
    length = seconds + 0.35
    rims = [
        level * sine(glide(length, hertz * ratio + beat))
        for ratio, beat, level in ((1, 0, 1), (1, 2.5, 0.3), (2, 0, 0.1), (3, 0, 0.05))
    ]
    return faded(layered(*rims), min(0.12, length / 4), length * 0.6)


# The Warden's theme comes back stretched and squeezed in time, but always points the same way.
_THEME_CHORDS = "Em | D | G | Bm | Em | A | Bm | Em"
_THEME = """
    E5 - - - B5 - - -   | A5 - F#5 - D5 - - - | G5 - - - D6 - B5 A5 | B5 - - - F#5 - - - |
    E5 - G5 - B5 - - -  | C#6 - B5 - A5 - E5 - | F#5 - - - D5 - F#5 - | E5 - - - - - . ."""
_SKY = Part(pad, "1+5+10 - - - - - - -", -11, pan=0.3)


def _outpost() -> Tune:
    """Open fifths in G Lydian, whose raised fourth keeps the horizon far away."""
    chords = "G | A | G | D | Em | A | Bm | A"
    song = """
        D5 - G5 - B5 - A5 G5 | E5 - - - C#5 - E5 - | D5 - G5 A5 B5 - D6 - | A5 - - - - - . . |
        B5 - G5 - E5 - F#5 G5 | A5 - E5 - C#5 - - - | D5 - F#5 - B4 - C#5 D5 | E5 - - - - - . ."""
    ground = Part(bass, "1 - - - - - . .", -8, octave=-1)
    strings = Part(kantele, "1 5 8 12 . 10 8 5", -8, pan=-0.4)
    frost = Part(glass, ". . . . 12 - - -", -13, pan=0.5, octave=1)
    sections = (
        Section(chords, Part(kantele, song), (ground, _SKY, frost)),
        Section(chords, Part(flute, song, -2), (ground, _SKY, strings)),
        Section(
            "G | A | G | A",
            Part(glass, "B5 - - - D6 - - - | C#6 - - - E5 - - -", -4),
            (ground, _SKY, strings),
        ),
    )
    return Tune(tempo=88, bar=8, level=-29, reverb=0.55, sections=sections)


def _mines() -> Tune:
    """Picks ring on crystal, in a bar of seven that has been sheared short."""
    chords = "Bm | Bm | G | A | Bm | Em | F#m | Bm"
    seam = """
        B4 . F#5 . D5 E5 F#5 | B5 - F#5 - . . . | G5 . D5 . B4 C#5 D5 | E5 - A4 - . . . |
        B4 . F#5 . B5 A5 F#5 | G5 - E5 - B4 - . | C#5 . F#5 . A5 F#5 C#5 | B4 - - - . . ."""
    works = (
        Part(bass, "1 - . . 5 - .", -6, octave=-1),
        Part(marimba, "8 . 12 . 8 10 .", -10, pan=-0.5),
        Part(pad, "5+8 - - - - - -", -12, pan=0.3),
    )
    picks = Part(music_box, ". . . . 12 . 8", -12, pan=0.6, octave=1)
    sections = (
        Section(chords, Part(kantele, seam), (*works, picks)),
        Section(chords, Part(music_box, seam), works),
        Section(chords, Part(glass, seam, -3), (*works, picks)),
    )
    return Tune(tempo=104, bar=7, level=-30, reverb=0.6, sections=sections)


def _glacier() -> Tune:
    """The Warden's theme, as slow as ice."""
    snow = Part(kantele, "1 . 5 . 8 12 . .", -7, pan=-0.45)
    glints = Part(music_box, ". . . 12 . . 10 .", -13, pan=0.55, octave=1)
    sections = (
        Section(_THEME_CHORDS, Part(glass, _THEME, -3), (_SKY, snow)),
        Section(_THEME_CHORDS, Part(kantele, _THEME, octave=-1), (_SKY, glints)),
    )
    return Tune(tempo=70, bar=8, level=-31, reverb=0.7, sections=sections)


def _boss() -> Tune:
    """The same theme at twice the speed, over a running kantele and drums in 3 + 3 + 2."""
    climb = """
        B4 D5 G5 D5 G5 B5 G5 - | C#5 E5 A5 E5 A5 C#6 A5 - | D5 F#5 B5 F#5 B5 D6 B5 - |
        C#6 - - A5 - - F#5 -"""
    band = (
        Part(bass, "1 - . 1 - . 5 -", -4, octave=-1),
        Part(kantele, "8 5 12 8 5 12 10 5", -8, pan=-0.4),
        Part(hand_drum, "E2 . . E2 . . B2 B2", -5),
        Part(shaker, ". . B6 . . B6 . B6", -19, pan=0.5),
        _SKY,
    )
    halo = Part(glass, "12 - - - 10 - - -", -12, pan=0.5, octave=1)
    sections = (
        Section(_THEME_CHORDS, Part(horn, _THEME, octave=-1), band),
        Section("G | A | Bm | F#m", Part(music_box, climb), band),
        Section(_THEME_CHORDS, Part(glass, _THEME), band),
        Section(_THEME_CHORDS, Part(horn, _THEME, octave=-1), (*band, halo)),
        Section("G | A | Bm | F#m", Part(kantele, climb), (*band, halo)),
    )
    return Tune(tempo=140, bar=8, level=-26, reverb=0.4, sections=sections)


def _bow() -> Samples:
    return layered(struck(kantele(147, 0.02)), 0.5 * whoosh(0.22, 1_500, 900))


def _shatter() -> Samples:
    return layered(
        puff(0.12, 900, 2_800),
        patter(9, 0.04, 1_100),
        0.5 * phrase(music_box, "B6 F#6 E6 B5", 0.05),
    )


EIGENVALE_TUNES = {
    "eigenvale_outpost": _outpost(),
    "eigenvale_mines": _mines(),
    "eigenvale_glacier": _glacier(),
    "eigenvale_boss": _boss(),
}

_RECIPES = {
    "bow": _bow,
    "volley": lambda: layered(*(delayed(0.09 * shot, _bow()) for shot in range(3))),
    "arrow_thud": lambda: layered(thump(0.1, 190), 0.5 * rattled(bubble(0.3, 330, 294), 34)),
    "mark": lambda: phrase(music_box, "E5 B5 . B5", 0.06),
    "vector": lambda: layered(whoosh(0.2, 600, 1_600), 0.6 * bubble(0.22, 587, 1_175)),
    "beam": lambda: layered(phrase(glass, "E5 B5 E6 -", 0.06), rattled(bubble(0.6, 165, 330), 40)),
    "bash": lambda: layered(thump(0.22, 105), 0.7 * clink(0.3, 294)),
    "ward": lambda: phrase(glass, "D5 A5 D5+F#5+D6 - -", 0.08),
    "roar": lambda: layered(rattled(horn(110, 0.5), 38, 24), 0.4 * whoosh(0.5, 300, 450, 250)),
    "swell": lambda: layered(
        *(delayed(0.1 * n, bubble(0.16, 660 / 2**n, 990 / 2**n)) for n in range(3))
    ),
    "shatter": _shatter,
    "screech": lambda: rattled(bubble(0.25, 1_200, 1_900, 1_400), 48),
    "icicle": lambda: layered(clink(0.3, 1_175), 0.6 * whoosh(0.18, 1_500, 1_000)),
    "chill": lambda: layered(whoosh(0.7, 900, 1_300, 500), 0.5 * phrase(glass, "C#6 B5 F#5", 0.12)),
}
EIGENVALE_EFFECTS = {name: Effect(recipe, Level.CLEAR) for name, recipe in _RECIPES.items()} | {
    "flap": Effect(lambda: rattled(whoosh(0.18, 500, 350), 14), Level.QUIET)
}
