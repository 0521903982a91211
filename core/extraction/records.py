"""A document as a row of a table: the text of each label's spans, and the values read in them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spanloom.core.document import Document, State
from spanloom.core.extraction.parsers import PARSERS, Mention
from spanloom.core.messages import Message
from spanloom.core.setup import GONE, Setup, Task
from spanloom.core.text.spans import Span, Suggestion


class Cell(NamedTuple):
    value: str | int | float
    start: int  # of the first span that it comes from
    end: int
    confirmed: bool
    confidence: float | None = None  # the lowest among its suggestions


@dataclass(frozen=True, slots=True)
class Record:
    cells: dict[str, Cell]  # by column; an absent value has none
    notes: tuple[Message, ...]
    source: str  # confirmed, model, mixed or disputed

    @property
    def confidence(self) -> float | None:
        return min(
            (cell.confidence for cell in self.cells.values() if cell.confidence is not None), default=None
        )


class Recorder:
    def __init__(self, setup: Setup) -> None:
        self._task = setup.task
        self._parsers = {label: PARSERS[name].load() for label, name in setup.parsers if name in PARSERS}
        self.labels = [label for label in setup.labels if not label.startswith(GONE)]
        self._names: dict[tuple[str, str], str] = {}
        for label, name in setup.parsers:
            for column in PARSERS[name].columns if name in PARSERS and label in self.labels else ():
                taken = column in self.labels or column in self._names.values()
                self._names[label, column] = f"{label}_{column}" if taken else column

    @property
    def columns(self) -> list[str]:
        return [*self.labels, *self._names.values()]

    @property
    def value_columns(self) -> list[str]:
        return list(self._names.values())

    def record(self, document: Document) -> Record:
        by_label: dict[str, list[Mention]] = defaultdict(list)
        marks: list[Span | Suggestion] = [*document.spans, *document.suggestions]
        for mark in sorted(marks, key=lambda mark: mark.start):
            earlier = by_label[mark.label]
            earlier.append(Mention(document.text, mark, earlier[-1].mark.end if earlier else 0))
        cells, notes = {}, list[Message]()
        for label, mentions in by_label.items():
            cells[label] = _cell(self._text(mentions), mentions)
            if parse := self._parsers.get(label):
                # What a person marked decides a value, and the model only fills in where there is none.
                confirmed = [mention for mention in mentions if isinstance(mention.mark, Span)]
                parsed = parse(mentions)
                if 0 < len(confirmed) < len(mentions) and (own := parse(confirmed)).values:
                    parsed.values |= own.values
                    parsed.notes = own.notes + parsed.notes
                cells |= {
                    self._names[label, name]: _cell(value, [one])
                    for name, (value, one) in parsed.values.items()
                }
                notes += parsed.notes
        return Record(cells, tuple({str(note).lower(): note for note in notes}.values()), _source(document))

    def _text(self, mentions: Sequence[Mention]) -> str:
        if self._task is Task.SEGMENT:
            return " ".join(mention.written for mention in mentions)
        distinct: dict[str, str] = {}
        for mention in mentions:
            distinct.setdefault(mention.written.casefold(), mention.written)
        return "; ".join(distinct.values())


def _source(document: Document) -> str:
    if document.disputed:
        return "disputed"
    if not document.suggestions and (document.state is State.DONE or document.spans):
        return "confirmed"
    return "mixed" if document.spans else "model"


def _cell(value: str | int | float, mentions: Sequence[Mention]) -> Cell:
    suggested = [mention.mark for mention in mentions if isinstance(mention.mark, Suggestion)]
    confidence = min((one.confidence for one in suggested if one.confidence is not None), default=None)
    first = mentions[0].mark
    return Cell(value, first.start, first.end, not suggested, confidence)
