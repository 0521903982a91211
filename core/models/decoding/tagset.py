"""Tags as integers: which may follow which, and the way between spans and tags."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanloom.core.features.batch import LINE_BREAK, SPACE, Batch, runs
from spanloom.core.hyperparameters import QUEUE
from spanloom.core.setup import WORD, Task
from spanloom.core.text.schemes import BIO, BIOES, BMES, OUTSIDE, PLAIN, Scheme
from spanloom.core.text.spans import Suggestion
from spanloom.core.text.tokens import Offsets

Tags = NDArray[np.int32]


class Constraints(NamedTuple):
    """Token i may only take the tags `masks[mask_of[i]]`. Mask t, for each tag t, is that tag alone."""

    mask_of: NDArray[np.int32]
    masks: NDArray[np.bool_]


class Candidates(NamedTuple):
    """Spans as arrays, in order of their first token."""

    firsts: Offsets
    stops: Offsets
    labels: Offsets
    probabilities: NDArray[np.float64] | None

    def where(self, keep: NDArray[np.bool_]) -> "Candidates":
        probabilities = None if self.probabilities is None else self.probabilities[keep]
        return Candidates(self.firsts[keep], self.stops[keep], self.labels[keep], probabilities)


class Tagset:
    """O comes first and each label's tags follow, so a new label leaves the earlier numbers as they are."""

    def __init__(self, task: Task, labels: Sequence[str], ends: bool = True) -> None:
        self.task, self.ends = task, ends
        self.labels = (WORD,) if task is Task.SEGMENT else tuple(labels)
        scheme = PLAIN if task is Task.POS else BIO if not ends else BMES if task is Task.SEGMENT else BIOES
        places = {PLAIN: (0, 0, 0, 0), BIO: (0, 1, 1, 0)}.get(scheme, (0, 1, 2, 3))
        outside, each = int(task is Task.SPANS), max(places) + 1
        # by_place[label] holds the tags of a span's first, inner and last token, and of a one-token span.
        self.by_place = (outside + each * np.arange(len(self.labels))[:, None] + places).astype(np.int32)
        self.label_of = np.r_[np.full(outside, -1), np.arange(len(self.labels)).repeat(each)]
        self.names = self.spelled(scheme)

        begin, inside, end, single = self.by_place.T
        self.opens, self.closes = self.label_of < 0, self.label_of < 0
        self.opens[np.r_[begin, single]] = self.closes[np.r_[end, single]] = True
        self.transitions = np.outer(self.closes, self.opens)
        self.onward = np.full((len(self), 2), -1, np.int32)  # the inner and last tag that continue a tag
        if task is not Task.POS:
            for tags in (begin, inside):
                self.transitions[tags, inside] = self.transitions[tags, end] = True
                self.onward[tags] = np.c_[inside, end if ends else np.full_like(end, -1)]

    def __len__(self) -> int:
        return len(self.label_of)

    def spelled(self, scheme: Scheme) -> list[str]:
        names = [OUTSIDE] * len(self)
        prefixes = (scheme.begin, scheme.inside, scheme.end, scheme.single)
        for label, tags in zip(self.labels, self.by_place.tolist(), strict=True):
            for tag, prefix in reversed(list(zip(tags, prefixes, strict=True))):
                names[tag] = scheme.tag(prefix, label)
        return names

    def encode(self, batch: Batch) -> Tags:
        """The tags of done documents. A token in no span is O, a word of its own, or in `pos` -1."""
        tags = self._confirmed(batch)
        if self.task is not Task.POS:
            tags[tags < 0] = 0 if self.task is Task.SPANS else self.by_place[0, 3]
        return tags

    def constraints(self, batch: Batch) -> Constraints:
        """What a prediction must respect: confirmed spans, and the spaces that part Chinese words."""
        tags = self._confirmed(batch)
        parted = np.zeros(len(batch), bool)
        if self.task is Task.SEGMENT:
            by_han = batch.han | np.roll(batch.han, 1)
            parted = (batch.gaps == LINE_BREAK) | ((batch.gaps == SPACE) & by_han)
        return self._masked(tags, np.zeros(len(batch), np.int32), np.ones((1, len(self)), bool), parted)

    def answers(self, batch: Batch) -> Constraints:
        """What done documents say: as `encode`, but unmarked text may hold a label that was added later."""
        tags = self._confirmed(batch)
        kinds: dict[frozenset[str], int] = {}
        kind_of = [kinds.setdefault(document.unknown_labels, len(kinds)) for document in batch.documents]
        allowed = np.ones((len(kinds), len(self)), bool)
        kind = np.repeat(np.array(kind_of, np.int32), np.diff(batch.bounds))
        if self.task is Task.SPANS:
            for unknown, row in kinds.items():
                allowed[row] = np.array([*(label in unknown for label in self.labels), True])[self.label_of]
            tags[(tags < 0) & (allowed.sum(axis=1) == 1)[kind]] = 0
        return self._masked(tags, kind, allowed, np.zeros(len(batch), bool))

    def spans(self, batch: Batch) -> Candidates:
        """The confirmed spans. A label that is not among these is -1."""
        number = {label: index for index, label in enumerate(self.labels)}
        placed = zip(batch.origins.tolist(), batch.documents, strict=False)
        found = [
            value
            for origin, document in placed
            for span in document.spans
            for value in (origin + span.start, origin + span.end, number.get(span.label, -1))
        ]
        starts, ends, labels = np.array(found, np.int64).reshape(-1, 3).T
        return Candidates(*batch.covered(starts, ends), labels, None)

    def decode(self, tags: Tags) -> Candidates:
        """The spans that a possible sequence of tags marks."""
        edges = np.r_[np.flatnonzero(self.opens[tags]), len(tags)]
        labels = self.label_of[tags[edges[:-1]]]
        return Candidates(edges[:-1], edges[1:], labels, None).where(labels >= 0)

    def placed(self, batch: Batch, found: Candidates) -> list[tuple[Suggestion, ...]]:
        """Each document's share of the candidates, less those that touch its confirmed spans."""
        if any(document.spans for document in batch.documents):
            confirmed = self.spans(batch)
            before = confirmed.stops.searchsorted(found.firsts, "right")
            found = found.where(before == confirmed.firsts.searchsorted(found.stops))
        cuts = found.firsts.searchsorted(batch.bounds)
        origins = batch.origins[:-1].repeat(np.diff(cuts))
        fields = zip(
            (batch.tokens.starts[found.firsts] - origins).tolist(),
            (batch.tokens.ends[found.stops - 1] - origins).tolist(),
            np.array(self.labels, object)[found.labels].tolist(),
            [None] * len(origins)
            if found.probabilities is None
            else found.probabilities.clip(0, 1).round(4).tolist(),
            strict=True,
        )
        made = tuple(map(partial(tuple.__new__, Suggestion), fields))  # skips a Python frame for each
        return [made[start:stop] for start, stop in zip(cuts.tolist(), cuts[1:].tolist(), strict=False)]

    def _confirmed(self, batch: Batch) -> Tags:
        spans = self.spans(batch)
        token, span, place = runs(spans.firsts, spans.stops)
        tags = np.full(len(batch), -1, np.int32)
        foreign = np.full((1, 4), 0 if self.task is Task.SPANS else -1)
        tags[token] = np.r_[self.by_place, foreign][spans.labels[span], place]
        return tags

    def _masked(
        self, tags: Tags, kind: Tags, allowed: NDArray[np.bool_], parted: NDArray[np.bool_]
    ) -> Constraints:
        """Fixed tokens keep their tag, and the others take their kind's row of `allowed`.

        A free token is also told when it must open or close a span, so that whatever tag a beam
        keeps can be continued.
        """
        fixed = tags >= 0
        opens, closes = parted | np.roll(fixed, 1), np.roll(parted | fixed, -1)
        edges = np.array([self.opens | True, self.opens, self.closes, self.opens & self.closes])
        masks = np.r_[np.eye(len(self), dtype=bool), (allowed[:, None] & edges).reshape(-1, len(self))]
        mask_of = np.where(fixed, tags, len(self) + 4 * kind + opens + 2 * closes)
        return Constraints(mask_of.astype(np.int32), masks)


def per_token(surprise: NDArray[np.float64], batch: Batch) -> NDArray[np.float64]:
    """Each document's doubt for its length."""
    doubt: NDArray[np.float64] = np.maximum(surprise, 0) / (np.diff(batch.bounds) + QUEUE.padding_tokens)
    return doubt
