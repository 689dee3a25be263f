"""Splits code into tokens, and tells whether a language reads two pieces of code alike."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from numerola.rules.devlandia.syntax.grammars import GRAMMARS, CodeLanguage, Grammar, Role


class Token(NamedTuple):
    role: Role
    text: str


def tokenize(code: str, language: CodeLanguage) -> Iterator[Token]:
    """Any text can be split, and its tokens join up to the same text."""
    grammar, start = GRAMMARS[language], 0
    while start < len(code):
        token = _token_at(code, start, grammar)
        start += len(token.text)
        yield token


def same_code(one: str, other: str, language: CodeLanguage) -> bool:
    """Whether they differ only in spacing, case or quotes that the language ignores."""
    return _essence(one, language) == _essence(other, language)


def _token_at(code: str, start: int, grammar: Grammar) -> Token:
    for role, pattern in grammar.patterns:
        if found := re.compile(pattern).match(code, start):
            word = found[0].lower() if Role.KEYWORD in grammar.caseless else found[0]
            return Token(Role.KEYWORD if word in grammar.keywords.split() else role, found[0])
    return Token(Role.SYMBOL, code[start])


def _essence(code: str, language: CodeLanguage) -> list[Token]:
    tokens = (token for token in tokenize(code, language) if token.role is not Role.SPACE)
    return [Token(token.role, _spelling(token, language)) for token in tokens]


def _spelling(token: Token, language: CodeLanguage) -> str:
    """Choose one of the spellings that mean the same."""
    grammar, text = GRAMMARS[language], token.text
    if token.role in grammar.caseless:
        return text.lower()
    if token.role is Role.SELECTOR:  # An element's name has no case, but a class's has.
        return re.sub(r"^\w+|:[\w-]+", lambda name: name[0].lower(), text)
    if token.role is Role.STRING and language is CodeLanguage.HTML and text[0] not in "'\"":
        return f'"{text}"'
    if token.role is Role.STRING and text[0] in grammar.quotes and not _expands(text, language):
        return f'"{text[1:-1]}"'
    return text


def _expands(string: str, language: CodeLanguage) -> bool:
    """Whether the choice of quotes changes what is inside them."""
    if language is CodeLanguage.PHP:
        return "$" in string or "\\" in string
    return language is CodeLanguage.JAVASCRIPT and "${" in string
