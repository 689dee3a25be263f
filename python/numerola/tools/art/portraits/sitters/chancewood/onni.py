"""Onni winks, and shows the ace that he had all along."""

from numerola.tools.art.actors import materials
from numerola.tools.art.palette import FLAME, RED, WOOD
from numerola.tools.art.portraits.anatomy import complexion, ear, head, neck
from numerola.tools.art.portraits.curves import oval
from numerola.tools.art.portraits.easel import LINE, Easel

_SKIN = materials.FAIR_SKIN
_FEATURES = """
    ...#####.................
    .########.........####...
    ##*E**EE.........######..
    .**E**#E........##....##.
    .**eE##e.................
    ..*eiiie.................
    ..............S..........
    .+D+D..........D....D+D..
    ..+D+.........S......D+..
    ......K...........K......
    .......KKKKKKKKKKK.......
    .......K****K****K.......
    ........K==---==K........
    .........KK---KK.........
    ...........SSS...........
"""
_HEART = "rr.rr\nrrrrr\n.rrr.\n..r.."


def paint(easel: Easel) -> None:
    easel.form("8,65! 12,56 24,51 42,51 52,56 56,65!", materials.SNOW, shade=4)
    neck(easel, _SKIN)
    easel.form("17,53! 25,51! 34,64! 42,51! 47,53! 48,65! 17,65!", materials.SCARLET, shade=3)
    easel.form("34,55! 27,52! 27,59! 34,56! 41,59! 41,52!", materials.GOLD, shade=1)
    easel.form("20,45! 13,44! 15,40! 9,38! 13,33! 12,22! 51,22! 54,34! 47,38!", materials.GINGER)
    head(easel, _SKIN)
    ear(easel, _SKIN)
    fringe = "14,22! 49,20! 50,30! 45,26! 39,28! 37,25! 30,29! 29,26! 23,29! 21,36! 17,30!"
    easel.form(fringe, materials.GINGER, cast=0)
    cap = easel.form("3,20 8,9 26,3 46,4 56,12 51,19 30,21 12,26", materials.LIME, shade=4, light=2)
    easel.strands(cap, "29,4 18,10 12,22", "30,4 29,12 30,18", "32,4 43,9 47,16")
    easel.form("24,22! 36,17 52,16 62,23! 46,24", materials.MOSS, cast=1, edge=LINE)
    easel.form(oval(30, 3.5, 3, 2), materials.GOLD, shade=1)
    easel.form("12,13! 20,11! 22,22! 14,24!", materials.SNOW, shade=0)
    easel.pixels(15, 15, "..#..\n.###.\n#####\n..#..", {})
    eyes = {"E": WOOD[1], "e": WOOD[2], "i": FLAME[1]}
    easel.pixels(23, 31, _FEATURES, complexion(_SKIN, **eyes))
    easel.form("44,49! 51,45! 58,59! 51,62!", materials.DENIM, shade=1)
    easel.form("52,43! 62,44! 61,59! 51,58!", materials.SNOW, shade=1)
    easel.pixels(54, 48, _HEART, {"r": RED[2]})
    easel.form(oval(54, 61, 5, 4), _SKIN)
