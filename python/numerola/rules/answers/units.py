"""The ways to type each unit, in both languages, as `cleaning.clean` spells them."""

from __future__ import annotations

from functools import cache

_PREFIXES = {"": ("", ""), "m": ("milli", "milli"), "c": ("centi", "sentti")}
_PREFIXES |= {"d": ("deci", "desi"), "k": ("kilo", "kilo")}
_METRIC = {
    "m": (("metre", "meter"), ("metri", "metriä")),
    "g": (("gram",), ("gramma", "grammaa")),
    "l": (("litre", "liter"), ("litra", "litraa")),
}
_OTHERS = {
    "%": "percent, per cent, pros, prosentti, prosenttia",
    "€": "e, eur, euro, euros, euroa",
    "$": "dollar, dollars, dollari, dollaria",
    "£": "pound, pounds, punta, puntaa",
    "°": "deg, degree, degrees, aste, astetta",
    "°c": "° c, c, °, degree, degrees, celsius, degrees celsius, aste, astetta, celsiusastetta",
    "rad": "rads, radian, radians, radiaani, radiaania",
    "s": "sec, secs, second, seconds, sek, sekunti, sekuntia",
    "min": "mins, minute, minutes, minuutti, minuuttia",
    "h": "hr, hrs, hour, hours, tunti, tuntia",
    "cm": "sentti, senttiä",
    "kg": "kilo, kilos, kiloa",
    "m^2": "neliö, neliötä",
    "m^3": "kuutio, kuutiota",
    "m/s": "metres per second, meters per second, metriä sekunnissa",
    "km/h": "kph, kilometres per hour, kilometers per hour, kilometriä tunnissa",
}


def spellings(symbol: str) -> frozenset[str]:
    """List a unit's symbol and names. A unit that is not known here has its symbol alone."""
    return frozenset({symbol, symbol.replace("^", ""), *_names().get(symbol, ())})


@cache
def every_spelling() -> frozenset[str]:
    return frozenset(name for symbol in _names() for name in spellings(symbol))


@cache
def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for letter, (english_prefix, finnish_prefix) in _PREFIXES.items():
        for base, (english_words, finnish_words) in _METRIC.items():
            symbol = letter + base
            english = [english_prefix + word + s for word in english_words for s in ("", "s")]
            finnish = [finnish_prefix + word for word in finnish_words]
            names[symbol] = english + finnish
            if base == "m":
                names[f"{symbol}^2"] = [
                    *(
                        f"{square} {name}"
                        for square in ("square", "sq")
                        for name in [symbol, *english]
                    ),
                    *(f"{name} squared" for name in [symbol, *english]),
                    *(f"neliö{name}" for name in finnish),
                ]
                names[f"{symbol}^3"] = [
                    *(f"cubic {name}" for name in [symbol, *english]),
                    *(f"{name} cubed" for name in [symbol, *english]),
                    *(f"kuutio{name}" for name in finnish),
                ]
    for symbol, words in _OTHERS.items():
        names.setdefault(symbol, []).extend(words.split(", "))
    return names
