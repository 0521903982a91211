"""Records packed by columns. The process that reads them does the work on each cell, and not the window."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntFlag
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.extraction.parsers import Value
from spanloom.core.extraction.records import Cell
from spanloom.core.io.json_rows import dumps
from spanloom.core.messages import Message
from spanloom.core.text.searching import search_form

Ids = NDArray[np.int64]

# A parser's column goes by its own name, which is none of these and has neither prefix.
DOCUMENT, REPEAT_OF, SOURCE, NOTES = "document", "repeat_of", "source", "notes"
WORDS = "words"  # never shown: all of a record's values, for the text filter
LABEL, IMPORTED = "label:", "imported:"

ORIGIN = np.dtype([("start", "i4"), ("end", "i4"), ("confidence", "f4"), ("flags", "u4")])
"""Where a cell comes from. A confidence of 0 stands for none."""

SORT_KEY_BYTES = 48

_DIGITS = re.compile(r"[0-9]+")
# Not 0900…, which is a phone or a code, nor 1.200, which in Vietnamese is over a thousand.
_NUMBER = re.compile(r"-?(?![1-9][0-9]{0,2}\.[0-9]{3}$)(0|[1-9][0-9]{0,14})(\.[0-9]+)?")


class Flag(IntFlag):
    CONFIRMED = 1
    NOTED = 2
    TYPED = 4


class RecordLine(NamedTuple):
    id: int
    text: str
    source: str
    confidence: float | None
    cells: Mapping[str, Cell]  # by column
    typed: frozenset[str] = frozenset()  # the columns that a person filled or emptied
    notes: tuple[Message, ...] = ()
    imported: Mapping[str, object] = {}


class CellText(NamedTuple):
    """A text, with all that filtering and sorting need of it."""

    text: str
    form: str  # what a search looks in
    sort_key: bytes
    number: float  # NaN unless it spells one


class Part(NamedTuple):
    """The cells that some records have in one column."""

    ids: Ids
    values: Sequence[CellText | float | None]
    origins: NDArray[np.void]


class Block(NamedTuple):
    ids: Ids
    parts: dict[str, Part]
    notes: dict[int, tuple[Message, ...]]  # which only the window can put into the user's language


def cell_text(text: str, shown_as: str | None = None) -> CellText:
    form = search_form(shown_as or text)
    # Padded numbers put Quận 2 before Quận 10.
    padded = _DIGITS.sub(lambda digits: digits[0].zfill(6), form[:SORT_KEY_BYTES])
    number = float(text) if _NUMBER.fullmatch(text) else np.nan
    return CellText(text, form, padded.encode(errors="replace")[:SORT_KEY_BYTES], number)


def pack(lines: Sequence[RecordLine]) -> Block:
    columns = defaultdict[str, list[tuple[int, Value | CellText | None, tuple[int, int, float, int]]]](list)
    nowhere = 0, 0, 0.0, 0
    for line in lines:
        for key, cell in line.cells.items():
            origin = cell.start, cell.end, cell.confidence or 0, _flags(cell, key in line.typed)
            columns[key].append((line.id, cell.value, origin))
        for key in line.typed - line.cells.keys():
            columns[key].append((line.id, None, (0, 0, 0, Flag.TYPED)))
        for name, value in line.imported.items():
            text = "" if value is None else value if isinstance(value, str) else _written(value)
            columns[IMPORTED + name].append((line.id, text.strip() or None, nowhere))
        source = "model" if line.source == "mixed" else line.source
        words = search_form(" ".join(str(cell.value) for cell in line.cells.values()))
        columns[SOURCE].append((line.id, source, (0, 0, line.confidence or 0, 0)))
        columns[WORDS].append((line.id, CellText(words, words, b"", np.nan), nowhere))
        columns[DOCUMENT].append((line.id, line.id, nowhere))
    parts = {}
    for key, cells in columns.items():
        ids, values, origins = zip(*cells, strict=True)
        entries = {value: cell_text(value) for value in set(values) if isinstance(value, str)}
        parts[key] = Part(
            np.array(ids), [entries.get(value, value) for value in values], np.array(list(origins), ORIGIN)
        )
    notes = {line.id: line.notes for line in lines if line.notes}
    return Block(np.array([line.id for line in lines], np.int64), parts, notes)


def _flags(cell: Cell, typed: bool) -> int:
    flags = Flag.CONFIRMED.value if cell.confirmed else 0
    if cell.noted:
        flags |= Flag.NOTED.value
    if typed:
        flags |= Flag.TYPED.value
    return flags


def _written(value: object) -> str:
    # A fourth decimal shows that the point in 52.125 groups no thousands.
    return f"{value}0" if isinstance(value, float) and str(value)[-4:-3] == "." else dumps(value)
