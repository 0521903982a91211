"""Records as one table: the imported columns, each label's text, the values, and how sure they are."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from spanloom.core.document import Document
from spanloom.core.extraction.records import Recorder
from spanloom.core.io.json_rows import dumps
from spanloom.core.setup import Setup


@contextmanager
def record_table(
    documents: Iterable[Document],
    setup: Setup,
    scratch: Path | None = None,
    imported_as: Callable[[object], object] = lambda cell: cell,
) -> Iterator[tuple[list[str], Iterator[list[object]]]]:
    """The header and the rows. The last document may bring a new column, so rows wait in a scratch file."""
    recorder, imported = Recorder(setup), dict[str, None]()
    with TemporaryFile("w+", encoding="utf-8", newline="\n", dir=scratch) as spool:
        for document in documents:
            record, columns = recorder.record(document), _with_text(document)
            imported |= dict.fromkeys(columns)
            cells = [record.cells[name].value if name in record.cells else None for name in recorder.columns]
            confidence = record.confidence and round(record.confidence, 2)
            notes = "; ".join(map(str, record.notes)) or None
            spool.write(f"{dumps([columns, *cells, notes, record.source, confidence])}\n")
        spool.seek(0)
        rows = (
            [*(imported_as(columns.get(name)) for name in imported), *cells]
            for columns, *cells in map(json.loads, spool)
        )
        yield _header(imported, recorder), rows


def _with_text(document: Document) -> dict[str, object]:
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
    names = ["notes", "source", "confidence"]
    for wanted, remark in ((recorder.columns, "label"), (list(imported), "imported")):
        own: list[str] = []
        for name in wanted:
            while name in names or name in own:
                name = f"{name} ({remark})"
            own.append(name)
        names = own + names
    return names
