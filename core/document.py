"""A text with what is known about it: the value that formats, models and the store exchange."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import blake2b

from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import Chain, Relation, Structure, SuggestedStructure

_NO_STRUCTURE, _NONE_SUGGESTED = Structure(), SuggestedStructure()


class State(StrEnum):
    NEW = "new"
    STARTED = "started"
    SKIPPED = "skipped"
    DONE = "done"


@dataclass(frozen=True, slots=True)
class GivenTokens:
    """The tokens that a document came with, which stand in for the tokeniser's."""

    starts: tuple[int, ...]
    ends: tuple[int, ...]
    extras: tuple[tuple[str, ...], ...] = ()  # the columns between token and tag, each with a cell a token
    scheme: str | None = None  # the name of the tag scheme that its file used


@dataclass(frozen=True, slots=True)
class Document:
    text: str
    spans: tuple[Span, ...] = ()  # confirmed, in order, never overlapping: the outer level
    state: State = State.NEW
    suggestions: tuple[Suggestion, ...] = ()
    rejected: tuple[Span, ...] = ()
    unknown_labels: frozenset[str] = frozenset()  # added after it was done, so it says nothing of them
    given: GivenTokens | None = None
    columns: Mapping[str, object] = field(default_factory=dict)  # imported beside the text; JSON values
    uuid: str | None = None
    annotator: str | None = None
    structure: Structure = _NO_STRUCTURE
    suggested: SuggestedStructure = _NONE_SUGGESTED  # beside `suggestions`; a project stores none
    rejected_links: tuple[Relation, ...] = ()  # to be compared by `places_of`
    unasked: frozenset[str] = frozenset()  # its project's questions that it has not answered, if it is done
    disputed: bool = False  # by its annotators, whom no suggestion may seem to have answered
    number: int | None = field(default=None, compare=False)  # in its project
    # Values that a person typed into its record, by label and column. None says that the text gives none.
    typed: Mapping[tuple[str, str], str | int | float | None] = field(default_factory=dict)
    exported_as: str | None = None  # the fingerprint that its row had when it left the project

    @property
    def all_spans(self) -> tuple[Span, ...]:
        return tuple(sorted(self.spans + self.structure.inner)) if self.structure.inner else self.spans

    def is_open(self, label: str) -> bool:
        """Whether a label may still be suggested: a done document has answered for all that it knew of."""
        return not self.disputed and (self.state is not State.DONE or label in self.unknown_labels)

    @property
    def wants_suggestions(self) -> bool:
        return not self.disputed and (
            self.state is not State.DONE or bool(self.unknown_labels or self.unasked)
        )

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.all_spans, self.state, self.structure.relations, self.structure.chains)

    def is_asked(self, question: str) -> bool:
        """As `is_open`, for INNER, CHAIN or a relation's name."""
        return not self.disputed and (self.state is not State.DONE or question in self.unasked)

    def blank(self) -> "Document":
        """What a model may see of a document that it is scored on."""
        return Document(self.text, given=self.given)


def fingerprint(
    spans: tuple[Span, ...],
    state: State,
    relations: tuple[Relation, ...] = (),
    chains: tuple[Chain, ...] = (),
) -> str:
    """Names a version of a document's labels, so that an edited export can be told from an old one."""
    marks = " ".join(f"{start} {end} {label}" for start, end, label in spans)
    marks += "".join(f" {link}" for link in (*relations, *chains))
    return "v" + blake2b(f"{state is State.DONE} {marks}".encode(), digest_size=6).hexdigest()
