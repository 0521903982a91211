"""Records as a workbook, a CSV table or JSON Lines, by the output's suffix."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.extraction.table import record_table
from spanloom.core.files import create_text
from spanloom.core.io.json_rows import dumps
from spanloom.core.io.options import WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.messages import Message, UserError

_Rows = Iterable[Sequence[object]]
_Writer = Callable[[Path, list[str], _Rows, Report], None]

_MOST_CHARACTERS, _MOST_ROWS, _MOST_COLUMNS = 32_767, 1_048_575, 16_384  # Excel's limits
_MEASURES = "_m", "_m2"
_WIDE = {"text", "address", "notes"}
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")
_MOST_DIGITS = 15  # Excel turns any further ones into zeros
# Not 0900…, which is a phone or a code, nor 1.200, which in Vietnamese is over a thousand.
_PLAIN_NUMBER = re.compile(r"-?(?![1-9][0-9]{0,2}\.[0-9]{3}$)(0|[1-9][0-9]*)(\.[0-9]+)?")


def table_writer(path: Path) -> _Writer:
    if path.suffix.lower() not in _WRITERS:
        raise UserError(
            "Records are written as .xlsx, .csv or .jsonl. Give {name} one of these endings.", name=path.name
        )
    return _WRITERS[path.suffix.lower()]


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    writer = table_writer(path)
    imported_as = _as_number if writer is _write_xlsx else lambda cell: cell
    with record_table(
        documents, options.setup, path.parent, imported_as, options.repeats, options.in_parallel
    ) as (header, rows):
        writer(path, header, rows, report)


def _as_number(cell: object) -> object:
    """An imported cell as the number that it spells, if any. A CSV gives every cell as text."""
    match = _PLAIN_NUMBER.fullmatch(cell) if isinstance(cell, str) else None
    if not match or len(match[1]) > _MOST_DIGITS:
        return cell
    return float(match[0]) if match[2] else int(match[0])


def _flat(rows: _Rows) -> Iterator[list[object]]:
    return ([dumps(cell) if isinstance(cell, list | dict) else cell for cell in row] for row in rows)


def _write_jsonl(path: Path, header: list[str], rows: _Rows, report: Report) -> None:
    with create_text(path) as file:
        file.writelines(f"{dumps(dict(zip(header, row, strict=True)))}\n" for row in rows)


def _write_csv(path: Path, header: list[str], rows: _Rows, report: Report) -> None:
    def inert(cell: object) -> object:
        if (
            isinstance(cell, str)
            and cell.lstrip(" ")[:1] in tuple("=+-@\t\r")
            and not _NUMBER.fullmatch(cell)
        ):
            report.add(Message("Cells given a leading ' so that a spreadsheet will not run them as formulas"))
            return f"'{cell}"
        return cell

    with path.open("w", encoding="utf-8-sig", newline="") as file:  # without the BOM, Excel garbles accents
        writer = csv.writer(file)
        writer.writerow(map(inert, header))
        writer.writerows(map(inert, row) for row in _flat(rows))


def _write_xlsx(path: Path, header: list[str], rows: _Rows, report: Report) -> None:
    import xlsxwriter

    with (
        path.open("wb") as file,
        xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": path.parent}) as book,
    ):
        sheet, last = book.add_worksheet("records"), 0
        bold, grouped = book.add_format({"bold": True}), book.add_format({"num_format": "#,##0"})
        whole = book.add_format({"num_format": "0"})  # or else twelve digits show as 1.23E+11
        measured = book.add_format({"num_format": "#,##0.0#"})
        styles = [
            grouped if "vnd" in name else measured if name.endswith(_MEASURES) else None for name in header
        ]
        for column, name in enumerate(header):
            sheet.set_column(column, column, _width(name))
        sheet.freeze_panes(1, 0)
        for column, name in enumerate(header):
            sheet.write_string(0, column, name, bold)
        for last, row in enumerate(_flat(rows), 1):
            if last > _MOST_ROWS or len(row) > _MOST_COLUMNS:
                raise UserError("This is more than a workbook can hold. Write a .csv file instead.")
            for column, cell in enumerate(row):
                if isinstance(cell, int | float) and abs(cell) < 10**_MOST_DIGITS:
                    sheet.write(last, column, cell, styles[column] or (whole if type(cell) is int else None))
                elif cell not in (None, ""):
                    if len(str(cell)) > _MOST_CHARACTERS:
                        report.add(Message("Cells cut short at Excel’s limit of 32,767 characters"))
                    sheet.write_string(last, column, str(cell))
        sheet.autofilter(0, 0, last, len(header) - 1)


def _width(name: str) -> int:
    """In digits, with room for the filter's button. A number that does not fit shows as ####."""
    return 40 if name in _WIDE else min(max(len(name) + 4, 18 if "vnd" in name else 14), 40)


_WRITERS: dict[str, _Writer] = {
    ".xlsx": _write_xlsx,
    ".csv": _write_csv,
    ".jsonl": _write_jsonl,
}
