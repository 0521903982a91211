"""A whole ad as parsers search it, and a stretch of it that says something."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from spanloom.core.extraction.aligned import Aligned, Form
from spanloom.core.extraction.spelling import plain, tidy
from spanloom.core.text.folding import unaccent
from spanloom.core.text.spans import Span, Suggestion

LONGEST = 8_000
"""The characters of an ad that are searched. Marked spans are read wherever they are."""

_TIDY = Form(tidy)
_CONTEXT = 60  # characters
_TO = re.compile(r" ?(?:[-–~]|đến|tới) ?", re.IGNORECASE)
_BREAK = re.compile(r"[\n;!]|\.\s")


@dataclass(frozen=True)
class Mention:
    """A span in its text. `words`, `before` and `after` are in the form that `plain` gives."""

    text: str
    mark: Span | Suggestion
    since: int = 0  # where the mention before it ends

    @property
    def written(self) -> str:
        return " ".join(self.text[self.mark.start : self.mark.end].split())

    @cached_property
    def words(self) -> str:
        return plain(self.written)

    @cached_property
    def before(self) -> str:
        """What leads up to it in its sentence. A heading such as `Giá:` may stand on the line above."""
        lead = self.text[max(self.mark.start - _CONTEXT, self.since) : self.mark.start]
        return _BREAK.split(re.sub(r":\s+\W*$", ": ", plain(lead)))[-1]

    @cached_property
    def after(self) -> str:
        return plain(self.text[self.mark.end : self.mark.end + _CONTEXT]).partition("\n")[0]

    @property
    def ends_a_range(self) -> bool:
        """Whether only a dash or `đến` parts it from the mention before."""
        return bool(self.since and _TO.fullmatch(self.text, self.since, self.mark.start))


class _Letters(dict[int, str]):
    """A table for `str.translate` that keeps every character one character."""

    def __init__(self, rewrite: Callable[[str], str]) -> None:
        self._rewrite = rewrite

    def __missing__(self, point: int) -> str:
        self[point] = self._rewrite(chr(point))[:1] or chr(point)
        return self[point]


_LOWER, _BARE = _Letters(str.lower), _Letters(unaccent)


class Ad:
    """Three forms of a text, which have the same positions: `tidy`, `plain` and `bare`."""

    def __init__(self, text: str, hidden: Iterable[tuple[int, int]] = ()) -> None:
        """`hidden` are stretches of `text` about something else. They are spaces in the forms."""
        self.text, self.hidden = text, sorted(hidden)

    @cached_property
    def tidy(self) -> str:
        """As typed, but in one width and composition."""
        aligned = self._aligned
        for start, end in self.hidden:
            aligned.points[self.position(start) : self.position(end)] = ord(" ")
        return aligned.text

    @cached_property
    def plain(self) -> str:
        """In lower case."""
        lower = self.tidy.lower()
        return lower if len(lower) == len(self.tidy) else self.tidy.translate(_LOWER)

    @cached_property
    def bare(self) -> str:
        """In lower case and without accents."""
        return self.plain.translate(_BARE)

    def position(self, offset: int) -> int:
        """Where an offset of `text` lies in the forms."""
        return int(self._aligned.starts.searchsorted(offset))

    def mention(self, start: int, end: int) -> Mention:
        """A stretch of the forms, which no span marks."""
        aligned = self._aligned
        return Mention(self.text, Suggestion(int(aligned.starts[start]), int(aligned.ends[end - 1]), ""))

    def hides(self, mark: Span | Suggestion) -> bool:
        return any(start <= mark.start < end for start, end in self.hidden)

    @cached_property
    def _aligned(self) -> Aligned:
        return _TIDY.align(self.text[:LONGEST])
