"""The default model: a CRF trained online, so that it carries on from its last weights."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from core.compiled import padded
from core.document import Document
from core.features.batch import Batch
from core.features.extractor import Extractor
from core.features.templated import Templated
from core.messages import Progress, part
from core.models.base import Prediction, Saved
from core.models.calibration import Calibration
from core.models.chain import Chain
from core.models.descent import Lesson, Pace, Parameters, descend
from core.models.tagset import Tagset
from core.models.trellis import Floats, make_trellis
from core.setup import Setup, Task
from core.text.tokens import Offsets

PACE = Pace(rate=0.15, dropout=0.3, margin=2.0, enough=0.003)
_EXACT = Pace(rate=0.5, dropout=0.0, margin=0.0, enough=0.0005)  # with a template: CRF++'s own objective
_FIRST_SQUARE = 0.01  # keeps a feature's first, tiny gradient from taking a full step
_EFFORT = 3_000  # ÷ √tokens gives the passes
_SAME_LABEL, _SAME_PLACE = 0.5, 0.2
_PRIOR = {Task.SPANS: 3.0, Task.POS: 3.0, Task.SEGMENT: 1.2}  # the dictionary cuts one word in five wrongly
_FRESH_VISITS = 2
_MOST_WEIGHTS = 2**27  # beyond these, live learning adds no features until the next retrain


class Crf(Chain):
    def __init__(self, setup: Setup, features: Extractor | Templated, scheme: str) -> None:
        super().__init__(setup, features, scheme)
        self.squares, self.move_squares = np.zeros(1, np.float32), self.moves + 1
        self.calibration = Calibration()
        self._random = np.random.default_rng(setup.seed)

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        crf = cls.blank(setup, done, texts, ends=True)
        shuffled = [done[at] for at in crf._random.permutation(len(done))]
        lesson = crf.first_lesson(shuffled, part(progress, 0.1, 0.3)) if done else None
        crf.squares = np.full(len(crf.weights), _FIRST_SQUARE, np.float32)
        crf._set_priors()
        if lesson and len(lesson.rows):
            (crf._fit_template if setup.template else crf._fit)(lesson, part(progress, 0.3, 1))
            crf.name_strongest(shuffled)
        crf.weights[:] = crf.weights.astype(crf._precision)  # so that saving it changes nothing
        return crf

    @property
    def _precision(self) -> type[np.floating[Any]]:
        """Saved weights are nearly all of a model's size. A template's keep their digits for CRF++."""
        return np.float32 if self.setup.template else np.float16

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        if self.setup.template:
            return super().predict(documents)
        batch = Batch.of(documents, self.setup.task)
        scores = self.scores(self.index.find(self.features.keys(batch)))
        choose = self.calibration.choose if self.setup.task is Task.SPANS else self.calibration.correct
        return self.lattice().predict(batch, scores, choose)

    def update(self, setup: Setup, fresh: Sequence[Document], replayed: Sequence[Document]) -> None:
        if setup != self.setup:
            self._adopt(setup)
        if not fresh and not replayed:
            return
        grow = self.weights.size < _MOST_WEIGHTS
        new = len(self.lesson(fresh, grow).bounds) - 1 if fresh else 0
        lesson = self.lesson([*fresh, *replayed], grow)
        self._make_room()
        self._calibrate(lesson, new)
        order = np.r_[np.arange(new).repeat(_FRESH_VISITS), np.arange(new, len(lesson.bounds) - 1)]
        self._descend(lesson, self._random.permutation(order), PACE)

    def save(self) -> dict[str, Any]:
        saved = super().save()
        return saved | {
            "weights": saved["weights"].astype(self._precision),
            "squares": self.squares[: len(self.index)],
            "move_squares": self.move_squares,
            "calibration": self.calibration.records,
        }

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        crf = super().load(setup, saved)
        crf.squares = np.array(saved["squares"], np.float32).reshape(len(crf.weights))
        crf.move_squares[:] = saved["move_squares"]
        crf.calibration = Calibration(saved["calibration"])
        return crf

    def _fit(self, lesson: Lesson, progress: Progress) -> None:
        """Learn most sequences, calibrate on the rest, and then learn those too."""
        count, tokens = len(lesson.bounds) - 1, len(lesson.rows)
        passes = int(np.clip(round(_EFFORT / tokens**0.5), 3, 15))
        rate = PACE.rate * max(1, 4.5 / passes)  # few passes need longer steps
        held = min(count // 8, int(lesson.bounds.searchsorted(20_000)))
        order = np.concatenate([held + self._random.permutation(count - held) for _ in range(passes)])
        stages = np.array_split(order, 20)
        for stage, visits in enumerate(stages):
            self._descend(lesson, visits, PACE._replace(rate=rate * min(1, 0.3 + (19 - stage) / 17)))
            progress(stage / len(stages))
        self._calibrate(lesson, held)
        order = np.r_[np.arange(held).repeat(passes), order[: 2 * held * passes]]
        self._descend(lesson, self._random.permutation(order), PACE._replace(rate=rate / 2))

    def _fit_template(self, lesson: Lesson, progress: Progress) -> None:
        """Minimise CRF++'s objective, -log-likelihood + |w|² / 2C: the penalty takes one step a pass."""
        assert self.setup.template
        passes = 30
        for done in range(passes):
            rate = _EXACT.rate * (1 - done / passes)
            self.weights *= np.exp(-rate / self.setup.template.cost / np.sqrt(self.squares))[:, None]
            self.moves *= np.exp(-rate / self.setup.template.cost / np.sqrt(self.move_squares))
            self._descend(
                lesson, self._random.permutation(len(lesson.bounds) - 1), _EXACT._replace(rate=rate)
            )
            progress(done / passes)

    def _descend(self, lesson: Lesson, order: Offsets, pace: Pace) -> None:
        if isinstance(self.features, Templated):
            pace = _EXACT._replace(rate=pace.rate)
            if not self.features.template.bigram:
                self.move_squares[:] = 1e30  # so that the moves' steps are nothing
        factors = self.lattice().factors
        factors[: len(self.moves), : len(self.moves)] = np.exp(self.moves) * self.tagset.moves
        model = Parameters(
            self.weights, self.squares, self.moves, self.move_squares, factors, self._kinship()
        )
        longest, width = int(np.diff(lesson.bounds).max(initial=0)), self.weights.shape[1]
        trellises = make_trellis(longest, width), make_trellis(longest, width)
        descend(model, lesson, order, pace, 12 * self.beam, int(self._random.integers(2**62)), *trellises)

    def _kinship(self) -> Floats:
        """As if each feature also had a weight for a whole label, and one for a place in any span."""
        label, size = self.tagset.label_of, len(self.tagset)
        kinship = np.eye(size, padded(size), dtype=np.float32)
        if self.setup.task is Task.SPANS and not self.setup.template:
            place = np.where(label < 0, -1, (np.arange(size) - 1) % 4)
            kinship[:, :size] += _SAME_LABEL * (label[:, None] == label) + _SAME_PLACE * (
                place[:, None] == place
            )
            kinship /= kinship[0, 0]
        return kinship

    def _calibrate(self, lesson: Lesson, count: int) -> None:
        """Check the confidences on the lesson's first sequences, which the weights have not yet met."""
        bounds = lesson.bounds[: count + 1]
        tags = lesson.mask_of[: bounds[-1]]
        if count and tags.max() < len(self.tagset):
            reading = self.lattice().read(bounds, self.scores(lesson.rows[: bounds[-1]]))
            self.calibration.observe(reading.spans, self.tagset.decode(tags))

    def _adopt(self, setup: Setup) -> None:
        """Follow new rules, and give tags to the labels that have been added at the end."""
        old, self.setup = len(self.tagset), setup
        self.tagset = Tagset(setup.task, setup.labels, self.tagset.ends)
        if added := len(self.tagset) - old:
            self.weights = _grown(self.weights, (len(self.weights), padded(len(self.tagset))), 0)
            self.moves = _grown(self.moves, (old + added,) * 2, 0)
            self.move_squares = _grown(self.move_squares, self.moves.shape, 1)
            self.opens = _grown(self.opens, (old + added,), 0)
        if isinstance(self.features, Extractor):
            self.features.setup = setup
        self._set_priors()

    def _set_priors(self) -> None:
        """Rules and the dictionary are believed until documents say otherwise."""
        if isinstance(self.features, Extractor):
            keys, tags = self.features.priors(self.tagset)
            rows = self.index.add(keys)
            self._make_room()
            unmet = ~self.weights[rows].any(axis=1)
            self.weights[rows[unmet], tags[unmet]] = _PRIOR[self.setup.task]

    def _make_room(self) -> None:
        if len(self.index) > len(self.weights):
            rows = len(self.index) + len(self.index) // 2
            self.weights = _grown(self.weights, (rows, self.weights.shape[1]), 0)
            self.squares = _grown(self.squares, (rows,), _FIRST_SQUARE)


def _grown(array: Floats, shape: tuple[int, ...], fill: float) -> Floats:
    grown = np.full(shape, fill, np.float32) if fill else np.zeros(shape, np.float32)
    grown[tuple(map(slice, array.shape))] = array
    return grown
