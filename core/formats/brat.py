"""brat's standoff pairs: the text in x.txt, and its spans, relations and chains in x.ann."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.formats.brat_types import EQUIV, TypeNames, labels_of_types
from spanloom.core.io.offsets import misquoted
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import File, Source
from spanloom.core.messages import Message, UserError
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import Relation

_ENTRY = re.compile(r"([TREAMN#]\d+|\*)[\t ]")
_SPAN = re.compile(r"(T\d+)[\t ]+(\S+) (\d{1,9} \d{1,9}(?:;\d{1,9} \d{1,9})*)(?:[\t ](.*))?")
_RELATION = re.compile(r"R\d+[\t ]+(\S+) ([^\s:]+):(\S+) ([^\s:]+):(\S+)\s*")
_EQUIVALENCE = re.compile(r"\*[\t ]+(\S+)((?: \S+)+)\s*")
_NO_SPAN = Span(0, 0, "")  # the end of a link to an event, or to an entry that the file lacks
_FRAGMENT = re.compile(r"\S(?:[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")  # a line's share of a span
_SAFE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\.)\w[\w -]{0,50}\.txt", re.IGNORECASE)


@dataclass(slots=True)
class _Entries:
    """What an .ann file lists. Links name their spans by id, and may come before them."""

    fragments: list[tuple[str, list[Span]]] = field(default_factory=list)
    relations: list[tuple[str, str, str]] = field(default_factory=list)
    chains: list[list[str]] = field(default_factory=list)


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
        entries = _entries(Source(source.file, source.report, source.chosen_encoding), row, source)
        # Versions of brat have counted CRLF as one character or two, and a BOM as one or none.
        readings = (replace(row, text=one) for one in (text, text.replace("\r\n", "\n"), f"\ufeff{text}"))
        row = min(readings, key=lambda reading: len(misquoted(reading)))
        parts = [(id, _joined(pieces, row.text, source)) for id, pieces in entries.fragments]
        row.spans = [span for _, spans in parts for span in spans]
        end = defaultdict(lambda: _NO_SPAN, {id: spans[0] for id, spans in parts})
        row.relations = [Relation(end[head], end[tail], name) for head, tail, name in entries.relations]
        row.chains = [tuple(end[id] for id in chain) for chain in entries.chains]
    yield row
    source.file = text_path


def _entries(marks: Source, row: Row, source: Source) -> _Entries:
    """The spans' quoted text goes to `row`."""
    found, labels = _Entries(), labels_of_types(_sibling(marks.file, "visual.conf"))
    for line in filter(str.strip, marks.lines()):
        if match := _SPAN.fullmatch(line):
            places = [pair.split() for pair in match[3].split(";")]
            pieces = [Span(int(start), int(end), labels.get(match[2], match[2])) for start, end in places]
            found.fragments.append((match[1], pieces))
            quote = match[4] or ""
            for piece in pieces if quote.strip() else ():  # one space joins the fragments' text
                size = piece.end - piece.start if len(pieces) > 1 else len(quote)
                row.quotes[piece.start, piece.end], quote = quote[:size], quote[size + 1 :]
        elif match := _RELATION.fullmatch(line):
            head, tail = match.group(5, 3) if match.group(2, 4) == ("Arg2", "Arg1") else match.group(3, 5)
            found.relations.append((head, tail, labels.get(match[1], match[1])))
        elif match := _EQUIVALENCE.fullmatch(line):
            found.chains.append(match[2].split())
            if match[1] != EQUIV:
                marks.note_once(Message("Equivalences read as chains, without their name"), match[1])
        elif _ENTRY.match(line) and not line.startswith("T"):
            marks.note(Message("Events, attributes and notes left out"))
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
    files = _files(documents, TypeNames(options.setup, report))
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
        entries, ids = [], {span: f"T{count}" for count, span in enumerate(document.all_spans, 1)}
        for span, id in ids.items():
            pieces = list(_FRAGMENT.finditer(document.text, span.start, span.end))
            places = ";".join(f"{piece.start()} {piece.end()}" for piece in pieces)
            entries.append(f"{id}\t{types[span.label]} {places}\t{' '.join(one[0] for one in pieces)}\n")
        for count, (head, tail, relation) in enumerate(document.structure.relations, 1):
            entries.append(f"R{count}\t{types[relation]} Arg1:{ids[head]} Arg2:{ids[tail]}\n")
        for chain in document.structure.chains:
            entries.append(f"*\t{EQUIV} {' '.join(ids[span] for span in chain)}\n")
        yield f"{stem}.txt", "\ufeff" * document.text.startswith("\ufeff") + document.text
        yield f"{stem}.ann", "".join(entries)
    yield from types.files()
