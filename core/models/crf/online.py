"""The default model: a CRF trained online, so that it carries on from its last weights."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

import numpy as np

from spanloom.core.compiled import padded
from spanloom.core.document import Document
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.features.batch import Batch
from spanloom.core.features.extractor import Extractor
from spanloom.core.features.templated import Templated
from spanloom.core.hyperparameters import CRF, DECODING, ENCODER, LIVE
from spanloom.core.messages import Progress, part
from spanloom.core.models.base import Prediction, Saved
from spanloom.core.models.crf.adagrad import Hyperparameters, Parameters, TrainingBatch, adagrad
from spanloom.core.models.crf.dense import DenseLayer, Vectors
from spanloom.core.models.crf.linear_chain import LinearChain
from spanloom.core.models.decoding.calibration import Calibration, set_aside
from spanloom.core.models.decoding.tagset import Tagset
from spanloom.core.models.decoding.trellis import Floats, make_trellis
from spanloom.core.models.memory import require_memory
from spanloom.core.setup import Setup, Task
from spanloom.core.text.pieces import pieces, portions
from spanloom.core.text.tokens import Offsets

_EXACT = Hyperparameters(rate=0.5, dropout=0.0, margin=0.0, min_gradient=0.0005)  # CRF++'s own objective
_STAGES = 20  # of training, between which the rate falls and progress is reported
_MOST_WEIGHTS = 2**27  # beyond these, live learning adds no features until the next retrain


class Crf(LinearChain):
    def __init__(self, setup: Setup, features: Extractor | Templated, scheme: str) -> None:
        super().__init__(setup, features, scheme)
        self.squares, self.transition_squares = np.zeros(1, np.float32), self.transitions + 1
        self.calibration = Calibration()
        self.tuned = ENCODER.with_few if setup.encoder else CRF
        self.sharpness = 1.0
        self.threshold = ENCODER.suggestion if setup.encoder else DECODING.suggestion
        self.dense: DenseLayer | None = None
        self._random = np.random.default_rng(setup.seed)

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        crf = cls.blank(setup, done, texts, ends=True)
        held, rest = set_aside([done[at] for at in crf._random.permutation(len(done))], setup.seed)
        shuffled = [*held, *rest]
        if setup.encoder:
            encoder, own = (
                open_encoder(setup.encoder),
                [piece.text for one in shuffled for _, piece in pieces(one)],
            )
            encoder.encode_ahead(own, part(progress, 0, 0.7))
            sample = (Document(text[: ENCODER.sample_characters // 4]) for text in (*own, *texts))
            sampled = [one.text for one in next(portions(sample, ENCODER.sample_characters), [])]
            crf.dense, progress = (
                DenseLayer.blank(encoder, sampled, crf.weights.shape[1]),
                part(progress, 0.7, 1),
            )
        training = crf.select_features(shuffled, part(progress, 0.1, 0.3)) if done else None
        if training and len(training.rows) > ENCODER.few_tokens:
            crf.tuned = CRF
        crf.sharpness = 1.0 if setup.template else crf.tuned.sharpness
        crf.squares = np.full(len(crf.weights), CRF.first_squared_gradient, np.float32)
        crf._set_priors()
        if training and len(training.rows):
            if setup.template:
                crf._fit_template(training, part(progress, 0.3, 1))
            else:
                held_tokens = len(Batch.of(held, setup.task))
                crf._fit(
                    training,
                    crf._vectors(shuffled, training),
                    int(training.bounds.searchsorted(held_tokens)),
                    part(progress, 0.3, 1),
                )
            crf.name_strongest(shuffled)
        crf._round_weights()
        return crf

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        if self.setup.template:
            return super().predict(documents)
        batch = Batch.of(documents, self.setup.task)
        scores = self.scores(self.index.find(self.features.keys(batch)))
        if self.dense:
            scores += self.outer_scores(batch)
        scores *= self.sharpness
        if self.setup.task is not Task.SPANS:
            return self.lattice(self.sharpness).predict(batch, scores, self.calibration.correct)
        return self.lattice(self.sharpness).predict(
            batch, scores, partial(self.calibration.choose, threshold=self.threshold)
        )

    def outer_scores(self, batch: Batch) -> Floats:
        """A document at a time, since the rounding of a matrix product depends on its shape."""
        if not self.dense:
            return super().outer_scores(batch)
        vectors = np.split(self.dense.vectors(batch), batch.bounds[1:-1])
        return np.concatenate([self.dense.scores(own) for own in vectors])

    def follow(self, setup: Setup) -> None:
        old, self.setup = len(self.tagset), setup
        self.tagset = Tagset(setup.task, setup.labels, self.tagset.ends)
        if added := len(self.tagset) - old:
            self.weights = _grown(self.weights, (len(self.weights), padded(len(self.tagset))), 0)
            self.transitions = _grown(self.transitions, (old + added,) * 2, 0)
            self.transition_squares = _grown(self.transition_squares, self.transitions.shape, 1)
            self.start_scores = _grown(self.start_scores, (old + added,), 0)
            if self.dense:
                self.dense.widen(self.weights.shape[1])
        if isinstance(self.features, Extractor):
            self.features.setup = setup
        self._set_priors()

    def update(self, document: Document, replayed: Sequence[Document], unseen: bool) -> None:
        self.step([document], replayed, unseen)

    def step(self, documents: Sequence[Document], replayed: Sequence[Document], unseen: bool) -> None:
        grow = self.weights.size < _MOST_WEIGHTS
        new = len(self.training_batch(documents, grow).bounds) - 1
        training = self.training_batch([*documents, *replayed], grow)
        vectors = self._vectors([*documents, *replayed], training)
        self._make_room()
        if unseen:
            self._calibrate(training, vectors, new)
        order = np.r_[np.arange(new).repeat(LIVE.new_visits), np.arange(new, len(training.bounds) - 1)]
        order = order.repeat(np.clip(LIVE.min_tokens // max(len(training.rows), 1), 1, self.tuned.max_passes))
        self._adagrad(training, vectors, self._random.permutation(order), self.tuned.rate)

    def resume(self, unseen: Sequence[Document], seen: Sequence[Document], progress: Progress) -> None:
        """AdaGrad's sums carry on too, so the weights that many earlier documents have set move least."""
        held, rest = set_aside(unseen, self.setup.seed)
        documents = [*held, *rest, *seen]
        training = self.training_batch(documents, self.weights.size < _MOST_WEIGHTS)
        self._make_room()
        if len(training.rows):
            held_sequences = int(training.bounds.searchsorted(len(Batch.of(held, self.setup.task))))
            self._fit(training, self._vectors(documents, training), held_sequences, progress)
        self._round_weights()

    def save(self) -> dict[str, Any]:
        """Weights go at half precision, unless that would change them, as it would after an update."""
        saved = super().save()
        if self.dense:
            saved |= self.dense.save()
        halved = saved["weights"].astype(np.float16)
        return saved | {
            "weights": halved if np.array_equal(halved, saved["weights"]) else saved["weights"],
            "few": self.tuned is not CRF,
            "sharpness": self.sharpness,
            "squares": self.squares[: len(self.index)],
            "move_squares": self.transition_squares,
            "calibration": self.calibration.records,
        }

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        crf = super().load(setup, saved)
        crf.squares = np.array(saved["squares"], np.float32).reshape(len(crf.weights))
        crf.transition_squares[:] = saved["move_squares"]
        crf.calibration = Calibration(saved["calibration"])
        crf.tuned = ENCODER.with_few if saved.get("few") else CRF
        crf.sharpness = saved.get("sharpness", 1.0)
        crf.dense = DenseLayer.load(open_encoder(setup.encoder), saved) if setup.encoder else None
        return crf

    def _fit(self, training: TrainingBatch, vectors: Vectors | None, held: int, progress: Progress) -> None:
        """Learn all but the first `held` sequences, calibrate on those, and then learn them too."""
        count, tokens = len(training.bounds) - 1, len(training.rows)
        tuned = self.tuned
        passes = int(np.clip(round(tuned.effort / tokens**0.5), tuned.min_passes, tuned.max_passes))
        rate = tuned.rate * max(1, 4.5 / passes)  # few passes need longer steps
        order = np.concatenate([held + self._random.permutation(count - held) for _ in range(passes)])
        stages = np.array_split(order, _STAGES)
        for stage, visits in enumerate(stages):
            stages_left = _STAGES - 1 - stage
            decay = min(1, 0.3 + stages_left / 17)  # level at first, and then straight down to 0.3
            self._adagrad(training, vectors, visits, rate * decay)
            progress(stage / len(stages))
        self._calibrate(training, vectors, held)
        order = np.r_[np.arange(held).repeat(passes), order[: 2 * held * passes]]
        self._adagrad(training, vectors, self._random.permutation(order), rate / 2)

    def _fit_template(self, training: TrainingBatch, progress: Progress) -> None:
        """Minimise CRF++'s objective, -log-likelihood + |w|² / 2C: the penalty takes one step a pass."""
        assert self.setup.template
        passes = 30
        for done in range(passes):
            rate = _EXACT.rate * (1 - done / passes)
            self.weights *= np.exp(-rate / self.setup.template.cost / np.sqrt(self.squares))[:, None]
            self.transitions *= np.exp(-rate / self.setup.template.cost / np.sqrt(self.transition_squares))
            self._adagrad(training, None, self._random.permutation(len(training.bounds) - 1), rate)
            progress(done / passes)

    def _adagrad(self, training: TrainingBatch, vectors: Vectors | None, order: Offsets, rate: float) -> None:
        hyper = Hyperparameters(rate, self.tuned.dropout, self.tuned.margin, self.tuned.min_gradient)
        if isinstance(self.features, Templated):
            hyper = _EXACT._replace(rate=rate)
            if not self.features.template.bigram:
                self.transition_squares[:] = 1e30  # so that the transitions' steps are nothing
        factors = self.lattice().factors
        factors[: len(self.transitions), : len(self.transitions)] = (
            np.exp(self.transitions) * self.tagset.transitions
        )
        model = Parameters(
            self.weights,
            self.squares,
            self.transitions,
            self.transition_squares,
            factors,
            self._tag_similarity(),
        )
        longest, width = int(np.diff(training.bounds).max(initial=0)), self.weights.shape[1]
        trellises = make_trellis(longest, width), make_trellis(longest, width)

        def descend(sequences: Offsets, outer: Floats) -> None:
            seed = int(self._random.integers(2**62))
            adagrad(model, training, sequences, hyper, 12 * self.beam, seed, *trellises, outer)

        if not self.dense or vectors is None:
            descend(order, self.weights[:0])
            return
        steps = np.diff(training.bounds)[order].cumsum() // ENCODER.step_tokens
        for sequences in np.split(order, np.flatnonzero(np.diff(steps)) + 1) if len(order) else ():
            own = np.concatenate(
                [vectors[training.bounds[one] : training.bounds[one + 1]] for one in sequences]
            )
            inputs = self.dense.with_dropout(own, self.tuned.dense_dropout, self._random)
            descend(sequences, outer := inputs @ self.dense.weights)
            self.dense.step(inputs, outer, self.tuned.dense_rate * rate)

    def _vectors(self, documents: Sequence[Document], training: TrainingBatch) -> Vectors | None:
        if not self.dense:
            return None
        require_memory(len(training.rows) * self.dense.encoder.width)
        vectors, done = np.empty((len(training.rows), self.dense.encoder.width), np.int8), 0
        for batch in self.batches(documents):
            vectors[done : done + len(batch)] = self.dense.vectors(batch)
            done += len(batch)
        return vectors

    def _tag_similarity(self) -> Floats:
        """As if each feature also had a weight for a whole label, and one for a place in any span."""
        label, size = self.tagset.label_of, len(self.tagset)
        tag_similarity = np.eye(size, padded(size), dtype=np.float32)
        if self.setup.task is Task.SPANS and not self.setup.template:
            place = np.where(label < 0, -1, (np.arange(size) - 1) % 4)
            same_label, same_place = label[:, None] == label, place[:, None] == place
            tag_similarity[:, :size] += (
                self.tuned.same_label * same_label + self.tuned.same_place * same_place
            )
            tag_similarity /= tag_similarity[0, 0]
        return tag_similarity

    def _calibrate(self, training: TrainingBatch, vectors: Vectors | None, count: int) -> None:
        """Check the confidences on the batch's first sequences, which the weights have not yet met."""
        if not count:
            return
        bounds, tagset = training.bounds[: count + 1], self.tagset
        mask_of = training.mask_of[: bounds[-1]]
        scores = self.scores(training.rows[: bounds[-1]])
        if self.dense and vectors is not None:
            scores += self.dense.scores(vectors[: bounds[-1]])
        found = self.lattice(self.sharpness).decode(bounds, scores * self.sharpness).spans
        # A token whose tag is open cannot judge a span that it would allow to begin there.
        known, first_mask = mask_of < len(tagset), mask_of[found.firsts, None]
        allowed = (training.bans[first_mask, tagset.by_place[found.labels]] == 0).any(axis=1)
        filler = 0 if self.setup.task is Task.SPANS else tagset.by_place[0, 3]
        gold = tagset.decode(np.where(known, mask_of, filler))
        self.calibration.observe(found.where(known[found.firsts] | ~allowed), gold)

    def _set_priors(self) -> None:
        """Rules and the dictionary are believed until documents say otherwise."""
        if isinstance(self.features, Extractor):
            keys, tags = self.features.priors(self.tagset.labels, self.tagset.by_place)
            rows = self.index.add(keys)
            self._make_room()
            unmet = ~self.weights[rows].any(axis=1)
            prior = CRF.dictionary_prior if self.setup.task is Task.SEGMENT else CRF.rule_prior
            self.weights[rows[unmet], tags[unmet]] = prior

    def _round_weights(self) -> None:
        if not self.setup.template:  # whose weights keep their digits for CRF++
            self.weights[:] = self.weights.astype(np.float16)  # they are nearly all of a saved model's size

    def _make_room(self) -> None:
        if len(self.index) > len(self.weights):
            rows = len(self.index) + len(self.index) // 2
            self.weights = _grown(self.weights, (rows, self.weights.shape[1]), 0)
            self.squares = _grown(self.squares, (rows,), CRF.first_squared_gradient)


def _grown(array: Floats, shape: tuple[int, ...], fill: float) -> Floats:
    grown = np.full(shape, fill, np.float32) if fill else np.zeros(shape, np.float32)
    grown[tuple(map(slice, array.shape))] = array
    return grown
