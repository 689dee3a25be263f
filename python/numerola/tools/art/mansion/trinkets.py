"""Small things that stand on furniture, in the letters of `sketch`."""

PLATE = ".44. 4WW4 .33."
GOBLET = "YRy .y. yyd"
ROAST = "..odd..W .oddcc4. 4dcccb44 .333333."
FRUIT = ".RH.. oRrXz 34443"
TEAPOT = "..W... W.WW4I .WCC4I ..443."
CUP = "W4 43"
OPEN_BOOK = "PPPpPPP P2PpP2P PPPpPPP rrrqrrr"
BOOKS = ".BBBv .PPPv RRRr. PPPr."
QUILL = "..W .W4 .4. uu. uu."
RULER = "YbYbYbYbY yyyyyyyyy"
SKULL = ".PPP. PPPPp kPkPp PPPp. P.p.."
HOURGLASS = "ddd IyI .y. IyI ddd"
WEIGHTS = ".3..... 332.3.. 322.32. 221.213"
BALANCE = "....Y.... .YYYyyyd. .d..y..d. Yyd.y..d. ....y.Yyd ...Yyd..."
JUG = "I..II Ik.I.I IkCII. ICCI.. .II..."
BREAD = ".eeed. edpdpc .cccc."
CHEESE = "..YY YYYy ydyy"
BOTTLE = ".d. .h. Ghg GPg hgg"


def flask(liquid: str) -> str:
    """Fill a round flask with two tones, the light one first."""
    light, dark = tuple(liquid)
    return f"..4.. ..I.. .I{light}I. I{light}{light}{dark}I .{dark * 3}."


def candle(beat: int) -> str:
    return (".Y. .Wy", "Y.. yW.", ".Y. yW.", "..Y .Wy")[beat % 4] + " .P. .p. dyd"
