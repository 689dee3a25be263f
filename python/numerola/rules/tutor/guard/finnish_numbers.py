"""Finnish number words, which are compounds whose every part takes the case ending."""

from __future__ import annotations

import re

TEEN = -1
"""The part `toista`, which adds ten to the digit before it."""

# The nominative, the partitive, the weak stem, the strong stem, and the ordinal.
_STEMS = {
    0: "nolla nollaa nolla nolla nollas",
    1: "yksi yhtä yhde yhte yhdes",
    2: "kaksi kahta kahde kahte kahdes",
    3: "kolme kolmea kolme kolme kolmas",
    4: "neljä neljää neljä neljä neljäs",
    5: "viisi viittä viide viite viides",
    6: "kuusi kuutta kuude kuute kuudes",
    7: "seitsemän seitsemää seitsemä seitsemä seitsemäs",
    8: "kahdeksan kahdeksaa kahdeksa kahdeksa kahdeksas",
    9: "yhdeksän yhdeksää yhdeksä yhdeksä yhdeksäs",
    10: "kymmenen kymmentä kymmene kymmene kymmenes",
    100: "sata sataa sada sata sadas",
    1000: "tuhat tuhatta tuhanne tuhante tuhannes",
    10**6: "miljoona miljoonaa miljoona miljoona miljoonas",
}
_NAMES_OF_DIGITS = {
    1: "ykkö", 2: "kakko", 3: "kolmo", 4: "nelo", 5: "viito", 6: "kuuto",
}  # fmt: skip
_NICKNAMES = {7: "seiska", 8: "kasi", 9: "ysi"}
_NEXT_PART = "(?=kyt|kym|toist|sata|tuhat)"
# Speech clips the parts of a number word: `kakskytviis`, `viistoist`.
_CLIPPED = {
    r"(yks|kaks|viis|kuus)(?!i)": r"\1i",
    rf"kolm?{_NEXT_PART}": "kolme",
    rf"nelj?{_NEXT_PART}": "neljä",
    rf"(?:seis|seit(?:[st]e[mn]?)?){_NEXT_PART}|seit[st]en$|seittemän": "seitsemän",
    rf"kahd?eks{_NEXT_PART}|kaheksan?(?={_NEXT_PART}|$)": "kahdeksan",
    rf"yhd?eks{_NEXT_PART}|yheksän?(?={_NEXT_PART}|$)": "yhdeksän",
    r"(?<=.)(?:kytä?|kymment(?!ä))": "kymmentä",
    r"(?<=.)toist(?!a)": "toista",
    r"^([vk])(i|u)to(?=nen|s)": r"\1\2\2to",
}
_CASE = "(?:n|ss[aä]|st[aä]|ll[aä]|lt[aä]|lle|ksi)"
_CLITIC = "(?:k[oö]|kin|k[aä][aä]n|h[aä]n|p[aä])?"


def _declension(value: int) -> str:
    nominative, partitive, weak, strong, _ = _STEMS[value].split()
    forms = f"{weak}{_CASE}|{strong}(?:n[aä]|{strong[-1]}n)|{partitive}|{nominative}"
    if name := _NAMES_OF_DIGITS.get(value):
        return f"{name}(?:nen|se{_CASE}|seen|sen[aä]|st[aä])|{forms}"
    if name := _NICKNAMES.get(value):
        return f"{forms}|{name}(?:{_CASE}|{name[-1]}n|[aä])?"
    if value == 10:
        return f"{forms}|kympi{_CASE}|kymppi(?:in|ä)?"
    return forms


# Larger values come first, since `kahdeksan` begins like `kahdeksi`.
_CARDINALS = {value: _declension(value) for value in reversed(_STEMS)} | {TEEN: "toista"}
_ORDINALS = {value: _STEMS[value].split()[-1] for value in reversed(_STEMS)} | {TEEN: "toista"}
_SHARES = {
    2: rf"puol(?:i|et|ta|e{_CASE}|een|ikas(?:ta)?|ikkaa{_CASE})",
    **{
        value: rf"{stem}nne(?:s|st[aä]|kse{_CASE}|kseen)"
        for value, stem in {3: "kolma", 4: "neljä", 5: "viide", 6: "kuude", 10: "kymme"}.items()
    },
}
_PART = rf"osa(?:a|an|na|{_CASE})?"


def cardinal_parts(word: str) -> tuple[int, ...]:
    """Take a number word apart: `kahdellekymmenelleviidelle` is 2, 10, 5. Others have no parts."""
    if word.startswith("toista"):
        return ()
    if parts := _parts(word, _CARDINALS, _CLITIC):
        return parts
    whole = _unclipped(word)
    return () if whole == word else _parts(whole, _CARDINALS, _CLITIC)


def denominator_parts(word: str) -> tuple[int, ...]:
    """Take the name of a share apart: `kahdestoistaosaa` is 2, `TEEN`."""
    for value, forms in _SHARES.items():
        if re.fullmatch(forms + _CLITIC, word):
            return (value,)
    return _parts(word, _ORDINALS, _PART + _CLITIC)


def _unclipped(word: str) -> str:
    for clipped, whole in _CLIPPED.items():
        word = re.sub(clipped, whole, word)
    return word


def _parts(word: str, forms: dict[int, str], ending: str) -> tuple[int, ...]:
    for value, pattern in forms.items():
        longest = re.match(pattern, word)
        # An ending may turn out to begin the next part, as in `sataa|neljä` and `sata|neljä`.
        for length in range(longest.end() if longest else 0, 0, -1):
            if not re.fullmatch(pattern, word[:length]):
                continue
            rest = word[length:]
            if re.fullmatch(ending, rest):
                return (value,)
            if later := _parts(rest, forms, ending):
                return (value, *later)
    return ()
