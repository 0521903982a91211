"""Work in portions of bounded size, so that memory stays flat however many or long the documents are."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from spanloom.core.document import Document
from spanloom.core.text.spans import Span, overlapping

PORTION = 50_000  # characters
_STOPS = [re.compile(stop) for stop in (r"\n", r"[。！？]|[.!?]\s", r"\s|[，、；]", r"(?s:.)")]


def portions(documents: Iterable[Document], characters: int = PORTION) -> Iterator[list[Document]]:
    """The documents in order, in lists of about that many characters."""
    portion: list[Document] = []
    size = 0
    for document in documents:
        portion.append(document)
        size += len(document.text) + 1
        if size >= characters:
            yield portion
            portion, size = [], 0
    if portion:
        yield portion


def pieces(document: Document) -> Iterator[tuple[int, Document]]:
    """A long document cut at line or sentence ends outside its spans, with where each piece begins."""
    text, start = document.text, 0
    if len(text) <= 2 * PORTION or document.given:
        yield 0, document
        return
    while start < len(text):
        cuts = (stop.search(text, start + PORTION, start + 2 * PORTION) for stop in _STOPS)
        end = next((cut.end() for cut in cuts if cut), len(text))
        spans = [document.spans[at] for at in overlapping(document.spans, start, end)]
        end = max(end, spans[-1].end) if spans else end
        moved = tuple(Span(span.start - start, span.end - start, span.label) for span in spans)
        yield start, replace(document, text=text[start:end], spans=moved)
        start = end
