"""What an audit finds."""

from dataclasses import dataclass
from enum import StrEnum

from spanloom.core.text.spans import Span


class MistakeKind(StrEnum):
    LABEL = "label"
    EDGES = "edges"
    MISSING = "missing"
    EXTRA = "extra"


@dataclass(frozen=True, slots=True)
class Suspect:
    document: int  # its place among the documents, or its id in a project
    marked: Span | None  # None where a span seems to be missing
    proposal: Span | None  # None where the span seems to be none
    odds: float = 0  # the log odds that the proposal is the better
    support: int = 0  # other places where the proposal's text has its label

    @property
    def place(self) -> Span:
        place = self.marked or self.proposal
        assert place
        return place

    @property
    def kind(self) -> MistakeKind:
        if not self.marked or not self.proposal:
            return MistakeKind.EXTRA if self.marked else MistakeKind.MISSING
        same = (self.marked.start, self.marked.end) == (self.proposal.start, self.proposal.end)
        return MistakeKind.LABEL if same else MistakeKind.EDGES
