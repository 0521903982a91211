"""The parsers that suit any project: a number, and one of the user's own values."""

import unicodedata

import pytest

from spanloom.core.extraction.records import Recorder
from spanloom.core.setup import Language, Setup
from tests.samples import marked

KINDS = "category\nflat: căn hộ, chung cư; CHCC\nNhà: nhà phố\nvilla: nhà vườn\n\nHòa: \nbán: đất\nbàn: đất"


def record(markup, parser, language=Language.VIETNAMESE):
    setup = Setup(language, labels=("X",), parsers=(("X", parser),))
    found = Recorder(setup).record(marked(markup))
    return found.cells.get("X_value"), "; ".join(map(str, found.notes))


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("3 phòng ngủ", 3),
        ("03PN", 3),
        ("4,5 m", 4.5),
        ("1.200 m2", 1200),
        ("1,016.20 m²", 1016.2),
        ("-5 độ", -5),
        ("tầng-5", 5),
        ("hai mươi lăm", 25),
        ("5 năm", 5),
        ("1.250 tỷ", 1_250_000_000),
        ("2 triệu rưỡi", 2_500_000),
        ("１２个", 12),
        ("3.5万元", 35_000),
        ("三十五岁", 35),
        ("两万五", 25_000),
        ("一百零五", 105),
        ("二〇一八年", 2018),
        ("3-4 người", None),
        ("vài", None),
    ],
)
def test_a_number_is_read_however_it_is_written(words, number):
    cell, notes = record(f"có [{words}|X]", "number")
    assert (cell and cell.value, "cannot read" in notes) == (number, number is None)


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("CĂN HỘ", "flat"),
        ("can ho", "flat"),
        ("chcc cao cấp", "flat"),
        ("nhà", "Nhà"),
        ("nhà vườn rộng", "villa"),
        ("hoà", "Hòa"),
        (unicodedata.normalize("NFD", "chung cư"), "flat"),
        ("nhàn", None),
        ("nhã", None),
        ("ban", None),
        ("đất", None),
    ],
)
def test_a_category_is_that_of_the_longest_spelling(words, value):
    cell, notes = record(f"có [{words}|X]", KINDS)
    assert (cell and cell.value, "cannot read" in notes) == (value, value is None)


@pytest.mark.parametrize(("words", "number"), [("3.141米", 3.141), ("1,200万", 12_000_000)])
def test_in_chinese_a_point_is_decimal_and_a_comma_groups(words, number):
    assert record(f"[{words}|X]", "number", Language.CHINESE)[0].value == number


def test_the_commonest_value_is_taken_and_its_rival_noted():
    cell, notes = record("[2|X] hay [3|X], à [ba|X]", "number")
    assert (cell.value, cell.noted, notes) == (3, True, "X_value conflicts with “2”")


def test_a_cell_of_decomposed_text_points_into_that_text():
    cell, _ = record(unicodedata.normalize("NFD", "Bán [căn hộ|X] đẹp"), KINDS)
    assert (cell.start, cell.end) == (5, 14)
