"""A document with its accents composed. Rules and parsers count characters, so all must see the same ones."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from spanloom.core.document import Document
from spanloom.core.extraction.aligned import Form
from spanloom.core.text.spans import Span, Suggestion

_Mark = TypeVar("_Mark", Span, Suggestion)
_COMPOSED = Form(lambda text: unicodedata.normalize("NFC", text))


def composed(document: Document) -> tuple[Document, Sequence[int]]:
    """The document in NFC and, for each of its offsets, the original's."""
    if unicodedata.is_normalized("NFC", document.text):
        return document, range(len(document.text) + 1)
    form = _COMPOSED.align(document.text)
    position = form.starts.searchsorted

    def moved(marks: tuple[_Mark, ...]) -> tuple[_Mark, ...]:
        return tuple(
            one._replace(start=int(position(one.start)), end=int(position(one.end))) for one in marks
        )

    return (
        replace(
            document,
            text=form.text,
            spans=moved(document.spans),
            suggestions=moved(document.suggestions),
            rejected=moved(document.rejected),
        ),
        [*form.starts.tolist(), len(document.text)],
    )
