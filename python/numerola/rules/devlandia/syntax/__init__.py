"""Reads code as tokens, to colour it and to compare it. Nothing here runs any code."""

from numerola.rules.devlandia.syntax.grammars import CodeLanguage, Role
from numerola.rules.devlandia.syntax.tokens import Token, same_code, tokenize

__all__ = ["CodeLanguage", "Role", "Token", "same_code", "tokenize"]
