"""The instruments of the coast, and the sounds of its skills and creatures."""

from __future__ import annotations

from numerola.tools.sound.foley import bubble, clink, crackle, patter, puff, rattled, thump, whoosh
from numerola.tools.sound.instruments import droplet, flute, horn, music_box
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import Samples, clock, delayed, faded, glide, layered, noise, sine
from numerola.tools.sound.score import Effect, Level

_REED = (1, 0.5, 0.55, 0.25, 0.24, 0.1, 0.08)


def accordion(hertz: float, seconds: float) -> Samples:
    """Two reeds, tuned a little apart so that they beat, on bellows that lean into the note."""
    length = seconds + 0.03
    reeds = [
        loud * strength * sine(glide(length, n * pitch))
        for pitch, loud in ((hertz, 1), (hertz + 2.6, 0.5))
        for n, strength in enumerate(_REED, 1)
        if n * hertz < 4_500
    ]
    bellows = 0.8 + 0.2 * clock(length) / length
    return faded(layered(*reeds) * bellows, min(0.035, length / 4), min(0.09, length / 3))


def swell(hertz: float, seconds: float) -> Samples:
    """A wave that gathers, breaks and hisses back. The pitch sets only how deep it is."""
    body = faded(noise(seconds, hertz, 4 * hertz), 0.45 * seconds, 0.5 * seconds)
    foam = faded(noise(0.75 * seconds, 4 * hertz, 2_400, 1), 0.15 * seconds, 0.6 * seconds)
    return layered(body, delayed(0.35 * seconds, 0.45 * foam))


def gull(hertz: float, seconds: float) -> Samples:
    length = min(seconds, 0.35)
    pitch = glide(length, 0.8 * hertz, 1.15 * hertz, hertz, 0.9 * hertz, 0.7 * hertz)
    cry = sine(pitch) + 0.6 * sine(2 * pitch) + 0.25 * sine(3 * pitch)
    return faded(cry, 0.02, length / 2)


def _splash() -> Samples:
    drops = phrase(droplet, ". A5 D5 F#5 B5", 0.06)
    return layered(0.6 * thump(0.14, 130), puff(0.4, 400, 2_400), 0.3 * drops)


def _shock() -> Samples:
    buzz = rattled(bubble(0.4, 880, 440, 1_175, 587), 70, 45)
    return layered(buzz, 0.7 * crackle(0.4, 14), 0.3 * phrase(music_box, ". . B5 F#6", 0.08))


def _roar() -> Samples:
    return layered(rattled(phrase(horn, "B2+F#3", 0.75), 34, 18), 0.8 * swell(147, 0.9))


SEA_EFFECTS = {
    "sextant": Effect(
        lambda: layered(0.5 * patter(3, 0.03, 1_200), phrase(music_box, ". B5 E6", 0.06)),
        Level.CLEAR,
    ),
    "sine_wave": Effect(lambda: bubble(0.6, 587, 880, 587, 392, 587, 880, 587), Level.CLEAR, 0.3),
    "splash": Effect(_splash, Level.CLEAR),
    "tide_strike": Effect(
        lambda: layered(whoosh(0.2, 1_300, 500), delayed(0.1, _splash())), Level.CLEAR
    ),
    "ship_bell": Effect(
        lambda: layered(clink(0.6, 880), delayed(0.18, clink(0.8, 880))), Level.CLEAR, 0.25
    ),
    "tidal_wave": Effect(lambda: layered(swell(147, 0.9), delayed(0.35, _splash())), Level.BOLD),
    "beacon": Effect(
        lambda: layered(0.5 * phrase(horn, "D3+A3", 0.55), phrase(music_box, ". D5 A5 D6", 0.09)),
        Level.CLEAR,
        0.3,
    ),
    "claw_snap": Effect(
        lambda: layered(patter(2, 0.09, 740), delayed(0.1, thump(0.1, 196))), Level.CLEAR
    ),
    "gull_cry": Effect(lambda: phrase(gull, "B5 - - A5 - A5 -", 0.08), Level.CLEAR, 0.2),
    "wingbeat": Effect(lambda: rattled(whoosh(0.25, 400, 650), 12, 12), Level.QUIET),
    "spines": Effect(
        lambda: layered(patter(6, 0.03, 1_300), whoosh(0.22, 900, 1_500)), Level.CLEAR
    ),
    "squelch": Effect(
        lambda: layered(bubble(0.13, 180, 420, 240), 0.4 * puff(0.1, 400, 1_500)), Level.QUIET
    ),
    "anchor": Effect(
        lambda: layered(0.4 * patter(5, 0.03, 800), delayed(0.15, clink(0.5, 220))), Level.CLEAR
    ),
    "eel_shock": Effect(_shock, Level.CLEAR),
    "siren_song": Effect(lambda: phrase(flute, "F#5 A5 B5+D5 - - A5+C#5 -", 0.1), Level.CLEAR, 0.5),
    "gurgle": Effect(lambda: phrase(droplet, "B4 F#4 A4 E4 F#4 D4 B3", 0.07), Level.CLEAR, 0.2),
    "serpent_roar": Effect(_roar, Level.BOLD, 0.2),
}
