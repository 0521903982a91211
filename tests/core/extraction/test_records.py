import unicodedata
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


@pytest.mark.parametrize(
    "case", [*rows(CASES / "ad-values.jsonl"), *rows(CASES / "ad-table.jsonl")], ids=lambda case: case["text"]
)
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
        ("Giá nhỉnh 5 tỷ", "price_max_vnd", 6 * B),
        ("Giá nhỉnh 3 xíu tỷ", "price_vnd", 3 * B),
        ("Nhà chỉ 2 tỷ\nGiá chỉ 2,05 tỷ", "price_vnd", 2050 * M),
        ("Chỉ 56tr.mv, 220m2, nhỉnh 12 tỷ", "price_per_m2_vnd", 56 * M),
        ("Cho thuê nhà giá 7 500 000 đ", "rent_vnd_per_month", 7_500_000),
        ("Cho thuê nhà, không cần cọc, giá 12 triệu", "rent_vnd_per_month", 12 * M),
        ("Cho thuê căn hộ full nội thất 7tr5, gửi ô tô 1tr2/tháng", "rent_vnd_per_month", 7_500_000),
        ("Cho thuê phòng có chỗ để xe, 1tr5/tháng", "rent_vnd_per_month", 1_500_000),
        ("Cho thuê nhà 3x11m, diện tích sử dụng 99m2", "area_m2", 99),
        ("Bán nhà 55M, Nguyễn Xiển", "area_m2", 55),
        ("Bán nhà, ô tô đỗ cách nhà 50m", "area_m2", None),
        ("Bán nhà 120m2\nDiện tích: 60m2, 2 tầng", "area_m2", 60),
        ("Bán căn hộ trong khu đô thị 160ha", "area_m2", None),
        ("LH 0900000001, STK 0900000002", "phones", "0900000001"),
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


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        ("Nhà Q7 đang cho thuê 15tr/tháng, 60m2, 5 tỷ 2", "sale"),
        ("Nhà cho thuê 40tr/tháng, 6 tầng, 12 tỷ", "sale"),
        ("ban nha hem 4x12", "sale"),
        ("Nhà đẹp, sổ hồng riêng, tiện cho thuê", "sale"),
        ("Cần mua nhà to hơn nên bán nhà 3 tỷ", "sale"),
        ("Cho thuê căn hộ 18tr. Giá bán 4,5 tỷ", "rent"),
        ("Phòng có ban công, 3tr/tháng", "rent"),
        ("Mặt bằng buôn bán Lũy Bán Bích, 25 triệu/tháng", "rent"),
        ("Bạn cần thuê phòng? Bên mình có phòng 3tr/tháng", "rent"),
        ("Cần thuê nhà Gò Vấp tầm 10 triệu", "wanted"),
        ("Cần mua đất Củ Chi, ai có bán liên hệ", "wanted"),
        ("Nhà hẻm 4m, hướng đông", None),
        ("", None),
    ],
)
def test_the_deal(text, deal):
    assert values(text).get("deal") == deal


@pytest.mark.parametrize(
    ("text", "several", "price", "area"),
    [
        ("Bán đất: lô 1 100m2 giá 1 tỷ, lô 2 DT 150m2 giá chỉ 1,5 tỷ", True, 1 * B, 100),
        ("Bán nhà\nCăn 1\nDT 50m2\nGiá 3 tỷ\nCăn 2\nDT đất 70m2\nGiá chỉ 4 tỷ", True, 3 * B, 50),
        ("Bán nhà 3 tỷ 50m2; 4 tỷ 70m2", True, 3 * B, 50),
        ("Bán nhà 4 tỷ\n- 50m2, 3 tỷ\n- 70m2, 4 tỷ", True, 4 * B, 70),
        ("Bán nhà đất 50m2, sàn 150m2, giá cũ 6 tỷ nay còn 5 tỷ 5", False, 5500 * M, 50),
        ("Bán nhà 45m2 nhỉnh 5 tỷ\nDT 45m2, giá 5,3 tỷ", False, 5300 * M, 45),
        ("Bán nhà 50m2, 3 tỷ. Em còn nhiều căn khác như sau:\nDT 70m2 giá 4 tỷ", False, 3 * B, 50),
    ],
)
def test_the_values_are_of_one_property(text, several, price, area):
    found = values(text)
    assert ("several properties" in found["notes"], found["price_vnd"], found["area_m2"]) == (
        several,
        price,
        area,
    )


def test_a_confirmed_price_chooses_among_several_properties():
    text = "Bán nhà\n- 50m2, 3 tỷ\n- 70m2, 4 tỷ"
    *suggested, last = rules().tag([text])[0]
    document = Document(text, (Span(last.start, last.end, "GB"),), suggestions=tuple(suggested))
    cells = Recorder(SETUP).record(document).cells
    assert (cells["price_vnd"].value, cells["area_m2"].value) == (4 * B, 70)


def test_a_price_follows_from_a_rate_and_an_area():
    found = values("Bán đất 500m2 giá 2tr/m2")
    assert found["price_vnd"] == B
    assert "times the area" in found["notes"]


def test_an_impossible_rate_is_left_empty():
    found = values("Bán nhà 2,5m2 giá 7 tỷ")
    assert "price_per_m2_vnd" not in found
    assert "too high" in found["notes"]


def test_decomposed_text_gives_the_same_record():
    text = "Bán nhà mặt phố Lê Đình Cẩn, phường Tân Tạo, Bình Tân, diện tích 50m2, giá 3 tỷ"
    assert values(unicodedata.normalize("NFD", text)) == values(text)


@pytest.mark.parametrize(
    ("words", "area"),
    [
        ("8x52m = 417m2", 417),
        ("4,3 x 11= 47m²", 47),
        ("40x80m 3300m2", 3300),
        ("4m x dài 28m (112 m2)", 112),
        ("4x5x6", None),
    ],
)
def test_sides_and_their_product_in_one_span_are_not_read_as_a_side(words, area):
    cell = Recorder(SETUP).record(Document(words, (Span(0, len(words), "DT"),))).cells.get("area_m2")
    assert (cell and cell.value) == area
