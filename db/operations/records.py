"""A project's documents with the model's spans wherever a person's are missing."""

import pickle
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sqlalchemy import select

from spanloom.core.analysis.blocks import LABEL, Block, Ids, RecordLine, pack
from spanloom.core.document import Document
from spanloom.core.extraction.records import Recorder
from spanloom.core.extraction.reposts import Listing, first_ads, listing_of
from spanloom.core.extraction.table import with_text
from spanloom.core.messages import Progress, UserError, silent
from spanloom.core.models.base import Prediction
from spanloom.core.models.tagger import Tagger
from spanloom.core.second_process import shared_map
from spanloom.core.setup import Setup
from spanloom.core.text.pieces import portions
from spanloom.db.operations.documents import summaries, tally
from spanloom.db.operations.learning import current_tagger
from spanloom.db.store.documents import read_documents, stream_documents
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.tables import documents, imports

_BATCH = 250
_PORTION = 100_000  # characters in one delivery


class Delivery(NamedTuple):
    block: Block
    # Pickled, since the window only keeps them for `find_repeats`. Only properties have any.
    listings: bytes


class Repeats(NamedTuple):
    ids: Ids
    firsts: Ids  # for each, the first ad for its property


def read_table(project: Project, progress: Progress = silent) -> Iterator[Delivery | Repeats]:
    """The rows in file order, and then the repeats among them."""
    listings, total, count = list[bytes](), tally(project).total, 0
    for delivery in shared_map(partial(_read, read_setup(project)), table_portions(project)):
        listings.append(delivery.listings)
        yield delivery
        progress(min((count := count + len(delivery.block.ids)) / total, 1))
    yield _repeats(map(pickle.loads, listings))


def delivery_of(lines: Sequence[RecordLine], recorder: Recorder) -> Delivery:
    if not recorder.reads_properties:
        return Delivery(pack(lines), pickle.dumps([]))
    listings = [
        listing_of(
            line.id, line.text, {key.removeprefix(LABEL): cell.value for key, cell in line.cells.items()}
        )
        for line in lines
    ]
    return Delivery(pack(lines), pickle.dumps(listings))


def find_repeats(
    spool: Path, newer: Sequence[bytes], gone: Sequence[int], progress: Progress = silent
) -> Repeats:
    """After edits. `spool` holds the listings of a whole reading, and `newer` ones take their places."""
    try:
        with spool.open("rb") as file:
            parts = [pickle.load(file) for _ in iter(file.peek, b"")]
    except (OSError, EOFError, pickle.UnpicklingError) as error:
        raise UserError(
            "Repeats could not be looked for again. See that there is room in {folder}.", folder=spool.parent
        ) from error
    return _repeats([*parts, *map(pickle.loads, newer)], gone)


def _repeats(parts: Iterable[list[Listing]], gone: Sequence[int] = ()) -> Repeats:
    latest = {one.number: one for part in parts for one in part}
    firsts = first_ads([latest[id] for id in sorted(latest.keys() - gone)]) if latest else {}
    return Repeats(np.array(list(firsts), np.int64), np.array(list(firsts.values()), np.int64))


def table_portions(project: Project) -> Iterator[list[Document]]:
    completed = completed_documents(project, current_tagger(project))
    return portions((document for _, document in completed), _PORTION)


def record_lines(recorder: Recorder, documents: Sequence[Document]) -> list[RecordLine]:
    return [_line(recorder, one.number or 0, one) for one in documents]


def _read(setup: Setup, documents: Sequence[Document]) -> Delivery:
    recorder = Recorder(setup)
    return delivery_of(record_lines(recorder, documents), recorder)


def lines_of(project: Project, ids: Sequence[int], predictions: Mapping[int, Prediction]) -> list[RecordLine]:
    """The lines of those of the documents that are neither deleted nor excluded."""
    recorder = Recorder(read_setup(project))
    return [
        _line(
            recorder,
            id,
            _completed(one, predictions.get(id, Prediction())) if _wants_suggestions(one) else one,
        )
        for id, one in _chosen(project, ids)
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


def completed_documents(
    project: Project, tagger: Tagger, ids: Sequence[int] | None = None
) -> Iterator[tuple[int, Document]]:
    """All but the excluded ones, in file order; or else those of `ids`, in their order."""
    stream = stream_documents(project, everything=True) if ids is None else _chosen(project, ids)
    while batch := dict(islice(stream, _BATCH)):
        asked = {id: one for id, one in batch.items() if _wants_suggestions(one)}
        tagger.encode_ahead(list(asked.values()))
        for id, prediction in zip(asked, tagger.predict(asked.values()), strict=True):
            batch[id] = _completed(batch[id], prediction)
        yield from batch.items()


def _wants_suggestions(document: Document) -> bool:
    """Imported suggestions stand in for the model's."""
    return document.wants_suggestions and not document.suggestions


def _completed(document: Document, prediction: Prediction) -> Document:
    suggestions = tuple(one for one in prediction.suggestions if document.is_open(one.label))
    return replace(document, suggestions=suggestions, suggested=prediction.structure)


def _chosen(project: Project, ids: Sequence[int]) -> Iterator[tuple[int, Document]]:
    for start in range(0, len(ids), _BATCH):
        batch = _included(project, ids[start : start + _BATCH])
        yield from zip(batch, read_documents(project, batch), strict=True)


def _included(project: Project, ids: Sequence[int]) -> list[int]:
    found = summaries(project, ids)
    return [id for id in ids if id in found and not found[id].excluded]


def _line(recorder: Recorder, id: int, document: Document) -> RecordLine:
    record = recorder.record(document)
    cells = {name if name in recorder.values else LABEL + name: one for name, one in record.cells.items()}
    typed = frozenset(name for name, key in recorder.keys.items() if key in document.typed)
    return RecordLine(
        id, document.text, record.source, record.confidence, cells, typed, record.notes, with_text(document)
    )
