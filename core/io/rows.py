"""A row as a file gives it, and the one place where it becomes a clean document."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeVar

from spanloom.core.document import Document, GivenTokens, State
from spanloom.core.io.options import Purpose, ReadOptions
from spanloom.core.io.report import excerpt
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import WORD, Task
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.tokens import is_space, trim

_Mark = TypeVar("_Mark", Span, Suggestion)


@dataclass(slots=True)
class Row:
    text: str
    spans: list[Span] = field(default_factory=list)  # in any order, and they may overlap
    state: State | None = None  # None where the file does not say
    suggestions: list[Suggestion] = field(default_factory=list)
    rejected: list[Span] = field(default_factory=list)
    partial: bool = False  # whether it judges some spans only, so that other rows may add to it
    given: GivenTokens | None = None
    columns: dict[str, object] = field(default_factory=dict)
    uuid: str | None = None
    annotator: str | None = None
    exported_as: str | None = None
    # For files that give offsets without saying what they count:
    unsure: bool = False
    label_column: str = ""  # where they were found, if the format does not fix even what their ends mean
    from_browser: bool = False  # whether the tool that wrote it is known to count UTF-16 units
    quotes: dict[tuple[int, int], str] = field(default_factory=dict)  # the text it claims between offsets

    def places(self) -> list[tuple[int, int]]:
        return [_place(one) for marks in (self.spans, self.suggestions, self.rejected) for one in marks]

    def moved(self, move: Callable[[int, int], tuple[int, int]]) -> "Row":
        """The row with the start and end of everything in it changed."""

        def each(marks: list[_Mark]) -> list[_Mark]:
            places = (move(one.start, one.end) for one in marks)
            return [
                one._replace(start=start, end=end) for one, (start, end) in zip(marks, places, strict=True)
            ]

        return replace(
            self,
            spans=each(self.spans),
            suggestions=each(self.suggestions),
            rejected=each(self.rejected),
            quotes={move(*place): quote for place, quote in self.quotes.items()},
        )


def to_document(row: Row, source: Source, options: ReadOptions) -> Document:
    """The row with flat spans, the user's label names and a settled state."""
    if options.purpose is Purpose.TAG:
        return Document(row.text, given=row.given, columns=row.columns, uuid=row.uuid)
    spans = _flatten(row.text, _renamed(row.spans, source, options), source)
    suggestions = _flatten(row.text, _renamed(row.suggestions, source, options), source)
    rejected = (_trimmed(row.text, one, source) for one in _renamed(row.rejected, source, options))
    state = row.state
    if state is None:
        state = State.DONE if row.spans else State.NEW if row.suggestions else options.empty
        source.report.empty += state is State.NEW and not row.suggestions and not options.suggest
    if state is State.NEW or options.suggest:
        state, proposed = State.NEW, [Suggestion(span.start, span.end, span.label) for span in spans]
        spans, suggestions = [], sorted([*proposed, *_around(spans, suggestions)], key=_place)
    return Document(
        row.text,
        tuple(spans),
        state,
        () if state is State.DONE else tuple(_around(spans, suggestions)),
        tuple(filter(None, rejected)),
        given=row.given,
        columns=row.columns,
        uuid=row.uuid,
        annotator=options.annotator or row.annotator,
        exported_as=row.exported_as if row.uuid else None,
    )


def _place(mark: Span | Suggestion) -> tuple[int, int]:
    return mark.start, mark.end


def _around(spans: Sequence[Span], suggestions: list[Suggestion]) -> list[Suggestion]:
    return [one for one in suggestions if not overlapping(spans, one.start, one.end)]


@lru_cache(4096)
def tidy_name(name: str) -> str:
    """A label's or column's name in one spelling, however it was typed."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _renamed(marks: list[_Mark], source: Source, options: ReadOptions) -> list[_Mark]:
    if not marks:
        return marks
    names = {}
    for label in {mark.label for mark in marks}:
        name = tidy_name(label)
        if not name:
            raise UserError("A span has no label. Give it one, or remove it.")
        source.report.labels.add(name)
        name = options.labels.get(name, name)
        names[label] = WORD if name and options.task is Task.SEGMENT else name
    if all(old == new for old, new in names.items()):
        return marks
    return [mark._replace(label=names[mark.label]) for mark in marks if names[mark.label]]


def _flatten(text: str, marks: list[_Mark], source: Source) -> list[_Mark]:
    """The marks in order, off whitespace and apart. Of two that overlap, the longer stays."""
    reached = 0
    for mark in marks:
        start, end = mark.start, mark.end
        if not reached <= start < end <= len(text) or is_space(text[start]) or is_space(text[end - 1]):
            break
        reached = end
    else:
        return marks
    trimmed = sorted(filter(None, (_trimmed(text, mark, source) for mark in marks)), key=_place)
    taken = bytearray(len(text))
    kept: dict[tuple[int, int], _Mark] = {}
    for mark in sorted(trimmed, key=lambda mark: mark.start - mark.end):
        if taken.find(1, mark.start, mark.end) < 0:
            taken[mark.start : mark.end] = b"\1" * (mark.end - mark.start)
            kept[_place(mark)] = mark
        elif kept.get(_place(mark)) == mark:
            source.note(Message("Repeated spans kept once"), _describe(text, mark))
        else:
            source.note(Message("Overlapping spans left out, keeping the longer"), _describe(text, mark))
    return sorted(kept.values(), key=_place)


def _trimmed(text: str, mark: _Mark, source: Source) -> _Mark | None:
    if not 0 <= mark.start <= mark.end <= len(text):
        raise UserError(
            "The span {start}–{end} ({label}) is outside its text, which runs from 0 to {length}, or ends"
            " before it starts. Correct its offsets.",
            start=mark.start,
            end=mark.end,
            label=mark.label,
            length=len(text),
        )
    start, end = trim(text, mark.start, mark.end)
    if start == end:
        source.note(Message("Spans with no text left out"), f"{mark.start}–{mark.end} {mark.label}")
        return None
    if (start, end) == _place(mark):
        return mark
    source.note(Message("Spans trimmed of the whitespace at their edges"), _describe(text, mark))
    return mark._replace(start=start, end=end)


def _describe(text: str, mark: Span | Suggestion) -> str:
    return f"{excerpt(text[mark.start : mark.end])} {mark.label}"
