"""Segmented text, as in the SIGHAN bakeoffs: a sentence a line, with spaces between its words."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from core.document import Document
from core.files import create_text
from core.formats.options import ReadOptions, WriteOptions
from core.formats.report import Report
from core.formats.rows import Row
from core.formats.source import Source
from core.formats.tokens import BLANK, join_words, row_of_words, sentences, spaced_anew, unspaced
from core.messages import Message
from core.setup import WORD, Task


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    tag = BLANK if options.task is Task.POS else WORD
    for words in filter(None, map(str.split, source.lines())):
        yield row_of_words(*join_words(words, options.task), [tag] * len(words), options)


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    with create_text(path) as file:
        for document, tokens, _ in sentences(documents, report):
            if document.spans and options.setup.task is Task.POS:
                report.add(Message("Documents written without their tags"))
            words = spaced_anew(document, tokens, options.setup.task, report)
            file.write(" ".join(unspaced(words, report)) + "\n")
