"""What rows with named columns share: finding the header, and the columns that hold the text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice

from spanloom.core.document import State
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import excerpt, include
from spanloom.core.io.rows import Row, tidy_name
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.text.folding import unaccent

Cells = Sequence[object]

HEADER_ROWS = 20  # how far down a header is looked for
_TITLES = ("title", "tieu de", "标题", "عنوان")
_BODIES = (
    "description",
    "content",
    "body",
    "sentence",
    "mo ta",
    "noi dung",
    "文本",
    "内容",
    "正文",
    "描述",
    "متن",
)


@lru_cache(4096)
def column_key(name: str) -> str:
    """A column's name whatever its case, accents and spacing."""
    return " ".join(unaccent(name).replace("_", " ").split())


def text_columns(names: Iterable[str], wanted: Sequence[str]) -> list[str]:
    """The columns that were asked for or, failing a wish, those that text usually goes by; else none."""
    names = list(names)
    spelled = {column_key(name): name for name in reversed(names)}
    if wanted:
        found = [name if name in names else spelled.get(column_key(name), "") for name in wanted]
        return found if all(found) else []
    if "text" in spelled:
        return ["text" if "text" in names else spelled["text"]]
    titles, bodies = ([spelled[name] for name in usual if name in spelled] for usual in (_TITLES, _BODIES))
    return titles[:1] + bodies if len(bodies) == 1 else []


def choose_text(names: Sequence[str], source: Source, options: ReadOptions) -> list[str]:
    """`text_columns`, or an error that lists the choices."""
    include(source.report.columns, *names)
    chosen = text_columns(names, options.text_columns)
    if not chosen and len(names) == 1 and not options.text_columns:
        chosen = list(names)
    listed = ", ".join(map(excerpt, names[:30]))
    for name in options.text_columns:
        if not text_columns(names, [name]):
            raise UserError("There is no column “{name}”. The columns are: {names}.", name=name, names=listed)
    if not chosen:
        raise UserError("Which column holds the text? Name it with --text-column: {names}.", names=listed)
    include(source.report.text_columns, *chosen)
    if not options.text_columns and [column_key(name) for name in chosen] != ["text"]:
        source.note(Message("Files whose text columns were chosen by name"), " + ".join(chosen))
    return chosen


def split_text(cells: Mapping[str, object], chosen: Sequence[str]) -> tuple[str, dict[str, object]]:
    """A row's text and its other columns. Joined columns are also kept, since joining cannot be undone."""
    parts = [cells.get(name) for name in chosen]
    if any(isinstance(part, list | dict) for part in parts):
        raise UserError("The text is a list or an object, not a string. Name another --text-column.")
    text = "\n".join(str(part) for part in parts if part not in (None, ""))
    return text, {name: value for name, value in cells.items() if len(chosen) > 1 or name != chosen[0]}


def filled(cells: Cells) -> int:
    return sum(cell is not None and bool(str(cell).strip()) for cell in cells)


def find_header(top: Sequence[Cells], wanted: Sequence[str]) -> tuple[bool, int]:
    """Whether a row of `top` names the text columns, and which row is the header. A title may come first."""
    named = [place for place, cells in enumerate(top) if text_columns(map(str, cells), wanted)]
    if named:
        return True, max(named, key=lambda place: min(filled(top[place]), 2))
    widths = [filled(cells) for cells in top]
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
    names = _names(header)
    unnamed = [name for name, cell in zip(names, header, strict=True) if not filled([cell])]
    chosen = choose_text([name for name in names if name not in unnamed], source, options)
    for source.line, cells in chain(top[place + 1 :], rows):
        if len(cells) > len(names) and filled(cells[len(names) :]):
            raise UserError(
                "This row has {found} cells and the header has {expected}. Put quotes around cells that hold"
                " the separator.",
                found=len(cells),
                expected=len(names),
            )
        if cells == header and len(names) > 1:
            source.note(Message("Repeated header rows left out"))
            continue
        text, columns = split_text(dict.fromkeys(names, "") | dict(zip(names, cells, strict=False)), chosen)
        for name in unnamed:
            if columns[name] == "":
                del columns[name]
        yield Row(text, state=State.NEW, columns=columns)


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
