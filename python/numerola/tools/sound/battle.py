"""The sounds that every land's battles share: blows, skills, foes and the Focus."""

from __future__ import annotations

from numerola.tools.sound.foley import bubble, clink, crackle, patter, puff, rattled, thump, whoosh
from numerola.tools.sound.instruments import (
    bass,
    flute,
    frog,
    hand_drum,
    horn,
    kantele,
    marimba,
    music_box,
    pad,
)
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import Samples, delayed, faded, layered
from numerola.tools.sound.score import Effect, Level


def _battle_start() -> Samples:
    return layered(
        phrase(hand_drum, "B2 B2 E3 E3 E2 - - -", 0.09),
        0.5 * phrase(flute, "B4 - D5 - E5+B5 - - - -", 0.09),
        0.6 * phrase(kantele, ". . . . E3+B3+E4+B4 - - -", 0.09),
    )


def _spark() -> Samples:
    return layered(
        bubble(0.14, 700, 1_900, 1_200),
        0.5 * crackle(0.16, 6),
        0.35 * phrase(music_box, ". A5 D6", 0.035),
    )


def _fireball() -> Samples:
    return layered(
        0.5 * thump(0.18, 110), whoosh(0.6, 220, 650, 900, crest=0.25), 0.3 * crackle(0.5, 9)
    )


def _explosion() -> Samples:
    return layered(
        thump(0.7, 62),
        1.1 * puff(1.4, 70, 700),
        0.5 * puff(0.3, 400, 2_200),
        delayed(0.12, 0.3 * crackle(0.8, 13)),
    )


def _splat() -> Samples:
    return layered(
        bubble(0.16, 520, 210, 120),
        0.8 * puff(0.16, 350, 1_900),
        delayed(0.11, 0.45 * bubble(0.06, 380, 740)),
        delayed(0.18, 0.35 * bubble(0.05, 500, 988)),
        delayed(0.26, 0.25 * bubble(0.05, 640, 1_175)),
    )


def _charge() -> Samples:
    """Climbs, and stops on the dominant: the release resolves it."""
    climb = phrase(kantele, "A3 - E4 - A4 - B4 C#5 E5 A5 - -", 0.07)
    return layered(
        0.7 * faded(climb, 0.2, 0.3),
        0.3 * phrase(pad, "A3+E4", 0.6),
        0.35 * whoosh(0.95, 250, 500, 1_400, crest=0.75),
    )


def _focus_release() -> Samples:
    """A quick sweep of the strings, the whole band on one chord, and falling sparks."""
    chord = layered(
        1.8 * thump(0.7, 73.4),
        0.8 * puff(0.7, 120, 1_500),
        0.6 * phrase(bass, "D2", 1.0),
        0.6 * phrase(kantele, "D3+A3+D4+F#4+A4+D5", 0.8),
        0.3 * phrase(flute, "F#5+A5+D6", 0.7),
        0.25 * phrase(pad, "D4+A4+F#5", 1.1),
        delayed(0.2, 0.35 * phrase(music_box, "D7 A6 F#6 B6 E6 A6 F#6 A5 D6 - - - -", 0.08)),
    )
    return layered(
        0.55 * phrase(kantele, "D4 F#4 A4 D5 E5 F#5 A5 B5", 0.025),
        0.7 * whoosh(0.24, 400, 1_800, crest=0.8),
        delayed(0.2, chord),
    )


def _victory() -> Samples:
    step = 0.125
    return layered(
        0.7
        * phrase(flute, "A4 D5 F#5 . A5 - F#5 A5 | B5 - G5 B5 A5 - B5 C#6 | D6 - - - - -", step),
        0.4 * phrase(kantele, "D4+F#4 - - - D4+A4 - - - | D4+G4 - - - C#4+E4 - - -", step),
        0.5 * phrase(bass, "D3 - - . A2 - - . | G2 - - . A2 - - . | D2 - - - - -", step),
        0.6 * phrase(hand_drum, "D2 . A2 A2 D2 . A2 . | D2 . A2 A2 D2 A2 A2 A2 | D2 -", step),
        delayed(16 * step, 0.4 * phrase(kantele, "D3+A3+D4+F#4+A4", 0.6)),
        delayed(17 * step, 0.25 * phrase(music_box, "D6 F#6 A6 D7 - - -", 0.08)),
    )


def _defeat() -> Samples:
    """Sinks, then turns up to a major chord: there is another try."""
    return layered(
        phrase(music_box, "F#5 E5 D5 - B4 - A4 D5 - -", 0.22),
        0.2 * phrase(pad, "B3+F#4 - - - G3+D4 - - A3+F#4 - -", 0.22),
        0.5 * phrase(kantele, "B2 - - - G2 - - D3 - -", 0.22),
    )


def _teleport() -> Samples:
    """Vanishes upwards, and comes down somewhere else."""
    return layered(
        0.6 * rattled(bubble(0.24, 294, 587, 1_760), 24, 48),
        0.3 * whoosh(0.3, 500, 1_600, crest=0.7),
        delayed(0.27, 0.6 * phrase(music_box, "A6 D6 A5+D5 - -", 0.045)),
    )


def _unbind() -> Samples:
    """A knot snaps, and its strings fly loose."""
    return layered(
        0.6 * clink(0.18, 880),
        0.5 * puff(0.04, 600, 2_600),
        delayed(0.06, 0.7 * phrase(kantele, "G4 A4 D5 F#5+A5 - - -", 0.05)),
        delayed(0.06, 0.25 * whoosh(0.4, 450, 1_400)),
    )


def _seal() -> Samples:
    """Draws inwards, and locks on a bare fifth."""
    lock = layered(thump(0.4, 82), 0.5 * clink(0.7, 494), 0.3 * phrase(pad, "B2+F#3+B3", 0.3))
    return layered(
        0.4 * whoosh(0.42, 1_400, 350, crest=0.8),
        0.3 * phrase(music_box, "B6 F#6 D6 B5 F#5", 0.07),
        delayed(0.38, lock),
    )


def _seal_break() -> Samples:
    """Glass gives way, and horns rise from the seal's minor key to the major."""
    return layered(
        1.3 * thump(0.5, 73.4),
        0.6 * puff(0.35, 500, 2_800),
        0.5 * clink(0.6, 988),
        0.5 * patter(14, 0.04, 1_500),
        delayed(0.12, 0.3 * phrase(horn, "B3+G4 C#4+A4 D4+F#4+A4+D5 - - - - - -", 0.13)),
        delayed(0.38, 0.6 * phrase(bass, "D2", 1.0)),
        delayed(0.38, 0.45 * phrase(kantele, "D4 F#4 A4 D5 F#5 A5 D5+D6" + " -" * 12, 0.04)),
        delayed(0.7, 0.3 * phrase(music_box, "A5 D6 F#6 A6 F#6 A6 D7 - - - -", 0.08)),
    )


def _tongue() -> Samples:
    return layered(
        rattled(bubble(0.17, 240, 520, 1_100), 45, 70),
        delayed(0.15, 0.8 * puff(0.05, 500, 2_300)),
        delayed(0.17, 0.6 * bubble(0.16, 900, 420, 260)),
    )


def _split() -> Samples:
    """One thing stretches, and two pop out."""
    return layered(
        0.7 * rattled(bubble(0.24, 170, 220, 440), 18, 34),
        delayed(0.22, bubble(0.08, 370, 740)),
        delayed(0.33, bubble(0.08, 494, 988)),
    )


def _rumble() -> Samples:
    return layered(
        1.2 * thump(0.5, 58),
        0.6 * puff(0.12, 250, 1_400),
        1.3 * rattled(puff(1.1, 70, 380), 17, 9),
        delayed(0.2, 0.14 * patter(8, 0.07, 620)),
    )


def _drink() -> Samples:
    gulps = [
        delayed(0.14 * index, bubble(0.1, hertz, 0.75 * hertz, 1.7 * hertz))
        for index, hertz in enumerate((247, 294, 330))
    ]
    return layered(*gulps, delayed(0.46, 0.4 * phrase(music_box, "A5 D6 -", 0.07)))


_BATTLE = {
    "battle_start": Effect(_battle_start, Level.BOLD, reverb=0.25),
    "turn": Effect(lambda: phrase(kantele, "A4 D5+A5 -", 0.08), Level.QUIET, reverb=0.2),
    "select": Effect(lambda: phrase(marimba, "D5 A5", 0.04), Level.QUIET),
    "undo": Effect(
        lambda: layered(0.4 * whoosh(0.2, 1_100, 350), phrase(marimba, "A5 E5 A4", 0.045)),
        Level.QUIET,
    ),
    "hop": Effect(lambda: bubble(0.14, 220, 190, 330, 587), Level.QUIET),
    "slash": Effect(lambda: whoosh(0.19, 750, 1_500, 500, crest=0.25), Level.CLEAR),
    "spark": Effect(_spark, Level.CLEAR),
    "spit": Effect(
        lambda: layered(puff(0.07, 600, 2_400), delayed(0.02, bubble(0.13, 300, 820, 560))),
        Level.CLEAR,
    ),
    "hit": Effect(lambda: layered(thump(0.17, 125), 0.9 * puff(0.08, 400, 2_400)), Level.CLEAR),
    "hurt": Effect(
        lambda: layered(thump(0.15, 100), 0.5 * puff(0.06, 300, 1_500), bubble(0.2, 494, 440, 294)),
        Level.CLEAR,
    ),
    "armour": Effect(
        lambda: layered(clink(0.35, 1_175), 0.4 * puff(0.02, 900, 3_500)), Level.CLEAR
    ),
    "fireball": Effect(_fireball, Level.CLEAR),
    "explosion": Effect(_explosion, Level.BOLD, reverb=0.2),
    "burn": Effect(
        lambda: layered(0.6 * whoosh(0.45, 350, 600, 300, crest=0.2), crackle(0.4, 10)), Level.QUIET
    ),
    "splat": Effect(_splat, Level.CLEAR),
    "down": Effect(
        lambda: layered(phrase(marimba, "B4 F#4 D4 B3 -", 0.1), delayed(0.3, thump(0.3, 82))),
        Level.CLEAR,
        reverb=0.2,
    ),
    "victory": Effect(_victory, Level.BOLD, reverb=0.3),
    "defeat": Effect(_defeat, Level.CLEAR, reverb=0.4),
}


_SKILLS = {
    "teleport": Effect(_teleport, Level.CLEAR, reverb=0.35),
    "heal": Effect(
        lambda: layered(
            phrase(music_box, "F#5 A5 B5 D6 F#6 - -", 0.08), 0.3 * phrase(pad, "D4+A4+F#5", 0.45)
        ),
        Level.CLEAR,
        reverb=0.35,
    ),
    # A rising question, and its echo.
    "probe": Effect(
        lambda: layered(*(delayed(0.16 * n, 0.45**n * bubble(0.13, 880, 1_319)) for n in range(3))),
        Level.QUIET,
        reverb=0.4,
    ),
    "unbind": Effect(_unbind, Level.CLEAR, reverb=0.3),
    "drink": Effect(_drink, Level.CLEAR),
}


_FOES = {
    "seal": Effect(_seal, Level.BOLD, reverb=0.3),
    "seal_break": Effect(_seal_break, Level.BOLD, reverb=0.45),
    "blocked": Effect(
        lambda: layered(0.7 * clink(0.45, 494), rattled(bubble(0.3, 330, 247, 247), 22, 12)),
        Level.CLEAR,
        reverb=0.2,
    ),
    "tongue": Effect(_tongue, Level.CLEAR),
    "croak": Effect(lambda: phrase(frog, "D3 - . A2 - - -", 0.07), Level.CLEAR),
    "split": Effect(_split, Level.CLEAR),
    "skitter": Effect(lambda: patter(10, 0.034, 950), Level.QUIET),
    "shade": Effect(lambda: whoosh(0.65, 300, 620, 260, crest=0.45), Level.QUIET, reverb=0.4),
    "rumble": Effect(_rumble, Level.BOLD, reverb=0.2),
    "rock": Effect(
        lambda: layered(0.7 * thump(0.12, 98), rattled(whoosh(0.45, 260, 520, 300), 14, 10)),
        Level.CLEAR,
    ),
}


_FOCUS = {
    "charge": Effect(_charge, Level.CLEAR, reverb=0.35),
    "focus_ready": Effect(
        lambda: phrase(music_box, "A5 E6 A5+A6 - - -", 0.08), Level.CLEAR, reverb=0.4
    ),
    "focus_release": Effect(_focus_release, Level.GRAND, reverb=0.4),
    "ignite": Effect(
        lambda: layered(phrase(marimba, "D5", 0.08), 0.35 * whoosh(0.14, 500, 1_100, crest=0.2)),
        Level.QUIET,
    ),
}

BATTLE_EFFECTS = _BATTLE | _SKILLS | _FOES | _FOCUS
