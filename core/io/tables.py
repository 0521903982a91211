"""What tables share: finding the header, and naming each row's cells by it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from spanloom.core.io.label_columns import token_column
from spanloom.core.io.marks import tidy_name
from spanloom.core.io.named_columns import choose_text, text_columns
from spanloom.core.io.named_rows import NamedRows
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import Message

Cells = Sequence[object]

HEADER_ROWS = 20  # how far down a header is looked for


def filled(cells: Cells) -> int:
    return sum(cell is not None and bool(str(cell).strip()) for cell in cells)


def find_header(top: Sequence[Cells], wanted: Sequence[str]) -> tuple[bool, int]:
    """Whether a row of `top` names the text columns, and which row is the header. A title may come first."""
    widths = [filled(cells) for cells in top]
    named = [place for place, cells in enumerate(top) if text_columns(map(str, cells), wanted)]
    if not wanted:  # under a row as full as its own, a cell that reads “text” is data
        named = [place for place in named if max(widths[:place], default=0) < max(widths[place], 2)]
    if named:
        return True, max(named, key=lambda place: min(widths[place], 2))
    usual = Counter(reversed(widths)).most_common(1)[0][0]
    return False, next(place for place, width in enumerate(widths) if width >= usual)


def read_table(numbered: Iterable[tuple[int, Cells]], source: Source, options: ReadOptions) -> Iterator[Row]:
    """The documents of a table, given its rows with their line numbers."""
    rows = ((line, cells) for line, cells in numbered if any(str(cell).strip() for cell in cells))
    top = list(islice(rows, HEADER_ROWS))
    if not top:
        return
    named, place = find_header([cells for _, cells in top], options.text_columns)
    for source.line, cells in top[:place]:
        source.note(Message("Lines above the header left out"), excerpt(" ".join(map(str, cells))))
    source.line, header = top[place]
    if not named and not options.text_columns and len(header) == 1 and not _is_heading(str(header[0])):
        header, place = ["text"], place - 1
        source.note(Message("Tables with no header, where each whole row became a document"))
    names = _names(header)
    unnamed = [name for name, cell in zip(names, header, strict=True) if not filled([cell])]
    first = dict(zip(names, top[place + 1][1], strict=False)) if top[place + 1 :] else {}
    if not named and not options.text_columns and (tokens := token_column(first)):
        options = replace(options, text_columns=tokens[:1])
    chosen = choose_text([name for name in names if name not in unnamed], source, options)
    reader = NamedRows(source, options)
    for source.line, cells in chain(top[place + 1 :], rows):
        if len(cells) > len(names) and filled(cells[len(names) :]):
            source.reject(
                Message(
                    "This row has {found} cells and the header has {expected}. Put quotes around cells that"
                    " hold the separator.",
                    found=len(cells),
                    expected=len(names),
                )
            )
        elif cells == header and len(names) > 1:
            source.note(Message("Repeated header rows left out"))
        else:
            if len(cells) < len(names):
                source.note(Message("Rows with fewer cells than the header"))
            by_name = dict.fromkeys(names, "") | dict(zip(names, cells, strict=False))
            for name in unnamed:
                if by_name[name] == "":
                    del by_name[name]
            with source.skipping():
                yield reader.of_table(by_name, chosen)


def _is_heading(cell: str) -> bool:
    """Whether the top of a lone column is its name rather than its first document."""
    return len(cell) <= 20 and cell.replace("_", "").isalpha() and cell.isascii()


def _names(header: Cells) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = tidy_name(str(cell)) or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)
