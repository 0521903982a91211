"""What the formats with a document on each line share when they write."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.files import create_text
from spanloom.core.io.report import Report, excerpt
from spanloom.core.messages import Message

_BREAKS = str.maketrans("\r\n", "  ")


def on_one_line(document: Document, report: Report) -> Document:
    """A space for each line break, which moves no span."""
    if "\n" not in document.text and "\r" not in document.text:
        return document
    report.add(Message("Documents whose line breaks became spaces"), excerpt(document.text))
    return replace(document, text=document.text.translate(_BREAKS))


def write_lines(
    documents: Iterable[Document], path: Path, report: Report, line_of: Callable[[Document], str]
) -> None:
    with create_text(path) as file:
        for document in documents:
            if document.text.strip():
                file.write(f"{line_of(on_one_line(document, report))}\n")
            else:
                report.add(Message("Documents with no text left out"))


def defused(text: str, safe: str, report: Report) -> str:
    """`safe`, which is `text` with full-width brackets where it would be mistaken for the format's marks."""
    if safe != text:
        report.add(
            Message("Documents where brackets that look like marks were made full-width"), excerpt(text)
        )
    return safe
