"""Segmented text, as in the SIGHAN bakeoffs: a sentence a line, with spaces between its words."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.files import create_text
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.token_lists import BLANK, join_words, row_of_words, sentences, spaced_anew, unspaced
from spanloom.core.messages import Message
from spanloom.core.setup import WORD, Task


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
