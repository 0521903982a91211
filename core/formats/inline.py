"""Lines in which a tag follows its word: `Cần bán chung<B-LN> cư<I-LN>`.

A word reaches back to a space or to the tag before it, so `<O>` marks off text that touches a span.
"""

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
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import is_han

_TAG = re.compile(r"<(?:O|([BI])-([^<>]+))>")
_LOOK_ALIKE = re.compile(r"<(?=O>|[BI]-)")
_WORD = re.compile(r"\S+")


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    for line in filter(str.strip, source.lines()):
        with source.skipping():
            yield _row(line)


def _row(line: str) -> Row:
    parts = _TAG.split(line)
    stretches, prefixes, labels = parts[::3], parts[1::3], parts[2::3]
    spans: list[Span] = []
    size, open_label = 0, None
    for place, (prefix, label) in enumerate(zip(prefixes, labels, strict=True)):
        stretch, following = stretches[place], stretches[place + 1]
        if not stretch.strip():
            raise UserError("A tag has no word before it. Remove it, or put it after its word.")
        *before, word = stretch.rsplit(maxsplit=1)
        end = size + len(stretch.rstrip())
        # Chinese has no spaces, so there a character is a word when the next one is tagged by itself.
        if len(following) == 1 and is_han(following) and prefixes[place + 1 : place + 2] == ["I"]:
            word = word[-1] if is_han(word[-1]) else word
        if prefix == "I" and label == open_label and not before:
            spans[-1] = Span(spans[-1].start, end, label)
        elif prefix:
            spans.append(Span(end - len(word), end, label))
        if not following[:1].strip():  # a space before the tag is the tag's own, unless none follows
            stretches[place] = stretch = stretch.rstrip()
        size, open_label = size + len(stretch), label
    return Row("".join(stretches), spans, State.DONE if prefixes else None)


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    labels = LabelNames(r"[<>\r\n]", report)

    def line_of(document: Document) -> str:
        text = defused(document.text, _LOOK_ALIKE.sub("＜", document.text), report)
        pieces, at = [], 0
        for span in document.spans:
            if at < span.start and not text[span.start - 1].isspace():
                pieces.append(f"{text[at : span.start]}<O>")
                at = span.start
            for place, word in enumerate(_WORD.finditer(text, span.start, span.end)):
                pieces.append(f"{text[at : word.end()]}<{'I' if place else 'B'}-{labels[span.label]}>")
                at = word.end()
        return "".join(pieces) + text[at:]

    write_lines(documents, path, report, line_of)
