"""Working out what a file's offsets count.

Python counts code points and a browser counts UTF-16 units, so they part after the first emoji or
rare Han character. No file says which it used, and doccano's may mix them. Each row is therefore
tried both ways: the right reading agrees with the quoted text and falls on the edges of tokens.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import replace

from spanloom.core.io.options import Counting
from spanloom.core.io.report import excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.text.tokens import tokenize

_WIDE = re.compile("[\U00010000-\U0010ffff]")
_GAPS = re.compile(r"\s+|\\[nr]")  # Label Studio quotes a line break as backslash-n, and brat as a space


def in_code_points(
    row: Row, source: Source, chosen: Counting | None, usual: Callable[[], Counting | None]
) -> Row:
    """The row with offsets that count code points. `usual` gives what the file's other rows count."""
    if other := from_utf16(row):
        counting = chosen or _better(row, other) or usual()
        if counting is None and row.from_browser:
            raise UserError(
                "After an emoji or a rare character, the offsets could count code points (giving {one}) or"
                " UTF-16 units (giving {other}). Say which with --offsets code-points or --offsets utf-16.",
                one=_last(row),
                other=_last(other),
            )
        if counting is Counting.UTF16:
            source.note(Message("Documents whose offsets were converted from UTF-16 units"), _last(other))
            row = other
        elif not chosen and not _better(row, other):
            source.note(
                Message("Documents read as counting code points, though UTF-16 units would fit too"),
                _last(row),
            )
    decomposed = not unicodedata.is_normalized("NFC", row.text)
    if not chosen and decomposed and _misfits(row) > _misfits(composed(row)) == (0, 0):
        compose(row, source)
    for (start, end), quote in misquoted(row).items():
        raise UserError(
            "The span {start}–{end} should read {quote}, but the text there is {found}. Export the file"
            " again, or correct the offsets.",
            start=start,
            end=end,
            quote=excerpt(quote),
            found=excerpt(row.text[start:end]),
        )
    return row


def composed(row: Row) -> Row:
    return replace(row, text=unicodedata.normalize("NFC", row.text))


def compose(row: Row, source: Source) -> None:
    source.note(Message("Documents whose accents were composed, as their offsets require"))
    row.text = composed(row).text


def usual_counting(rows: Iterable[Row]) -> Counting | None:
    """What a file's offsets count, if all the rows that show it agree."""
    shown = {_better(row, other) for row in rows if row.unsure and (other := from_utf16(row))} - {None}
    return shown.pop() if len(shown) == 1 else None


def misquoted(row: Row) -> dict[tuple[int, int], str]:
    return {
        (start, end): quote
        for (start, end), quote in row.quotes.items()
        if row.text[start:end] != quote and _bare(row.text[start:end]) != _bare(quote)
    }


def _bare(text: str) -> str:
    return unicodedata.normalize("NFC", _GAPS.sub("", text))


def from_utf16(row: Row) -> Row | None:
    """The row as it reads if its offsets count UTF-16 units; None if that makes no difference."""
    if not _WIDE.search(row.text):
        return None
    seconds = [match.start() + count for count, match in enumerate(_WIDE.finditer(row.text), 1)]
    if all(end <= seconds[0] for _, end in row.places()):
        return None
    halves = set(seconds)

    def moved(offset: int) -> int:
        return -1 if offset in halves else offset - bisect_left(seconds, offset)

    return row.moved(lambda start, end: (moved(start), moved(end)))


def _better(as_points: Row, as_units: Row) -> Counting | None:
    points, units = _misfits(as_points), _misfits(as_units)
    if points < units or (points == units and points[0]):  # if neither is possible, the error says why
        return Counting.CODE_POINTS
    # Moving a person's spans takes better evidence than leaving them: all must then fit.
    return Counting.UTF16 if units[0] < points[0] or units == (0, 0) != points else None


def _misfits(row: Row) -> tuple[int, int]:
    """How many spans are impossible, and how many edges miss those of the tokens."""
    tokens, places = tokenize(row.text), row.places()
    starts, ends = set(tokens.starts.tolist()), set(tokens.ends.tolist())
    outside = sum(not 0 <= start <= end <= len(row.text) for start, end in places)
    return outside + len(misquoted(row)), sum(
        (start not in starts) + (end not in ends) for start, end in places
    )


def _last(row: Row) -> str:
    start, end = max(row.places())
    return excerpt(row.text[start:end])
