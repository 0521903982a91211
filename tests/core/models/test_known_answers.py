"""Answers from textbooks, and from other libraries."""

import warnings
from dataclasses import replace

import numpy as np
import psutil
import pytest

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.learning.evaluation.scores import total
from spanloom.core.messages import UserError
from spanloom.core.models.crf.online import Crf
from spanloom.core.models.decoding.lattice import Lattice
from spanloom.core.models.decoding.tagset import Tagset
from spanloom.core.models.hmm.bigram import expectations
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import WORD, Language, Rule, RuleKind, Setup, Task, Template
from spanloom.core.text.schemes import BMES, to_spans, to_tags
from spanloom.core.text.tokens import tokenize
from tests.samples import EXAMPLES, gold, marked, rows

CHINESE = Setup(Language.CHINESE, Task.SEGMENT, (WORD,))


def tagged(sentence):
    return marked(" ".join("[{}|{}]".format(*word.split("/")) for word in sentence.split()))


def english(done, **fields):
    return Setup(
        Language.ENGLISH,
        Task.POS,
        tuple(sorted({span.label for one in done for span in one.spans})),
        **fields,
    )


def words(tagger, text):
    return [text[one.start : one.end] for one in tagger.tag([text])[0]]


def labels(tagger, text):
    return [one.label for one in tagger.tag([text])[0]]


def test_the_probability_of_a_path():
    transitions, scores = np.full((3, 3), -9, np.float32), np.full((4, 3), -1e3, np.float32)
    transitions[0, 1], transitions[1, 2], transitions[2, 0] = np.log([0.43, 0.65, 1])
    scores[range(4), [0, 1, 2, 0]] = 0
    opens = np.log(np.array([0.29, 1e-4, 0.71], np.float32))
    lattice = Lattice(Tagset(Task.POS, ["N", "V", "ART"]), transitions, opens, np.zeros(3, np.float32))
    assert np.exp(lattice.posterior(np.array([0, 4]), scores).log_z[0]) == pytest.approx(0.081, abs=1e-4)


def test_bmes_tags_are_words():
    text = "小红就职于达观数据"
    assert [text[one.start : one.end] for one in to_spans(tokenize(text), "BEBESBMME", BMES)] == [
        "小红",
        "就职",
        "于",
        "达观数据",
    ]


@pytest.mark.parametrize(
    ("name", "cut"), [("forward-match", "研究生 命 的 起源"), ("backward-match", "研究 生命 的 起源")]
)
def test_maximum_matching(name, cut):
    setup = replace(CHINESE, rules=(Rule(WORD, RuleKind.WORDS, "研究\n研究生\n生命\n命\n的\n起源"),))
    assert words(TrainedModel.train(name, setup, []), "研究生命的起源") == cut.split()


def test_a_word_never_seen_can_be_found():
    done = [
        marked(f"[{name}|word][来|word][了|word]")
        for name in ("王小明", "王大伟", "李小红", "李大力", "张小军") * 3
    ]
    assert words(TrainedModel.train("char-trigram", CHINESE, done), "张大明来了") == ["张大明", "来", "了"]


def test_label_bias_misleads_the_memm_and_not_the_crf():
    done = [tagged("r/R1 i/I b/B1")] * 90 + [tagged("r/R2 o/O2 b/B2")] * 30
    setup = english(done, template=Template("U0:%x[0,0]\nB"))
    memm, crf = (TrainedModel.start(name, setup, done, []) for name in ("memm", "crf"))
    assert labels(crf, "r o b") == ["R2", "O2", "B2"]
    # Each of the MEMM's choices sums to one, so no later letter can speak against its first.
    first = [memm.predict([Document(text)])[0] for text in ("r i b", "r o b")]
    assert [one.suggestions[0].label for one in first] == ["R1", "R1"]


def test_context_rules_strike_tags_out():
    done = [tagged("we/PRON can/AUX go/VERB")] * 3 + [tagged("the/DET can/NOUN")]
    assert labels(TrainedModel.train("rules", english(done), done), "the can") == ["DET", "AUX"]
    setup = english(done, rules=(Rule("AUX", RuleKind.CONTEXT, "-1=DET"),))
    assert labels(TrainedModel.train("rules", setup, done), "the can") == ["DET", "NOUN"]


def test_the_crfs_step_follows_the_gradient_by_finite_differences():
    document = marked("a [b c|X] d")
    crf = Crf.blank(
        Setup(Language.ENGLISH, labels=("X",), template=Template("U0:%x[0,0]\nB")), [document], [], ends=False
    )
    training, random = crf.select_features([document], lambda fraction: None), np.random.default_rng(0)
    crf.weights[1:, :3], crf.transitions[:] = random.normal(size=(4, 3)), random.normal(size=(3, 3))
    tags = crf.tagset.encode(Batch.of([document], Task.SPANS))

    def likelihood():
        scores = crf.scores(training.rows)
        right = scores[range(4), tags].sum() + crf.transitions[tags[:-1], tags[1:]].sum()
        return right - crf.lattice().posterior(training.bounds, scores).log_z[0]

    slopes = np.zeros((5, 3))
    for place in np.ndindex(5, 3):
        crf.weights[place] += 0.02
        above = likelihood()
        crf.weights[place] -= 0.04
        slopes[place] = (above - likelihood()) / 0.04
        crf.weights[place] += 0.02
    before, crf.squares = crf.weights.copy(), np.full(5, 1e4, np.float32)  # so that a step is rate / 100
    crf._adagrad(training, None, np.array([0]), 100)
    assert (crf.weights - before)[:, :3] == pytest.approx(slopes, abs=0.005)


def test_baum_welch_expects_what_hmmlearn_does():
    CategoricalHMM = pytest.importorskip("hmmlearn.hmm").CategoricalHMM

    random = np.random.default_rng(0)
    opens, transitions, emits = (
        random.dirichlet([1] * 3),
        random.dirichlet([1] * 3, 3),
        random.dirichlet([1] * 4, 3),
    )
    seen = random.integers(4, size=60).astype(np.int32)
    theirs = CategoricalHMM(3, n_iter=1, init_params="")
    theirs.startprob_, theirs.transmat_, theirs.emissionprob_ = opens, transitions, emits
    theirs.fit(seen[:, None], [25, 35])
    lattice = Lattice(Tagset(Task.POS, list("abc")), np.log(transitions), np.log(opens), np.zeros(3))
    counts = expectations(lattice, np.log(emits.T).astype(np.float32), seen, np.array([0, 25, 60]))[0][:3, :3]
    assert counts / counts.sum(axis=1, keepdims=True) == pytest.approx(theirs.transmat_, abs=1e-4)


def test_tnt_weighs_its_estimates_and_tags_as_nltk_does():
    TnT = pytest.importorskip("nltk.tag.tnt").TnT

    sentences = [
        "we/P can/M fish/V",
        "the/D can/N leaks/V",
        "the/D fish/N can/M swim/V",
        "we/P fish/V",
        "we/P see/V the/D can/N",
    ] * 4
    theirs, done = TnT(), list(map(tagged, sentences))
    theirs.train([[tuple(word.split("/")) for word in sentence.split()] for sentence in sentences])
    ours = TrainedModel.train("hmm", english(done), done)
    for text in "we can fish", "the can can swim", "we see the fish":
        assert labels(ours, text) == [tag for _, tag in theirs.tag(text.split())]


def test_f1_is_seqevals():
    with warnings.catch_warnings(action="ignore"):
        f1_score = pytest.importorskip("seqeval.metrics").f1_score

    done, test = (list(map(gold, rows(EXAMPLES / name))) for name in ("labelled.jsonl", "test.jsonl"))
    tagger = TrainedModel.train(
        "hmm", Setup(Language.VIETNAMESE, labels=("LN", "DC", "DT", "GB", "DD")), done
    )
    found = tagger.tag(one.text for one in test)
    right, guessed = (
        [to_tags(tokenize(one.text), own) for one, own in zip(test, side, strict=True)]
        for side in ([one.spans for one in test], found)
    )
    assert total(test, found).f1 == pytest.approx(100 * f1_score(right, guessed))


@pytest.mark.parametrize("name", ["crf", "hmm", "hmm-bigram", "brill", "memm"])
def test_hundreds_of_tags_work_or_are_refused_for_memory_beforehand(name, monkeypatch):
    done = [
        tagged(" ".join(f"{chr(0x4E00 + n + step)}/T{n + step}" for step in range(4))) for n in range(660)
    ]
    assert labels(TrainedModel.train(name, english(done), done), "万 丈 三") == ["T7", "T8", "T9"]
    little = psutil.virtual_memory()._replace(available=100_000)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: little)
    with pytest.raises(UserError, match="GB of memory"):
        TrainedModel.train(name, english(done), done)


@pytest.mark.parametrize(("template", "size"), [(None, 2), (Template("U0:%x[0,0]\nB"), 4)])
def test_the_crf_saves_two_bytes_a_weight_unless_crfpp_may_read_it(template, size):
    setup = Setup(Language.ENGLISH, labels=("X",), template=template)
    crf = Crf.train(setup, [marked("a [b c|X] d")], [], lambda fraction: None)
    saved = crf.save()
    assert saved["weights"].itemsize == size
    assert np.array_equal(Crf.load(setup, saved).weights, crf.weights)


def test_crfsuite_is_never_given_a_path_that_windows_would_garble(tmp_path, monkeypatch):
    from pycrfsuite import Trainer

    def train(self, path, holdout):
        assert path.isascii()
        super(Trainer, self).train(path, holdout)

    (folder := tmp_path / "Nguyễn 临时").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    monkeypatch.setattr(Trainer, "train", train, raising=False)
    ad = marked("Bán [nhà|LN] giá rẻ")
    tagger = TrainedModel.train("crfsuite", Setup(Language.VIETNAMESE, labels=("LN",)), [ad] * 3)
    assert [one.span for one in tagger.tag([ad.text])[0]] == list(ad.spans)
