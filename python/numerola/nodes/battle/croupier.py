"""Shows a battle's luck: the dice of a blow, and the coin of a dodge."""

from __future__ import annotations

from godot import Vector2, exposed
from numerola.nodes.battle.performer import Performer
from numerola.nodes.battle.toss import Toss
from numerola.nodes.motion import eased, wait
from numerola.nodes.resources import add_scene
from numerola.nodes.world.effect import show_effect
from numerola.rules.combat.events import CoinFlipped, DiceRolled
from numerola.rules.text import msg

_SIDESTEP = Vector2(14, -3)


@exposed
class Croupier(Performer):
    async def roll(self, dice: DiceRolled) -> None:
        toss = self._toss_over(dice.unit)
        self.sound.play("dice_tumble")
        await toss.roll(dice.faces)
        if dice.doubling:
            self.sound.play("lucky_six")
            self.troupe.effect_on(dice.unit, "sparkle")
            toss.announce("×2", 0.7)
        elif len(dice.faces) > 1:
            toss.announce(f"{' + '.join(map(str, dice.faces))} = {sum(dice.faces)}", 0.7)
        else:
            toss.announce("", 0.5)
        await wait(self, 0.7 if toss.result.text else 0.4)

    async def flip(self, coin: CoinFlipped) -> None:
        toss, actor = self._toss_over(coin.unit), self.actors[coin.unit]
        self.sound.play("coin_toss")
        await toss.flip(coin.dodged)
        words = msg("Heads: dodged!") if coin.dodged else msg("Tails!")
        toss.announce(self.session.text(words), 0.45)
        if coin.dodged:
            self.sound.play("sidestep")
            show_effect(self.board, "dust", actor.cell)
            step = eased(actor)
            step.tween_property(actor.sprite, "position", _SIDESTEP, 0.12)
            step.tween_property(actor.sprite, "position", Vector2.ZERO, 0.2).set_delay(0.2)
        await wait(self, 0.55 if coin.dodged else 0.4)

    def _toss_over(self, unit_id: str) -> Toss:
        toss = add_scene(self.view.overlay, "battle/toss", Toss)
        self.view.pin(toss, self.actors[unit_id].head)
        return toss
