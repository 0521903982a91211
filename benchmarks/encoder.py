"""`crf` with each language's default encoder, beside the plain one: means of three seeds.

It downloads the encoders into the user's own folder, and fills the cache of vectors there.
"""

import random
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

import spanloom
from benchmarks.support import SPAN_CORPORA, corpus
from spanloom.core.document import Document, State
from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.encoders.fetching import fetch
from spanloom.core.extraction.presets import load_preset
from spanloom.core.learning.active.checkpoint import SAMPLE
from spanloom.core.learning.active.corpus import Order
from spanloom.core.learning.active.simulation import Replay, simulate
from spanloom.core.learning.distilling import distil
from spanloom.core.learning.evaluation.scores import total
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import Language, Setup
from spanloom.core.text.pieces import portions

_ACTIVE = dict(zip(SPAN_CORPORA, (40_000, 2_000, 2_000), strict=True))  # characters
_TEACHER = dict(zip(SPAN_CORPORA, (50_000, 5_000, 5_000), strict=True))
_SEEDS, _DOCUMENTS = range(3), 200


def gold(name: str, part: str) -> list[Document]:
    return [replace(one, state=State.DONE) for one in spanloom.read(corpus(f"{name}/{part}.jsonl"))]


def f1(model: TrainedModel, test: Sequence[Document]) -> float:
    model.encode_ahead(test)
    return total(test, (one.suggestions for one in model.predict(one.blank() for one in test))).f1


def with_all_data(
    setups: Sequence[Setup], train: Sequence[Document], test: Sequence[Document]
) -> dict[str, float]:
    scores, seconds, sure = [], [], Counter[bool]()
    for setup in setups:
        began = time.perf_counter()
        model = TrainedModel.train("crf", setup, train, Replay(train, setup).texts(SAMPLE))
        seconds.append(time.perf_counter() - began)
        scores.append(f1(model, test))
        for document, found in zip(test, model.tag(one.text for one in test), strict=True):
            sure.update(one.span in document.spans for one in found if round(10 * (one.confidence or 0)) == 9)
    return {
        "f1, all data": mean(scores),
        "seconds to train, once encoded": min(seconds),
        "right at 0.9": 100 * sure[True] / sure.total(),
        "suggestions at 0.9": sure.total() / len(setups),
    }


def from_few(
    name: str, setup: Setup, train: Sequence[Document], test: Sequence[Document]
) -> dict[str, float]:
    labelled = next(portions(random.Random(setup.seed).sample(train, len(train)), _TEACHER[name]))
    texts = Replay(train, setup).texts(SAMPLE)
    model = TrainedModel.train("crf", setup, labelled, texts)
    figures = {
        "f1, active order": simulate(train, test, setup, [_ACTIVE[name]]).f1[_ACTIVE[name]],
        "corrections": simulate(train, test[:1], setup, documents=_DOCUMENTS, order=Order.FILE).corrections,
        "f1, random characters": f1(model, test),
    }
    return figures | ({"f1, fast": f1(distil(model, labelled, texts), test)} if setup.encoder else {})


def span_figures(name: str) -> dict[str, object]:
    train, test, language = gold(name, "train"), gold(name, "test"), Language(name[:2])
    labels = tuple(sorted({span.label for one in train for span in one.spans}))
    figures: dict[str, object] = {}
    for kind, encoder in ("encoder", fetch(DEFAULTS[language].source)), ("plain", None):
        setups = [Setup(language, labels=labels, seed=seed, encoder=encoder) for seed in _SEEDS]
        runs = [from_few(name, setup, train, test) for setup in setups]
        own = with_all_data(setups, train, test) | {key: mean(run[key] for run in runs) for key in runs[0]}
        if name == "zh-wiki" and (examples := load_preset("names").examples):
            taught = spanloom.read(examples, format="yedda")
            own["f1, names preset"] = mean(
                f1(TrainedModel.train("crf", setup, taught), test) for setup in setups
            )
        figures[kind] = {key: round(value, 2) for key, value in own.items()}
    return figures


def measure() -> dict[str, object]:
    return {name: span_figures(name) for name in SPAN_CORPORA}
