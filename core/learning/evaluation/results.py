"""What an evaluation found, and its tables for the window and the terminal alike."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from spanloom.core.learning.evaluation.scores import Counts
from spanloom.core.messages import Message
from spanloom.core.models.base import Findings
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, INNER

NONE = ""
"""In the confusion matrix, stands for no span with those very edges."""

_RELATIONS = ":relations"
_ENOUGH_SPANS = 200  # with fewer, the standard error of an F1 of 80 is 3 points or more
_RATIOS = (Message("Precision"), Message("Recall"), Message("F1"))


@dataclass(frozen=True, slots=True)
class Example:
    uuid: str | None
    span: Span
    before: str
    text: str
    after: str


@dataclass(slots=True)
class Evaluation:
    """Words are the spans of `segment` and `pos`, and the tokens of `spans`."""

    model: str
    labels: dict[str, Counts] = field(default_factory=dict)
    # By INNER, CHAIN or a relation's name:
    structure: dict[str, Counts] = field(default_factory=dict)  # found from the text alone
    spans_given: dict[str, Counts] = field(default_factory=dict)  # links between the right spans
    tags: Counts = field(default_factory=Counts)
    known: Counts = field(default_factory=Counts)
    unknown: Counts = field(default_factory=Counts)  # words that the training documents do not hold
    confusion: Counter[tuple[str, str]] = field(default_factory=Counter)  # (right label, suggested label)
    examples: dict[tuple[str, str], list[Example]] = field(default_factory=lambda: defaultdict(list))
    train_seconds: float = 0
    tag_seconds: float = 0
    notes: Sequence[Message] = ()  # about the documents that it was trained and scored on

    @property
    def overall(self) -> Counts:
        return sum(self.labels.values(), Counts())

    def to_json(self, task: Task) -> dict[str, object]:
        measure = "recall" if task is Task.SEGMENT else "accuracy"
        return {
            "model": self.model,
            **_named(self.overall),
            "accuracy": round(self.tags.recall, 2),
            f"known_{measure}": round(self.known.recall, 2) if self.known.gold else None,
            f"unknown_{measure}": round(self.unknown.recall, 2) if self.unknown.gold else None,
            "train_seconds": round(self.train_seconds, 2),
            "tag_seconds": round(self.tag_seconds, 2),
            "notes": list(map(str, self.notes)),
            "labels": {
                label: {**_named(counts), "spans": counts.gold} for label, counts in self.labels.items()
            },
            **({"structure": _parts(self.structure)} if self.structure else {}),
            **({"spans_given": _parts(self.spans_given)} if self.spans_given else {}),
        }


@dataclass(frozen=True, slots=True)
class LearningCurve:
    points: Sequence[tuple[int, float]] = ()  # F1 by the number of training documents
    spans: int = 0  # that each point was scored on

    @property
    def gain(self) -> float | None:
        """In F1, from the last doubling of the documents; None if chance alone could move it as much."""
        if len(self.points) < 2 or self.spans < _ENOUGH_SPANS:
            return None
        return self.points[-1][1] - self.points[-2][1]


def tables(results: Sequence[Evaluation], task: Task) -> list[Findings]:
    return [
        side_by_side(results, task),
        *(label_table(one) for one in results if task is not Task.SEGMENT),
        *(structure_table(one) for one in results if one.structure),
    ]


def side_by_side(results: Sequence[Evaluation], task: Task) -> Findings:
    words = (Message("Known words"), Message("Unknown words"))
    if task is Task.SEGMENT:
        words = (Message("Recall of known words"), Message("Recall of unseen words"))
    headers = (
        Message("Model"),
        *_RATIOS,
        Message("Accuracy"),
        *words,
        Message("Training, s"),
        Message("Tagging, s"),
    )
    rows = tuple(
        (
            one.model,
            *_ratios(one.overall),
            *(
                round(counts.recall, 2) if counts.gold else "–"
                for counts in (one.tags, one.known, one.unknown)
            ),
            round(one.train_seconds, 2),
            round(one.tag_seconds, 2),
        )
        for one in results
    )
    return Findings(Message("Models"), headers, rows)


def label_table(result: Evaluation) -> Findings:
    ordered = sorted(result.labels.items(), key=lambda item: -item[1].gold)
    rows = tuple((label, *_ratios(counts), counts.gold) for label, counts in ordered)
    return Findings(
        Message("{model} by label", model=result.model), (Message("Label"), *_RATIOS, Message("Spans")), rows
    )


def structure_table(result: Evaluation) -> Findings:
    titles = {INNER: Message("Inner spans"), _RELATIONS: Message("All relations"), CHAIN: Message("Chains")}
    found, given = _with_total(result.structure), _with_total(result.spans_given)
    rows = tuple(
        (
            titles.get(name, name),
            *_ratios(counts),
            round(given[name].f1, 2) if name in given else "–",
            counts.gold,
        )
        for name, counts in found.items()
    )
    headers = (Message("Kind"), *_RATIOS, Message("F1, spans given"), Message("Marked"))
    return Findings(Message("{model} on nesting and links", model=result.model), headers, rows)


def _with_total(parts: Mapping[str, Counts]) -> dict[str, Counts]:
    """Inner spans, chains, all relations together, and then each relation, the commonest first."""
    whole = {name: parts[name] for name in (INNER, CHAIN) if name in parts}
    relations = sorted(parts.keys() - whole.keys(), key=lambda name: (-parts[name].gold, name))
    if relations:
        whole[_RELATIONS] = sum((parts[name] for name in relations), Counts())
    return whole | {name: parts[name] for name in relations}


def _parts(parts: Mapping[str, Counts]) -> dict[str, object]:
    named = {name: {**_named(counts), "marked": counts.gold} for name, counts in _with_total(parts).items()}
    totals = {name[1:]: named.pop(name) for name in (INNER, CHAIN, _RELATIONS) if name in named}
    return {**totals, "by_relation": named}


def _ratios(counts: Counts) -> tuple[float, float, float]:
    return round(counts.precision, 2), round(counts.recall, 2), round(counts.f1, 2)


def _named(counts: Counts) -> dict[str, float]:
    return dict(zip(("precision", "recall", "f1"), _ratios(counts), strict=True))
