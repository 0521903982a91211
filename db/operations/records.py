"""A project's documents with the model's spans wherever a person's are missing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from sqlalchemy import select

from spanloom.core.document import Document
from spanloom.core.extraction.records import Cell, Recorder
from spanloom.core.messages import Message, Progress, silent
from spanloom.core.models.base import Prediction
from spanloom.core.models.tagger import Tagger
from spanloom.core.text.searching import search_form
from spanloom.core.text.spans import Suggestion
from spanloom.db.operations.documents import summaries, tally
from spanloom.db.operations.learning import current_tagger
from spanloom.db.store.documents import read_documents, stream_documents
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.tables import documents, imports

_BATCH = 250


class RecordLine(NamedTuple):
    """A record as the window holds it: plain tuples, of which 100,000 are quick to send and to keep."""

    id: int
    source: str
    confidence: float | None
    cells: tuple[Cell | None, ...]  # the values, and then the labels
    notes: tuple[Message, ...]
    words: str  # what a filter looks in


def tabulate(project: Project, progress: Progress = silent) -> Iterator[list[RecordLine]]:
    recorder, total, count = Recorder(read_setup(project)), tally(project).total, 0
    stream = completed_documents(project, current_tagger(project))
    while lines := [_line(recorder, id, document) for id, document in islice(stream, _BATCH)]:
        yield lines
        progress(min((count := count + len(lines)) / total, 1))


def lines_of(project: Project, ids: Sequence[int], predictions: Mapping[int, Prediction]) -> list[RecordLine]:
    """The lines of those of the documents that are neither deleted nor excluded."""
    recorder, ids = (
        Recorder(read_setup(project)),
        [id for id, one in summaries(project, ids).items() if not one.excluded],
    )
    return [
        _line(
            recorder,
            id,
            _completed(one, predictions.get(id, Prediction()).suggestions)
            if _wants_suggestions(one)
            else one,
        )
        for id, one in zip(ids, read_documents(project, ids), strict=True)
    ]


def changed_since(project: Project, revision: int, most: int) -> list[int] | None:
    """The documents edited after a revision; None if they are more than `most`, or new ones have come."""
    with project.reading() as db:
        ids = list(db.scalars(select(documents.c.id).where(documents.c.revision > revision).limit(most + 1)))
        return (
            None
            if len(ids) > most or db.scalar(select(imports).where(imports.c.revision > revision))
            else ids
        )


def completed_documents(project: Project, tagger: Tagger) -> Iterator[tuple[int, Document]]:
    stream = stream_documents(project, everything=True)
    while batch := dict(islice(stream, _BATCH)):
        asked = {id: one for id, one in batch.items() if _wants_suggestions(one)}
        tagger.encode_ahead(list(asked.values()))
        for id, prediction in zip(asked, tagger.predict(asked.values()), strict=True):
            batch[id] = _completed(batch[id], prediction.suggestions)
        yield from batch.items()


def _wants_suggestions(document: Document) -> bool:
    """Imported suggestions stand in for the model's."""
    return document.wants_suggestions and not document.suggestions


def _completed(document: Document, suggestions: tuple[Suggestion, ...]) -> Document:
    return replace(document, suggestions=tuple(one for one in suggestions if document.is_open(one.label)))


def _line(recorder: Recorder, id: int, document: Document) -> RecordLine:
    record = recorder.record(document)
    cells = tuple(map(record.cells.get, (*recorder.values, *recorder.labels)))
    words = search_form(" ".join(str(cell.value) for cell in cells if cell))
    return RecordLine(id, record.source, record.confidence, cells, record.notes, words)
