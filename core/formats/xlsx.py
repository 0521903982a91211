"""Workbooks: every visible sheet that has the text columns."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum
from xlsxwriter.utility import xl_rowcol_to_cell

from spanloom.core.formats.xlsx_extent import check_extents
from spanloom.core.io.limits import check_unpacked
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.tables import HEADER_ROWS, Cells, filled, find_header, read_table
from spanloom.core.messages import Message, UserError

_XLS = b"\xd0\xcf\x11\xe0"  # begins the old format, which is no ZIP, and at most 65,536 by 256 cells


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    sheets = _sheets(source)
    tops = {sheet.name: list(islice(filter(filled, sheet.iter_rows()), HEADER_ROWS)) for sheet in sheets}
    sheets = [sheet for sheet in sheets if tops[sheet.name]]
    wanted = [sheet for sheet in sheets if find_header(tops[sheet.name], options.text_columns)[0]] or sheets[
        :1
    ]
    for place, sheet in enumerate(sheets):
        source.line, source.sheet = 0, sheet.name
        if sheet not in wanted:
            source.note(Message("Sheets without the text columns passed over"), sheet.name)
            continue
        for row in read_table(_rows(sheet, source), source, options):
            source.fraction = (place + min(source.line / (sheet.total_height + 1), 1)) / len(sheets)
            yield row


def _sheets(source: Source) -> list[CalamineSheet]:
    content, sheets = io.BytesIO(source.file.read_bytes()), []
    try:
        if not content.getvalue().startswith(_XLS):
            with zipfile.ZipFile(content) as archive:
                check_unpacked(archive)
                check_extents(archive)
        content.seek(0)
        with CalamineWorkbook.from_filelike(content) as book:
            for one in book.sheets_metadata:
                if one.visible == SheetVisibleEnum.Visible:
                    sheets.append(book.get_sheet_by_name(one.name, load_merged_cells=False))
                else:
                    source.note(Message("Hidden sheets passed over"), one.name)
        return [sheet for sheet in sheets if sheet.height]
    except (CalamineError, zipfile.BadZipFile, ExpatError, ParseError, KeyError, ValueError) as error:
        raise UserError(
            "This is not a workbook that can be read ({reason}). Save it again, with no password.",
            reason=str(error),
        ) from error


def _rows(sheet: CalamineSheet, source: Source) -> Iterator[tuple[int, Cells]]:
    _, first_column = sheet.start or (0, 0)
    rows: Iterator[Cells] = sheet.iter_rows(preserve_errors=True)
    for line, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells, first_column):
            if isinstance(cell, CellError):
                source.line, place = line, f"{sheet.name}!{xl_rowcol_to_cell(line - 1, column)}"
                source.note(Message("Cells with an error, read as empty"), f"{place} {cell.value}")
        yield line, list(map(_value, cells))


def _value(cell: object) -> object:
    """A cell as a JSON value. A workbook stores every number as a float."""
    match cell:
        case str():
            return cell.replace("\r\n", "\n")
        case CellError():
            return ""
        case float() if cell.is_integer():
            return int(cell)
        case datetime.date() | datetime.time() | datetime.timedelta():
            return str(cell)
    return cell
