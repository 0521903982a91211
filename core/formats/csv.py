"""Tables with commas, semicolons, tabs or bars between their cells."""

import csv
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from spanloom.core.io.limits import MAX_ROW
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.tables import HEADER_ROWS, Cells, filled, find_header, read_table
from spanloom.core.messages import Message


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW)
    separators = "\t,;|" if source.suffix == ".tsv" else ",;\t|"
    layouts = {separator: _layout(source, separator, options) for separator in separators}
    separator = max(separators, key=layouts.__getitem__)
    return read_table(_rows(source, separator, layouts[separator][1]), source, options)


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


def _rows(source: Source, separator: str, width: int) -> Iterator[tuple[int, Cells]]:
    """Each row with its line. After a faulty one, reading goes on from the line below its first."""
    # After `title, description` people also type a space before each cell; elsewhere it belongs to the text.
    spaced = any(f'{separator} "' in line for line in source.head) and f"{separator} " in source.head[0]
    pieces, put_back, used = source.pieces(MAX_ROW + 1), deque[str](), list[str]()

    def lines() -> Iterator[str]:
        while piece := put_back.popleft() if put_back else next(pieces, ""):
            used.append(piece)
            yield piece

    line = 1
    while True:
        used.clear()
        try:
            cells = next(csv.reader(lines(), delimiter=separator, skipinitialspace=spaced, strict=True))
            fault = None
        except StopIteration:
            return
        except csv.Error as error:
            cells, fault = [], str(error)
        source.line, plain = line, used[0].removesuffix("\n").split(separator)
        swallows = len(used) > 1 and _are_rows(used, separator, width)
        if separator == "\t" and len(plain) == width and (fault or swallows):  # many tools never quote a TSV
            source.note(Message("Rows whose stray quote was kept as text"))
            cells, swallows, fault = plain, False, ""
        if fault is not None:
            put_back.extendleft(reversed(used[1:]))
            del used[1:]
        if swallows and not fault:
            source.note(Message("Quoted cells that hold what looks like further rows"))
        if fault:
            source.reject(
                Message(
                    "A quoted cell is not closed properly ({reason}). Write a quote inside a cell twice, or"
                    " save the table again from a spreadsheet.",
                    reason=fault,
                )
            )
        else:
            yield line, [separator.join(cells)] if width == 1 and filled(cells) else cells
        line += len(used)


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether lines that quotes join would each be a whole row, with numbers where the first has them."""
    if any(line.count(separator) != width - 1 for line in lines):
        return False
    shapes = {tuple(cell.strip().isdigit() for cell in line.split(separator)) for line in lines}
    return width > 1 and len(shapes) == 1
