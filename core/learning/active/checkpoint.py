"""A model trained from scratch or from an inherited one, with the record of what it learned."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, Self

from spanloom.core.document import Document
from spanloom.core.encoders.catalogue import is_here
from spanloom.core.hyperparameters import ARBITRATION, DECODING, LIVE
from spanloom.core.learning.active.evidence import Trial
from spanloom.core.learning.active.inherited import Inherited
from spanloom.core.messages import Progress, part, silent
from spanloom.core.models import MODELS, archive
from spanloom.core.models.base import Prediction
from spanloom.core.models.structured import flat
from spanloom.core.models.trained import TrainedModel, options_for
from spanloom.core.setup import GONE, Setup, Task
from spanloom.core.text.repeats import folds
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Structure

SAMPLE = 1_500_000
"""Characters of a corpus's text that a model may learn from without labels."""


class Version(NamedTuple):
    """What a done document teaches."""

    spans: tuple[Span, ...]
    labels: frozenset[str]  # those that it has answered for
    structure: frozenset[int] = frozenset()  # a checksum of each link and of each question answered

    @classmethod
    def of(cls, document: Document, setup: Setup) -> Self:
        labels = frozenset(setup.labels) - document.unknown_labels
        return cls(document.all_spans, labels, _checksums(document.structure, setup))

    def is_within(self, later: "Version") -> bool:
        return set(self.spans) <= set(later.spans) and self.structure <= later.structure


@dataclass(frozen=True, slots=True)
class TrainingRecord:
    """All is by the documents' ids."""

    learned: Mapping[int, Version]
    trials: Mapping[int, Trial] = field(default_factory=dict)
    corpus_size: int = 0  # documents, done or waiting, whose text it could learn from
    inherited: Inherited | None = None  # what it had learned in another project

    @property
    def documents(self) -> int:
        return len(self.learned) + (self.inherited.documents if self.inherited else 0)

    def to_bytes(self) -> bytes:
        sets = list({version.labels for version in self.learned.values()})
        learned = [
            (id, one.spans, sets.index(one.labels), *sorted(one.structure))
            for id, one in self.learned.items()
        ]
        saved = [list(map(sorted, sets)), learned, list(self.trials.items()), self.corpus_size]
        if self.inherited:
            saved.append(self.inherited.to_json())
        return zlib.compress(json.dumps(saved, separators=(",", ":")).encode(), 1)

    @classmethod
    def from_bytes(cls, data: bytes, names: Mapping[str, str | None]) -> Self:
        """With the labels under the new `names`, as in `TrainedModel.renamed`."""
        sets, learned, trials, corpus_size, *more = json.loads(zlib.decompress(data))
        renamed = ([names.get(label, label) or GONE for label in labels] for labels in sets)
        sets = [frozenset(label for label in labels if not label.startswith(GONE)) for labels in renamed]

        def spans(saved: Sequence[tuple[int, int, str]]) -> tuple[Span, ...]:
            return tuple([Span(start, end, names.get(label, label) or GONE) for start, end, label in saved])

        versions = {
            id: Version(spans(own), sets[number], frozenset(structure))
            for id, own, number, *structure in learned
        }
        inherited = Inherited.from_json(more[0], names) if more else None
        return cls(versions, {id: spans(own) for id, own in trials}, corpus_size, inherited)


@dataclass(frozen=True, slots=True, eq=False)
class Checkpoint:
    """Its model stays in saved form, since live learning must be able to start from it again."""

    data: bytes
    record: TrainingRecord
    names: Mapping[str, str | None] = field(default_factory=dict)  # today's, for the model's labels

    @classmethod
    def train(
        cls,
        name: str,
        setup: Setup,
        done: Mapping[int, Document],
        texts: Sequence[str],
        corpus_size: int,
        examples: Sequence[Document] = (),
        progress: Progress = silent,
    ) -> Self:
        """`done` has the newest last. The model does not depend on that order. `crf` may have none."""
        setup, documents = options_for(name, setup), [done[id] for id in sorted(done)]
        contested = setup.task is Task.SPANS and MODELS[name].needs_labels and setup.rules
        share = 0.5 if contested else 1
        model = TrainedModel.start(
            name, setup, [*documents, *still_needed(examples, documents)], texts, part(progress, 0, share)
        )

        def fit(ids: Sequence[int], progress: Progress) -> TrainedModel | None:
            some = [done[id] for id in ids]
            if not any(document.spans for document in some):
                return None
            return TrainedModel.start(name, flat(setup), some, texts, progress)

        trials = _trials(fit, setup, done, part(progress, share, 1)) if contested else {}
        learned = {id: Version.of(document, setup) for id, document in done.items()}
        return cls(model.to_bytes(), TrainingRecord(learned, trials, corpus_size))

    def resumed(
        self, setup: Setup, done: Mapping[int, Document], texts: Sequence[str], progress: Progress = silent
    ) -> "Checkpoint":
        """This inherited model, trained on over the done documents. Itself, if it can learn nothing."""
        inherited = self.record.inherited
        assert inherited
        if not done or not self.model().updatable:
            return self

        def fit(ids: Sequence[int], progress: Progress) -> TrainedModel:
            model = self.model()
            if ids:
                unseen = [done[id] for id in ids if id not in inherited.repeats]
                model.resume(
                    setup, unseen, [done[id] for id in ids if id in inherited.repeats], texts, progress
                )
            return model

        contested = setup.task is Task.SPANS and setup.rules
        share = 0.5 if contested else 1
        model = fit(sorted(done), part(progress, 0, share))
        trials = _trials(fit, setup, done, part(progress, share, 1)) if contested else {}
        fair = {id: trial for id, trial in trials.items() if id not in inherited.repeats}
        learned = {id: Version.of(document, setup) for id, document in done.items()}
        return Checkpoint(model.to_bytes(), TrainingRecord(learned, fair, inherited=inherited))

    def runs_here(self) -> bool:
        """Not if it needs an encoder that this machine lacks, as a project from someone else may."""
        encoder = archive.encoder_of(self.data)
        return not encoder or is_here(encoder)

    def model(self) -> TrainedModel:
        return TrainedModel.from_bytes(self.data).renamed(self.names)


def still_needed(examples: Sequence[Document], done: Sequence[Document]) -> Sequence[Document]:
    """A preset's examples give way to the user's own documents, whose guidelines may well differ."""
    left = 1 - sum(len(document.text) for document in done) / LIVE.characters_to_replace_examples
    return examples[: max(round(left * len(examples)), 0)]


def newest(done: Mapping[int, Document], characters: int) -> list[int]:
    """The last of the documents, up to about that much text."""
    found = []
    for id in reversed(list(done)):
        if characters <= 0:
            break
        found.append(id)
        characters -= len(done[id].text)
    return found


def as_trial(prediction: Prediction) -> Trial:
    return tuple(one.span for one in prediction.suggestions if (one.confidence or 1) >= DECODING.suggestion)


def _checksums(structure: Structure, setup: Setup) -> frozenset[int]:
    """They hold no name of a label or a relation, so that a rename leaves a document learned."""
    if not setup.questions:
        return frozenset()
    keys = {one.name: one.identity for one in setup.relations}
    pairs = ((head, tail, CHAIN) for chain in structure.chains for tail, head in pairwise(chain))
    links = (
        f"{head[:2]} {tail[:2]} {keys.get(name, name)}" for head, tail, name in (*structure.relations, *pairs)
    )
    questions = (keys.get(name, name) for name in structure.answered)
    return frozenset(zlib.crc32(fact.encode()) for fact in (*links, *questions))


def _trials(
    fit: Callable[[Sequence[int], Progress], TrainedModel | None],
    setup: Setup,
    done: Mapping[int, Document],
    progress: Progress,
) -> dict[int, Trial]:
    """By cross-validation, for the documents that will be heard as evidence."""
    ruled = {rule.label for rule in setup.rules}
    wanted = {id for id in newest(done, ARBITRATION.evidence_characters) if ruled - done[id].unknown_labels}
    if not wanted:
        return {}
    ids, trials = sorted(newest(done, ARBITRATION.trial_characters)), dict[int, Trial]()
    fold_of = dict(zip(ids, folds([done[id].text for id in ids], ARBITRATION.folds, setup.seed), strict=True))
    for fold in range(ARBITRATION.folds):
        held = [id for id in ids if fold_of[id] == fold and id in wanted]
        step = part(progress, fold / ARBITRATION.folds, (fold + 1) / ARBITRATION.folds)
        if held and (model := fit([id for id in ids if fold_of[id] != fold], step)):
            predictions = model.predict(done[id].blank() for id in held)
            trials.update(zip(held, map(as_trial, predictions), strict=True))
    return trials
