"""A document as a row of a table: the text of each label's spans, and the values read in them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from spanloom.core.document import Document, State
from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.categories import values_of
from spanloom.core.extraction.composing import composed
from spanloom.core.extraction.offers import other_offers
from spanloom.core.extraction.parsers import (
    OWN_COLUMN,
    PARSERS,
    Column,
    ColumnKind,
    Marked,
    Parsed,
    Value,
    name_and_settings,
)
from spanloom.core.messages import Message
from spanloom.core.setup import GONE, Setup, Task
from spanloom.core.text.spans import Span, Suggestion

_HIGHEST_RATE = 2 * 10**9  # đồng a m², beyond which the price or the area has most likely been misread


class Cell(NamedTuple):
    value: Value
    start: int  # of the first span that it comes from; a typed value has an empty place
    end: int
    confirmed: bool
    confidence: float | None = None  # the lowest among its suggestions
    noted: bool = False  # whether a note casts doubt on it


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


class _Reader(NamedTuple):
    """A label's parser."""

    name: str
    parse: Callable[[Marked], Parsed]
    settings: str


class Recorder:
    def __init__(self, setup: Setup) -> None:
        self._task, self._language = setup.task, setup.language
        self.labels = [label for label in setup.labels if not label.startswith(GONE)]
        self._readers: dict[str, _Reader] = {}
        self.values: dict[str, Column] = {}  # the columns that parsers fill, by their names in the table
        self.keys: dict[str, tuple[str, str]] = {}  # for each, its label and its parser's name for it
        for label, parser in setup.parsers:
            name, settings = name_and_settings(parser)
            if name in PARSERS and label in self.labels:
                self._readers[label] = _Reader(name, PARSERS[name].load(), settings)
                for column in PARSERS[name].columns:
                    self._add_column(label, column, settings)
        self._names = {key: name for name, key in self.keys.items()}
        self.reads_properties = any(reader.name == "property" for reader in self._readers.values())

    @property
    def columns(self) -> list[str]:
        return [*self.labels, *self.values]

    def record(self, document: Document) -> Record:
        if document.structure.inner or document.suggested.inner:  # a column takes spans of every level
            suggestions = document.suggestions + document.suggested.inner
            document = replace(document, spans=document.all_spans, suggestions=suggestions)
        readable, offsets = composed(document)
        record = self._record(readable)
        if readable is document:
            return record
        cells = {
            name: one._replace(start=offsets[one.start], end=offsets[one.end])
            for name, one in record.cells.items()
        }
        return replace(record, cells=cells)

    def _add_column(self, label: str, column: Column, settings: str) -> None:
        name = column.name
        while name == OWN_COLUMN or name in self.labels or name in self.values:
            name = f"{label}_{name}"
        self.keys[name] = label, column.name
        if column.name == OWN_COLUMN and column.kind is ColumnKind.CATEGORY:
            column = replace(column, choices=tuple(values_of(settings)))
        if name != column.name:
            column = replace(column, title=Message("{label}: {title}", label=label, title=column.title))
        self.values[name] = replace(column, name=name)

    def _record(self, document: Document) -> Record:
        by_label: dict[str, list[Mention]] = defaultdict(list)
        marks: list[Span | Suggestion] = [*document.spans, *document.suggestions]
        for mark in sorted(marks, key=lambda mark: mark.start):
            earlier = by_label[mark.label]
            earlier.append(Mention(document.text, mark, earlier[-1].mark.end if earlier else 0))
        cells = {label: _cell(self._text(mentions), mentions) for label, mentions in by_label.items()}
        whole = Ad(document.text)
        own_part, notes = self._first_offer(whole, by_label)
        for label, reader in self._readers.items():
            ad = whole if reader.name == "phone" else own_part
            mentions = [one for one in by_label[label] if not ad.hides(one.mark)]
            mentions = mentions or [one for one in by_label[label] if isinstance(one.mark, Span)]
            rejected = [span for span in document.rejected if span.label == label]
            complete = document.state is State.DONE and label not in document.unknown_labels
            parsed = _parse(reader, Marked(ad, mentions, rejected, complete, reader.settings, self._language))
            self._fill(label, parsed, document, cells, notes)
        self._derive_price(cells, document, notes)
        self._derive_rate(cells, document, notes)
        return Record(cells, tuple({str(note).lower(): note for note in notes}.values()), _source(document))

    def _first_offer(self, ad: Ad, by_label: dict[str, list[Mention]]) -> tuple[Ad, list[Message]]:
        if not self.reads_properties:
            return ad, []
        prices, areas = (
            next((by_label[label] for label, reader in self._readers.items() if reader.name == name), [])
            for name in ("money", "area")
        )
        hidden, notes = other_offers(ad, prices, areas)
        return Ad(ad.text, hidden) if hidden else ad, notes

    def _fill(
        self, label: str, parsed: Parsed, document: Document, cells: dict[str, Cell], notes: list[Message]
    ) -> None:
        """Add a label's values and notes. What a person typed takes the place of both."""
        typed = {
            self._names[key]: value
            for key, value in document.typed.items()
            if key[0] == label and key in self._names
        }
        noted = set()
        for note in parsed.notes:
            name = self._names.get((label, str(note.values.get("column"))))
            if name not in typed:
                noted.add(name)
                notes.append(Message(note.template, **{**note.values, "column": name}) if name else note)
        for column, (value, mention) in parsed.values.items():
            if (name := self._names[label, column]) not in typed:
                cells[name] = _cell(value, [mention], name in noted)
        cells |= {name: Cell(value, 0, 0, True) for name, value in typed.items() if value is not None}

    def _derive_price(self, cells: dict[str, Cell], document: Document, notes: list[Message]) -> None:
        """Where the ad states only a price per m², as those for land often do."""
        name, rate, area = "price_vnd", cells.get("price_per_m2_vnd"), cells.get("area_m2")
        if rate and area and self._is_open(name, cells, document):
            price = round(float(rate.value) * float(area.value))
            cells[name] = _derived(price, rate, area)._replace(noted=True)
            notes.append(Message("{column} is the price per m² times the area", column=name))

    def _derive_rate(self, cells: dict[str, Cell], document: Document, notes: list[Message]) -> None:
        """Where the ad states no price per m²."""
        name, price, area = "price_per_m2_vnd", cells.get("price_vnd"), cells.get("area_m2")
        if price and area and area.value and self._is_open(name, cells, document):
            rate = round(float(price.value) / float(area.value))
            if rate < _HIGHEST_RATE or (price.confirmed and area.confirmed):
                cells[name] = _derived(rate, price, area)
            else:
                cells["price_vnd"], cells["area_m2"] = price._replace(noted=True), area._replace(noted=True)
                notes.append(Message("the price is too high for the area"))

    def _is_open(self, name: str, cells: dict[str, Cell], document: Document) -> bool:
        """Whether a column that can be derived is empty, and not because a person said so."""
        if name in cells or not self.keys.keys() >= {"price_vnd", "price_per_m2_vnd", "area_m2"}:
            return False
        return self.keys[name] not in document.typed

    def _text(self, mentions: Sequence[Mention]) -> str:
        if self._task is Task.SEGMENT:
            return " ".join(mention.written for mention in mentions)
        distinct: dict[str, str] = {}
        for mention in mentions:
            distinct.setdefault(mention.written.casefold(), mention.written)
        return "; ".join(distinct.values())


def load_parsers(setup: Setup) -> None:
    """Do now what would slow the first record."""
    if setup.parsers:
        Recorder(setup).record(Document("Bán nhà đường Lê Lợi, Quận 1"))


def _parse(reader: _Reader, marked: Marked) -> Parsed:
    """What a person marked decides a value, and the model only fills in where there is none."""
    parsed = reader.parse(marked)
    confirmed = [mention for mention in marked.mentions if isinstance(mention.mark, Span)]
    if (
        0 < len(confirmed) < len(marked.mentions)
        and (own := reader.parse(replace(marked, mentions=confirmed))).values
    ):
        parsed.values |= own.values
        parsed.notes = own.notes + parsed.notes
    return parsed


def _derived(value: int, money: Cell, area: Cell) -> Cell:
    confidence = min((one.confidence for one in (money, area) if one.confidence is not None), default=None)
    confirmed, noted = money.confirmed and area.confirmed, money.noted or area.noted
    return Cell(value, money.start, money.end, confirmed, confidence, noted)


def _source(document: Document) -> str:
    if document.disputed:
        return "disputed"
    if not document.suggestions and (document.state is State.DONE or document.spans):
        return "confirmed"
    return "mixed" if document.spans else "model"


def _cell(value: Value, mentions: Sequence[Mention], noted: bool = False) -> Cell:
    suggested = [mention.mark for mention in mentions if isinstance(mention.mark, Suggestion)]
    confidence = min((one.confidence for one in suggested if one.confidence is not None), default=None)
    first = mentions[0].mark
    return Cell(value, first.start, first.end, not suggested, confidence, noted)
