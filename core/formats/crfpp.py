"""CRF++ and CoNLL column files: a token a line, its tag last, and a blank line after each sequence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import tee
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.files import create_text, replacing
from spanloom.core.formats.text import paragraphs
from spanloom.core.io.crfpp_template import feature_columns, template_for
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.token_lists import BLANK, LabelNames, join_words, spaced_anew, tokenised, unspaced
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import (
    BILOU,
    BIO,
    BIOES,
    BMES,
    IOB1,
    OUTSIDE,
    PLAIN,
    SCHEMES,
    Scheme,
    to_spans,
    to_tags,
)
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Tokens

DOCSTART = "-DOCSTART-"
"""CoNLL's mark between articles. It is no text, so it is kept as a column of the sequence after it."""

SPAN_TAG = re.compile(r"O|[BIMESLU](-.+)?")
_SEPARATORS = re.compile(r"[ \t\r\n]")  # to CRF++, other spaces are letters
_LONGEST_CELL = 500  # a line over 8,191 bytes silently ends the file for CRF++
_USUAL = {Task.SPANS: BIO, Task.SEGMENT: BMES, Task.POS: PLAIN}


@dataclass(frozen=True, slots=True)
class _Layout:
    width: int
    tabs: bool  # whether only tabs separate, so that a word may hold spaces
    scheme: Scheme | None  # None if the last column is not known to be tags


def cells_of(line: str, tabs: bool = False) -> list[str]:
    if tabs:
        return [cell.strip(" ") or BLANK for cell in line.rstrip(" \t").split("\t")]
    cells = line.replace("\t", " ").split(" ")
    return cells if all(cells) else list(filter(None, cells))


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    layout = _survey(source, options)
    tagging = options.purpose is Purpose.TAG
    columns: dict[str, object] = {}
    for lines in paragraphs(source, " \t"):
        if lines[0].startswith(DOCSTART) and not tagging:
            columns, lines = {DOCSTART: " ".join(cells_of(lines[0])[1:])}, lines[1:]
            source.line += 1
        if not (table := _table(lines, layout, source)):
            continue
        words, *extras = zip(*table, strict=True)
        text, given = join_words(words, options.task)
        row = Row(text, state=State.NEW, columns=columns)
        if layout.scheme and not tagging:
            tokens = Tokens.at(given.starts, given.ends)
            row.spans, row.state = _spans(tokens, extras.pop(), layout.scheme, source, options), State.DONE
        row.given = replace(given, extras=tuple(extras), scheme=layout.scheme.name if layout.scheme else None)
        yield row
        columns = {}


def _table(lines: list[str], layout: _Layout, source: Source) -> list[list[str]]:
    table = [cells_of(line, layout.tabs) for line in lines]
    if set(map(len, table)) <= {layout.width}:
        return table
    for place, (line, cells) in enumerate(zip(lines, table, strict=True)):
        if cells[0] == DOCSTART:
            cells[:] = (cells + [OUTSIDE] * layout.width)[: layout.width]
        elif len(cells) == layout.width - 1 and line[0] in " \t":
            source.note(Message("Rows whose token is a space left out"))
        elif len(cells) != layout.width:
            source.line += place
            raise UserError(
                "The number of columns is {found} here and {expected} at the top of the file. Write _ for a"
                " space in a token and for an empty cell.",
                found=len(cells),
                expected=layout.width,
            )
    return [cells for cells in table if len(cells) == layout.width]


def _spans(
    tokens: Tokens, tags: Sequence[str], scheme: Scheme, source: Source, options: ReadOptions
) -> list[Span]:
    spans = to_spans(tokens, tags, scheme)
    if scheme is PLAIN:
        return spans if options.task is Task.POS else [span for span in spans if span.label != OUTSIDE]
    if tuple(to_tags(tokens, spans, scheme)) != tags:
        source.note(Message("Sequences whose tags were mended, such as an I- that opens a span"))
    return spans


def _survey(source: Source, options: ReadOptions) -> _Layout:
    """Read the whole file once, since a single tag anywhere can tell BIO from another scheme."""
    top = [line for line in source.head if line.strip(" \t") and not line.startswith(DOCSTART)] or [BLANK]
    tabs = all("\t" in line.strip(" \t") for line in top)
    width = len(cells_of(top[0], tabs))
    pairs: dict[tuple[str, str], int] = {}  # each tag with the one before it, and the line where first seen
    last = OUTSIDE
    for line in source.lines():
        cells = cells_of(line, tabs)
        tag = cells[-1] if len(cells) == width and cells[0] != DOCSTART else OUTSIDE
        pairs.setdefault((last, tag), source.line)
        last = tag
    source.line, source.fraction = 0, 0.0
    if width == 1:
        return _Layout(width, tabs, None)
    if options.task is Task.POS:
        return _Layout(width, tabs, PLAIN)
    odd = [(line, tag) for (_, tag), line in pairs.items() if not SPAN_TAG.fullmatch(tag)]
    if not odd:
        return _Layout(width, tabs, _scheme(list(pairs), options.task))
    if options.purpose is Purpose.TAG:
        return _Layout(width, tabs, None)
    if options.task is Task.SEGMENT or any(tag.startswith(("B-", "I-")) for _, tag in pairs):
        source.line, tag = min(odd)
        raise UserError(
            "The tag {tag} is not in the BIO, BIOES, BILOU or BMES scheme. Correct it, or use a pos project,"
            " which takes any tags as they are.",
            tag=excerpt(tag),
        )
    source.note(Message("Files with no B- or I- tags, where each tagged token became a span"))
    return _Layout(width, tabs, PLAIN)


def _scheme(pairs: list[tuple[str, str]], task: Task) -> Scheme:
    prefixes = {tag[0] for _, tag in pairs}
    if prefixes & {"L", "U"}:
        return BILOU
    if "M" in prefixes or (task is Task.SEGMENT and "I" not in prefixes):
        return BMES
    if prefixes & {"E", "S"}:
        return BIOES
    opening = {tag[0] for last, tag in pairs if tag != OUTSIDE and (last == OUTSIDE or last[1:] != tag[1:])}
    return IOB1 if opening == {"I"} else BIO


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    """The columns and, unless they are a model's output, a template that fits them."""
    if path.suffix == ".template":
        raise UserError("The template is written to {name}. Give the data another name.", name=path.name)
    widths, marked = set(), False
    with create_text(path) as file:
        for document, columns in _sequences(documents, options, report):
            widths.add(len(columns))
            marked = marked or bool(document.spans)
            start = [DOCSTART, *str(document.columns.get(DOCSTART, "")).split()]
            if len(start) == len(columns):
                file.write(_lines([[cell] for cell in start]))
            file.write(_lines(columns))
    if len(widths) > 1:
        _pad(path, max(widths))
        report.add(Message("Files padded with _ because only some documents have extra columns"), path.name)
    if not options.suggested:
        if not marked:
            report.add(Message("Files with no span, on which CRF++ cannot train"), path.name)
        with create_text(path.with_suffix(".template")) as file:
            file.write(template_for(max(widths, default=2) - 1, options))


def write_marginals(
    tagged: Iterable[tuple[Document, Sequence[float]]], path: Path, options: WriteOptions, report: Report
) -> None:
    """A model's suggestions as a last column, each tag with its probability, as `crf_test -v1` gives them."""
    first, second = tee((document, chances) for document, chances in tagged if len(chances))
    documents = (replace(one, spans=tuple(each.span for each in one.suggestions)) for one, _ in first)
    with replacing(path) as aside, create_text(aside) as file:
        for (_, columns), (_, chances) in zip(_sequences(documents, options, report), second, strict=True):
            tags = [f"{tag}/{chance:.6f}" for tag, chance in zip(columns[-1], chances, strict=True)]
            file.write(_lines([*columns[:-1], tags]))


def _lines(columns: Sequence[Sequence[str]]) -> str:
    return "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n\n"


def _sequences(
    documents: Iterable[Document], options: WriteOptions, report: Report
) -> Iterator[tuple[Document, list[list[str]]]]:
    """Each document's columns: tokens, any features, imported columns, and tags."""
    task, names, scheme = options.setup.task, LabelNames(_SEPARATORS.pattern, report), None
    for document, tokens in tokenised(documents, task, report):
        scheme = scheme or _scheme_to_write(document, options)
        spans = document.spans
        if any(names[label] != label for label in {span.label for span in spans}):
            spans = tuple(span._replace(label=names[span.label]) for span in spans)
        words = _cells(spaced_anew(document, tokens, task, report), report)
        features = feature_columns(document.text, tokens, words) if options.features else []
        extras = [_cells(column, report) for column in _extras(document, tokens)]
        yield document, [words, *features, *extras, to_tags(tokens, spans, scheme)]


def _scheme_to_write(first: Document, options: WriteOptions) -> Scheme:
    name = options.scheme or (first.given and first.given.scheme) or _USUAL[options.setup.task].name
    if name.lower() not in SCHEMES:
        raise UserError(
            "There is no tag scheme “{name}”. Choose one of: {choices}.",
            name=name,
            choices=", ".join(SCHEMES),
        )
    return SCHEMES[name.lower()]


def _cells(cells: list[str], report: Report) -> list[str]:
    if max(map(len, cells)) > _LONGEST_CELL:
        report.add(Message("Documents with a token cut short, since CRF++ reads no longer lines"))
        cells = [cell[:_LONGEST_CELL] for cell in cells]
    return unspaced(cells, report, _SEPARATORS)


def _extras(document: Document, tokens: Tokens) -> list[list[str]]:
    """The imported columns. Where a span has cut a given token, each piece repeats its cells."""
    if not document.given or not document.given.extras:
        return []
    given = Tokens.at(document.given.starts, document.given.ends)
    owners = (given.starts.searchsorted(tokens.starts, "right") - 1).tolist()
    return [[column[owner] for owner in owners] for column in document.given.extras]


def _pad(path: Path, width: int) -> None:
    """Widen every row before its tag, since `crf_learn` stops at rows of unequal width."""
    ragged = path.replace(path.with_name(f"{path.name}.ragged"))
    with ragged.open(encoding="utf-8", newline="\n") as lines, create_text(path) as file:
        for line in lines:
            *cells, tag = line.split("\t")
            file.write("\t".join([*cells, *[BLANK] * (width - 1 - len(cells)), tag]) if cells else line)
    ragged.unlink()
