"""JSON rows: Spanloom's own, doccano's, Prodigy's, and any others with spans or with tokens and tags."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.files import create_text
from spanloom.core.io.json_rows import Object, as_object, dumps, objects
from spanloom.core.io.label_columns import SPAN_KEYS, token_column
from spanloom.core.io.link_shapes import LINK_KEYS
from spanloom.core.io.named_columns import choose_text, column_key, text_columns
from spanloom.core.io.named_rows import DOCCANO_KEY, SUGGESTED, NamedRows
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.proposals import as_accepted
from spanloom.core.io.report import Report
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.span_shapes import entry_of, words_of

_OWN_KEYS = {
    *SPAN_KEYS,
    "text",
    "state",
    "answer",
    "suggestions",
    "confidence",
    "relation confidence",
    "uuid",
    "fingerprint",
    "annotator",
    "columns",
}
_NOBODY = re.compile(r"(.*[\W_])?(all|unknown|data|train|dev|valid|test)([\W_].*)?", re.IGNORECASE)


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    # doccano's download is a ZIP with a file named after each annotator.
    zipped = isinstance(source.file, zipfile.Path)
    owner = source.file.stem if zipped and not _NOBODY.fullmatch(source.file.stem) else None
    rows, chosen = NamedRows(source, options), list[str]()
    judged: dict[tuple[str, str | None], tuple[int, Row]] = {}  # Prodigy asks of one text a span at a time
    for fields in chain.from_iterable(map(_unwrapped, objects(source))):
        with source.skipping():
            if not any(name in fields for name in chosen):
                chosen = _text_keys(fields, source, options)
            row = rows.of_object(fields, chosen)
            if row.unsure:
                from_doccano = DOCCANO_KEY in fields  # it hands back the annotator that a row went out with
                row.annotator = (from_doccano and owner) or row.annotator or owner
                row.from_browser |= from_doccano or (zipped and "id" in fields)
            if not row.partial:
                yield row
            elif (first := judged.setdefault((row.text, row.annotator), (source.line, row))[1]) is not row:
                _add_verdicts(first, row)
    for source.line, row in judged.values():
        yield row


def _unwrapped(fields: Object) -> list[Object]:
    """The rows of an object that only wraps them, as `{"version": 1, "data": […]}` does."""
    if text_columns(fields, ()):
        return [fields]
    for value in fields.values():
        match value:
            case [[str(), dict()], *_]:
                return list(map(as_object, value))
            case [{"text": str(), **rest}, *_] if any(isinstance(one, list) for one in rest.values()):
                return [fields] if entry_of(value[0], "") else list(map(as_object, value))
    return [fields]


def _text_keys(fields: Object, source: Source, options: ReadOptions) -> list[str]:
    plain = [key for key, value in fields.items() if not isinstance(value, list | dict)]
    strings = [
        key for key in plain if isinstance(fields[key], str) and not words_of(key) & {"id", "uuid", "key"}
    ]
    tokens = token_column(fields)
    if options.text_columns or text_columns(plain, ()):
        return choose_text([*plain, *tokens[:1]] if tokens else plain, source, options)
    if tokens:
        found = [tokens[0]]
    elif "data" in strings:  # as doccano wrote it until version 1.7
        found = ["data"]
    else:
        found = strings if len(strings) == 1 else []
    return choose_text(list(fields), source, replace(options, text_columns=tuple(found)))


def _add_verdicts(row: Row, later: Row) -> None:
    judged = {*later.spans, *later.rejected}
    row.spans = [span for span in row.spans if span not in judged] + later.spans
    row.rejected = [span for span in row.rejected if span not in judged] + later.rejected
    row.suggestions += later.suggestions
    row.relations += later.relations
    row.chains += later.chains
    row.quotes |= later.quotes
    row.state = State.STARTED if row.spans else State.NEW


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    with create_text(path) as file:
        file.writelines(f"{dumps(_row(document, options))}\n" for document in documents)


def _row(document: Document, options: WriteOptions) -> Object:
    whole = as_accepted(document) if options.suggested else document
    spans, relations, chains = whole.all_spans, whole.structure.relations, whole.structure.chains
    row: Object = {"text": document.text, "label": spans}
    if relations or chains:
        at = {span: place for place, span in enumerate(spans)}
        numbered = [(at[head], at[tail], name) for head, tail, name in relations]
        links = {"relations": numbered, "chains": [[at[span] for span in chain] for chain in chains]}
        row |= {key: found for key, found in links.items() if found}
    row["state"] = SUGGESTED if options.suggested else document.state.value
    if options.suggested:
        scores = {one.span: one.confidence for one in document.suggestions + document.suggested.inner}
        row["confidence"] = list(map(scores.get, spans))
        if relations:
            link_scores = {link.relation: link.confidence for link in document.suggested.links}
            row["relation_confidence"] = list(map(link_scores.get, relations))
    elif document.suggestions:
        row["suggestions"] = document.suggestions
    if document.uuid:
        row["uuid"] = document.uuid
        if not options.suggested:
            row["fingerprint"] = document.fingerprint
    if document.annotator:
        row["annotator"] = document.annotator
    return with_columns(row, document)


def with_columns(row: Object, document: Document) -> Object:
    """Add the imported columns. Those named like a key that has a meaning go under `columns`."""
    for name, value in document.columns.items():
        meaningful = column_key(name) in _OWN_KEYS or name == DOCCANO_KEY
        meaningful |= name in LINK_KEYS and (isinstance(value, list) or name in row)
        (row.setdefault("columns", {}) if meaningful else row)[name] = value
    return row
