"""Noticing text that is plainly not in a project's language, whose features and rules would not fit it."""

import re

from spanloom.core.setup import Language

_OPENING = 200  # characters that stand for a text
_ENOUGH = 6  # signs of another language, so that a name or a quotation is none
_SIGNS = {
    Language.CHINESE: re.compile("[\u3400-\u9fff]"),
    Language.PERSIAN: re.compile("[\u0620-\u06d3]"),
    Language.VIETNAMESE: re.compile("[ăđơưĂĐƠƯ\u1ea0-\u1ef9\u0309\u031b\u0323]"),
    # Not `the`, `to` or `in`, which Vietnamese typed without accents has too.
    Language.ENGLISH: re.compile(r"\b(?:and|of|is|was|are|with|for|that|this|from|have|has|it|you)\b"),
}
_WORTH = {Language.CHINESE: 1, Language.PERSIAN: 0.5, Language.VIETNAMESE: 2, Language.ENGLISH: 3}


def is_foreign(text: str, language: Language) -> bool:
    """Whether it shows no sign of the language, and several of another."""
    opening = text[:_OPENING]
    if _SIGNS[language].search(opening):
        return False
    return any(_WORTH[other] * len(signs.findall(opening)) >= _ENOUGH for other, signs in _SIGNS.items())
