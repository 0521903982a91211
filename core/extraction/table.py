"""Records as one table: the imported columns, each label's text, the values, and how sure they are."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from spanloom.core.document import Document
from spanloom.core.extraction.records import Recorder
from spanloom.core.extraction.reposts import Listing, first_ads, listing_of
from spanloom.core.io.json_rows import dumps
from spanloom.core.second_process import shared_map
from spanloom.core.setup import Setup
from spanloom.core.text.pieces import portions

NUMBERS = ["document", "repeat_of"]
"""The first columns of a table of properties."""

_PORTION = 40_000  # characters


class _Part(NamedTuple):
    lines: str  # of JSON, one a row
    imported: dict[str, None]  # the names of those columns, in the order met
    listings: list[Listing]


@contextmanager
def record_table(
    documents: Iterable[Document],
    setup: Setup,
    scratch: Path | None = None,
    imported_as: Callable[[object], object] = lambda cell: cell,
    repeats: Mapping[int, int] | None = None,
    in_parallel: bool = False,
) -> Iterator[tuple[list[str], Iterator[list[object]]]]:
    """The header and the rows. The last document may bring a new column, so rows wait in a scratch file.

    `repeats` are those found in a larger table, of which this is a part. Else they are looked for here.
    """
    recorder, imported, listings = Recorder(setup), dict[str, None](), list[Listing]()
    numbered = (one if one.number else replace(one, number=row) for row, one in enumerate(documents, 1))
    read = partial(_read, setup, recorder.reads_properties and repeats is None)
    with TemporaryFile("w+", encoding="utf-8", newline="\n", dir=scratch) as spool:
        for part in (shared_map if in_parallel else map)(read, portions(numbered, _PORTION)):
            spool.write(part.lines)
            imported |= part.imported
            listings += part.listings
        spool.seek(0)
        firsts = first_ads(listings) if repeats is None else repeats
        rows = (
            [
                *((number, firsts.get(number)) if recorder.reads_properties else ()),
                *(imported_as(columns.get(name)) for name in imported),
                *cells,
            ]
            for number, columns, *cells in map(json.loads, spool)
        )
        yield _header(imported, recorder), rows


def _read(setup: Setup, compared: bool, documents: Sequence[Document]) -> _Part:
    recorder, lines, imported, listings = Recorder(setup), [], dict[str, None](), []
    names = recorder.columns
    for document in documents:
        record, columns = recorder.record(document), with_text(document)
        imported |= dict.fromkeys(columns)
        values = {name: cell.value for name, cell in record.cells.items()}
        if compared:
            listings.append(listing_of(document.number or 0, document.text, values))
        confidence = record.confidence and round(record.confidence, 2)
        notes = "; ".join(map(str, record.notes)) or None
        row = [document.number, columns, *map(values.get, names), notes, record.source, confidence]
        lines.append(f"{dumps(row)}\n")
    return _Part("".join(lines), imported, listings)


def with_text(document: Document) -> dict[str, object]:
    """The text is a column too, unless it was joined from columns that are there."""
    parts = [
        cell for cell in document.columns.values() if isinstance(cell, str) and cell and cell in document.text
    ]
    joined = len(parts) > 0 and sum(map(len, parts)) + len(parts) > len(document.text)
    return (
        dict(document.columns)
        if joined or "text" in document.columns
        else {"text": document.text, **document.columns}
    )


def _header(imported: Iterable[str], recorder: Recorder) -> list[str]:
    """Where names clash, the columns that programs look for keep theirs."""
    first, names = NUMBERS if recorder.reads_properties else [], ["notes", "source", "confidence"]
    for wanted, remark in ((recorder.columns, "label"), (list(imported), "imported")):
        own: list[str] = []
        for name in wanted:
            while name in (*first, *own, *names):
                name = f"{name} ({remark})"
            own.append(name)
        names = own + names
    return first + names
