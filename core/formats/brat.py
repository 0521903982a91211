"""brat's standoff pairs: the text in x.txt, and its spans in x.ann."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.formats.brat_types import TypeNames, labels_of_types
from spanloom.core.io.offsets import misquoted
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import File, Source
from spanloom.core.messages import Message, UserError
from spanloom.core.text.spans import Span

_ENTRY = re.compile(r"([TREAMN#]\d+|\*)[\t ]")
_SPAN = re.compile(r"T\d+[\t ]+(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)(?:[\t ](.*))?")
_FRAGMENT = re.compile(r"\S(?:[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")  # a line's share of a span
_SAFE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\.)\w[\w -]{0,50}\.txt", re.IGNORECASE)


def text_file(source: Source) -> File | None:
    """The .txt of the brat pair that a file belongs to, if any. YEDDA's files also end in .ann."""
    if source.suffix not in (".txt", ".ann"):
        return None
    text, marks = _beside(source.file, ".txt"), _beside(source.file, ".ann")
    if not marks.exists():
        return None
    first = next(filter(str.strip, Source(marks, Report(), source.chosen_encoding).head), None)
    if first is not None and not _ENTRY.match(first):
        return None
    if not text.exists() and first is not None:
        raise UserError("Its text, {name}, is missing. Put the two files in one folder.", name=text.name)
    return text if text.exists() else None


def _beside(file: File, suffix: str) -> File:
    return file if file.suffix.lower() == suffix else _sibling(file, file.stem + suffix)


def _sibling(file: File, name: str) -> File:
    if isinstance(file, Path):
        return file.with_name(name)
    return zipfile.Path(file.root, file.at.removesuffix(file.name) + name)


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    text = source.text(newline="")
    row = Row(text, columns={"file": source.file.name}, unsure=True)
    text_path, source.file = source.file, _beside(source.file, ".ann")
    if not source.file.exists() or options.purpose is Purpose.TAG:
        row.state = State.NEW
    else:
        fragments = _fragments(Source(source.file, source.report, source.chosen_encoding), row, source)
        # Versions of brat have counted CRLF as one character or two, and a BOM as one or none.
        readings = (replace(row, text=one) for one in (text, text.replace("\r\n", "\n"), f"\ufeff{text}"))
        row = min(readings, key=lambda reading: len(misquoted(reading)))
        row.spans = [span for pieces in fragments for span in _joined(pieces, row.text, source)]
    yield row
    source.file = text_path


def _fragments(marks: Source, row: Row, source: Source) -> list[list[Span]]:
    """The pieces of each span. Their quoted text goes to `row`."""
    found, labels = [], labels_of_types(_sibling(marks.file, "visual.conf"))
    for line in filter(str.strip, marks.lines()):
        if match := _SPAN.fullmatch(line):
            places = [pair.split() for pair in match[2].split(";")]
            pieces = [Span(int(start), int(end), labels.get(match[1], match[1])) for start, end in places]
            found.append(pieces)
            quote = match[3] or ""
            for piece in pieces if quote.strip() else ():  # one space joins the fragments' text
                size = piece.end - piece.start if len(pieces) > 1 else len(quote)
                row.quotes[piece.start, piece.end], quote = quote[:size], quote[size + 1 :]
        elif _ENTRY.match(line) and not line.startswith("T"):
            marks.note(Message("Relations, events, attributes and notes left out"))
        else:
            source.line = marks.line
            raise UserError("This is not a brat entry, such as “T1⇥LOC 8 14⇥Quận 7”. Correct or remove it.")
    return found


def _joined(pieces: list[Span], text: str, source: Source) -> list[Span]:
    """One span where only whitespace parts the fragments, as at a line break."""
    spans = pieces[:1]
    for piece in pieces[1:]:
        if spans[-1].end <= piece.start and not text[spans[-1].end : piece.start].strip():
            spans[-1] = spans[-1]._replace(end=piece.end)
        else:
            spans.append(piece)
    if len(spans) > 1:
        first = excerpt(text[spans[0].start : spans[0].end])
        source.note(Message("Discontinuous spans split into their parts"), first)
    return spans


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    """A folder of pairs, or a ZIP of them if the name says so."""
    files = _files(documents, TypeNames(options.setup.labels, report))
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files:
                archive.writestr(name, content)
    else:
        path.mkdir()
        for name, content in files:
            (path / name).write_bytes(content.encode())


def _files(documents: Iterable[Document], types: TypeNames) -> Iterator[tuple[str, str]]:
    used = set()
    for number, document in enumerate(documents, 1):
        name = str(document.columns.get("file"))
        stem = name[:-4] if _SAFE_NAME.fullmatch(name) else f"{number:06}"
        while stem.casefold() in used:
            stem += f"-{number}"
        used.add(stem.casefold())
        entries = []
        for count, span in enumerate(document.spans, 1):
            pieces = list(_FRAGMENT.finditer(document.text, span.start, span.end))
            places = ";".join(f"{piece.start()} {piece.end()}" for piece in pieces)
            entries.append(f"T{count}\t{types[span.label]} {places}\t{' '.join(one[0] for one in pieces)}\n")
        yield f"{stem}.txt", "\ufeff" * document.text.startswith("\ufeff") + document.text
        yield f"{stem}.ann", "".join(entries)
    yield from types.files()
