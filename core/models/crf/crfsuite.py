"""The same chain, fitted by CRFsuite's L-BFGS. Its weights are read back into our arrays."""

import struct
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np

from spanloom.core.document import Document
from spanloom.core.features.templated import Templated
from spanloom.core.messages import Progress, UserError, part
from spanloom.core.models.crf.adagrad import TrainingBatch
from spanloom.core.models.crf.linear_chain import LinearChain
from spanloom.core.models.decoding.trellis import BAN
from spanloom.core.setup import Setup

_ITERATIONS = 100
_MODEL_FILE = "model.crfsuite"
_FEATURE = np.dtype([("transition", "<u4"), ("source", "<u4"), ("tag", "<u4"), ("weight", "<f8")])


class Crfsuite(LinearChain):
    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        # CRFsuite's time grows with the square of the tags, so spans keep to B and I.
        chain = cls.blank(setup, done, texts, ends=False)
        if isinstance(chain.features, Templated) and not chain.features.template.bigram:
            raise UserError("CRFsuite always weighs pairs of tags. Add a line B to the template, or use crf.")
        chain._fit(chain.select_features(done, part(progress, 0, 0.05)), part(progress, 0.05, 1))
        chain.name_strongest(done)
        return chain

    def _fit(self, training: TrainingBatch, progress: Progress) -> None:
        from pycrfsuite import Trainer
        from sklearn_crfsuite import CRF

        class Reporting(Trainer):  # type: ignore[misc]
            def message(self, message: str) -> None:
                if message.startswith("***** Iteration #"):
                    progress(1 - 0.97 ** int(message.split("#")[1].split()[0]))

        if self.setup.template:  # CRF++'s objective, to its optimum
            settings = {"c2": 1 / (2 * self.setup.template.cost), "all_possible_states": True, "delta": 1e-3}
        else:
            settings = {"c1": 0.05, "c2": 0.3, "max_iterations": _ITERATIONS, "delta": 1e-3}
        crf = CRF(
            all_possible_transitions=True, trainer_cls=Reporting, model_filename=_MODEL_FILE, **settings
        )
        # CRFsuite has no unknown tag, so unmarked text is O to it, and words with no tag are passed over.
        tags = training.bans.argmin(axis=1)[training.mask_of]
        told = np.flatnonzero((training.mask_of < len(self.tagset)) | (self.tagset.label_of[tags] < 0))
        if self.tagset.labels == ("word",):
            told = np.arange(len(tags))
        sequences = [tokens for tokens in np.split(told, told.searchsorted(training.bounds)) if len(tokens)]
        # Names are numbers, since a line break or a NUL in a name breaks CRFsuite.
        names = [b"%d" % row for row in range(len(self.index))]
        # On Windows, CRFsuite writes nothing, and says nothing, if the path is not ASCII. A bare name is.
        with TemporaryDirectory() as folder, chdir(folder):
            crf.fit(
                (
                    [[names[row] for row in rows if row] for rows in training.rows[at].tolist()]
                    for at in sequences
                ),
                (list(map(str, tags[at].tolist())) for at in sequences),
            )
            self._read(Path(_MODEL_FILE).read_bytes())

    def _read(self, model: bytes) -> None:
        """Read CRFsuite's model file. Its own dump takes a line of Python for each of millions of weights."""
        tag_count, row_count, features_at, tags_at, rows_at = struct.unpack_from("<5I", model, 20)
        tags, rows = _numbers(model, tags_at, tag_count), _numbers(model, rows_at, row_count)
        features = np.frombuffer(
            model, _FEATURE, struct.unpack_from("<I", model, features_at + 8)[0], features_at + 12
        )
        states, transitions = features[features["transition"] == 0], features[features["transition"] == 1]
        self.weights[rows[states["source"]], tags[states["tag"]]] = states["weight"]
        self.transitions[tags[transitions["source"]], tags[transitions["tag"]]] = transitions["weight"]
        unseen = np.setdiff1d(np.arange(len(self.tagset)), tags)
        self.transitions[:, unseen] = self.start_scores[unseen] = BAN


def _numbers(model: bytes, origin: int, count: int) -> "np.ndarray[tuple[int], np.dtype[np.int64]]":
    """The names in one of the file's string tables, in order of CRFsuite's own numbering."""
    (links_at,) = struct.unpack_from("<I", model, origin + 20)
    starts = origin + 8 + np.frombuffer(model, "<u4", count, origin + links_at)
    return np.array([int(model[start : model.index(0, start)]) for start in starts.tolist()], np.int64)
