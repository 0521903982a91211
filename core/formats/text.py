"""Plain text: a document for each line, paragraph or file."""

from collections.abc import Iterator

from spanloom.core.document import State
from spanloom.core.io.limits import check_row
from spanloom.core.io.options import ReadOptions, Unit
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    if options.unit is Unit.FILE:
        if (text := source.text().strip("\n")).strip():
            yield Row(text, state=State.NEW, columns={"file": source.file.name})
    elif options.unit is Unit.PARAGRAPH:
        yield from (Row("\n".join(lines), state=State.NEW) for lines in paragraphs(source))
    else:
        yield from (Row(line, state=State.NEW) for line in source.lines() if line.strip())


def paragraphs(source: Source, blank: str | None = None) -> Iterator[list[str]]:
    """Runs of lines that hold more than `blank` characters. `source.line` is where each run begins."""
    lines: list[str] = []
    size = first = 0
    for line in source.lines():
        if line.strip(blank):
            first = first if lines else source.line
            lines.append(line)
            size += len(line)
            check_row(size)
        elif lines:
            source.line = first
            yield lines
            lines, size = [], 0
    if lines:
        source.line = first
        yield lines
