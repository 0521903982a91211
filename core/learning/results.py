"""Evaluations as tables, for the window and the terminal alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.learning.scores import Counts
from core.messages import Message
from core.models.base import Findings
from core.setup import Task

if TYPE_CHECKING:
    from core.learning.evaluation import Evaluation

_RATIOS = (Message("Precision"), Message("Recall"), Message("F1"))


def tables(results: Sequence["Evaluation"], task: Task) -> list[Findings]:
    return [side_by_side(results, task), *(by_label(one) for one in results if task is not Task.SEGMENT)]


def side_by_side(results: Sequence["Evaluation"], task: Task) -> Findings:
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


def by_label(result: "Evaluation") -> Findings:
    ordered = sorted(result.labels.items(), key=lambda item: -item[1].gold)
    rows = tuple((label, *_ratios(counts), counts.gold) for label, counts in ordered)
    return Findings(
        Message("{model} by label", model=result.model), (Message("Label"), *_RATIOS, Message("Spans")), rows
    )


def _ratios(counts: Counts) -> tuple[float, float, float]:
    return round(counts.precision, 2), round(counts.recall, 2), round(counts.f1, 2)
