"""The table of models. Each is imported only when it is used, so the window can list them all."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task

if TYPE_CHECKING:
    from spanloom.core.models.base import Model

DEFAULT_MODEL = "crf"


@dataclass(frozen=True, slots=True)
class ModelKind:
    title: Message
    location: str
    tasks: tuple[Task, ...]
    summary: Message
    needs_labels: bool = True
    takes_template: bool = False

    def load(self) -> "type[Model]":
        model: type[Model] = resolve_name(f"{__name__}.{self.location}")
        return model


_ALL, _LABELS, _WORDS = tuple(Task), (Task.SPANS, Task.POS), (Task.SEGMENT,)

MODELS = {
    "crf": ModelKind(
        Message("Live CRF"),
        "crf.online:Crf",
        _ALL,
        Message("CRF that learns from each document as you confirm it"),
        takes_template=True,
    ),
    "crfsuite": ModelKind(
        Message("CRFsuite"),
        "crf.crfsuite:Crfsuite",
        _ALL,
        Message("The same CRF, fitted exactly by CRFsuite"),
        takes_template=True,
    ),
    "hmm": ModelKind(
        Message("Trigram HMM"), "hmm.tnt:Tnt", _ALL, Message("Second-order hidden Markov model (TnT)")
    ),
    "hmm-bigram": ModelKind(
        Message("Bigram HMM"), "hmm.bigram:BigramHmm", _ALL, Message("First-order hidden Markov model")
    ),
    "memm": ModelKind(
        Message("Maximum entropy"), "crf.memm:Memm", _ALL, Message("Maximum-entropy Markov model")
    ),
    "rules": ModelKind(
        Message("Rules"),
        "rules.rule_based:Rules",
        _LABELS,
        Message("The project's dictionaries and patterns"),
        False,
    ),
    "brill": ModelKind(
        Message("Brill tagger"),
        "rules.brill:Brill",
        _LABELS,
        Message("Most frequent tag, then learned corrections"),
    ),
    "forward-match": ModelKind(
        Message("Forward matching"),
        "dictionary.maximum_matching:ForwardMatch",
        _WORDS,
        Message("Longest word from the left"),
        False,
    ),
    "backward-match": ModelKind(
        Message("Backward matching"),
        "dictionary.maximum_matching:BackwardMatch",
        _WORDS,
        Message("Longest word from the right"),
        False,
    ),
    "unigram": ModelKind(
        Message("Word unigrams"),
        "dictionary.word_graph:Unigram",
        _WORDS,
        Message("Most probable words"),
        False,
    ),
    "bigram": ModelKind(
        Message("Word bigrams"),
        "dictionary.word_graph:Bigram",
        _WORDS,
        Message("Most probable pairs of words"),
        False,
    ),
    "char-trigram": ModelKind(
        Message("Character trigrams"),
        "hmm.char_trigram:CharTrigram",
        _WORDS,
        Message("Trigrams of tagged characters"),
    ),
}


def models_for(task: Task) -> list[str]:
    return [name for name, kind in MODELS.items() if task in kind.tasks]


def model_kind(name: str, task: Task) -> ModelKind:
    if name not in models_for(task):
        raise UserError(
            "There is no model “{name}” for the task {task}. Choose one of: {choices}.",
            name=name,
            task=task.value,
            choices=", ".join(models_for(task)),
        )
    return MODELS[name]
