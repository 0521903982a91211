"""Words and parts of speech with each language's default encoder, beside the plain CRF."""

import spanloom
from benchmarks.encoder import f1
from benchmarks.support import corpus
from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.encoders.fetching import fetch
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import Language, Setup, Task


def figures(name: str) -> dict[str, float]:
    """On a treebank's own words, F1 is the accuracy of the tags."""
    task, suffix = (Task.SEGMENT, "txt") if name == "zh-words" else (Task.POS, "conllu")
    train, test = (spanloom.read(corpus(f"{name}/{part}.{suffix}"), task=task) for part in ("train", "test"))
    language, labels = Language(name[:2]), tuple(sorted({span.label for one in train for span in one.spans}))
    texts, found = [one.text for one in train], {}
    for kind, encoder in ("encoder", fetch(DEFAULTS[language].source)), ("plain", None):
        model = TrainedModel.train("crf", Setup(language, task, labels, encoder=encoder), train, texts)
        found[kind] = round(f1(model, test), 2)
    return found


def measure() -> dict[str, object]:
    return {name: figures(name) for name in ("zh-words", "vi-pos", "zh-pos", "fa-pos", "en-pos")}
