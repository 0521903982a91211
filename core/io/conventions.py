"""Working out from a file's spans whether their ends are inclusive, and whether they count bytes or words.

The usual reading stands unless it plainly fails: it misquotes the text, leaves it, or cuts words. Another is
then taken if it fits where that one does not. Where the evidence is weaker, the user is asked.
"""

import re
from collections.abc import Iterable
from itertools import accumulate, product
from typing import NamedTuple

from spanloom.core.io.offsets import composed, from_utf16, misquoted
from spanloom.core.io.options import Counting, Ends, ReadOptions
from spanloom.core.io.report import excerpt
from spanloom.core.io.rows import Row
from spanloom.core.messages import UserError

_SAMPLE = 500  # spans, which is ample evidence
_SEVERAL = 5
_WORD = re.compile(r"\S+")
_INSIDE_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-\u036f\u0400-\u04ff\u0620-\u065f\u1e00-\u1eff]{2}|[0-9]{2}")


class Convention(NamedTuple):
    counting: Counting = Counting.CODE_POINTS  # or UTF-16 units, which `offsets` tells apart row by row
    ends: Ends = Ends.EXCLUSIVE

    def applied(self, row: Row) -> Row:
        """The row with exclusive ends that count characters. An offset that means nothing becomes -1."""
        more = self.ends is Ends.INCLUSIVE
        if self.counting is Counting.WORDS:
            words = [word.span() for word in _WORD.finditer(row.text)]
            words = list(zip(row.given.starts, row.given.ends, strict=True)) if row.given else words
            starts = {number: start for number, (start, _) in enumerate(words)}
            ends = {number: end for number, (_, end) in enumerate(words, 1)}
        elif self.counting is Counting.BYTES:
            sizes = accumulate((len(letter.encode()) for letter in row.text), initial=0)
            starts = ends = {size: offset for offset, size in enumerate(sizes)}
        else:
            return row.moved(lambda start, end: (start, end + 1)) if more else row
        return row.moved(lambda start, end: (starts.get(start, -1), ends.get(end + more, -1)))


def cuts_word(text: str, start: int, end: int) -> bool:
    return bool((start and _INSIDE_WORD.match(text, start - 1)) or _INSIDE_WORD.match(text, end - 1))


def convention_of(rows: Iterable[Row], options: ReadOptions) -> Convention:
    sample = _sample(rows)
    countings = [Counting.CODE_POINTS, Counting.BYTES, Counting.WORDS]
    if options.offsets:
        countings = [options.offsets if options.offsets in countings else Counting.CODE_POINTS]
    usual, *others = map(Convention._make, product(countings, [options.ends] if options.ends else Ends))
    total, failing = sum(len(row.places()) for row in sample), _misfits(sample, usual)
    if not others or not sample:
        return usual
    fitting = [other for other in others if failing and _misfits(sample, other) <= failing / 10]
    quoted = any(row.quotes for row in sample)
    plainly = failing >= total / 4 and (quoted or failing > 1)
    # Words always have clean edges, so only quotes show that they are what is counted, and where they end.
    if fitting and plainly and (quoted or options.offsets or fitting[0].counting is not Counting.WORDS):
        return fitting[0]
    if failing > total / 2 and (fitting or (total >= _SEVERAL and not quoted and not options.offsets)):
        raise _unclear(sample, usual)
    if not quoted and not options.ends:
        inclusive = usual._replace(ends=Ends.INCLUSIVE)
        both_fit = usual.counting is Counting.WORDS and _misfits(sample, inclusive) <= failing
        if both_fit or (usual.counting is Counting.CODE_POINTS and _stop_short(sample)):
            raise _unclear(sample, usual)
    return usual


def _sample(rows: Iterable[Row]) -> list[Row]:
    sample, spans = [], 0
    for row in rows:
        if row.label_column and (places := row.places()):
            sample.append(row)
            spans += len(places)
            if spans >= _SAMPLE:
                break
    return sample


def _misfits(rows: list[Row], convention: Convention) -> int:
    """How many spans are wrong, with each row in the best of the readings that `offsets` will try."""
    count = 0
    for row in map(convention.applied, rows):
        readings = (row, from_utf16(row), composed(row))
        count += min(map(_wrong, filter(None, readings)))
    return count


def _wrong(row: Row) -> int:
    def unsound(start: int, end: int) -> bool:
        if not 0 <= start < end <= len(row.text):
            return True
        if (start, end) in row.quotes:
            return False
        if row.given:
            return start not in row.given.starts or end not in row.given.ends
        return cuts_word(row.text, start, end)

    return len(misquoted(row).keys() | {place for place in row.places() if unsound(*place)})


def _stop_short(rows: list[Row]) -> bool:
    """Chinese has no edges of words to show it, but its spans often end at a punctuation mark."""

    def at_break(text: str, end: int) -> bool:
        return text[end - 1 : end].isalnum() and not text[end : end + 1].isalnum()

    places = [(row.text, start, end) for row in rows if not from_utf16(row) for start, end in row.places()]
    flush = sum(at_break(text, end) for text, _, end in places)
    short = sum(start == end or at_break(text, end + 1) for text, start, end in places)
    return short >= _SEVERAL and short > _SEVERAL * flush


def _unclear(sample: list[Row], usual: Convention) -> UserError:
    rows = list(map(usual.applied, sample))
    found = [excerpt(row.text[start:end]) for row in rows for start, end in row.places()]
    return UserError(
        "The offsets in “{column}” give spans such as {found}, and may mean something else. Say what they"
        " count with --offsets code-points, utf-16, bytes or words, and give --ends exclusive or inclusive.",
        column=sample[0].label_column,
        found=", ".join(found[:3]),
    )
