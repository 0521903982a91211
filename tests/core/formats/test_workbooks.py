import zipfile

import openpyxl
import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Setup


@pytest.fixture
def book():
    made = openpyxl.Workbook()
    made.active.append(["text", "price"])
    made.active.append(["Bán nhà", 5])
    return made


def imported(book, folder):
    book.save(folder / "ads.xlsx")
    documents = list(read([folder / "ads.xlsx"], ReadOptions(), report := Report()))
    places = {what: change.places for what, change in report.changes.items()}
    return [(one.text, one.columns["price"]) for one in documents], places


def test_hidden_sheets_and_error_cells_are_reported(book, tmp_path):
    book.active.append(["Bán đất", "#N/A"])
    book.active.append(["#REF!"])
    hidden = book.create_sheet("old")
    hidden.sheet_state, hidden["A1"], hidden["XFD1048576"] = "hidden", "text", "x"
    assert imported(book, tmp_path) == (
        [("Bán nhà", 5), ("Bán đất", "")],
        {
            "Hidden sheets passed over": ["ads.xlsx old"],
            "Cells with an error, read as empty": ["ads.xlsx:3 Sheet!B3 #N/A", "ads.xlsx:4 Sheet!A4 #REF!"],
        },
    )


@pytest.mark.parametrize("cell", ["AD1048576", "XFD1048576", "XFD2000"])
def test_a_stray_cell_far_from_the_table_is_named_before_it_fills_memory(book, tmp_path, cell):
    book.active[cell] = "x"
    with pytest.raises(UserError, match=f"“Sheet” reaches as far as {cell},"):
        imported(book, tmp_path)


def test_so_is_one_in_an_open_document(tmp_path):
    cell = '<table:table-cell office:value-type="float" office:value="1"/>'
    with zipfile.ZipFile(tmp_path / "ads.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            '<table:table table:name="S"><table:table-row table:number-rows-repeated="999999"/>'
            f'<table:table-row><table:table-cell table:number-columns-repeated="25"/>{cell}'
            "</table:table-row></table:table>",
        )
    with pytest.raises(UserError, match="“S” reaches as far as Z1000000,"):
        list(read([tmp_path / "ads.ods"], ReadOptions(), Report()))


def test_a_far_cell_with_only_a_style_does_no_harm(book, tmp_path):
    book.active["XFD1048576"].number_format = "0.00"
    assert imported(book, tmp_path)[0] == [("Bán nhà", 5)]


@pytest.mark.parametrize(
    ("given", "written"),
    [
        (1234567890123456789, "1234567890123456789"),
        ("1234567890123456", "1234567890123456"),
        ("123456789012345", 123456789012345),
        ("-52.50", -52.5),
        ("0", 0),
        (7, 7),
        (True, True),
        *((text, text) for text in ("0900000001", "+84900000001", "1.200", "1,5", "1e5", "５")),
    ],
)
def test_imported_numbers_go_out_as_numbers_unless_that_would_change_them(tmp_path, given, written):
    options = WriteOptions(Setup(Language.VIETNAMESE))
    write([Document("Bán nhà", columns={"x": given})], tmp_path / "out.xlsx", "records", options, Report())
    value = openpyxl.load_workbook(tmp_path / "out.xlsx").active["B2"].value
    assert (value, type(value)) == (written, type(written))
