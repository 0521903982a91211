"""Finding labels that are probably wrong, missing or superfluous.

Two witnesses are heard on each: a model that never trained on the document or on a repeat of it, and
how the same text was labelled elsewhere, above all in like contexts. Their log odds are added.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from core.document import Document
from core.features.batch import Batch
from core.learning.precedents import UNMARKED, Concordance
from core.learning.suspects import Kind, Suspect
from core.messages import Progress, UserError, part, silent
from core.models import DEFAULT_MODEL
from core.models.base import Prediction
from core.models.tagger import Tagger
from core.models.tagset import Candidates, Tagset
from core.setup import Setup, Task
from core.text.repeats import folds
from core.text.spans import Span, overlapping

_FOLDS = 3
_WEIGHTS = np.array([0.6, 0.3, 0.3, 0.3, 0.3])  # of the precedents in each of their contexts
_CONVINCED = 5  # the log odds beyond which more precedents prove nothing more
_TASTE = 2  # whether and how far to mark is more often a matter of taste than which label to give
_UNLISTED = 0.03  # the chance of a span that the model did not think worth listing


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
    chances = [
        {one.span: one.confidence or 0 for one in (*own.suggestions, *own.alternatives)} for own in opinions
    ]

    def support(side: list[Span | None]) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        """For one side of each disagreement, the model's chance and the precedents. None is unmarked text."""
        placed = [(one.document, span or one.place) for one, span in zip(suspects, side, strict=True)]
        chance = np.array([chances[at].get(span, _UNLISTED) for at, span in placed]).clip(0.002, 0.998)
        asked, unmarked = _as_tokens(placed, batch, tagset), np.array([not one for one in side])
        asked.labels[unmarked] = UNMARKED
        return np.where(unmarked, 1 - chance, chance), concordance.precedents(asked)

    (old_chance, old), (new_chance, new) = (
        support([one.marked for one in suspects]),
        support([one.proposal for one in suspects]),
    )
    odds = np.log(new_chance / (1 - new_chance)) - np.log(old_chance.clip(_UNLISTED) / _UNLISTED)
    odds += np.log((new + 0.3) / (old + 0.3)).clip(max=_CONVINCED) @ _WEIGHTS
    odds += _TASTE * np.array([one.kind is Kind.LABEL for one in suspects])
    ranked: dict[tuple[int, Span], Suspect] = {}
    for at in np.argsort(-odds, kind="stable")[: (odds > 0).sum()].tolist():
        one = replace(suspects[at], odds=float(odds[at]), precedents=int(new[at, 0]))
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
        tagger = Tagger.train(DEFAULT_MODEL, setup, [documents[at] for at in rest], texts, step)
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
