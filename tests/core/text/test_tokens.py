import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanloom.core.document import Document, GivenTokens
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import is_space, join_tokens, tokenize, tokens_of
from tests.samples import marked


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("DT:50m2", ["DT", ":", "50", "m", "2"]),
        ("giá 1.200,5 tỷ.", ["giá", "1.200,5", "tỷ", "."]),
        ("Ha\u0300 No\u0323\u0302i", ["Ha\u0300", "No\u0323\u0302i"]),
        ("𠮷田用iPhone15。", ["𠮷", "田", "用", "iPhone", "15", "。"]),
        ("👨‍👩‍👧🏠☎️ nhà", ["👨‍👩‍👧", "🏠", "☎️", "nhà"]),
        ("می‌فروشم.", ["می‌فروشم", "."]),
        ("\ufeffa\u00a0b\r\n", ["a", "b"]),
        ("", []),
    ],
)
def test_tokens(text, words):
    assert tokenize(text).words(text) == words


@given(st.text())
def test_tokens_hold_every_visible_character_once(text):
    assert "".join(tokenize(text).words(text)) == "".join(c for c in text if not is_space(c))


def test_a_span_splits_the_token_that_it_cuts():
    document = marked("ban[nha|LN]gap")
    assert tokens_of(document, Task.SPANS).words(document.text) == ["ban", "nha", "gap"]


def test_a_tagged_word_is_one_token():
    document = marked("tôi [bắt chuyện|VERB] với")
    assert tokens_of(document, Task.POS).words(document.text) == ["tôi", "bắt chuyện", "với"]


def test_given_tokens_stand_beside_found_ones():
    text, _, tokens = join_tokens(
        [Document("a1"), Document("b2 c", given=GivenTokens((0, 3), (2, 4)))], Task.SPANS
    )
    assert tokens.words(text) == ["a", "1", "b2", "c"]


def test_cutting_a_given_token_at_its_space_leaves_no_space_behind():
    document = Document("bắt chuyện", (Span(0, 3, "X"),), given=GivenTokens((0,), (10,)))
    assert tokens_of(document, Task.SPANS).words(document.text) == ["bắt", "chuyện"]
