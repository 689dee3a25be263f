"""The sounds of dice, coins and conditions in battle."""

from __future__ import annotations

from numerola.tools.sound.foley import bubble, clink, patter, rattled, thump, whoosh
from numerola.tools.sound.instruments import horn, music_box
from numerola.tools.sound.mixing import phrase
from numerola.tools.sound.samples import delayed, layered
from numerola.tools.sound.score import Effect, Level

LUCK_EFFECTS = {
    "dice_tumble": Effect(lambda: patter(8, 0.07, 1_100), Level.CLEAR),
    "coin_toss": Effect(
        lambda: layered(rattled(clink(0.45, 1_760), 26, 14), delayed(0.45, clink(0.2, 1_320))),
        Level.QUIET,
    ),
    "lucky_six": Effect(lambda: phrase(music_box, "D5 F#5 A5 D6 -", 0.06), Level.CLEAR),
    "sidestep": Effect(lambda: whoosh(0.25, 600, 1_800, 900), Level.QUIET),
    "gain_shield": Effect(
        lambda: layered(bubble(0.3, 294, 587), delayed(0.15, 0.5 * clink(0.4, 1_175))), Level.CLEAR
    ),
    "gain_mark": Effect(lambda: phrase(music_box, "A5 . A5 D6", 0.06), Level.CLEAR),
    "gain_taunt": Effect(lambda: phrase(horn, "D4 A4 - -", 0.1), Level.CLEAR),
    "gain_chill": Effect(
        lambda: layered(whoosh(0.5, 2_400, 1_200), 0.5 * phrase(music_box, "E6 B5 F#5", 0.08)),
        Level.QUIET,
    ),
    "gain_growth": Effect(lambda: bubble(0.35, 196, 262, 440), Level.QUIET),
    "gain_hardening": Effect(
        lambda: layered(thump(0.2, 110), delayed(0.08, 0.5 * clink(0.25, 880))), Level.QUIET
    ),
}
