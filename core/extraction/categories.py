"""Reading a span as one of the user's own values, each of which has a line: `value: spelling, spelling`."""

import re
import unicodedata
from functools import lru_cache

from spanloom.core.extraction.parsers import Marked, Parsed, one_value
from spanloom.core.extraction.spelling import plain, tidy, tone_placings
from spanloom.core.text.folding import unaccent
from spanloom.core.text.tokens import tokenize

_Tokens = tuple[str, ...]


def parse(marked: Marked) -> Parsed:
    return one_value(marked, lambda words: _value_in(words, marked.settings))


def values_of(settings: str) -> dict[str, list[str]]:
    """Each value with its spellings, of which it is one itself."""
    values: dict[str, list[str]] = {}
    for line in settings.splitlines():
        value, *others = re.split("[:：]", line, maxsplit=1)
        if value := " ".join(unicodedata.normalize("NFC", value).split()):
            spellings = re.split("[,;、]", tidy("".join(others)))
            values.setdefault(value, [value]).extend(filter(None, map(str.strip, spellings)))
    return values


def _value_in(words: str, settings: str) -> str | None:
    """That of the longest spelling among the words. Words typed with no accents match without them."""
    tokens, spellings = _tokens(words), _spellings(settings)
    for length in sorted({len(spelling) for spelling in spellings}, reverse=True):
        for at in range(len(tokens) - length + 1):
            if value := spellings.get(tokens[at : at + length]):
                return value
    return None


@lru_cache(32)
def _spellings(settings: str) -> dict[_Tokens, str | None]:
    """A spelling that could be of two values, as it is or without its accents, stands for neither."""
    exact: dict[_Tokens, str | None] = {}
    bare: dict[_Tokens, str | None] = {}
    for value, own in values_of(settings).items():
        for spelling in own:
            tokens = _tokens(plain(spelling))
            for known, key in (exact, tokens), (bare, tuple(map(unaccent, tokens))):
                known[key] = value if known.get(key, value) == value else None
    return bare | exact


def _tokens(words: str) -> _Tokens:
    words = tone_placings(words)[0]
    return tuple(tokenize(words).words(words))
