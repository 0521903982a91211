"""Cleaning a file's spans and links: the user's names, no whitespace at the edges, and no repeats."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import excerpt
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import WORD, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import Chain, Relation, followed
from spanloom.core.text.tokens import is_space, trim

Mark = TypeVar("Mark", Span, Suggestion)

OVERLAPS_LEFT_OUT = Message("Overlapping spans left out, keeping the longer")
RELATIONS_LEFT_OUT = Message("Relations left out, since the project has none")
CHAINS_LEFT_OUT = Message("Chains left out, since the project has none")
SUGGESTED_LEFT_OUT = Message("Documents whose suggested inner spans and links were left out")


def place(mark: Span | Suggestion) -> tuple[int, int]:
    return mark.start, mark.end


@lru_cache(4096)
def tidy_name(name: str) -> str:
    """A label's or column's name in one spelling, however it was typed."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def renamed(marks: list[Mark], source: Source, options: ReadOptions) -> list[Mark]:
    if not marks:
        return marks
    names = {}
    for label in {mark.label for mark in marks}:
        if not (name := tidy_name(label)):
            raise UserError("A span has no label. Give it one, or remove it.")
        source.report.labels.add(name)
        names[label] = _new_name(label, options)
    if all(old == new for old, new in names.items()):
        return marks
    return [mark._replace(label=names[mark.label]) for mark in marks if names[mark.label]]


def _new_name(label: str, options: ReadOptions) -> str:
    name = options.labels.get(tidy_name(label), tidy_name(label))
    return WORD if name and options.task is Task.SEGMENT else name


def levelled(
    text: str, marks: list[Mark], source: Source, options: ReadOptions
) -> tuple[list[Mark], list[Mark]]:
    """The outer marks and the inner ones, in order and off whitespace. Of two, the longer is the outer."""
    reached = 0
    for mark in marks:
        start, end = mark.start, mark.end
        if not reached <= start < end <= len(text) or is_space(text[start]) or is_space(text[end - 1]):
            break
        reached = end
    else:
        return marks, []
    nested = options.nested and options.task is Task.SPANS
    whole = filter(None, (trimmed(text, mark, source) for mark in marks))
    # Of two with the same edges, `nest` puts the first label outside. A flat project keeps the file's first.
    ordered = sorted(whole, key=(lambda mark: mark[:3]) if nested else place)
    taken, seen = bytearray(len(text)), set()
    outer: list[Mark] = []
    inner: list[Mark] = []
    for mark in sorted(ordered, key=lambda mark: mark.start - mark.end):
        if mark[:3] in seen:
            source.note(Message("Repeated spans kept once"), _describe(text, mark))
        elif taken.find(1, mark.start, mark.end) < 0:
            taken[mark.start : mark.end] = b"\1" * (mark.end - mark.start)
            outer.append(mark)
        elif nested:
            inner.append(mark)
        else:
            source.note(OVERLAPS_LEFT_OUT, _describe(text, mark))
        seen.add(mark[:3])
    return sorted(outer, key=place), sorted(inner, key=lambda mark: mark[:3])


def trimmed(text: str, mark: Mark, source: Source) -> Mark | None:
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
    if (start, end) == place(mark):
        return mark
    source.note(Message("Spans trimmed of the whitespace at their edges"), _describe(text, mark))
    return mark._replace(start=start, end=end)


def heirs(text: str, written: Iterable[Span], kept: Iterable[Span], options: ReadOptions) -> dict[Span, Span]:
    """What each of a file's spans has become, if it was kept."""
    cleaned = {one: Span(*trim(text, one.start, one.end), _new_name(one.label, options)) for one in written}
    present = set(kept)
    return {old: new for old, new in cleaned.items() if new in present}


def kept_relations(
    relations: Sequence[Relation], heir: Mapping[Span, Span], source: Source, options: ReadOptions
) -> tuple[Relation, ...]:
    kept = []
    for head, tail, written in relations:
        name = tidy_name(written)
        if not options.relations or options.task is not Task.SPANS:
            source.note(RELATIONS_LEFT_OUT, name)
        elif not name or name.startswith(":"):
            raise UserError("A relation has no name, or one that starts with a colon. Give it another.")
        elif head in heir and tail in heir and heir[head] != heir[tail]:
            kept.append(Relation(head, tail, name))
        else:
            source.note(Message("Relations left out, since they do not join two spans that were read"), name)
    return followed(kept, (), heir)[0]


def kept_chains(
    chains: Sequence[Chain], heir: Mapping[Span, Span], source: Source, options: ReadOptions
) -> tuple[Chain, ...]:
    taken = options.chains and options.task is Task.SPANS
    for chain in chains:
        if not taken:
            source.note(CHAINS_LEFT_OUT)
        elif not heir.keys() >= set(chain):
            source.note(Message("Chains that lost a span which was left out"))
    return followed((), chains, heir)[1] if taken else ()


def _describe(text: str, mark: Span | Suggestion) -> str:
    return f"{excerpt(text[mark.start : mark.end])} {mark.label}"
