"""JSON Lines: Spanloom's own rows, doccano's and Prodigy's."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from uuid import UUID

from spanloom.core.document import Document, State
from spanloom.core.files import create_text
from spanloom.core.io.json_rows import Object, dumps, objects, whole_number
from spanloom.core.io.named_columns import choose_text, column_key, split_text, text_columns
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.text.spans import Span, Suggestion

SUGGESTED = "suggested"
"""The state of a row whose labels are a model's."""

_STATES = {state.value: state for state in State} | {SUGGESTED: State.NEW}
_ANSWERS = {"accept": State.DONE, "reject": State.SKIPPED, "ignore": State.SKIPPED}
_USUAL = [int, int, str]
_SPAN_KEYS = ("label", "labels", "entities", "spans")
_OWN_KEYS = {
    *_SPAN_KEYS,
    "text",
    "state",
    "answer",
    "suggestions",
    "confidence",
    "uuid",
    "annotator",
    "columns",
}
_NOBODY = re.compile(r"(.*[\W_])?(all|unknown|data|train|dev|valid|test)([\W_].*)?", re.IGNORECASE)


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    # doccano's download is a ZIP with a file named after each annotator.
    zipped = isinstance(source.file, zipfile.Path)
    owner = source.file.stem if zipped and not _NOBODY.fullmatch(source.file.stem) else None
    chosen: list[str] = []
    for fields in objects(source):
        if not chosen and not options.text_columns and isinstance(fields.get("data"), str):
            chosen = text_columns(fields, ()) or ["data"]  # as doccano wrote it until version 1.7
        if not any(name in fields for name in chosen):
            chosen = choose_text(
                [key for key in fields if not isinstance(fields[key], list)], source, options
            )
        text, columns = split_text(fields, chosen)
        row = Row(text, columns=columns)
        keys = {column_key(key): key for key in columns if key not in chosen}
        _take_work(row, keys, source, options)
        if len(chosen) > 1 and (row.spans or row.suggestions):
            raise UserError(
                "Spans cannot be placed in joined columns. Name the one --text-column they are in."
            )
        take_identity(row)
        if row.unsure:
            row.annotator = row.annotator or owner
            row.from_browser |= "Comments" in fields or (zipped and "id" in fields)
        yield row


def _take(row: Row, key: str | None, kind: type, allowed: Iterable[str] = ()) -> Any:
    """Remove a column that has a meaning here. With any other value it is the user's own, and stays."""
    value = row.columns.get(key or "")
    if not key or not isinstance(value, kind) or (allowed and column_key(str(value)) not in allowed):
        return None
    return row.columns.pop(key)


def _take_work(row: Row, keys: dict[str, str], source: Source, options: ReadOptions) -> None:
    state = column_key(_take(row, keys.get("state"), str, _STATES) or "")
    answer = column_key(_take(row, keys.get("answer"), str, _ANSWERS) or "")
    proposed = _take(row, keys.get("suggestions"), list) if state else None
    confidences = _take(row, keys.get("confidence"), list) if state == SUGGESTED else None
    lists = []
    for key in (keys[name] for name in _SPAN_KEYS if name in keys):
        value = row.columns[key]
        if isinstance(value, list) and not (value and all(isinstance(one, str) for one in value)):
            lists.append(_take(row, key, list))
        elif value is None:
            del row.columns[key]
        elif options.purpose is not Purpose.TAG:
            source.note(Message("Labels that are not spans, kept as a column"), key)
    if options.purpose is Purpose.TAG:
        return
    if "state" in keys and not state and lists:
        source.note(Message("Rows whose state is not one of Spanloom’s, kept as a column"))
    row.unsure = not state
    row.state = _STATES.get(state) or _ANSWERS.get(answer) or (None if lists else State.NEW)
    spans = [_span(entry, row) for entries in lists for entry in entries]
    if answer == "reject" and spans:
        source.note(Message("Rejected rows whose spans were left out"))
    elif state == SUGGESTED or answer == "ignore":
        if confidences is None or len(confidences) != len(spans):
            confidences = [None] * len(spans)
        row.suggestions = list(map(suggestion, spans, confidences))
    else:
        row.spans = spans
    for entry in proposed or ():
        row.suggestions.append(suggestion(_span(entry, row), entry[-1] if isinstance(entry, list) else None))


def take_identity(row: Row) -> None:
    """Move the UUID and the annotator out of the columns, and undo `with_columns`."""
    keys = {column_key(key): key for key in row.columns}
    if "uuid" in keys:
        try:
            row.uuid = str(UUID(str(row.columns[keys["uuid"]])))
            del row.columns[keys["uuid"]]
        except ValueError:
            pass  # some other program's identifier, which stays a column
    row.annotator = (_take(row, keys.get("annotator"), str) or "").strip() or None
    row.columns |= _take(row, keys.get("columns"), dict) or {}


def _span(entry: Any, row: Row) -> Span:
    if type(entry) is list and list(map(type, entry)) == _USUAL:  # five times quicker than matching it
        return Span(*entry)
    match entry:
        case [start, end, str(label) | int(label), *_]:
            pass
        case {"start_offset": start, "end_offset": end, "label": str(label) | int(label)}:
            row.from_browser = True
        case {"start": start, "end": end, "label": str(label) | int(label)}:
            pass
        case {"start": start, "end": end, "labels": [str(label)]}:
            pass
        case _:
            raise UserError("{span} is not a span. Write it as [start, end, label].", span=dumps(entry)[:60])
    span = Span(whole_number(start), whole_number(end), str(label))
    if isinstance(entry, dict) and isinstance(entry.get("text"), str):
        row.quotes[span.start, span.end] = entry["text"]
    return span


def suggestion(span: Span, score: object) -> Suggestion:
    """A span with the score that a file gave it, if that is a probability."""
    confidence = float(score) if isinstance(score, int | float) and 0 <= score <= 1 else None
    return Suggestion(span.start, span.end, span.label, confidence)


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    with create_text(path) as file:
        file.writelines(f"{dumps(_row(document, options))}\n" for document in documents)


def _row(document: Document, options: WriteOptions) -> Object:
    marks = document.suggestions if options.suggested else document.spans
    row: Object = {"text": document.text, "label": [one[:3] for one in marks]}
    row["state"] = SUGGESTED if options.suggested else document.state.value
    if options.suggested:
        row["confidence"] = [one.confidence for one in document.suggestions]
    elif document.suggestions:
        row["suggestions"] = document.suggestions
    if document.uuid:
        row["uuid"] = document.uuid
    if document.annotator:
        row["annotator"] = document.annotator
    return with_columns(row, document)


def with_columns(row: Object, document: Document) -> Object:
    """Add the imported columns. Those named like a key that has a meaning go under `columns`."""
    for name, value in document.columns.items():
        (row.setdefault("columns", {}) if column_key(name) in _OWN_KEYS else row)[name] = value
    return row
