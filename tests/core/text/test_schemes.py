import pytest

from spanloom.core.setup import Task
from spanloom.core.text.schemes import BILOU, BIO, BIOES, BMES, IOB1, to_spans, to_tags
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import tokenize, tokens_of
from tests.samples import awkward, marked


@awkward
@pytest.mark.parametrize("scheme", [BIO, IOB1, BIOES, BILOU, BMES], ids=lambda scheme: scheme.name)
def test_spans_survive_being_tags(document, scheme):
    tokens = tokens_of(document, Task.SPANS)
    assert tuple(to_spans(tokens, to_tags(tokens, document.spans, scheme), scheme)) == document.spans


def test_bmes_marks_words():
    text = "小红就职于达观数据"
    words = [text[span.start : span.end] for span in to_spans(tokenize(text), "BEBESBMME", BMES)]
    assert words == ["小红", "就职", "于", "达观数据"]


def test_iob1_writes_b_only_between_touching_spans():
    document = marked("[北京|L][上海|L]和[港|L]")
    assert to_tags(tokenize(document.text), document.spans, IOB1) == ["I-L", "I-L", "B-L", "I-L", "O", "I-L"]


def test_an_inside_tag_may_open_a_span():
    assert to_spans(tokenize("a b c"), ["O", "I-X", "I-Y"]) == [Span(2, 3, "X"), Span(4, 5, "Y")]
