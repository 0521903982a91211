import unicodedata

import pytest

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.addresses import parse
from spanloom.core.extraction.parsers import Marked
from spanloom.core.extraction.presets import load_preset
from spanloom.core.models.trained import TrainedModel
from spanloom.core.text.spans import Span, Suggestion

HCM, HN = "Hồ Chí Minh", "Hà Nội"


def place(text, words, kind=Span):
    return kind(text.index(words), text.index(words) + len(words), "DC")


def cells(text, marks=(), **more):
    parsed = parse(Marked(Ad(text), [Mention(text, mark) for mark in marks], **more))
    return {column: value for column, (value, _) in parsed.values.items()}


def levels(text, marks=(), **more):
    return tuple(map(cells(text, marks, **more).get, ("street", "ward", "district", "province")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bán nhà Lê Đức Thọ, P6, Gò Vấp", ("Lê Đức Thọ", "Phường 6", "Gò Vấp", HCM)),
        ("ban nha le duc tho f6 go vap", ("Lê Đức Thọ", "Phường 6", "Gò Vấp", HCM)),
        ("BÁN NHÀ PHỐ VƯƠNG THỪA VŨ, THANH XUÂN, 5 TẦNG", ("Vương Thừa Vũ", None, "Thanh Xuân", HN)),
        ("cho thuê chung cư đường nguyễn duy trinh q2, 2pn", ("Nguyễn Duy Trinh", None, "Quận 2", HCM)),
        (
            "Bán nhà Gò Vấp 1 trệt 2 lầu, gần chợ Tân Bình. Nhà nằm trên đường Phạm Văn Chiêu",
            ("Phạm Văn Chiêu", None, "Gò Vấp", HCM),
        ),
        ("Nhà Nguyễn Đức Hòa, Q.7", ("Nguyễn Đức Hòa", None, "Quận 7", HCM)),
        ("Bán nhà phường Tân Tạo A", (None, "Tân Tạo A", "Bình Tân", HCM)),
        ("Bán nhà Tân Phú, Quận 7", (None, "Tân Phú", "Quận 7", HCM)),
        ("Bán đất Tân Phú, Đồng Nai", (None, None, "Tân Phú", "Đồng Nai")),
        ("Đất phường An Phú Thuận An", (None, "An Phú", "Thuận An", "Bình Dương")),
        ("Nhà đường số 7, P.25, Q.BT", ("Đường số 7", "Phường 25", "Bình Thạnh", HCM)),
        ("Nhà ngõ 12 Lò Đúc, HBT", ("Lò Đúc", None, "Hai Bà Trưng", HN)),
        ("Mặt tiền QL1A, Bến Lức", ("Quốc lộ 1A", None, "Bến Lức", "Long An")),
        ("Nhà đường Điện Biên Phủ", ("Điện Biên Phủ", None, None, None)),
        ("Bán đất huyện Châu Thành", (None, None, None, None)),
        ("Nhà đẹp, 5 phút ra Quận 1, Quận 3, giáp Bình Thạnh", (None, None, None, None)),
        ("Bán nhà Nhà Bè.\nVăn phòng: 12 Lê Lợi, Bến Nghé, Quận 1", (None, None, "Nhà Bè", HCM)),
        ("Khu an ninh, đường nhựa 7m, thiết kế đẹp, sở hữu vĩnh viễn", (None, None, None, None)),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_levels_of_an_address(text, expected, form):
    assert levels(unicodedata.normalize(form, text)) == expected


def test_the_address_gathers_parts_from_different_sentences():
    text = "Bán nhà Long Biên. Nhà ở ngõ 68 Nguyễn Văn Cừ, phường Bồ Đề"
    assert cells(text)["address"] == "ngõ 68 Nguyễn Văn Cừ, Phường Bồ Đề, Long Biên, Hà Nội"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Phường Thảo Điền, Thủ Đức", ("Thảo Điền", "Thủ Đức", "An Khánh", HCM)),
        ("Phường Lái Thiêu, Thuận An, Bình Dương", ("Lái Thiêu", "Thuận An", "Lái Thiêu", HCM)),
        ("Phường Ngọc Khánh, Ba Đình", ("Ngọc Khánh", "Ba Đình", None, HN)),
        ("Phường Ngọc Khánh, Ba Đình, nay là phường Giảng Võ", ("Ngọc Khánh", "Ba Đình", "Giảng Võ", HN)),
        ("Phường An Hội Tây, TP.HCM", (None, "Gò Vấp", "An Hội Tây", HCM)),
        ("Phường Thủ Dầu Một, TP.HCM", (None, "Thủ Dầu Một", "Thủ Dầu Một", HCM)),
    ],
)
def test_the_units_since_2025(text, expected):
    assert tuple(map(cells(text).get, ("ward", "district", "ward_2025", "province_2025"))) == expected


def test_a_confirmed_span_decides_and_the_rest_fills_only_what_agrees():
    text = "Nhà Lê Đình Cẩn, phường Tân Tạo, quận Bình Tân. Gần Quận 7. Phường Tân Quy"
    assert levels(text, [place(text, "Quận 7")]) == (None, "Tân Quy", "Quận 7", HCM)


def test_rejected_text_is_no_evidence():
    text = "Nhà quận Bình Tân, đất Củ Chi"
    assert cells(text, rejected=[place(text, "quận Bình Tân")])["district"] == "Củ Chi"


def test_a_done_ad_without_a_span_has_no_address():
    assert cells("Bán nhà Quận 7", complete=True) == {}


def test_a_poor_suggestion_changes_nothing():
    text = "Bán nhà Lê Đức Thọ, Gò Vấp"
    assert cells(text, [place(text, "Đức Thọ", Suggestion)]) == cells(text)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_rules_suggest_one_span_from_the_street_to_the_district(form):
    text = unicodedata.normalize(form, "Bán nhà Lê Đức Thọ, P6, Gò Vấp, gần Tân Bình")
    found = TrainedModel.train("rules", load_preset("real-estate").setup, []).tag([text])[0]
    addresses = [text[one.start : one.end] for one in found if one.label == "DC"]
    assert addresses == [unicodedata.normalize(form, "Lê Đức Thọ, P6, Gò Vấp")]
