"""The sounds of Chancewood, where a fairground band has learned the local dances."""

from __future__ import annotations

from numerola.tools.sound.foley import bubble, clink, patter, puff, rattled, thump, whoosh
from numerola.tools.sound.instruments import (
    bass,
    flute,
    hand_drum,
    kantele,
    marimba,
    music_box,
    pad,
    shaker,
)
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import Samples, clock, delayed, faded, glide, layered, sine
from numerola.tools.sound.score import Effect, Level, Part, Section, Tune


def accordion(hertz: float, seconds: float) -> Samples:
    """Two reeds, tuned a little apart so that they beat."""
    length = seconds + 0.03
    reeds = [
        level * strength * sine(glide(length, hertz * detune * n))
        for detune, level in ((1, 1), (1.004, 0.5))
        for n, strength in enumerate((1, 0.45, 0.5, 0.2, 0.16, 0.06), 1)
        if hertz * n < 5_000
    ]
    return faded(layered(*reeds), min(0.035, length / 4), min(0.09, length / 2))


def calliope(hertz: float, seconds: float) -> Samples:
    """A fairground organ's stopped pipe, on wobbly wind."""
    length = seconds * 0.9
    pitch = hertz * (1 + 0.005 * sine(0 * clock(length) + 6.5))
    tone = sine(pitch) + 0.3 * sine(2 * pitch) + 0.18 * sine(3 * pitch)
    return faded(tone, min(0.015, length / 4), min(0.07, length / 2))


# The camp hums Fortuna's waltz from afar, in the major. She plays it herself, in the minor.
_WALTZ_CHORDS = "Bm | Bm | Em | Bm | G | Em | F#m | Bm"
_WALTZ = """
    F#5 - B4 C#5 D5 E5 | F#5 - - G5 F#5 - | E5 - B4 E5 G5 A5 | F#5 - - - D5 - |
    G5 - B5 A5 G5 F#5  | E5 - G5 F#5 E5 D5 | C#5 - F#5 - A4 - | B4 - - - . ."""
_OOM = Part(bass, "1 - . . . . | 5 - . . . .", -5, octave=-1)
_PAH_PAH = Part(accordion, ". . 5+8+10 . 5+8+10 .", -11, pan=-0.3)


def _camp() -> Tune:
    """A village waltz by the fire, for accordion and kantele."""
    chords = "D | D | G | D | G | Em | A | D"
    waltz = """
        A5 - D5 E5 F#5 G5 | A5 - - B5 A5 - | G5 - D5 G5 B5 G5 | F#5 - - - D5 - |
        B4 - D5 - G5 F#5  | E5 - G5 F#5 E5 D5 | C#5 - E5 - A4 - | D5 - - - . ."""
    longing = """
        B4 - - - D5 - | F#5 - - E5 D5 - | E5 - - - G5 - | B5 - - - - . |
        A5 - - G5 F#5 - | D5 - - - B4 - | C#5 - - D5 E5 - | A4 - - - - ."""
    strum = Part(kantele, ". . 5+10 . 8+10 .", -8, pan=-0.35)
    glow = Part(pad, "5+8+10 - - - - -", -14, pan=0.3)
    sections = (
        Section(chords, Part(accordion, waltz, octave=-1), (_OOM, strum, glow)),
        Section("Bm | Bm | Em | Em | D | G | A | A", Part(flute, longing), (_OOM, strum, glow)),
        Section(chords, Part(kantele, waltz), (_OOM, _PAH_PAH, glow)),
        Section(chords, Part(accordion, waltz), (_OOM, strum, glow)),
    )
    return Tune(tempo=120, bar=6, level=-29, reverb=0.3, sections=sections)


def _hollow() -> Tune:
    """A jenkka on tiptoe, with its step, step, step and hop."""
    chords = "Em | Em | D | Bm | Em | G | Bm | Em"
    steps = """
        E5 . G5 . B5 A5 G5 . | E5 F#5 G5 E5 B4 - . . | D5 . F#5 . A5 G5 F#5 . |
        D5 E5 F#5 D5 B4 - . . | E5 . G5 . B5 A5 G5 . | D5 . G5 A5 B5 - . . |
        F#5 . D5 . B4 C#5 D5 F#5 | E5 . E5 . E5 - . ."""
    hops = """
        B5 - G5 . D5 - G5 . | A5 - F#5 . D5 - . . | G5 - E5 . B4 - E5 . | F#5 - D5 . B4 - . ."""
    band = (
        Part(bass, "1 . . . 5 . . .", -5, octave=-1),
        Part(kantele, ". . 5+10 . . . 8+10 .", -8, pan=-0.35),
        Part(pad, "5+8 - - - - - - -", -14, pan=0.3),
        Part(shaker, ". . . . . . B6 B6", -20, pan=0.5),
    )
    sections = (
        Section(chords, Part(marimba, steps), band),
        Section("G | D | Em | Bm", Part(flute, hops, -2), band),
        Section(chords, Part(accordion, steps, -2, octave=-1), band),
        Section("G | D | Em | Bm", Part(music_box, hops), band),
    )
    return Tune(tempo=118, bar=8, level=-29, reverb=0.35, sections=sections)


def _maze() -> Tune:
    """Fortuna's waltz on a music box that is running down, somewhere behind the hedges."""
    hedges = (_OOM, Part(pad, "5+8+10 - - - - -", -10, pan=0.3))
    echo = Part(marimba, ". . 8 . 10 . | . . 12 . . .", -9, pan=-0.5)
    sections = (
        Section(_WALTZ_CHORDS, Part(music_box, _WALTZ), (*hedges, echo)),
        Section(_WALTZ_CHORDS, Part(kantele, _WALTZ, octave=-1), (*hedges, echo)),
        Section(_WALTZ_CHORDS, Part(calliope, _WALTZ, -4), (*hedges, _PAH_PAH)),
    )
    return Tune(tempo=92, bar=6, level=-30, reverb=0.55, sections=sections)


def _boss() -> Tune:
    """The same waltz at the speed of her wheel."""
    spin = """
        B5 G5 D5 G5 B5 G5 | A5 F#5 D5 F#5 A5 F#5 | G5 E5 B4 E5 G5 E5 | F#5 - D5 - B4 - |
        B5 G5 D5 G5 B5 D6 | C#6 A5 E5 A5 C#6 A5 | F#5 - A5 - C#6 - | F#5 - - - . ."""
    band = (
        _OOM,
        _PAH_PAH,
        Part(hand_drum, "B2 . . . F#3 . | B2 . . F#3 F#3 .", -6),
        Part(shaker, ". . B6 . B6 .", -17, pan=0.5),
    )
    bells = Part(music_box, "8 . 10 . 12 .", -10, pan=0.4, octave=1)
    turns = "G | D | Em | Bm | G | A | F#m | F#m"
    sections = (
        Section(_WALTZ_CHORDS, Part(calliope, _WALTZ), band),
        Section(_WALTZ_CHORDS, Part(accordion, _WALTZ, octave=-1), (*band, bells)),
        Section(turns, Part(calliope, spin, -1), band),
        Section(_WALTZ_CHORDS, Part(accordion, _WALTZ), (*band, bells)),
        Section(turns, Part(kantele, spin), band),
    )
    return Tune(tempo=168, bar=6, level=-26, reverb=0.25, sections=sections)


def _wheel() -> Samples:
    """A pointer ticks over pegs ever more slowly, and a bell rings."""
    ticks = [delayed(0.03 * n + 0.003 * n * n, clink(0.03, 900)) for n in range(10)]
    return layered(*ticks, delayed(0.6, 0.6 * phrase(music_box, "B5", 0.12)))


CHANCEWOOD_TUNES = {
    "chancewood_camp": _camp(),
    "chancewood_hollow": _hollow(),
    "chancewood_maze": _maze(),
    "chancewood_boss": _boss(),
}

_RECIPES = {
    "card": lambda: layered(puff(0.02, 900, 2_800), rattled(whoosh(0.24, 900, 1_400), 45, 30)),
    "coin_flip": lambda: layered(clink(0.08, 1_175), rattled(clink(0.5, 1_480), 24, 12)),
    "coin_shower": lambda: layered(patter(9, 0.04, 1_200), phrase(music_box, "D6 A5 F#6", 0.07)),
    "dice_rattle": lambda: layered(patter(8, 0.04, 560), 0.4 * thump(0.08, 180)),
    "dice_land": lambda: layered(thump(0.16, 110), patter(4, 0.07, 480)),
    "chomp": lambda: layered(
        0.4 * rattled(bubble(0.12, 260, 420), 60), delayed(0.1, thump(0.16, 130) + clink(0.16, 440))
    ),
    "knife": lambda: layered(rattled(whoosh(0.25, 1_300, 800), 20), 0.5 * clink(0.15, 1_319)),
    "jest": lambda: layered(bubble(0.3, 440, 1_175, 587), 0.5 * patter(6, 0.05, 1_400)),
    "jinx": lambda: phrase(calliope, "B5 G5 F#5 C#5+D5 - -", 0.07),
    "lucky": lambda: layered(whoosh(0.16, 800, 1_400), phrase(music_box, ". A5 D6 F#6", 0.05)),
    "favour": lambda: phrase(calliope, "D5 F#5 A5 F#5 A5+D6 - -", 0.07),
    "average_storm": lambda: layered(
        puff(0.7, 90, 800), 0.6 * phrase(marimba, "D4 D6 F#4 A5 A4 F#5 D5 D5 -", 0.06)
    ),
    "wheel": _wheel,
}
CHANCEWOOD_EFFECTS = {name: Effect(recipe, Level.CLEAR) for name, recipe in _RECIPES.items()}
