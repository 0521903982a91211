"""A draft whose spans may lie inside or across others, and the choice of draft for a project. No Qt."""

from collections.abc import Callable, Container

from spanloom.core.messages import Message
from spanloom.core.models.base import Prediction
from spanloom.core.setup import GONE, Setup
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import INNER
from spanloom.core.text.tokens import trim
from spanloom.db.operations import editing
from spanloom.db.store.project import Project
from spanloom.gui.editor import steps
from spanloom.gui.editor.cursor import Stretch
from spanloom.gui.editor.draft import Draft, Edit
from spanloom.gui.editor.following import Fix
from spanloom.gui.editor.layers import layered
from spanloom.gui.editor.linked_draft import LinkedDraft
from spanloom.gui.editor.marks import Mark, MarkKind, Marks, reading_order


def open_draft(
    project: Project, setup: Setup, document_id: int, edit: Edit, prediction: Prediction | None = None
) -> Draft:
    if not setup.questions:
        return Draft(project, document_id, edit, prediction)
    return (NestedDraft if setup.nested else LinkedDraft)(project, setup, document_id, edit, prediction)


def is_current(draft: Draft, setup: Setup) -> bool:
    """Whether the project still has the nesting, relations and chains that the draft was opened with."""
    if not isinstance(draft, LinkedDraft):
        return not setup.questions
    return (draft.setup.questions, draft.setup.relations) == (setup.questions, setup.relations)


class NestedDraft(LinkedDraft):
    """A new span takes the place only of the selected mark."""

    # The model bends around confirmed spans, so it drops a suggestion once a span inside it is confirmed.
    # That was no answer to the suggestion, which stays until it has one.
    _holders: tuple[Suggestion, ...] = ()

    @property
    def current(self) -> Mark | None:
        start, end = self.cursor.selection
        exact = [mark for mark in self.marks.within(start, end) if (mark.start, mark.end) == (start, end)]
        return min(exact, key=lambda mark: mark.label != self.cursor.label, default=None)

    def keep_labels(self, names: Container[str]) -> None:
        self._holders = tuple(one for one in self._holders if one.label in names)
        super().keep_labels(names)

    def jump(self, step: int, wanted: Callable[[Mark], bool] = lambda mark: True, wrap: bool = False) -> bool:
        marks = sorted(filter(wanted, self.marks.within(0, len(self.text))), key=reading_order)[::step]
        start, end = self.cursor.selection
        here = (
            reading_order(self.current)
            if self.current
            else (start, -end if start < end else -len(self.text), "")
        )
        ahead = [
            one for one in marks if (reading_order(one) > here if step > 0 else reading_order(one) < here)
        ]
        mark = next(iter(ahead or (marks if wrap else [])), None)
        if mark:
            self.cursor.select(*mark.span)
        return mark is not None

    def may_suggest(self, reading: Suggestion, in_place_of: Span | None = None) -> bool:
        refused = reading.label in self.hidden or reading.label.startswith(GONE)
        taken = reading.span != in_place_of and reading.span in self.document.all_spans
        return not refused and not taken and reading.span not in self._rejected

    def displaced(self, start: int, end: int) -> list[Mark]:
        mark = self.current
        return [mark] if mark and mark.kind is not MarkKind.DOUBT else []

    def reshape(self, mark: Mark | None, stretch: Stretch) -> None:
        start, end = trim(self.text, *stretch)
        if start < end:
            if mark and (start, end) != (mark.start, mark.end):
                self._replace(mark, Span(start, end, mark.label))
            self.cursor.select(start, end, mark.label if mark else None)

    def _put(self, span: Span) -> bool:
        under = self.displaced(span.start, span.end)
        if any(one.span == span for one in self.marks.all_suggestions) or (under and under[0].span == span):
            return self._change(editing.accept, [span])
        return self._replace(under[0], span) if under else self._fix(Fix((), span), editing.add_span, span)

    def _replace(self, mark: Mark, span: Span) -> bool:
        fix = Fix((mark.span,), span)
        if mark.kind is not MarkKind.SPAN:
            return self._fix(fix, steps.replace_suggestion, mark.span, span)
        if mark.label == span.label:
            return self._fix(fix, editing.move_span, mark.span, span)
        message = Message(
            "Label “{text}” as {label}", text=self.text[span.start : span.end][:40], label=span.label
        )
        return self._fix(fix, editing.change_spans, message, [span], [mark.span])

    def _in_the_way(self, fix: Fix) -> list[Span]:
        return [] if fix.removed else [span for span in self.document.all_spans if span[:2] == fix.extent]

    def _followers(self, fix: Fix) -> list[Fix]:
        """A resize has none: the old suggestion would stay around or inside each."""
        resized = fix.added and any(span[:2] != fix.added[:2] for span in fix.removed)
        return [] if resized else super()._followers(fix)

    def _selected(self) -> list[Mark]:
        if mark := self.current:
            return [mark]
        start, end = self.cursor.selection
        return [mark for mark in self.marks.within(start, end) if start <= mark.start and mark.end <= end]

    def _span_marks(self) -> Marks:
        document, doubts = self.document, super()._span_marks().doubts
        outer = document.suggestions or (self.prediction.suggestions if self.prediction else ())
        offered = [one for one in (*self._holders, *outer) if document.is_open(one.label) and self._fits(one)]
        self._holders = tuple({one.span: one for one in offered if self._holds(one)}.values())
        asked = document.is_asked(INNER)
        offered += [one for one in self._suggested.inner if asked or document.is_open(one.label)]
        answered = {*document.all_spans, *self._rejected}
        return layered(
            (span for span in document.all_spans if span.label not in self.hidden),
            (one for one in offered if one.span not in answered and one.label not in self.hidden),
            doubts,
        )

    def _fits(self, outer: Suggestion) -> bool:
        """Whether it holds or lies inside each span that it meets. Any other span was drawn in its place."""
        met = (self._spans[at] for at in overlapping(self._spans, outer.start, outer.end))
        return all(_inside(span, outer) or _inside(outer, span) for span in met)

    def _holds(self, outer: Suggestion) -> bool:
        return any(_inside(self._spans[at], outer) for at in overlapping(self._spans, outer.start, outer.end))


def _inside(one: Span | Suggestion, other: Span | Suggestion) -> bool:
    return other.start <= one.start and one.end <= other.end and one[:2] != other[:2]
