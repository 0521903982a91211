"""YEDDA's marked lines: `我住[@北京#LOC*]`, and `[$…*]` for a suggestion."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.io.lines import defused, write_lines
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.token_lists import LabelNames
from spanloom.core.messages import Message
from spanloom.core.text.spans import Span, Suggestion

_MARK = re.compile(r"\[[@$]|#([^#]+?)\*\]")
_LOOK_ALIKE = re.compile(r"\[(?=[@$])|(?<=\*)\]")


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    for line in filter(str.strip, source.lines()):
        row = _row(line, source)
        if row.spans and row.suggestions:
            source.note(Message("Documents left unfinished, since they have unconfirmed suggestions"))
            row.state = State.STARTED
        yield row


def _row(line: str, source: Source) -> Row:
    """Marks may nest, so each closing one is paired with the last that is still open."""
    opened, pairs = [], []
    for mark in _MARK.finditer(line):
        if not mark[1]:
            opened.append(mark)
        elif opened:
            pairs.append((opened.pop(), mark))
        else:
            source.note(Message("Unpaired marks kept as text"), mark[0])
    for mark in opened:
        source.note(Message("Unpaired marks kept as text"), mark[0])
    pieces, offsets, size, at = [], {}, 0, 0
    for start, end in sorted(mark.span() for pair in pairs for mark in pair):
        pieces.append(line[at:start])
        size += start - at
        offsets[start], at = size, end
    row = Row("".join(pieces) + line[at:])
    for opening, closing in pairs:
        start, end = offsets[opening.start()], offsets[closing.start()]
        if opening[0] == "[@":
            row.spans.append(Span(start, end, closing[1]))
        else:
            row.suggestions.append(Suggestion(start, end, closing[1]))
    return row


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    labels = LabelNames(r"[#\r\n]|\*(?=\])", report)

    def line_of(document: Document) -> str:
        safe = _LOOK_ALIKE.sub(lambda bracket: "［" if bracket[0] == "[" else "］", document.text)
        text, pieces, at = defused(document.text, safe, report), [], 0
        marks: list[Span | Suggestion] = [*document.spans, *document.suggestions]
        for mark in sorted(marks, key=lambda mark: mark.start):
            sign = "@" if isinstance(mark, Span) else "$"
            pieces.append(
                f"{text[at : mark.start]}[{sign}{text[mark.start : mark.end]}#{labels[mark.label]}*]"
            )
            at = mark.end
        return "".join(pieces) + text[at:]

    write_lines(documents, path, report, line_of)
