"""Tagged words, as in the People's Daily corpus: `[北京/ns 大学/n]nt 的/u`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.files import create_text
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.tags import sentence_spans, span_tag
from spanloom.core.io.token_lists import (
    BLANK,
    LabelNames,
    join_words,
    row_of_words,
    sentences,
    spaced_anew,
    unspaced,
)
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import OUTSIDE
from spanloom.core.text.spans import Span

_ID = re.compile(r"(\d{8}-\d\d-\d{3}-\d{3})(/m)?")
_CLOSING = re.compile(r"(.+/[^/\]]+)\]/?([^/\]]+)")


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    for line in source.lines():
        items = line.split()
        columns: dict[str, object] = {}
        if items and (identifier := _ID.fullmatch(items[0])):
            columns["id"], items = identifier[1], items[1:]
        if not items:
            continue
        with source.skipping():
            yield replace(_row(items, source, options), columns=columns)


def _row(items: list[str], source: Source, options: ReadOptions) -> Row:
    compounds = _unbracket(items) if "]" in "".join(items) else []
    words, _, tags = zip(*[item.rpartition("/") for item in items], strict=True)
    if not (all(words) and all(tags)):
        faulty = next(item for item, word, tag in zip(items, words, tags, strict=True) if not (word and tag))
        raise UserError("{item} is not of the form word/tag. Give it a tag.", item=excerpt(faulty))
    text, given = join_words(words, options.task)
    if options.task is not Task.POS and all(map(span_tag, tags)):  # Hà/B-LOC Nội/I-LOC
        return Row(text, sentence_spans(given, tags, source, options.task), State.DONE, given=given)
    row = row_of_words(text, given, tags, options)
    if options.task is Task.SPANS:
        row.spans = [span for span in row.spans if span_tag(span.label) != OUTSIDE]
    for first, last, tag in compounds:
        whole = Span(given.starts[first], given.ends[last], tag)
        if options.task is Task.SPANS:
            row.spans = [*(one for one in row.spans if not whole.start <= one.start < whole.end), whole]
        else:
            source.note(Message("Bracketed names read as their separate words"))
    return row


def _unbracket(items: list[str]) -> list[tuple[int, int, str]]:
    """Take the brackets off `items`, and give the first word, last word and tag of each pair."""
    compounds, first = [], None
    for place, item in enumerate(items):
        if item[0] == "[" and item.rfind("/") > 1:  # `[/w` is a bracket in the text
            first = place
        if first is not None and (closing := _CLOSING.fullmatch(item)):
            items[place] = closing[1]
            items[first] = items[first][1:]
            compounds.append((first, place, closing[2]))
            first = None
    return compounds


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    labels = LabelNames(r"[\s/\]]", report)
    with create_text(path) as file:
        for document, tokens, tags in sentences(documents, report):
            words = unspaced(spaced_anew(document, tokens, Task.POS, report), report)
            items = [f"{word}/{labels[tag] if tag else BLANK}" for word, tag in zip(words, tags, strict=True)]
            if _ID.fullmatch(identifier := f"{document.columns.get('id')}/m"):
                items.insert(0, identifier)
            file.write("  ".join(items) + "\n")
