import unicodedata

import pytest

from spanloom.core.document import Document
from spanloom.core.extraction.presets import load_preset
from spanloom.core.extraction.records import Recorder
from spanloom.core.text.spans import Span, Suggestion

RECORDER = Recorder(load_preset("real-estate").setup)
BY_FLOOR = (
    "Bán nhà\n- Tầng 1: khách, bếp, wc\n- Tầng 2, 3: mỗi tầng 2 ngủ, 1 wc\n- Tầng 4: phòng ngủ, sân phơi"
)

CASES = {
    "property_type": [
        ("Bán nhà Lê Đức Thọ, gần chung cư", "house"),
        ("Gần chung cư Hà Đô, cần bán lô đất 80m2", "land"),
        ("Bán đất tặng nhà cấp 4", "land"),
        ("Nhà mới đẹp, căn hộ 2PN view sông", "apartment"),
        ("ban nha biet thu quan 2", "villa"),
        ("Cho thuê phòng trọ 3 triệu", "room"),
        ("Bán dãy trọ 12 phòng giá 4 tỷ", "commercial"),
        ("Cho thuê mặt bằng Quận 3", "commercial"),
        ("Cho thuê căn hộ dịch vụ 7tr", "apartment"),
        ("Kim Mã 40m2, 5 tầng, 6 tỷ", "house"),
        ("Liên hệ để biết thêm", None),
    ],
    "bedrooms": [
        ("Bán căn hộ 75m- 2PN giá 3 tỷ", 2),
        ("BÁN NHÀ 5 TẦNG, 4 NGỦ", 4),
        ("Bán nhà có hai phòng ngủ", 2),
        ("Bán nhà, số phòng ngủ: 3", 3),
        ("Bán nhà có 1 phòng ngủ dưới trệt, tất cả 4 phòng ngủ", 4),
        ("Bán căn hộ tầng 5, 2 phòng ngủ", 2),
        (BY_FLOOR, 5),
        (f"{BY_FLOOR}\nTổng 6 phòng ngủ", 6),
        ("Bán nhà, mỗi tầng 2 ngủ", None),
        ("Bán nhà Hải Phòng, ô tô ngủ trong nhà", None),
    ],
    "bathrooms": [("Căn hộ 2pn2wc", 2), ("Nhà 3 phòng ngủ , 4 tolet", 4), (BY_FLOOR, 3), ("Nhà có wc", None)],
    "floors": [
        ("Bán nhà 1 trệt 2 lầu", 3),
        ("Bán nhà hầm, trệt, lửng, 3 lầu, sân thượng", 4),
        ("Bán nhà trệt lầu", 2),
        ("Bán nhà 1T2L", 3),
        ("Bán nhà 40m2 x5T giá 6 tỷ", 5),
        ("Bán nhà đúc 3 tấm", 3),
        ("Bán nhà 3 tấm rưỡi", 3.5),
        ("Bán nhà 66 m 2 , 5 tầng", 5),
        ("Bán nhà cấp 4, được xây 7 tầng", 1),
        ("Bán nhà giá 5T", None),
        ("Bán nhà Quận 7 tặng nội thất", None),
        ("Bán căn hộ tầng 12, tòa 15 tầng", None),
        ("Bán đất, giấy phép 1 trệt 3 lầu", None),
    ],
    "frontage_m": [
        ("Bán nhà 4x15", 4),
        ("Bán nhà 4 , 2 m x 15 m", 4.2),
        ("Bán nhà ngang 4m5", 4.5),
        ("Bán nhà 40m2, MT 4m", 4),
        ("Bán nhà 20x5m", 5),
        ("Bán đất có 120m mặt tiền", 120),
        ("Bán nhà mặt tiền đường 12m", None),
        ("Bán nhà cách mặt tiền 10m", None),
        ("Bán nhà 45m x 5 tầng", None),
        ("Bán nhà lát gạch 60x60", None),
    ],
    "direction": [
        ("Hướng: Đông Nam", "south-east"),
        ("huong TB", "north-west"),
        ("Ban công hướng Nam, cửa chính Tây Bắc", "north-west"),
        ("Ban công Đông Bắc", "north-east"),
        ("Hướng Tây tứ trạch", None),
        ("Đi về hướng Bắc Ninh", None),
    ],
    "legal": [
        ("Sổ hồng riêng", "certificate"),
        ("Nhà đẹp, SĐCC", "certificate"),
        ("so do chinh chu", "certificate"),
        ("Sổ hồng chung, công chứng vi bằng", "shared-certificate"),
        ("Không phải sổ chung, sổ riêng", "certificate"),
        ("Pháp lý HĐMB", "contract"),
        ("Đang chờ sổ hồng", "pending"),
        ("Mua bán giấy tay", "informal"),
        ("Có cửa sổ lớn, số đo chuẩn", None),
    ],
}


def value(column, text, **marks):
    cell = RECORDER.record(Document(text, **marks)).cells.get(column)
    return cell and cell.value


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("column", "text", "expected"), [(column, *case) for column, cases in CASES.items() for case in cases]
)
def test_what_an_ad_says(column, text, expected, form):
    assert value(column, unicodedata.normalize(form, text)) == expected


def test_a_confirmed_span_decides_the_type():
    assert value("property_type", "Bán nhà nát, tính giá đất", spans=(Span(22, 25, "LN"),)) == "land"


def test_a_rejected_span_is_no_evidence():
    assert value("property_type", "Bán nhà hoặc bán đất", rejected=(Span(4, 7, "LN"),)) == "land"


def test_a_stray_suggestion_does_not_overrule_what_is_offered():
    text = "Bán đất gần chung cư"
    assert value("property_type", text, suggestions=(Suggestion(12, 20, "LN"),)) == "land"


def test_a_suggestion_serves_where_the_text_offers_nothing():
    text = "Giá tốt, văn phòng 40m2"
    assert value("property_type", text, suggestions=(Suggestion(9, 18, "LN"),)) == "commercial"
