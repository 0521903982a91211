"""How far annotators agree on the documents that more than one of them finished.

Span F1 counts a span as shared only if its edges and its label are the same. Kappa is Cohen's, over
the B-/I-/O tags of the tokens; for one label, the tags of all others count as O. Span F1 counts every
level of nesting, and kappa the outer one.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from spanloom.core.document import Document
from spanloom.core.learning.evaluation.link_agreement import link_counts
from spanloom.core.learning.evaluation.scores import Counts, by_label, judged
from spanloom.core.messages import Message
from spanloom.core.models.base import Findings
from spanloom.core.setup import Task
from spanloom.core.text.structure import CHAIN, INNER, Structure, followed, outer_and_inner
from spanloom.core.text.tokens import Offsets, Tokens, join_tokens

Pair = tuple[Document, Document]


@dataclass(frozen=True, slots=True)
class AgreementScores:
    spans: Counts  # the first annotator's are `gold`, and the second's `suggested`
    kappa: float | None  # None where both gave every token one and the same tag

    def to_json(self) -> dict[str, object]:
        kappa = None if self.kappa is None else round(self.kappa, 4)
        return {"f1": round(self.spans.f1, 2), "kappa": kappa, "shared_spans": self.spans.right}


@dataclass(frozen=True, slots=True)
class PairAgreement:
    annotators: tuple[str, ...]
    documents: int
    overall: AgreementScores
    labels: Mapping[str, AgreementScores]
    links: Mapping[str, Counts] = field(default_factory=dict)  # by a relation's name, or CHAIN

    def to_json(self) -> dict[str, object]:
        found: dict[str, object] = {
            "annotators": list(self.annotators),
            "documents": self.documents,
            **self.overall.to_json(),
            "labels": {label: figures.to_json() for label, figures in self.labels.items()},
        }
        if relations := self.relations:
            names = {name: _link_json(counts) for name, counts in relations.items()}
            found["relations"] = _link_json(sum(relations.values(), Counts())) | {"names": names}
        if CHAIN in self.links:
            found["chains"] = _link_json(self.links[CHAIN])
        return found

    @property
    def relations(self) -> dict[str, Counts]:
        return {name: counts for name, counts in self.links.items() if name != CHAIN}


@dataclass(frozen=True, slots=True)
class Agreement:
    everyone: PairAgreement  # the counts of all pairs, added up
    pairs: tuple[PairAgreement, ...]

    def to_json(self) -> dict[str, object]:
        return {**self.everyone.to_json(), "pairs": [pair.to_json() for pair in self.pairs]}

    def tables(self) -> list[Findings]:
        """The figures by pair, by label with the least agreed first, and by link if there are any."""
        headers = (Message("Shared spans"), Message("Span F1"), Message("Kappa"))
        pairs: list[tuple[str | Message, PairAgreement]] = [(" / ".join(p.annotators), p) for p in self.pairs]
        if len(pairs) > 1:
            pairs.append((Message("All pairs"), self.everyone))
        labels = sorted(self.everyone.labels.items(), key=lambda item: item[1].spans.f1)
        return [
            Findings(
                Message("By pair"),
                (Message("Annotators"), Message("Documents"), *headers),
                tuple((name, pair.documents, *_cells(pair.overall)) for name, pair in pairs),
            ),
            Findings(
                Message("By label"),
                (Message("Label"), *headers),
                tuple((label, *_cells(figures)) for label, figures in labels),
            ),
            *([self._link_table()] if self.everyone.links else []),
        ]

    def _link_table(self) -> Findings:
        relations = self.everyone.relations
        rows: list[tuple[str | Message, Counts]] = [*sorted(relations.items(), key=lambda item: item[1].f1)]
        if len(rows) > 1:
            rows.append((Message("All relations"), sum(relations.values(), Counts())))
        if CHAIN in self.everyone.links:
            rows.append((Message("Pairs in chains"), self.everyone.links[CHAIN]))
        return Findings(
            Message("By link"),
            (Message("Link"), Message("Shared links"), Message("Link F1")),
            tuple((name, counts.right, round(counts.f1, 1)) for name, counts in rows),
        )


def unmeasured_json() -> dict[str, object]:
    """The keys of `Agreement.to_json`, for when no two annotators share a document."""
    nobody = PairAgreement((), 0, AgreementScores(Counts(), None), {})
    return Agreement(nobody, ()).to_json() | {"f1": None}


def measure_agreement(versions: Iterable[Mapping[str, Document]], task: Task) -> Agreement:
    """`versions` holds, for each document, what each annotator made of it."""
    shared = [one for one in versions if len(one) > 1]
    pairs: dict[tuple[str, str], list[Pair]] = defaultdict(list)
    for one in shared:
        for first, second in combinations(sorted(one), 2):
            pairs[first, second].append(_comparable(one[first], one[second]))
    labels = sorted({span.label for one in shared for version in one.values() for span in version.all_spans})
    tags = {names: token_tags(documents, labels, task)[1] for names, documents in pairs.items()}
    everyone = _compare(
        tuple(sorted({name for names in pairs for name in names})),
        [pair for documents in pairs.values() for pair in documents],
        np.hstack(list(tags.values())),
        labels,
    )
    return Agreement(
        replace(everyone, documents=len(shared)),
        tuple(_compare(names, pairs[names], tags[names], labels) for names in sorted(pairs)),
    )


def _comparable(one: Document, other: Document) -> Pair:
    """Nobody disagrees about a label, a relation, nesting or chains that they were not asked about."""
    return _judged_by(other, one), _judged_by(one, other)


def _judged_by(judge: Document, document: Document) -> Document:
    own, known = document.structure, judged(judge, document.all_spans)
    asked = own.answered & judge.structure.answered
    unasked = set() if INNER in asked else set(own.inner).difference(judge.all_spans)
    outer, inner = outer_and_inner(known - unasked)
    relations = (one for one in own.relations if one.name in asked)
    links = followed(
        relations, own.chains if CHAIN in asked else (), {span: span for span in known - unasked}
    )
    return replace(document, spans=outer, unknown_labels=frozenset(), structure=Structure(inner, *links))


def _compare(
    names: tuple[str, ...], pairs: list[Pair], tags: Offsets, labels: Sequence[str]
) -> PairAgreement:
    counts: dict[str, Counts] = defaultdict(Counts)
    for one, other in pairs:
        for label, found in by_label(Document("", one.all_spans), other.all_spans).items():
            counts[label] += found
    size = 2 * len(labels) + 1
    cells, sizes = np.unique(tags[0] * size + tags[1], return_counts=True)
    kinds = np.array(np.divmod(cells, size))
    figures = {
        label: AgreementScores(counts[label], _kappa(np.where((kinds - 1) // 2 == number, kinds, 0), sizes))
        for number, label in enumerate(labels)
        if label in counts
    }
    overall = AgreementScores(sum(counts.values(), Counts()), _kappa(kinds, sizes))
    return PairAgreement(names, len(pairs), overall, figures, link_counts(pairs))


def token_tags(pairs: list[Pair], labels: Sequence[str], task: Task) -> tuple[list[str], Offsets]:
    """The tokens, split at the edges of both sides, and each side's tags: O is 0, then B and I by label."""
    text, origins, tokens = join_tokens([one for one, _ in pairs], task)
    begin = {label: 2 * number + 1 for number, label in enumerate(labels)}
    sides = [
        np.array(
            [
                (origin + span.start, origin + span.end, begin[span.label])
                for origin, document in zip(origins.tolist(), side, strict=False)
                for span in document.spans
            ],
            np.int64,
        ).reshape(-1, 3)
        for side in zip(*pairs, strict=True)
    ]
    tokens = tokens.cut(text, sides[1][:, :2].ravel())
    return tokens.words(text), np.array([_tagged(tokens, spans) for spans in sides])


def _tagged(tokens: Tokens, spans: Offsets) -> Offsets:
    starts, ends, tags = np.r_[[[0, 0, 0]], spans].T
    latest = starts.searchsorted(tokens.starts, "right") - 1
    return np.where(tokens.starts < ends[latest], tags[latest] + (tokens.starts > starts[latest]), 0)


def _kappa(kinds: Offsets, sizes: NDArray[np.intp]) -> float | None:
    """κ = (observed − chance) / (1 − chance), where `sizes[i]` tokens got the two tags `kinds[:, i]`."""
    if len(np.unique(kinds)) < 2:
        return None
    shares = sizes / sizes.sum()
    first, second = (np.bincount(side, shares, kinds.max() + 1) for side in kinds)
    probability = first @ second
    return float((shares[kinds[0] == kinds[1]].sum() - probability) / (1 - probability))


def _link_json(counts: Counts) -> dict[str, object]:
    return {"f1": round(counts.f1, 2), "shared": counts.right}


def _cells(figures: AgreementScores) -> tuple[int, float, float | str]:
    kappa = "–" if figures.kappa is None else round(figures.kappa, 2)
    return figures.spans.right, round(figures.spans.f1, 1), kappa
