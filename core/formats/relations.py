"""A table with a row for each relation: the words at its ends, and the values read in them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.extraction.records import Recorder
from spanloom.core.formats.records import table_writer
from spanloom.core.io.options import WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Link

_FIRST = ["document", "relation", "head", "head_label", "tail", "tail_label"]
_LAST = ["source", "confidence"]


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    if not options.setup.relations:
        raise UserError("This project has no relations. Write records instead.")
    writer, recorder = table_writer(path), Recorder(options.setup)
    rows = [
        {"document": document.number or number} | row
        for number, document in enumerate(documents, 1)
        for row in _rows(document, recorder)
    ]
    filled = {name for row in rows for name in row}
    values = [f"{end}_{name}" for end in ("head", "tail") for name in recorder.values]
    header = [*_FIRST, *(name for name in values if name in filled), *_LAST]
    writer(path, header, ([row.get(name) for name in header] for row in rows), report)


def _rows(document: Document, recorder: Recorder) -> Iterator[dict[str, object]]:
    confirmed = [Link(*relation) for relation in document.structure.relations]
    for link in sorted([*confirmed, *document.suggested.links], key=lambda link: link.relation):
        if link.name != CHAIN:
            yield {
                "relation": link.name,
                **_end("head", link.head, document.text, recorder),
                **_end("tail", link.tail, document.text, recorder),
                "source": "confirmed" if link in confirmed else "model",
                "confidence": link.confidence and round(link.confidence, 2),
            }


def _end(end: str, span: Span, text: str, recorder: Recorder) -> dict[str, object]:
    """Its values are read in the span alone, since the rest of the text may be about something else."""
    words = text[span.start : span.end]
    cells = recorder.record(Document(words, (Span(0, len(words), span.label),), State.DONE)).cells
    own = [name for name, (label, _) in recorder.keys.items() if label == span.label and name in cells]
    return {end: words, f"{end}_label": span.label} | {f"{end}_{name}": cells[name].value for name in own}
