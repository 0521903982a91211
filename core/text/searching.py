"""Finding a query in a text, whatever its case, width and accents.

The plain form that is compared is `unaccent` a character at a time, with each run of whitespace as one
space, done by table look-ups.
"""

import sys
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import regex
from numpy.typing import NDArray

from spanloom.core.messages import UserError
from spanloom.core.text.folding import fold, unaccent
from spanloom.core.text.tokens import Offsets, code_points, is_space, tokenize, trim

_UNSEEN, _SPACE = 0, ord(" ")
_SEVERAL = sys.maxunicode + 1  # a character that becomes none or several, as an accent or a ligature does
_PLAIN = np.zeros(sys.maxunicode + 1, np.uint32)  # filled as characters turn up
_EXPANSIONS: dict[int, list[int]] = {}


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    accents: bool = False  # whether they must be the same; case never matters
    whole: bool = False  # whether it must begin and end where tokens do
    pattern: bool = False


def finder(query: Query) -> Callable[[str], list[tuple[int, int]]]:
    """A function that lists where the query occurs in a text."""
    wanted = unicodedata.normalize("NFC", query.text)
    if not query.pattern:
        source = regex.escape(search_form(wanted).strip())
    else:  # only its letters are made plain, since \\S and \\s differ
        source = (
            wanted
            if query.accents
            else regex.sub(r"[^\0-\x7f]", lambda one: regex.escape(search_form(one[0])), wanted)
        )
    try:
        pattern = regex.compile(source, regex.IGNORECASE | regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError) as error:
        raise UserError("This is not a regular expression: {cause}.", cause=str(error)) from None

    def find(text: str) -> list[tuple[int, int]]:
        if query.pattern and query.accents:
            places = _matches(pattern, text)
        else:
            form, offsets = search_form_with_offsets(text)
            ends = np.r_[offsets, len(text)]  # a letter's accents lie before the next character
            places = [
                (int(offsets[a]), int(max(ends[b], ends[b - 1] + 1))) for a, b in _matches(pattern, form)
            ]
        places = [place for place in (trim(text, *place) for place in places) if place[0] < place[1]]
        if query.accents and not query.pattern:
            places = [(a, b) for a, b in places if fold(text[a:b]).split() == fold(wanted).split()]
        if query.whole and places:
            tokens = tokenize(text)
            firsts, lasts = set(tokens.starts.tolist()), set(tokens.ends.tolist())
            places = [(a, b) for a, b in places if a in firsts and b in lasts]
        return places

    return find


def _matches(pattern: regex.Pattern[str], text: str) -> list[tuple[int, int]]:
    try:
        return [found.span() for found in pattern.finditer(text, timeout=0.25 + len(text) / 1e6) if found[0]]
    except TimeoutError:
        raise UserError("This regular expression ran too long and was stopped. Make it simpler.") from None


def search_form(text: str) -> str:
    points, _, keep = _plain_points(text)
    return _decoded(points[keep])


def search_form_with_offsets(text: str) -> tuple[str, Offsets]:
    """The plain form, and for each of its characters the offset of the one that it came from."""
    points, counts, keep = _plain_points(text)
    return _decoded(points[keep]), np.arange(len(text)).repeat(counts)[keep]


def _plain_points(text: str) -> tuple[NDArray[np.uint32], Offsets | int, NDArray[np.bool_]]:
    """The plain code points, how many each character became, and which are no repeated space."""
    source = code_points(text)
    points, counts = _look_up(source), None
    if len(odd := np.flatnonzero(points == _SEVERAL)):
        expansions = [_EXPANSIONS[point] for point in source[odd].tolist()]
        counts = np.ones(len(points), np.int64)
        counts[odd] = [len(expansion) for expansion in expansions]
        points = points.repeat(counts)
        points[points == _SEVERAL] = [point for expansion in expansions for point in expansion]
    keep = points != _SPACE
    keep[1:] |= keep[:-1].copy()
    return points, 1 if counts is None else counts, keep


def _decoded(points: NDArray[np.uint32]) -> str:
    return points.tobytes().decode("utf-32-le", "surrogatepass")


def _look_up(source: NDArray[np.uint32]) -> NDArray[np.uint32]:
    points = _PLAIN.take(source)
    if points.all():
        return points
    for point in np.unique(source[points == _UNSEEN]).tolist():
        form = " " if is_space(chr(point)) else unaccent(chr(point)).replace("ς", "σ").replace("\u200c", "")
        _EXPANSIONS[point] = [ord(character) for character in form]
        _PLAIN[point] = ord(form) if len(form) == 1 else _SEVERAL
    return _PLAIN.take(source)
