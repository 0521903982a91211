"""Tables with commas, semicolons, tabs or bars between their cells."""

import csv
from collections.abc import Iterator
from contextlib import suppress

from spanloom.core.io.limits import MAX_ROW
from spanloom.core.io.named_columns import HEADER_ROWS, Cells, filled, find_header, read_table
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import UserError


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW)
    separators = "\t,;|" if source.suffix == ".tsv" else ",;\t|"
    layouts = {separator: _layout(source, separator, options) for separator in separators}
    separator = max(separators, key=layouts.__getitem__)
    return read_table(_rows(source, separator, lone=layouts[separator][1] == 1), source, options)


def _layout(source: Source, separator: str, options: ReadOptions) -> tuple[bool, int]:
    """Whether this separator shows a header that names the text, and how many columns it gives the table."""
    top: list[Cells] = []
    with suppress(csv.Error):
        top.extend(filter(filled, csv.reader(source.head, delimiter=separator, skipinitialspace=True)))
    if not top:
        return False, 0
    named, place = find_header(top[:HEADER_ROWS], options.text_columns)
    width = len(top[place])
    regular = sum(len(cells) == width for cells in top) > 0.8 * len(top[place:])
    return named, width if named or regular else 1


def _rows(source: Source, separator: str, lone: bool) -> Iterator[tuple[int, Cells]]:
    # After `title, description` people also type a space before each cell; elsewhere it belongs to the text.
    spaced = any(f'{separator} "' in line for line in source.head) and f"{separator} " in source.head[0]
    reader = csv.reader(source.pieces(MAX_ROW + 1), delimiter=separator, skipinitialspace=spaced, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [separator.join(cells)] if lone and filled(cells) else cells
            line = reader.line_num + 1
    except csv.Error as error:
        source.line = line
        raise UserError(
            "A quoted cell is not closed properly ({reason}). Write a quote inside a cell twice, or save the"
            " table again from a spreadsheet.",
            reason=str(error),
        ) from error
