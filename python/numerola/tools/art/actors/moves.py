"""The moves that people share. Each starts from a person's own resting pose."""

from __future__ import annotations

from dataclasses import replace

from numerola.tools.art.actors.acting import ATTACK_SECONDS, CAST_SECONDS, HURT_SECONDS, Move
from numerola.tools.art.actors.poses import Mood, Pose


def breathing(rest: Pose) -> list[Pose]:
    """Take one breath in four frames. The head follows the chest a frame late."""
    return [rest, rest, replace(rest, crouch=rest.crouch + 1), replace(rest, nod=rest.nod + 1)]


def idle(rest: Pose, *habit: Pose, seconds: float = 2.4) -> Move[Pose]:
    """Breathe and blink, then show a habit, if there is one."""
    poses = breathing(rest) * 3
    poses[9] = replace(poses[9], mood=Mood.BLINK)
    return Move([*poses, *habit], seconds * (1 + len(habit) / len(poses)), loop=True)


def walk(rest: Pose, seconds: float = 0.56, stride: int = 3) -> Move[Pose]:
    # One foot's round, as (forward, up): planted and sliding back, then lifted and swung.
    foot = [(1, 0), (0.6, 0), (0, 0), (-0.6, 0), (-1, 0), (-0.6, 1), (0, 2), (0.6, 1)]
    poses = []
    for beat, (forward, up) in enumerate(foot):
        other_forward, other_up = foot[beat - 4]
        poses.append(
            replace(
                rest,
                lead_foot=(round(other_forward * stride - 1), other_up),
                trail_foot=(round(forward * stride + 1), up),
                lead=(rest.lead[0] + round(forward), rest.lead[1]),
                trail=(rest.trail[0] - round(forward * 2), rest.trail[1] + abs(round(forward))),
                crouch=rest.crouch + (0, 0, -1, -1)[beat % 4],
                wind=max(rest.wind, 0.7),
            )
        )
    return Move(poses, seconds, loop=True)


def hero(rest: Pose) -> dict[str, Move[Pose]]:
    return {
        "idle": idle(rest, seconds=2.0),
        "walk": walk(rest),
        "attack": _attack(rest),
        "cast": _cast(rest),
        "charge": _charge(),
        "hurt": _hurt(rest),
        "down": _down(rest),
        "cheer": _cheer(rest),
    }


def _attack(rest: Pose) -> Move[Pose]:
    ready = Pose(lead=(-8, -2), trail=(-2, -3), tilt=-55, step=-1, crouch=1, mood=Mood.FIERCE)
    coiled = replace(ready, lead=(-9, -1), tilt=-70, step=-2, lean=-1, crouch=2, trail_foot=(-1, 0))
    leap = replace(ready, lead=(5, 6), tilt=15, step=1, jump=2, crouch=0, lean=1, wind=0.8)
    blow = Pose(
        lead=(3, -1),
        trail=(-4, -1),
        lead_foot=(2, 0),
        trail_foot=(-3, 0),
        tilt=95,
        step=1,
        crouch=2,
        lean=1,
        mood=Mood.FIERCE,
        wind=1,
    )
    through = replace(blow, lead=(2, -2), tilt=112, nod=1)
    recover = replace(rest, tilt=60, step=1, crouch=1, wind=0.5)
    swing = [replace(blow, swung_from=5), replace(through, swung_from=70), through, recover]
    return Move(
        [ready, coiled, replace(coiled, lead=(-10, 1), tilt=-45), leap, *swing], ATTACK_SECONDS
    )


def _cast(rest: Pose) -> Move[Pose]:
    dip = Pose(lead=(4, -2), trail=(2, -3), tilt=15, crouch=2, nod=1, mood=Mood.BLINK)
    raised = Pose(lead=(5, 5), trail=(-4, 1), tilt=5, jump=1, lean=-1, wind=0.6, flash=1)
    thrust = Pose(
        lead=(4, 2),
        trail=(-4, -1),
        lead_foot=(2, 0),
        trail_foot=(-2, 0),
        tilt=45,
        crouch=1,
        lean=1,
        mood=Mood.FIERCE,
        wind=1,
    )
    rise = [dip, replace(dip, flash=1), raised, replace(raised, jump=2, flash=2)]
    release = [replace(thrust, flash=size) for size in (3, 2, 1, 0)]
    return Move([*rise, *release, replace(rest, crouch=1)], CAST_SECONDS)


def _charge() -> Move[Pose]:
    still = Pose(
        lead=(6, 0),
        trail=(3, -2),
        tilt=5,
        lead_foot=(1, 0),
        trail_foot=(-1, 0),
        mood=Mood.BLINK,
        wind=1.2,
        gathering=True,
    )
    poses = [replace(still, crouch=1 + beat // 4, flash=1 + beat // 2 % 2) for beat in range(8)]
    return Move(poses, 0.8, loop=True)


def _reeling(rest: Pose) -> Pose:
    thrown = replace(rest, lead=(4, 1), trail=(-3, 0), lead_foot=(2, 2), tilt=40)
    return replace(thrown, step=-2, lean=-2, mood=Mood.OUCH, wind=0.8)


def _hurt(rest: Pose) -> Move[Pose]:
    reel = _reeling(rest)
    braced = replace(rest, step=-2, crouch=2, nod=1, mood=Mood.OUCH)
    recover = replace(rest, step=-1, crouch=1, mood=Mood.BLINK)
    return Move([reel, replace(reel, step=-3, jump=1), reel, braced, recover], HURT_SECONDS)


def _down(rest: Pose) -> Move[Pose]:
    sway = replace(rest, lean=1, crouch=1, tilt=45, mood=Mood.DAZED)
    sag = replace(sway, crouch=3, nod=1, tilt=75)
    flat = Pose(lead=(2, -3), trail=(-2, -3), lead_foot=(2, 1), mood=Mood.DAZED, lying=True)
    fall = [replace(sag, lean=-2), replace(flat, jump=4), flat, replace(flat, jump=1), flat]
    return Move([_reeling(rest), sway, sag, *fall], 0.7)


def _cheer(rest: Pose) -> Move[Pose]:
    squat = replace(rest, crouch=2, mood=Mood.HAPPY)
    up = Pose(lead=(5, 5), trail=(-6, 5), tilt=20, mood=Mood.HAPPY, wind=0.8)
    tucked = replace(up, lead_foot=(1, 1), trail_foot=(-1, 2))
    leap = [replace(up, jump=2), replace(tucked, jump=4), replace(tucked, jump=5, flash=2)]
    land = [replace(tucked, jump=4, flash=1), replace(up, jump=1), replace(up, crouch=1), up]
    return Move([squat, *leap, *land], 0.8, loop=True)
