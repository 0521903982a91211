"""Workbooks: every visible sheet that has the text columns."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from spanloom.core.io.limits import check_unpacked
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.tables import HEADER_ROWS, Cells, filled, find_header, read_table
from spanloom.core.messages import Message, UserError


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
        for row in read_table(_rows(sheet), source, options):
            source.fraction = (place + min(source.line / (sheet.total_height + 1), 1)) / len(sheets)
            yield row


def _sheets(source: Source) -> list[CalamineSheet]:
    content = io.BytesIO(source.file.read_bytes())
    if zipfile.is_zipfile(content):
        with zipfile.ZipFile(content) as archive:
            check_unpacked(archive)
    content.seek(0)
    try:
        with CalamineWorkbook.from_filelike(content) as book:
            visible = [one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in visible)
            return [sheet for sheet in sheets if sheet.height]
    except CalamineError as error:
        raise UserError(
            "This is not a workbook that can be read ({reason}). Save it again, with no password.",
            reason=str(error),
        ) from error


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, Cells]]:
    for line, cells in enumerate(sheet.iter_rows(), 1):
        yield line, list(map(_value, cells))


def _value(cell: object) -> object:
    """A cell as a JSON value. A workbook stores every number as a float."""
    match cell:
        case str():
            return cell.replace("\r\n", "\n")
        case float() if cell.is_integer():
            return int(cell)
        case datetime.date() | datetime.time() | datetime.timedelta():
            return str(cell)
    return cell
