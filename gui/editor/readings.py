"""Where the model is likeliest to be wrong, and what else it would say there. No Qt."""

from collections.abc import Callable

from spanloom.core.models.base import Prediction
from spanloom.core.text.spans import Suggestion, overlaps
from spanloom.gui.editor.cursor import Stretch
from spanloom.gui.editor.marks import UNTAGGED, Mark, MarkKind, Marks

_LONGEST_GUESS = 80  # characters; a longer drag is more likely a selection
_GUESS = 0.2  # the chance from which a drag is given a label
_OTHER_LABELS = 3

Allowed = Callable[[Suggestion], bool]


def chance_of_error(mark: Mark) -> float:
    """That a suggestion is wrong, or that unmarked text is a span."""
    if mark.kind is MarkKind.DOUBT:
        return mark.confidence or 0
    return 1 if mark.label == UNTAGGED else 0 if mark.confidence is None else 1 - mark.confidence


class ErrorTour:
    """The doubtful places of one document, from the likeliest error down."""

    def __init__(self) -> None:
        self._visited: list[Stretch] = []

    def move(self, marks: Marks, selection: Stretch, step: int) -> Stretch | None:
        """To the likeliest that has not been visited, or back through those that have."""
        last = max((one.end for one in (*marks.all_suggestions, *marks.doubts)), default=0)
        doubtful = (mark for mark in marks.within(0, last) if mark.doubtful)
        places = [(mark.start, mark.end) for mark in sorted(doubtful, key=chance_of_error, reverse=True)]
        visited = [place for place in self._visited if place in places]
        if step < 0:
            self._visited = (visited[:-1] if visited[-1:] == [selection] else visited) or places
        else:
            ahead = next((place for place in places if place not in visited), None)
            self._visited = [*visited, ahead] if ahead else places[:1]
        return self._visited[-1] if self._visited else None


def other_readings(mark: Mark, prediction: Prediction, allowed: Allowed) -> list[Suggestion]:
    """Other edges or another label, the likeliest first. The least likely have no confidence."""
    listed = (one for one in (*prediction.suggestions, *prediction.alternatives) if overlaps(one, mark.span))
    found = sorted(listed, key=lambda one: -(one.confidence or 0))
    if prediction.span_scores:
        labelled = [
            one for one in prediction.span_scores.readings(mark.start, mark.end) if one.label != mark.label
        ]
        found += [one._replace(confidence=None) for one in filter(allowed, labelled)][:_OTHER_LABELS]
    distinct: dict[object, Suggestion] = {}
    for one in filter(allowed, found):
        distinct.setdefault(one.span, one)
    return [one for one in distinct.values() if one.span != mark.span]


def likeliest_label(
    start: int, end: int, under: list[Mark], prediction: Prediction, allowed: Allowed
) -> str | None:
    """For words that the user has dragged over, given the marks that they touch."""
    if end - start > _LONGEST_GUESS or sum(mark.kind is MarkKind.SPAN for mark in under) > 1:
        return None
    if len(under) == 1 and (under[0].kind is MarkKind.SPAN or not prediction.span_scores):
        return under[0].label  # it is being given other edges
    readings = prediction.span_scores.readings(start, end) if prediction.span_scores else []
    best = next(filter(allowed, readings), None)
    return best.label if best and (best.confidence or 0) >= _GUESS else None
