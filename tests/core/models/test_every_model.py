"""What every model must do, on each task that it serves."""

import pickle
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from spanloom.core.document import Document
from spanloom.core.learning.evaluation.scores import total
from spanloom.core.messages import UserError
from spanloom.core.models import MODELS
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import WORD, Language, Rule, RuleKind, Setup, Task
from spanloom.core.text.spans import Span, overlaps
from tests.samples import CASES, marked, rows

CORPORA = {
    Task.SPANS: [
        f"Bán [{kind}|LN] giá [{n} tỷ|GB] nhé" for kind in ("nhà", "đất", "căn hộ") for n in range(1, 7)
    ],
    Task.SEGMENT: [
        f"[{who}|word][喜欢|word][{what}|word][了|word]"
        for who in ("我", "他们", "老师")
        for what in ("北京", "音乐", "图书馆", "茶")
    ],
    Task.POS: [
        f"[the|DET] [{noun}|NOUN] [{verb}|VERB] [.|PUNCT]"
        for noun in ("cat", "dog", "bird")
        for verb in ("runs", "sleeps", "sings", "eats")
    ],
}
RULES = (Rule("LN", RuleKind.WORDS, "nhà\nđất\ncăn hộ"), Rule("GB", RuleKind.PATTERN, r"\d+ tỷ"))
SETUPS = {
    Task.SPANS: Setup(Language.VIETNAMESE, Task.SPANS, ("LN", "GB"), RULES),
    Task.SEGMENT: Setup(Language.CHINESE, Task.SEGMENT, (WORD,)),
    Task.POS: Setup(Language.ENGLISH, Task.POS, ("DET", "NOUN", "VERB", "PUNCT")),
}

pytestmark = pytest.mark.parametrize(
    ("name", "task"), [(name, task) for name in MODELS for task in MODELS[name].tasks]
)


def train(name, task):
    done = list(map(marked, CORPORA[task]))
    return TrainedModel.train(name, SETUPS[task], done, [one.text for one in done]), done


trained = cache(train)


def test_it_learns_its_documents(name, task):
    tagger, done = trained(name, task)
    assert total(done, tagger.tag(one.text for one in done)).f1 == 100


def test_it_is_the_same_when_retrained_saved_or_sent_to_a_worker(name, task):
    tagger, done = trained(name, task)
    texts = [one.text[::-1] + one.text for one in done]
    for other in (
        train(name, task)[0],
        TrainedModel.from_bytes(tagger.to_bytes()),
        pickle.loads(pickle.dumps(tagger)),
    ):
        assert other.tag(texts) == tagger.tag(texts)


def test_any_text_gets_flat_spans_with_chances(name, task):
    texts = ["", " \n", "\0", "x " * 3000, *(row["text"] for row in rows(CASES / "spans.jsonl"))]
    tagger = trained(name, task)[0]
    for text, found in zip(texts, tagger.tag(texts), strict=True):
        assert all(0 <= one.start < one.end <= len(text) and 0 <= (one.confidence or 0) <= 1 for one in found)
        assert all(one.end <= other.start for one, other in pairwise(found))
    assert tagger.tag([""]) == [[]]


def test_it_bends_around_a_persons_work(name, task):
    tagger, done = trained(name, task)
    first, second, *_ = done[-1].spans
    cut = Span(second.start + 1, second.end, first.label)
    [found] = tagger.predict([Document(done[-1].text, (cut,), rejected=(first,))])
    assert not any(overlaps(one, cut) or one.span == first for one in found.suggestions)


def test_it_follows_a_renamed_and_a_deleted_label(name, task):
    tagger, done = trained(name, task)
    if task is not Task.SEGMENT:
        first, second, *rest = SETUPS[task].labels
        tagger = tagger.renamed({first: "new", second: None})
    assert {one.label for one in tagger.tag([done[0].text])[0]} == (
        {WORD} if task is Task.SEGMENT else {"new", *rest}
    )


def test_it_says_what_it_learned(name, task):
    tagger, done = trained(name, task)
    tables = tagger.describe()
    assert tables
    assert all(len(row) == len(table.headers) for table in tables for row in table.rows)
    assert all(str(one.reason) for one in tagger.explain(done[0].blank(), done[0].spans[0]))


def test_it_refuses_to_learn_from_nothing_and_to_load_from_damage(name, task):
    with pytest.raises(UserError):
        TrainedModel.train(name, replace(SETUPS[task], rules=()), [])
    data = bytearray(trained(name, task)[0].to_bytes())
    data[len(data) // 3 : len(data) // 3 + 400] = b"\1" * 400
    with pytest.raises(UserError, match="damaged"):
        TrainedModel.from_bytes(bytes(data))
