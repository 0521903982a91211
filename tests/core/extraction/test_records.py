from dataclasses import replace
from functools import cache

import pytest

from spanloom.core.document import Document
from spanloom.core.extraction.presets import load_preset
from spanloom.core.extraction.records import Recorder
from spanloom.core.models.trained import TrainedModel
from spanloom.core.text.spans import Span, Suggestion
from tests.samples import CASES, rows

SETUP = load_preset("real-estate").setup
B, M = 10**9, 10**6


@cache
def rules():
    return TrainedModel.train("rules", SETUP, [])


def values(text):
    record = Recorder(SETUP).record(Document(text, suggestions=tuple(rules().tag([text])[0])))
    return {name: cell.value for name, cell in record.cells.items()} | {
        "notes": "; ".join(map(str, record.notes))
    }


@pytest.mark.parametrize("case", rows(CASES / "ad-values.jsonl"), ids=lambda case: case["text"])
def test_the_shared_cases(case):
    found = values(case["text"])
    assert {name: found.get(name) for name in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    ("text", "column", "value"),
    [
        ("Giá 2 tỷ rưỡi", "price_vnd", 2500 * M),
        ("Giá bốn tỉ chín", "price_vnd", 4900 * M),
        ("Giá 1TỶ050TR", "price_vnd", 1050 * M),
        ("Giá 1.080tr", "price_vnd", 1080 * M),
        ("Giá 4 tỏi", "price_vnd", 4 * B),
        ("Giá 3tỷ0xx", "price_max_vnd", 3100 * M),
        ("Giá 5 - 6 tỷ", "price_max_vnd", 6 * B),
        ("Giá 4,4 tỷ/77m2", "price_vnd", 4400 * M),
        ("Giảm 500 triệu, bán nhà giá hơn 3,1 tỷ", "price_vnd", 3100 * M),
        ("5TỶ2 GIẢM 700TRIỆU, GIÁ MỚI 4TỶ5", "price_vnd", 4500 * M),
        ("Ngân hàng định giá 4.2 tỷ, chủ bán chỉ 3 tỷ 8", "price_vnd", 3800 * M),
        ("Bán nhà full nội thất chỉ 5 tỷ", "price_vnd", 5 * B),
        ("Bán nhà 3 tỷ thương lượng", "price_vnd", 3 * B),
        ("Giá 310 triệu/mét ngang", "price_per_m2_vnd", None),
        ("Giá 39tr.m2", "price_per_m2_vnd", 39 * M),
        ("Cho thuê phòng trọ giá 3tr5, cọc 1 triệu", "rent_vnd_per_month", 3_500_000),
        ("Bán nhà, doanh thu 600tr/năm", "rent_vnd_per_month", 50 * M),
        ("Bán nhà, đang cho thuê 15 triệu 1 tháng", "rent_vnd_per_month", 15 * M),
        ("Cho thuê 1000 USD/tháng", "rent_vnd_per_month", None),
        ("Ngang 4m5 dài 10m", "area_m2", 45),
        ("DT 45mx5 tầng", "area_m2", 45),
        ("Đất 12x60m, có 200m2 thổ cư", "area_m2", 720),
        ("DT 1,016.20 m2", "area_m2", 1016.2),
        ("Bán 3 sào đất", "area_m2", None),
        ("LH (+84)900000001 hoặc 0900.000.001", "phones", "0900000001"),
        ("LH 0168 000 0001", "phones", "0380000001"),
        (
            "Bán nhà ngõ 68 Ngọc Thụy, Long Biên, Hà Nội, gần Gia Lâm",
            "DC",
            "ngõ 68 Ngọc Thụy, Long Biên, Hà Nội",
        ),
        ("Khu an ninh, TRUNG TÂM", "DC", None),
    ],
)
def test_kinds_of_value(text, column, value):
    assert values(text).get(column) == value


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Giá nhỉnh 5 tỷ", "vague"),
        ("DT 4x15", "computed"),
        ("Giá 4 tỷ 620. Giá 4 tỷ 520", "conflicts"),
        ("LH 0900 000 ***", "cannot read “0900 000 ***”"),
    ],
)
def test_what_is_unsure_is_marked(text, note):
    assert note in values(text)["notes"]


def test_a_confirmed_span_decides_over_a_suggestion():
    document = Document(
        "Nhà 3 tỷ. Giá bán 4 tỷ", (Span(4, 8, "GB"),), suggestions=(Suggestion(18, 22, "GB", 0.9),)
    )
    assert Recorder(SETUP).record(document).cells["price_vnd"][::3] == (3 * B, True)
    assert Recorder(SETUP).record(replace(document, spans=())).cells["price_vnd"][::3] == (4 * B, False)
