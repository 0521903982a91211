"""Refusing a sheet that is nearly all gaps, since calamine takes memory for every cell up to the last."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell

from spanloom.core.messages import UserError

_ANY_SHEET = 4_000_000  # cells that any sheet may span: 128 MB, at 32 bytes each
_PER_VALUE = 50  # further cells for each value that it holds


@dataclass(slots=True)
class _Extent:
    """How far a sheet's values reach, as its XML goes by. Rows and columns count from 1."""

    name: str
    values: int = 0
    height: int = 0
    width: int = 0
    row: int = 0
    column: int = 0

    def fill(self) -> None:
        """Count a value at the present place. A cell with only a colour or a border takes no room."""
        self.values += 1
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)


def check_extents(archive: ZipFile) -> None:
    sheets = _of_open_document(archive) if "content.xml" in archive.namelist() else _of_excel(archive)
    for sheet in sheets:
        if sheet.height * sheet.width > _ANY_SHEET + _PER_VALUE * sheet.values:
            raise UserError(
                "The sheet “{sheet}” reaches as far as {cell}, and is nearly all empty. Delete the stray"
                " cells below or beside its table.",
                sheet=sheet.name,
                cell=xl_rowcol_to_cell(sheet.height - 1, sheet.width - 1),
            )


def _of_excel(archive: ZipFile) -> list[_Extent]:
    sheets: list[_Extent] = []

    def enter(tag: str, attributes: dict[str, str]) -> None:
        sheet = sheets[-1]
        match tag.rpartition(":")[2]:
            case "c" if place := attributes.get("r"):
                letters = place.rstrip("0123456789")
                sheet.row, sheet.column = int(place[len(letters) :]), _column(letters)
            case "c":
                sheet.column += 1
            case "v" | "is":
                sheet.fill()
            case "row":
                sheet.row, sheet.column = int(attributes.get("r", sheet.row + 1)), 0

    for name, part in _visible_parts(archive):
        sheets.append(_Extent(name))
        _scan(archive, part, enter)
    return sheets


def _of_open_document(archive: ZipFile) -> list[_Extent]:
    """All its sheets, since calamine loads the hidden ones too."""
    sheets = [_Extent("")]

    def enter(tag: str, attributes: dict[str, str]) -> None:
        sheet = sheets[-1]
        match tag:
            case "table:table":
                sheets.append(_Extent(attributes.get("table:name", "")))
            case "table:table-row":
                sheet.row, sheet.column = sheet.row + int(attributes.get("table:number-rows-repeated", 1)), 0
            case "table:table-cell" | "table:covered-table-cell":
                sheet.column += int(attributes.get("table:number-columns-repeated", 1))
                if "office:value-type" in attributes:
                    sheet.fill()

    _scan(archive, "content.xml", enter)
    return sheets


def _scan(archive: ZipFile, part: str, enter: Callable[[str, dict[str, str]], None]) -> None:
    parser = expat.ParserCreate()
    parser.StartElementHandler = enter
    with archive.open(part) as stream:
        parser.ParseFile(stream)


@lru_cache(1024)
def _column(letters: str) -> int:
    if not (letters.isascii() and letters.isalpha() and len(letters) <= 3):
        raise ValueError(letters)
    return int(xl_cell_to_rowcol(f"{letters.upper()}1")[1]) + 1


def _visible_parts(archive: ZipFile) -> Iterator[tuple[str, str]]:
    """Each visible sheet's name, and the file in the archive that holds it."""
    parts = {name.lower(): name for name in archive.namelist()}  # their case means nothing
    book = ElementTree.fromstring(archive.read(parts["xl/workbook.xml"]))
    links = ElementTree.fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {link.get("Id"): PurePosixPath("/xl", link.attrib["Target"]) for link in links}
    for sheet in book.iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            [link] = (value for key, value in sheet.attrib.items() if key.endswith("}id"))
            yield sheet.attrib["name"], parts[str(targets[link]).lower().removeprefix("/")]
