"""Finding labels that are probably wrong, missing or superfluous.

Two witnesses are heard on each: a model that never trained on the document or on a repeat of it, and
how the same text was labelled elsewhere, above all in like contexts. Their log odds are added.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.hyperparameters import AUDIT
from spanloom.core.learning.audit.concordance import UNMARKED, Concordance
from spanloom.core.learning.audit.suspects import MistakeKind, Suspect
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.models import DEFAULT_MODEL
from spanloom.core.models.base import Prediction
from spanloom.core.models.decoding.tagset import Candidates, Tagset
from spanloom.core.models.structured import flat
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import Setup, Task
from spanloom.core.text.repeats import folds
from spanloom.core.text.spans import Span, overlapping

_FOLDS = 3


def audit(documents: Sequence[Document], setup: Setup, progress: Progress = silent) -> list[Suspect]:
    """The most suspect first."""
    opinions = _second_opinions(documents, replace(setup, template=None), part(progress, 0, 0.9))
    batch, tagset = Batch.of(documents, Task.SPANS), Tagset(setup.task, setup.labels)
    proposed = [(at, one.span) for at, opinion in enumerate(opinions) for one in opinion.suggestions]
    concordance = Concordance(batch, tagset.spans(batch), _as_tokens(proposed, batch, tagset))
    usual = [
        (at, one.span)
        for at, own in enumerate(
            tagset.placed(replace(batch, documents=[one.blank() for one in documents]), concordance.usual())
        )
        for one in own
    ]
    suspects = list(_disagreements(documents, opinions, dict.fromkeys(proposed + usual), setup.task))
    if not suspects:
        return []
    probabilities = [
        {one.span: one.confidence or 0 for one in (*own.suggestions, *own.alternatives)} for own in opinions
    ]

    def evidence(side: list[Span | None]) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        """For one side of each disagreement, its probability and its like places. None is unmarked."""
        placed = [(one.document, span or one.place) for one, span in zip(suspects, side, strict=True)]
        probability = np.array(
            [probabilities[at].get(span, AUDIT.unlisted_probability) for at, span in placed]
        ).clip(0.002, 0.998)
        asked, unmarked = _as_tokens(placed, batch, tagset), np.array([not one for one in side])
        asked.labels[unmarked] = UNMARKED
        return np.where(unmarked, 1 - probability, probability), concordance.count_alike(asked)

    (old_probability, old), (new_probability, new) = (
        evidence([one.marked for one in suspects]),
        evidence([one.proposal for one in suspects]),
    )
    odds = np.log(new_probability / (1 - new_probability)) - np.log(
        old_probability.clip(AUDIT.unlisted_probability) / AUDIT.unlisted_probability
    )
    by_context = np.log((new + AUDIT.smoothing) / (old + AUDIT.smoothing)).clip(max=AUDIT.max_log_odds)
    odds += by_context @ np.array(AUDIT.contexts)
    odds += AUDIT.wrong_label_bonus * np.array([one.kind is MistakeKind.LABEL for one in suspects])
    ranked: dict[tuple[int, Span], Suspect] = {}
    for at in np.argsort(-odds, kind="stable")[: (odds > 0).sum()].tolist():
        one = replace(suspects[at], odds=float(odds[at]), support=int(new[at, 0]))
        ranked.setdefault((one.document, one.place), one)
    return list(ranked.values())


def _second_opinions(documents: Sequence[Document], setup: Setup, progress: Progress) -> list[Prediction]:
    texts, found = [document.text for document in documents], dict[int, Prediction]()
    fold_of = folds(texts, _FOLDS, setup.seed) if documents else np.zeros(0, np.int64)
    if len({fold for fold, document in zip(fold_of.tolist(), documents, strict=True) if document.spans}) < 2:
        raise UserError("There is too little to compare. Label and confirm more documents first.")
    for fold in np.unique(fold_of).tolist():
        held, rest = np.flatnonzero(fold_of == fold).tolist(), np.flatnonzero(fold_of != fold).tolist()
        step = part(progress, fold / _FOLDS, (fold + 1) / _FOLDS)
        tagger = TrainedModel.train(DEFAULT_MODEL, flat(setup), [documents[at] for at in rest], texts, step)
        found.update(zip(held, tagger.predict(documents[at].blank() for at in held), strict=True))
    return [found[at] for at in range(len(documents))]


def _disagreements(
    documents: Sequence[Document],
    opinions: Sequence[Prediction],
    proposed: dict[tuple[int, Span], None],
    task: Task,
) -> Iterator[Suspect]:
    for at, proposal in proposed:
        spans = documents[at].spans
        under = [spans[index] for index in overlapping(spans, proposal.start, proposal.end)]
        if under != [proposal] and proposal.label not in documents[at].unknown_labels:
            yield Suspect(at, max(under, key=lambda one: one.end - one.start, default=None), proposal)
    for at, (document, opinion) in enumerate(zip(documents, opinions, strict=True)):
        for span in document.spans:
            if task is Task.SPANS and not overlapping(opinion.suggestions, span.start, span.end):
                yield Suspect(at, span, None)


def _as_tokens(placed: Sequence[tuple[int, Span]], batch: Batch, tagset: Tagset) -> Candidates:
    number = {label: index for index, label in enumerate(tagset.labels)}
    rows = np.array([(at, one.start, one.end, number[one.label]) for at, one in placed], np.int64).reshape(
        -1, 4
    )
    origins = batch.origins[rows[:, 0]]
    return Candidates(*batch.covered(origins + rows[:, 1], origins + rows[:, 2]), rows[:, 3], None)
