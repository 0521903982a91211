"""CLUENER's rows: `{"text": …, "label": {"name": {"李明": [[0, 1]]}}}`, where the end is inclusive."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.files import create_text
from spanloom.core.formats.jsonl import with_columns
from spanloom.core.io.json_rows import Object, dumps, objects, whole_number
from spanloom.core.io.label_columns import unread_labels
from spanloom.core.io.named_columns import choose_text, split_text
from spanloom.core.io.named_rows import take_identity
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    chosen: list[str] = []
    for fields in objects(source):
        with source.skipping():
            labels = fields.pop("label", None)
            if not any(name in fields for name in chosen):
                chosen = choose_text(list(fields), source, options)
            text, columns = split_text(fields, chosen)
            row = Row(text, columns=columns, unsure=True)
            take_identity(row)
            unread_labels(row, source)
            if labels is None or options.purpose is Purpose.TAG:
                row.state = State.NEW
            else:
                for quote, span in _spans(labels):
                    row.spans.append(span)
                    row.quotes[span.start, span.end] = quote
            yield row


def _spans(labels: Object) -> list[tuple[str, Span]]:
    try:
        return [
            (quote, Span(whole_number(first), whole_number(last) + 1, label))
            for label, mentions in labels.items()
            for quote, places in mentions.items()
            for first, last in places
        ]
    except (AttributeError, TypeError, ValueError) as error:
        raise UserError(
            "The labels are not in CLUENER’s shape, {shape}. Correct them.",
            shape='{"name": {"李明": [[0, 1]]}}',
        ) from error


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    with create_text(path) as file:
        for document in documents:
            labels: dict[str, dict[str, list[tuple[int, int]]]] = {}
            for span in document.spans:
                mentions = labels.setdefault(span.label, {})
                mentions.setdefault(document.text[span.start : span.end], []).append(
                    (span.start, span.end - 1)
                )
            file.write(f"{dumps(with_columns({'text': document.text, 'label': labels}, document))}\n")
