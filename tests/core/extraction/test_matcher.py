import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanloom.core.extraction.matcher import Matcher, in_time
from spanloom.core.extraction.presets import load_preset
from spanloom.core.messages import UserError
from spanloom.core.setup import Rule, RuleKind


def found(kind, body, text):
    return [text[span.start : span.end] for span in Matcher([Rule("X", kind, body)]).find(text)]


def apart(text):
    return unicodedata.normalize("NFD", text)


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("Quận 1", "QUẬN 1, quận 10, quận  1", ["QUẬN 1", "quận  1"]),
        ("Đống Đa", apart("… ở Đống Đa nhé"), [apart("Đống Đa")]),
        (apart("nhà phố"), "😀 nhà\u00a0phố", ["nhà\u00a0phố"]),
        ("IBM公司", "在ＩＢＭ公司工作", ["ＩＢＭ公司"]),
        ("Khánh Hòa\r\n\r\n Xuân Thuỷ ", "Khánh Hoà, Xuân Thủy", ["Khánh Hoà", "Xuân Thủy"]),
        ("an", "ban an toàn", ["an"]),
        ("nhà", "ban nha dep\nphòng khám nha khoa", ["nha"]),
        ("北京\n北京大学", "北京大学", ["北京", "北京大学"]),
        ("chung cư", "chung\ncư", []),
        ("", "anything", []),
    ],
)
def test_a_dictionary_matches_whole_tokens_however_they_were_typed(entry, text, expected):
    assert found(RuleKind.WORDS, entry, text) == expected


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (r"\d+ t[ỷỉ]", apart("… giá 5 tỷ."), [apart("5 tỷ")]),
        (r"\d+m2", "５０ｍ² và 60㎡", ["５０ｍ²", "60㎡"]),
        (r"\d{3}", "0️⃣9️⃣1️⃣", ["0️⃣9️⃣1️⃣"]),
        ("（.+?）", "公司（北京）", ["（北京）"]),
        ("[A-Z]+", "HCM hcm", ["HCM"]),
        (r"\d+\s*(tỷ)?", "5\ntỷ 6 tỷ", ["5", "6 tỷ"]),
        (r"^[^,]+", "a b\r\nc, d", ["a b", "c"]),
        (r"\s*", "a b", []),
    ],
)
def test_a_pattern_matches_within_a_line_whatever_the_width_or_composition(pattern, text, expected):
    assert found(RuleKind.PATTERN, pattern, text) == expected


@given(st.text(st.sampled_from("ab \n…İ\u0301\u200b\ud800\0😀\ufe0f")))
def test_matches_stay_inside_any_text(text):
    rules = [Rule("X", RuleKind.WORDS, "a\ná b"), Rule("Y", RuleKind.PATTERN, r"\S+")]
    for span in Matcher(rules).find(text):
        assert 0 <= span.start < span.end <= len(text)
        assert "\n" not in text[span.start : span.end]


def test_a_runaway_pattern_is_stopped_and_named():
    matcher = Matcher([Rule("GB", RuleKind.PATTERN, r"(a|aa)+\1$", "greedy")])
    with pytest.raises(UserError, match="“greedy” of the label GB ran too long"):
        matcher.find("a" * 80 + "!")


@pytest.mark.parametrize("pattern", ["(unclosed", "((a{999}){999}){999}", r"\L<nothing>"])
def test_a_pattern_that_cannot_run_is_refused_by_name(pattern):
    with pytest.raises(UserError, match="“mine”"):
        Matcher([Rule("GB", RuleKind.PATTERN, pattern, "mine")])


def test_a_time_out_that_other_threads_brought_on_blames_no_pattern():
    def search(timeout):  # as if they took three seconds of the process's time
        if timeout < 3:
            raise TimeoutError
        return "found"

    assert in_time(Rule("GB", RuleKind.PATTERN, "a"), 0.5, search) == "found"


@pytest.mark.parametrize("unit", ["1.", "1 , ", ".000", " . 000", "hai mươi "])
def test_the_preset_reads_on_past_a_long_run_of_numbers(unit):
    text = f"{unit * 10_000}; giá 2 tỷ"
    last = Matcher(load_preset("real-estate").rules).find(text)[-1]
    assert (text[last.start : last.end], last.label) == ("2 tỷ", "GB")
