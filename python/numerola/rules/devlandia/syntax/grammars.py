"""What the tokens of each language look like, and which differences the language ignores."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class CodeLanguage(StrEnum):
    HTML = "HTML"
    CSS = "CSS"
    PHP = "PHP"
    SQL = "SQL"
    CSHARP = "C#"
    JAVASCRIPT = "JavaScript"
    JAVA = "Java"
    PYTHON = "Python"
    CPP = "C++"


class Role(Enum):
    SPACE = auto()
    COMMENT = auto()
    STRING = auto()
    NUMBER = auto()
    KEYWORD = auto()
    CALL = auto()
    SELECTOR = auto()
    VARIABLE = auto()
    NAME = auto()
    TEXT = auto()
    SYMBOL = auto()


@dataclass(frozen=True)
class Grammar:
    patterns: tuple[tuple[Role, str], ...]
    """Tried in order. A character that none of them matches is a symbol."""
    keywords: str = ""
    caseless: tuple[Role, ...] = ()
    quotes: str = ""
    """The quotes that mean the same as each other."""


_SPACE = (Role.SPACE, r"\s+")
_QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_BLOCK_COMMENT = r"/\*[\s\S]*?\*/"
_C_COMMENT = rf"//.*|{_BLOCK_COMMENT}"
_OPERATOR = r"[=!]==|<<=?|>>=?|\+\+|--|&&|\|\||\*\*=?|//=?|->|=>|::|<>|[-+*/%.&|^<>=!]="
_C_KEYWORDS = "break case class continue do else false for if new return switch true while"
_C_TYPES = "char double float int long private public static void"


def _program(comment: str, *own: tuple[Role, str]) -> tuple[tuple[Role, str], ...]:
    return (
        _SPACE,
        (Role.COMMENT, comment),
        *own,
        (Role.STRING, _QUOTED),
        (Role.NUMBER, r"[0-9]+(?:\.[0-9]+)?\w*"),
        (Role.CALL, r"\w+(?=\s*\()"),
        (Role.NAME, r"\w+"),
        (Role.SYMBOL, _OPERATOR),
    )


_IN_TAG = r"(?=[^<>]*>)"
_HTML = (
    _SPACE,
    (Role.COMMENT, r"<!--[\s\S]*?-->"),
    (Role.KEYWORD, r"<[/!]?[A-Za-z]\w*|/?>"),
    (Role.STRING, rf"""(?:"[^"]*"|'[^']*'|(?<==)[^\s"'<>=`]+){_IN_TAG}"""),
    (Role.NAME, rf"[\w-]+{_IN_TAG}"),
    (Role.TEXT, r"\w+"),
)
_CSS = (
    _SPACE,
    (Role.COMMENT, _BLOCK_COMMENT),
    (Role.STRING, _QUOTED),
    (Role.SELECTOR, r"[\w.#:-]+(?=[^{};]*\{)"),
    (Role.KEYWORD, r"[\w-]+(?=\s*:)"),
    (Role.NUMBER, r"#\w+|-?[0-9.]+[\w%]*"),
    (Role.NAME, r"[\w-]+\(?"),
)

GRAMMARS = {
    CodeLanguage.HTML: Grammar(_HTML, caseless=(Role.KEYWORD, Role.NAME), quotes="'\""),
    CodeLanguage.CSS: Grammar(_CSS, caseless=(Role.KEYWORD, Role.NUMBER, Role.NAME), quotes="'\""),
    CodeLanguage.PHP: Grammar(
        _program(rf"#.*|{_C_COMMENT}", (Role.KEYWORD, r"<\?php"), (Role.VARIABLE, r"\$\w+")),
        f"{_C_KEYWORDS} as echo elseif foreach function null print",
        caseless=(Role.KEYWORD, Role.CALL),
        quotes="'\"",
    ),
    CodeLanguage.SQL: Grammar(
        _program(rf"--.*|{_BLOCK_COMMENT}"),
        "and as asc by create delete desc distinct from group insert int into like limit not null"
        " or order select set table text update values where",
        caseless=(Role.KEYWORD, Role.CALL, Role.NAME),
    ),
    CodeLanguage.CSHARP: Grammar(
        _program(_C_COMMENT), f"{_C_KEYWORDS} {_C_TYPES} bool foreach in null string using var"
    ),
    CodeLanguage.JAVASCRIPT: Grammar(
        _program(_C_COMMENT, (Role.STRING, r"`[^`]*`")),
        f"{_C_KEYWORDS} const function let null of typeof undefined var",
        quotes="'\"`",
    ),
    CodeLanguage.JAVA: Grammar(
        _program(_C_COMMENT), f"{_C_KEYWORDS} {_C_TYPES} String boolean final null"
    ),
    CodeLanguage.PYTHON: Grammar(
        _program(r"#.*"),
        "False None True and break class continue def elif else for if import in not or return"
        " while",
        quotes="'\"",
    ),
    CodeLanguage.CPP: Grammar(
        _program(_C_COMMENT),
        f"{_C_KEYWORDS} {_C_TYPES} auto bool const include string struct vector",
    ),
}
