"""What the people of Devlandia say, and what the log tells of its things."""

from __future__ import annotations

from numerola.rules.devlandia.state import CHESTS, Feat, Food, Game
from numerola.rules.text import Message, msg, msg_plural

WELCOME = msg(
    "Beep! The Golden Semicolon is lost, and no sentence in Devlandia can end. "
    "Follow my arrow to the gate!"
)
RESCUE = msg("Beep! I turned you off and on again. It works every time.")
CHEERS = (msg("Yummy!"), msg("Delicious!"), msg("Tasty!"), msg("Mmm, so good!"), msg("Refreshing!"))
PACKED = {
    Food.HERB: msg("You pack a healing herb."),
    Food.CACTUS_FRUIT: msg("You pack a cactus fruit. Carefully."),
    Food.LEMONADE: msg("You pack a glass of cold lemonade. Upright."),
    Food.CARROT: msg("You pack a carrot. Now you have root access."),
    Food.STEW: msg("You pack the ranger's stew."),
    Food.WATERSKIN: msg("You pack the nomad's waterskin."),
    Food.SOUP: msg("You pack the keeper's soup."),
}
ACHIEVED = {
    Feat.GATE: msg("The gate opens in style. The way north is clear."),
    Feat.TOWER: msg("The tower lights up. The fog lifts, and the bridge is back at the beach."),
    Feat.SURVEY: msg("River surveyed: frozen, like an old computer. In the ice is a small key."),
    Feat.CACHE: msg("The key fits! In the Supply Cache is a coded scroll."),
    Feat.CIPHER: msg("The scroll is decoded."),
    Feat.SEMICOLON: msg("You dig up the Golden Semicolon!"),
    Feat.ARCHIVE: msg("The door of the Archive slides open."),
}
DIRECTIONS = {
    "palm": msg("The scroll says to dig by the palm on Foggaten Island."),
    "rock": msg("The scroll says to dig by the rock on Foggaten Island."),
    "well": msg("The scroll says to dig by the well on Foggaten Island."),
    "statue": msg("The scroll says to dig by the statue on Foggaten Island."),
}
_HINTS = {
    Feat.GATE: msg("The gate in the peaks has no sense of style. Fix its CSS, and it will open."),
    Feat.TOWER: msg("The signal tower is north of the gate. Be logical with it. It likes that."),
    Feat.SURVEY: msg("Survey the Frozen River, past the gate. Be quick, or you will freeze too."),
    Feat.CACHE: msg("That key opens the Supply Cache in the forest, south of the peaks."),
    Feat.CIPHER: msg("The scroll at the Supply Cache is not nonsense. Its letters have shifted."),
    Feat.SEMICOLON: msg("Cross the bridge at the beach, and dig where the scroll says."),
}


def back_alone(reason: Message) -> Message:
    return msg("{reason} Your badges are safe. Back to your own quest!", reason=reason)


def ada(game: Game) -> Message:
    """Hint at the first step that is not done."""
    if step := game.shared.next_step:
        return _HINTS[step]
    if left := len(CHESTS) - len(game.explorer.badges):
        return msg_plural(
            "You found it! {count} chest is still shut. I counted twice.",
            "You found it! {count} chests are still shut. I counted twice.",
            left,
        )
    return msg("Every badge, and the Semicolon too! I have run out of hints. That is a first.")
