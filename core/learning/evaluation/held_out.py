"""Scoring a model on documents that it has not seen. Each split is trained afresh."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from spanloom.core.document import Document
from spanloom.core.learning.evaluation.agreement import token_tags
from spanloom.core.learning.evaluation.results import NONE, Evaluation, Example, LearningCurve
from spanloom.core.learning.evaluation.scores import Counts, by_label, by_question, judged
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.models.base import Prediction
from spanloom.core.models.structured import flat
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import Setup, Task
from spanloom.core.text.repeats import folds, hold_out, repeating
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import INNER, SuggestedStructure
from spanloom.core.text.tokens import join_tokens

Split = tuple[Sequence[Document], Sequence[Document]]  # to train on, and to score on

_HELD_OUT = 0.2
_EXAMPLES = 50


def splits(done: Sequence[Document], count: int | None, seed: int) -> list[Split]:
    """That many folds, or with None one hold-out of a fifth. Repeats stay on one side."""
    texts = [document.text for document in done]
    if len(done) < (count or 2):
        raise _too_few(count)
    masks = (
        [hold_out(texts, _HELD_OUT, seed)]
        if count is None
        else folds(texts, count, seed) == np.arange(count)[:, None]
    )
    if not all(mask.any() and not mask.all() for mask in masks):
        raise _too_few(count)
    return [(list(compress(done, ~mask)), list(compress(done, mask))) for mask in masks]


def evaluate(
    model: str, setup: Setup, parts: Sequence[Split], texts: Sequence[str], progress: Progress = silent
) -> Evaluation:
    result = Evaluation(model)
    for number, (train, test) in enumerate(parts):
        others = list(compress(texts, ~repeating(texts, [one.text for one in test])))
        began = time.perf_counter()
        step = part(progress, number / len(parts), (number + 1) / len(parts))
        tagger = TrainedModel.train(model, setup, train, others, step)
        trained = time.perf_counter()
        predictions = tagger.predict_all([document.blank() for document in test])
        result.train_seconds += trained - began
        result.tag_seconds += time.perf_counter() - trained
        found = [
            replace(gold, spans=tuple(sorted(judged(gold, prediction.suggestions))))
            for gold, prediction in zip(test, predictions, strict=True)
        ]
        for gold, guess in zip(test, found, strict=True):
            _count_spans(result, gold, guess)
        _count_words(result, train, test, found, setup.task)
        if tagger.structure:
            for gold, prediction in zip(test, predictions, strict=True):
                _count_structure(result, gold, prediction, tagger)
    return result


def learning_curve(
    model: str, setup: Setup, split: Split, texts: Sequence[str], progress: Progress = silent
) -> LearningCurve:
    """F1 by the number of training documents, doubling up to all of them."""
    train = [split[0][at] for at in np.random.default_rng(setup.seed).permutation(len(split[0]))]
    sizes = sorted({max(round(len(train) / 2**halvings), 1) for halvings in range(6)})
    points = [
        (
            size,
            evaluate(
                model,
                flat(setup),
                [(train[:size], split[1])],
                texts,
                part(progress, size / 2 / len(train), size / len(train)),
            ).overall.f1,
        )
        for size in sizes
        if any(document.spans for document in train[:size])
    ]
    return LearningCurve(points, sum(len(document.spans) for document in split[1]))


def _count_spans(result: Evaluation, gold: Document, guess: Document) -> None:
    for label, counts in by_label(gold, guess.spans).items():
        result.labels[label] = result.labels.get(label, Counts()) + counts
    right, found = ({(span.start, span.end): span.label for span in one.spans} for one in (gold, guess))
    for start, end in sorted(right.keys() | found.keys()):
        cell = right.get((start, end), NONE), found.get((start, end), NONE)
        result.confusion[cell] += 1
        if result.confusion[cell] <= _EXAMPLES:
            text, span = gold.text, Span(start, end, cell[0] or cell[1])
            example = Example(
                gold.uuid, span, text[max(start - 80, 0) : start], text[start:end], text[end : end + 80]
            )
            result.examples[cell].append(example)


def _count_structure(result: Evaluation, gold: Document, prediction: Prediction, model: TrainedModel) -> None:
    given = SuggestedStructure(links=model.link(gold))
    for question, counts in by_question(gold, prediction.suggestions, prediction.structure).items():
        if question in model.setup.questions:
            result.structure[question] = result.structure.get(question, Counts()) + counts
    for question, counts in by_question(gold, (), given).items():
        if question in model.setup.questions - {INNER}:
            result.spans_given[question] = result.spans_given.get(question, Counts()) + counts


def _count_words(
    result: Evaluation,
    train: Sequence[Document],
    test: Sequence[Document],
    found: Sequence[Document],
    task: Task,
) -> None:
    pairs = list(zip(test, found, strict=True))
    if task is Task.SPANS:
        words, tags = token_tags(pairs, list(result.labels), task)
        right = tagged = (tags[0] == tags[1]).tolist()
        text, _, tokens = join_tokens([one.blank() for one in train], task)
        vocabulary = set(tokens.words(text))
    else:
        words, vocabulary = list(_words(test)), set(_words(train))
        right = tagged = [
            span in spans for gold, guess in pairs for spans in [set(guess.spans)] for span in gold.spans
        ]
    if task is Task.SEGMENT:  # a character's B, M, E or S is right if the edges on both its sides are
        same = np.equal(*token_tags(pairs, list(result.labels), task)[1])
        tagged = (same & np.roll(same, -1)).tolist()
    counts = Counter(zip((word in vocabulary for word in words), right, strict=True))
    result.tags += Counts(sum(tagged), len(tagged), len(tagged))
    result.known += Counts(counts[True, True], 0, counts[True, True] + counts[True, False])
    result.unknown += Counts(counts[False, True], 0, counts[False, True] + counts[False, False])


def _words(documents: Iterable[Document]) -> Iterable[str]:
    return (one.text[span.start : span.end] for one in documents for span in one.spans)


def _too_few(count: int | None) -> UserError:
    return UserError(
        "This needs {count} or more different done documents. Confirm some more.", count=count or 2
    )
