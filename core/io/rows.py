"""A row as a file gives it, and the one place where it becomes a clean document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from spanloom.core.document import Document, GivenTokens, State
from spanloom.core.io.marks import Mark, heirs, kept_chains, kept_relations, levelled, place, renamed, trimmed
from spanloom.core.io.options import Purpose, ReadOptions
from spanloom.core.io.source import Source
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import CHAIN, INNER, Chain, Link, Relation, Structure, SuggestedStructure

_FLAT, _NONE = Structure(), SuggestedStructure()


@dataclass(slots=True)
class Row:
    text: str
    spans: list[Span] = field(default_factory=list)  # in any order, and they may overlap
    state: State | None = None  # None where the file does not say
    suggestions: list[Suggestion] = field(default_factory=list)
    rejected: list[Span] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)  # between its spans, or its suggestions
    chains: list[Chain] = field(default_factory=list)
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
        return [place(one) for marks in (self.spans, self.suggestions, self.rejected) for one in marks]

    def moved(self, move: Callable[[int, int], tuple[int, int]]) -> "Row":
        """The row with the start and end of everything in it changed."""

        def one(mark: Mark) -> Mark:
            start, end = move(mark.start, mark.end)
            return mark._replace(start=start, end=end)

        return replace(
            self,
            spans=[one(span) for span in self.spans],
            suggestions=[one(suggestion) for suggestion in self.suggestions],
            rejected=[one(span) for span in self.rejected],
            relations=[Relation(one(head), one(tail), name) for head, tail, name in self.relations],
            chains=[tuple(one(span) for span in chain) for chain in self.chains],
            quotes={move(*edges): quote for edges, quote in self.quotes.items()},
        )


def to_document(row: Row, source: Source, options: ReadOptions) -> Document:
    """The row with clean spans and links, the user's label names and a settled state."""
    if options.purpose is Purpose.TAG:
        return Document(row.text, given=row.given, columns=row.columns, uuid=row.uuid)
    spans, inner = levelled(row.text, renamed(row.spans, source, options), source, options)
    suggestions, below = levelled(row.text, renamed(row.suggestions, source, options), source, options)
    rejected = (trimmed(row.text, one, source) for one in renamed(row.rejected, source, options))
    state = row.state
    if state is None:
        state = State.DONE if row.spans else State.NEW if row.suggestions else options.empty
        source.report.empty += state is State.NEW and not row.suggestions and not options.suggest
    structure, links = _FLAT, _FLAT
    if state is State.NEW or options.suggest:
        state, proposed = State.NEW, [Suggestion(*span) for span in spans]
        spans, suggestions = [], sorted([*proposed, *_around(spans, suggestions)], key=place)
        below = sorted([*(Suggestion(*span) for span in inner), *below], key=lambda one: one.span)
        if row.relations or row.chains:
            links = _structure(row, [one.span for one in suggestions + below], [], source, options)
    elif inner or row.relations or row.chains:
        structure = _structure(row, spans, inner, source, options)
        if state is State.DONE:  # what else it was looked through for, only its whole file can tell
            structure = replace(structure, answered=questions_in(structure))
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
        structure=structure,
        suggested=_suggested(below, links) if state is not State.DONE and (below or links) else _NONE,
        exported_as=row.exported_as if row.uuid else None,
    )


def questions_in(structure: Structure) -> frozenset[str]:
    """Which of INNER, CHAIN and the relations' names it shows an example of."""
    shown = (name for name, found in ((INNER, structure.inner), (CHAIN, structure.chains)) if found)
    return frozenset([*shown, *(one.name for one in structure.relations)])


def _structure(
    row: Row, outer: list[Span], inner: list[Span], source: Source, options: ReadOptions
) -> Structure:
    heir = heirs(row.text, [*row.spans, *(one.span for one in row.suggestions)], outer + inner, options)
    return Structure(
        tuple(inner),
        kept_relations(row.relations, heir, source, options),
        kept_chains(row.chains, heir, source, options),
    )


def _suggested(inner: list[Suggestion], links: Structure) -> SuggestedStructure:
    pairs = (Link(later, earlier, CHAIN) for chain in links.chains for earlier, later in pairwise(chain))
    return SuggestedStructure(tuple(inner), (*(Link(*one) for one in links.relations), *pairs))


def _around(spans: Sequence[Span], suggestions: list[Suggestion]) -> list[Suggestion]:
    return [one for one in suggestions if not overlapping(spans, one.start, one.end)]
