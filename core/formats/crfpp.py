"""CRF++ and CoNLL column files: a token a line, with its tag, and a blank line after each sequence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import tee
from pathlib import Path

import numpy as np

from spanloom.core.document import Document, GivenTokens, State
from spanloom.core.files import create_text, replacing
from spanloom.core.formats.text import paragraphs
from spanloom.core.io.column_layout import DOCSTART, Grid, Layout, Table, cells_of, layout_of
from spanloom.core.io.crfpp_template import feature_columns, template_for
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report, excerpt, include
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.tags import span_tag, tagged_spans
from spanloom.core.io.token_lists import BLANK, LabelNames, join_words, spaced_anew, tokenised, unspaced
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import (
    BIO,
    BMES,
    OUTSIDE,
    PLAIN,
    SCHEMES,
    Scheme,
    to_tags,
)
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import nest
from spanloom.core.text.tokens import Tokens

_SEPARATORS = re.compile(r"[ \t\r\n]")  # to CRF++, other spaces are letters
_LONGEST_CELL = 500  # a line over 8,191 bytes silently ends the file for CRF++
_USUAL = {Task.SPANS: BIO, Task.SEGMENT: BMES, Task.POS: PLAIN}


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    grid, tagging = Grid.of(source.head), options.purpose is Purpose.TAG
    head = grid.sound_rows(line for line in source.head if line.strip(" \t") and not grid.is_comment(line))
    layout = layout_of(head, map(grid.sound_rows, paragraphs(source.again(), " \t")), grid.width, options)
    _tell(layout, source, options)
    columns: dict[str, object] = {}
    for lines in paragraphs(source, " \t"):
        while lines and (grid.is_comment(lines[0]) or (lines[0].startswith(DOCSTART) and not tagging)):
            if grid.is_comment(lines[0]):
                source.note(Message("Comments and headers left out"), excerpt(lines[0]))
            else:
                columns = {DOCSTART: " ".join(cells_of(lines[0])[1:])}
            lines, source.line = lines[1:], source.line + 1
        with source.skipping():
            if table := _table(lines, grid, source):
                yield _row(list(zip(*table, strict=True)), columns, layout, source, options)
                columns = {}


def _tell(layout: Layout, source: Source, options: ReadOptions) -> None:
    include(source.report.text_columns, str(layout.word + 1))
    if options.purpose is Purpose.TAG:
        return
    include(source.report.label_columns, *(str(at + 1) for at in layout.tags))
    for at in layout.unread:
        source.note(Message("Columns that look like labels, kept but not read as spans"), str(at + 1))
    if PLAIN in layout.tags.values() and options.task is not Task.POS:
        source.note(Message("Files with no B- or I- tags, where each tagged token became a span"))


def _row(
    cells: list[tuple[str, ...]],
    columns: dict[str, object],
    layout: Layout,
    source: Source,
    options: ReadOptions,
) -> Row:
    text, given = join_words(cells[layout.word], options.task)
    others = [at for at in range(layout.numbered, len(cells)) if at != layout.word and at not in layout.tags]
    row = Row(text, state=State.NEW, columns=columns)
    if options.purpose is Purpose.TAG:
        others += layout.tags
    elif layout.tags:
        row.state = State.DONE
        for at, scheme in layout.tags.items():
            row.spans += _spans(given, cells[at], scheme, source, options.task)
    schemes = [scheme.name for scheme in layout.tags.values()]
    row.given = replace(given, extras=tuple(cells[at] for at in others), scheme=next(iter(schemes), None))
    return row


def _spans(words: GivenTokens, tags: Sequence[str], scheme: Scheme, source: Source, task: Task) -> list[Span]:
    if scheme is not PLAIN:
        if not all(map(span_tag, tags)):
            source.line += [*map(span_tag, tags)].index(None)
        return tagged_spans(words, tags, scheme, source)
    spans = map(Span, words.starts, words.ends, tags)
    return [span for span in spans if task is Task.POS or span.label != OUTSIDE]


def _table(lines: list[str], grid: Grid, source: Source) -> Table:
    table = [cells_of(line, grid.tabs) for line in lines]
    if set(map(len, table)) <= {grid.width}:
        return table
    for place, (line, cells) in enumerate(zip(lines, table, strict=True)):
        if cells[0] == DOCSTART:
            cells[:] = (cells + [OUTSIDE] * grid.width)[: grid.width]
        elif len(cells) == grid.width - 1 and line[0] in " \t":
            source.note(Message("Rows whose token is a space left out"))
        elif len(cells) != grid.width:
            source.line += place
            raise UserError(
                "The number of columns is {found} here and {expected} at the top of the file. Write _ for a"
                " space in a token and for an empty cell.",
                found=len(cells),
                expected=grid.width,
            )
    return [cells for cells in table if len(cells) == grid.width]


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
        _pad(path, max(widths), options.levels)
        report.add(Message("Files padded with _ because only some documents have extra columns"), path.name)
    if options.levels > 1:
        what = Message("Columns of tags, one for each level from the outermost (CRF++ learns the last)")
        report.add(what, count=options.levels)
    if not options.suggested:
        if not marked:
            report.add(Message("Files with no span, on which CRF++ cannot train"), path.name)
        with create_text(path.with_suffix(".template")) as file:
            file.write(template_for(max(widths, default=2) - options.levels, options))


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
    """Each document's columns: tokens, any features, imported columns, and the tags of each level."""
    task, names, scheme = options.setup.task, LabelNames(_SEPARATORS.pattern, report), None
    for document, tokens in tokenised(documents, task, report):
        scheme = scheme or _scheme_to_write(document, options)
        levels = [document.spans]
        if document.structure.inner and options.levels > 1:
            edges = [edge for span in document.structure.inner for edge in span[:2]]
            levels, tokens = nest(document.all_spans), tokens.cut(document.text, np.array(edges))
        levels += [()] * (options.levels - len(levels))
        words = _cells(spaced_anew(document, tokens, task, report), report)
        features = feature_columns(document.text, tokens, words) if options.features else []
        extras = [_cells(column, report) for column in _extras(document, tokens)]
        tags = [to_tags(tokens, _respelt(spans, names), scheme) for spans in levels]
        yield document, [words, *features, *extras, *tags]


def _respelt(spans: tuple[Span, ...], names: LabelNames) -> tuple[Span, ...]:
    if all(names[label] == label for label in {span.label for span in spans}):
        return spans
    return tuple(span._replace(label=names[span.label]) for span in spans)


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


def _pad(path: Path, width: int, levels: int) -> None:
    """Widen every row before its tags, since `crf_learn` stops at rows of unequal width."""
    ragged = path.replace(path.with_name(f"{path.name}.ragged"))
    with ragged.open(encoding="utf-8", newline="\n") as lines, create_text(path) as file:
        for line in lines:
            if len(cells := line.split("\t")) > 1:
                cells[-levels:-levels] = [BLANK] * (width - len(cells))
            file.write("\t".join(cells))
    ragged.unlink()
