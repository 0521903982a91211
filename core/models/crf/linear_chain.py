"""A linear-chain CRF at rest: its features, weights and lattice. `crf` and `crfsuite` fit it in two ways."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np

from spanloom.core.compiled import padded
from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.features.extractor import Extractor
from spanloom.core.features.index import Index, Rows
from spanloom.core.features.templated import Templated
from spanloom.core.messages import Message, Progress
from spanloom.core.models.base import Evidence, Findings, Prediction, Saved
from spanloom.core.models.crf.adagrad import TrainingBatch, add_scores
from spanloom.core.models.decoding.lattice import Lattice, banned
from spanloom.core.models.decoding.tagset import Constraints, Tagset
from spanloom.core.models.decoding.trellis import Floats
from spanloom.core.models.memory import require_memory
from spanloom.core.models.span_scores import SpanScores
from spanloom.core.setup import Setup, Task
from spanloom.core.text.pieces import pieces, portions
from spanloom.core.text.schemes import BIO, BIOES, BMES, PLAIN, SCHEMES
from spanloom.core.text.spans import Span
from spanloom.core.text.template import parse_template
from spanloom.core.text.tokens import Offsets, Tokens

_CLUSTERED = 1_500_000  # characters
_WEIGHTS = 2**25  # above this many, and above `_FEATURES` features, the rarest features are left out
_FEATURES = 80_000
_LONGEST = 512  # tokens in one step of training


class LinearChain:
    def __init__(self, setup: Setup, features: Extractor | Templated, scheme: str) -> None:
        self.setup, self.features, self.scheme = setup, features, scheme
        self.tagset = Tagset(setup.task, setup.labels, SCHEMES[scheme].marks_ends)
        self.index = Index(np.zeros(0, np.uint64))
        size = len(self.tagset)
        self.weights = np.zeros((1, padded(size)), np.float32)  # it may have spare rows
        self.transitions, self.start_scores = np.zeros((size, size), np.float32), np.zeros(size, np.float32)
        self.strongest: list[list[Any]] = []

    @classmethod
    def blank(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], ends: bool) -> Self:
        """A chain with no weights yet. With a template it has the tags of the documents' own file."""
        scheme = {Task.SPANS: BIOES if ends else BIO, Task.SEGMENT: BMES, Task.POS: PLAIN}[setup.task]
        if setup.template:
            given = [document.given for document in done if document.given]
            parse_template(setup.template.text, 1 + max((len(own.extras) for own in given), default=0))
            own = SCHEMES[next((own.scheme for own in given if own.scheme), scheme.name)]
            if not own.marks_ends or not any(own.scheme for own in given):
                scheme = BIO if setup.task is Task.SPANS or own is BIO else scheme
            elif setup.task is not Task.POS:
                scheme = own
            return cls(setup, Templated(setup.template.text), scheme.name)
        # In `pos` a token is a word, and only done documents are known to be cut into the project's words.
        known = {document.text: document for document in done} if setup.task is Task.POS else {}
        sample = [known.get(text) or Document(text[:_CLUSTERED]) for text in texts] or list(done)
        return cls(setup, Extractor.fit(setup, next(portions(sample, _CLUSTERED), [])), scheme.name)

    @property
    def beam(self) -> float:
        """A state costs as much as there are tags, so many tags get a narrower beam. CRF++ has none."""
        return 1e-7 if self.setup.template else min(max(1e-5 * (len(self.tagset) / 32) ** 4, 1e-6), 5e-4)

    def lattice(self, sharpness: float = 1.0) -> Lattice:
        transitions, start_scores = sharpness * self.transitions, sharpness * self.start_scores
        return Lattice(self.tagset, transitions, start_scores, np.zeros_like(start_scores), self.beam)

    def scores(self, rows: Rows, factor: float = 1.0) -> Floats:
        scores = np.empty((len(rows), self.weights.shape[1]), np.float32)
        add_scores(self.weights, rows, scores, factor)
        return scores

    def outer_scores(self, batch: Batch) -> Floats:
        """What the tags score apart from the features' weights."""
        return np.zeros((len(batch), self.weights.shape[1]), np.float32)

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        batch = Batch.of(documents, self.setup.task)
        return self.lattice().predict(batch, self.scores(self.index.find(self.features.keys(batch))))

    def span_scores(self, document: Document) -> SpanScores:
        batch, tags = Batch.of([document], self.setup.task), self.tagset.by_place
        scores = self.scores(self.index.find(self.features.keys(batch))) + self.outer_scores(batch)
        tokens = Tokens(batch.tokens.starts - batch.origins[0], batch.tokens.ends - batch.origins[0])
        within = self.transitions[tags[:, :, None], tags[:, None, :]]
        return SpanScores(tokens, self.tagset.labels, scores[:, tags], within)

    def batches(self, documents: Sequence[Document]) -> Iterator[Batch]:
        for portion in portions(piece for document in documents for _, piece in pieces(document)):
            yield Batch.of(portion, self.setup.task)

    def training_batch(
        self, documents: Sequence[Document], grow: bool = True, progress: Progress | None = None
    ) -> TrainingBatch:
        """The documents as arrays to learn from. With `grow`, their new features join the index."""
        rows, bounds, mask_of, masks = [], [np.zeros(1, np.int64)], [], [np.eye(len(self.tagset), dtype=bool)]
        size, total, read = len(self.tagset), sum(len(document.text) for document in documents), 0
        for batch in self.batches(documents):
            keys = self.features.keys(batch, learning=True)
            rows.append(self.index.add(keys) if grow else self.index.find(keys))
            answers = self.tagset.answers(batch)
            bounds.append(bounds[-1][-1] + _steps(batch, answers, self.tagset))
            # The first `size` masks, one for each tag, are shared. A portion's own follow the earlier ones.
            earlier = sum(map(len, masks)) - size
            mask_of.append(np.where(answers.mask_of < size, answers.mask_of, answers.mask_of + earlier))
            masks.append(answers.masks[size:])
            read += len(batch.text)
            if progress:
                progress(min(read / max(total, 1), 1))
        answers = Constraints(np.concatenate(mask_of, dtype=np.int32), np.concatenate(masks))
        return TrainingBatch(
            np.concatenate(rows), np.unique(np.concatenate(bounds)), answers.mask_of, banned(answers)
        )

    def select_features(self, documents: Sequence[Document], progress: Progress) -> TrainingBatch:
        """As `training_batch`, less rare features: those below CRF++'s -f, or too many to keep."""
        training, width = self.training_batch(documents, progress=progress), self.weights.shape[1]
        counts = np.zeros(len(self.index), np.int64)
        for block in np.array_split(training.rows, 1 + training.rows.size // 2**22):
            counts += np.bincount(block.ravel(), minlength=len(counts))
        counts[0], most = 0, max(_FEATURES, _WEIGHTS // width)
        if self.setup.template:
            least = self.setup.template.min_count
        else:
            least = 1 + np.partition(counts, -most)[-most] if len(counts) > most else 1
        kept = np.argsort(-counts, kind="stable")[: (counts >= least).sum()]  # common rows share the cache
        require_memory(4 * (len(kept) * width + 6 * width**2))
        renumbered = np.zeros(len(counts), np.int32)
        renumbered[kept] = 1 + np.arange(len(kept))
        for block in np.array_split(training.rows, 1 + training.rows.size // 2**18):
            block[:] = renumbered[block]
        self.index = Index(self.index.keys[kept - 1])
        self.weights = np.zeros((len(self.index), width), np.float32)
        return training

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        """Each feature's weight for the span's tags, less that for the tags that would stand instead."""
        if span.label not in self.tagset.labels:
            return []
        start, piece = [cut for cut in pieces(document) if cut[0] <= span.start][-1]
        span = Span(span.start - start, span.end - start, span.label)
        others = tuple(other for other in piece.spans if other.end <= span.start or span.end <= other.start)
        batch = Batch.of([replace(piece, spans=tuple(sorted((*others, span))))], self.setup.task)
        tokens = np.array(batch.tokens.touching(span.start, span.end), np.intp)
        rows, tags = self.index.find(self.features.keys(batch)[tokens]), self.tagset.encode(batch)[tokens]
        outer = self.outer_scores(batch)
        rivals = (self.scores(rows) + outer[tokens])[:, : len(self.tagset)]
        rivals[np.arange(len(tags)), tags] = -np.inf
        if self.setup.task is Task.SPANS:
            rivals[:, self.tagset.by_place[self.tagset.labels.index(span.label)]] = -np.inf
        leads = self.weights[rows, tags[:, None]] - self.weights[rows, rivals.argmax(axis=1)[:, None]]
        at, templates = np.nonzero(leads)
        inside = range(tokens[0], tokens[-1] + 1) if len(tokens) else range(0)
        totals: dict[str, Evidence] = {}
        if by_encoder := float((outer[tokens, tags] - outer[tokens, rivals.argmax(axis=1)]).sum()):
            totals[""] = Evidence(Message("the encoder’s reading of it in its context"), by_encoder)
        for reason, lead in zip(
            self.features.describe(batch, tokens[at], templates, inside),
            leads[at, templates].tolist(),
            strict=True,
        ):
            earlier = totals.get(str(reason))
            totals[str(reason)] = Evidence(reason, lead + (earlier.weight if earlier else 0))
        return sorted(totals.values(), key=lambda evidence: -evidence.weight)[:8]

    def name_strongest(self, documents: Sequence[Document]) -> None:
        """Keys are hashes, so put each tag's strongest features into words while their text is at hand."""
        batch = Batch.of([next(pieces(one))[1] for one in next(portions(documents), [])], self.setup.task)
        keys = self.index.find(self.features.keys(batch))
        rows, places = np.unique(keys, return_index=True)
        weights = self.weights[rows, : len(self.tagset)].T
        best = np.argpartition(-weights, min(5, len(rows)) - 1)[:, :5] if len(rows) else np.zeros((0, 0), int)
        tags, best = np.repeat(np.arange(len(best)), best.shape[1]), best.ravel()
        describe = self.features.describe(batch, *np.divmod(places[best], keys.shape[1]))
        found = zip(weights[tags, best].tolist(), tags.tolist(), map(Message.to_json, describe), strict=True)
        self.strongest = sorted((list(row) for row in found if row[0] > 0), key=lambda row: -row[0])

    def describe(self) -> list[Findings]:
        names, weight = self.tagset.names, Message("Weight")
        features = tuple(
            (names[tag], Message.from_json(description), round(w, 2))
            for w, tag, description in self.strongest
        )
        order = np.argsort(-np.where(self.tagset.transitions, self.transitions, 0), axis=None)[:200]
        pairs = [
            pair for pair in zip(*np.divmod(order, len(names)), strict=True) if self.transitions[pair] > 0
        ]
        transitions = tuple((names[s], names[t], round(float(self.transitions[s, t]), 2)) for s, t in pairs)
        return [
            Findings(Message("Strongest features"), (Message("Tag"), Message("Feature"), weight), features),
            Findings(Message("Strongest transitions"), (Message("From"), Message("To"), weight), transitions),
        ]

    def save(self) -> dict[str, Any]:
        """Most weights were never touched, so a bitmap says which are stored."""
        weights = self.weights[: len(self.index)]
        present = weights != 0
        return self.features.save() | {
            "scheme": self.scheme,
            "keys": self.index.keys,
            "present": np.packbits(present),
            "weights": weights[present],
            "moves": self.transitions,
            "opens": self.start_scores,
            "strongest": self.strongest,
        }

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        chain = cls(setup, (Templated if setup.template else Extractor).load(setup, saved), saved["scheme"])
        chain.index = Index(saved["keys"])
        chain.weights = np.zeros((len(chain.index), chain.weights.shape[1]), np.float32)
        chain.weights.ravel()[np.unpackbits(saved["present"]).view(bool)] = saved["weights"]
        chain.transitions[:], chain.start_scores[:], chain.strongest = (
            saved["moves"],
            saved["opens"],
            saved["strongest"],
        )
        return chain


def _steps(batch: Batch, answers: Constraints, tagset: Tagset) -> Offsets:
    """The documents' bounds, with long documents cut further where no span is open."""
    long = np.flatnonzero(np.diff(batch.bounds) > _LONGEST)
    if not len(long):
        return batch.bounds
    free = np.r_[np.flatnonzero((answers.masks & tagset.opens).any(axis=1)[answers.mask_of]), len(batch)]
    wanted = np.concatenate([np.arange(batch.bounds[d], batch.bounds[d + 1], _LONGEST // 2) for d in long])
    return np.union1d(batch.bounds, free[free.searchsorted(wanted)])
