"""A text with what is known about it: the value that formats, models and the store exchange."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import blake2b

from spanloom.core.text.spans import Span, Suggestion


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
    spans: tuple[Span, ...] = ()  # confirmed, in order, never overlapping
    state: State = State.NEW
    suggestions: tuple[Suggestion, ...] = ()
    rejected: tuple[Span, ...] = ()
    unknown_labels: frozenset[str] = frozenset()  # added after it was done, so it says nothing of them
    given: GivenTokens | None = None
    columns: Mapping[str, object] = field(default_factory=dict)  # imported beside the text; JSON values
    uuid: str | None = None
    annotator: str | None = None
    disputed: bool = False  # by its annotators, whom no suggestion may seem to have answered
    number: int | None = field(default=None, compare=False)  # in its project
    # Values that a person typed into its record, by label and column. None says that the text gives none.
    typed: Mapping[tuple[str, str], str | int | float | None] = field(default_factory=dict)
    exported_as: str | None = None  # the fingerprint that its row had when it left the project

    def is_open(self, label: str) -> bool:
        """Whether a label may still be suggested: a done document has answered for all that it knew of."""
        return not self.disputed and (self.state is not State.DONE or label in self.unknown_labels)

    @property
    def wants_suggestions(self) -> bool:
        return not self.disputed and (self.state is not State.DONE or bool(self.unknown_labels))

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.spans, self.state)

    def blank(self) -> "Document":
        """What a model may see of a document that it is scored on."""
        return Document(self.text, given=self.given)


def fingerprint(spans: tuple[Span, ...], state: State) -> str:
    """Names a version of a document's labels, so that an edited export can be told from an old one."""
    marks = " ".join(f"{start} {end} {label}" for start, end, label in spans)
    return "v" + blake2b(f"{state is State.DONE} {marks}".encode(), digest_size=6).hexdigest()
