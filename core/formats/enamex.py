"""MUC's markup, which VLSP uses: `<ENAMEX TYPE="PERSON">Lan</ENAMEX>`, with a document on each line."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import unescape

from spanloom.core.io.options import ReadOptions
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span

TAG = re.compile(r"<(/?)(?:ENAMEX|TIMEX|NUMEX)\b([^<>]*)>", re.IGNORECASE)
_TYPE = re.compile(r"""\bTYPE\s*=\s*["'“”]?([^"'“”\s]+)""", re.IGNORECASE)


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    for line in filter(str.strip, source.lines()):
        with source.skipping():
            yield _row(line)


def _row(line: str) -> Row:
    first, *parts = TAG.split(line)
    row, opened = Row(unescape(first)), list[tuple[int, str]]()
    for closing, attributes, following in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if closing and opened:
            start, label = opened.pop()
            row.spans.append(Span(start, len(row.text), label))
        elif not closing and (kind := _TYPE.search(attributes)):
            opened.append((len(row.text), kind[1]))
        else:
            raise _unpaired()
        row.text += unescape(following)
    if opened:
        raise _unpaired()
    return row


def _unpaired() -> UserError:
    return UserError("An ENAMEX tag has no TYPE, or no partner on its line. Correct it.")
