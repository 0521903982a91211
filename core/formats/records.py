"""Records as a workbook, a CSV table or JSON Lines, by the output's suffix."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from core.document import Document
from core.extraction.records import Recorder
from core.files import create_text
from core.formats.json_rows import dumps
from core.formats.options import WriteOptions
from core.formats.report import Report
from core.messages import Message, UserError

Rows = Iterable[Sequence[object]]

_MOST_CHARACTERS, _MOST_ROWS, _MOST_COLUMNS = 32_767, 1_048_575, 16_384  # Excel's limits
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    writer = _WRITERS.get(path.suffix.lower())
    if not writer:
        raise UserError(
            "Records are written as .xlsx, .csv or .jsonl. Give {name} one of these endings.", name=path.name
        )
    recorder, imported = Recorder(options.setup), dict[str, None]()
    # The header needs every imported column, and the last row may bring a new one.
    with TemporaryFile("w+", encoding="utf-8", newline="\n", dir=path.parent) as spool:
        for document in documents:
            record, columns = recorder.record(document), _with_text(document)
            imported |= dict.fromkeys(columns)
            cells = [record.cells[name].value if name in record.cells else None for name in recorder.columns]
            confidence = record.confidence and round(record.confidence, 2)
            notes = "; ".join(map(str, record.notes)) or None
            spool.write(f"{dumps([columns, *cells, notes, record.source, confidence])}\n")
        spool.seek(0)
        rows = ([*map(columns.get, imported), *cells] for columns, *cells in map(json.loads, spool))
        writer(path, _header(imported, recorder), rows, report)


def _with_text(document: Document) -> dict[str, object]:
    """The text is a column too, unless it was joined from columns that are there."""
    parts = [
        cell for cell in document.columns.values() if isinstance(cell, str) and cell and cell in document.text
    ]
    joined = len(parts) > 0 and sum(map(len, parts)) + len(parts) > len(document.text)
    return (
        dict(document.columns)
        if joined or "text" in document.columns
        else {"text": document.text, **document.columns}
    )


def _header(imported: Iterable[str], recorder: Recorder) -> list[str]:
    """Where names clash, the columns that programs look for keep theirs."""
    names = ["notes", "source", "confidence"]
    for wanted, remark in ((recorder.columns, "label"), (list(imported), "imported")):
        own: list[str] = []
        for name in wanted:
            while name in names or name in own:
                name = f"{name} ({remark})"
            own.append(name)
        names = own + names
    return names


def _flat(rows: Rows) -> Iterator[list[object]]:
    return ([dumps(cell) if isinstance(cell, list | dict) else cell for cell in row] for row in rows)


def _write_jsonl(path: Path, header: list[str], rows: Rows, report: Report) -> None:
    with create_text(path) as file:
        file.writelines(f"{dumps(dict(zip(header, row, strict=True)))}\n" for row in rows)


def _write_csv(path: Path, header: list[str], rows: Rows, report: Report) -> None:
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


def _write_xlsx(path: Path, header: list[str], rows: Rows, report: Report) -> None:
    import xlsxwriter

    with (
        path.open("wb") as file,
        xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": path.parent}) as book,
    ):
        sheet, last = book.add_worksheet("records"), 0
        bold, grouped = book.add_format({"bold": True}), book.add_format({"num_format": "#,##0"})
        styles = [grouped if "vnd" in name else None for name in header]
        sheet.set_column(0, len(header) - 1, 20)
        sheet.freeze_panes(1, 0)
        for column, name in enumerate(header):
            sheet.write_string(0, column, name, bold)
        for last, row in enumerate(_flat(rows), 1):
            if last > _MOST_ROWS or len(row) > _MOST_COLUMNS:
                raise UserError("This is more than a workbook can hold. Write a .csv file instead.")
            for column, cell in enumerate(row):
                if isinstance(cell, int | float):
                    sheet.write(last, column, cell, styles[column])
                elif isinstance(cell, str) and cell:
                    if len(cell) > _MOST_CHARACTERS:
                        report.add(Message("Cells cut short at Excel’s limit of 32,767 characters"))
                    sheet.write_string(last, column, cell)
        sheet.autofilter(0, 0, last, len(header) - 1)


_WRITERS: dict[str, Callable[[Path, list[str], Rows, Report], None]] = {
    ".xlsx": _write_xlsx,
    ".csv": _write_csv,
    ".jsonl": _write_jsonl,
}
