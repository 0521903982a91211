"""Storing a reading of the model's so that the next gesture can put another in its place. No Qt."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from spanloom.core.messages import Message
from spanloom.core.models.base import Prediction
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.db.store.project import Step
from spanloom.gui.editor.cursor import Cursor, Stretch
from spanloom.gui.editor.marks import Mark, MarkKind, Marks
from spanloom.gui.editor.readings import likeliest_label, other_readings


class Editable(Protocol):
    """What is asked of a `Draft`."""

    task: Task
    cursor: Cursor
    marks: Marks
    prediction: Prediction | None
    notices: list[Message]

    @property
    def current(self) -> Mark | None: ...
    @property
    def last_step(self) -> Step | None: ...
    def may_suggest(self, reading: Suggestion, in_place_of: Span | None = None) -> bool: ...
    def displaced(self, start: int, end: int) -> list[Mark]: ...
    def take(self, reading: Span) -> None: ...
    def take_back(self, prediction: Prediction | None) -> None: ...


class _Taken(NamedTuple):
    step: Step
    readings: Sequence[Span]  # the one that was stored, and those still to be tried
    # As they were before:
    selection: Stretch
    prediction: Prediction | None


class Tentative:
    def __init__(self, draft: Editable) -> None:
        self._draft = draft
        self._taken: _Taken | None = None

    def readings(self, mark: Mark) -> list[Suggestion]:
        """What else the model would say of a mark's place."""
        draft = self._draft
        if not draft.prediction or draft.task is Task.SEGMENT:
            return []
        return other_readings(mark, draft.prediction, lambda one: draft.may_suggest(one, mark.span))

    def guess_label(self) -> None:
        """Give words that were just dragged over their likeliest label."""
        draft = self._draft
        (start, end), current = draft.cursor.selection, draft.current
        if draft.task is not Task.SPANS or start == end or (current and current.kind is not MarkKind.DOUBT):
            return
        under = draft.displaced(start, end)
        if label := likeliest_label(start, end, under, draft.prediction or Prediction(), draft.may_suggest):
            guess = Mark(start, end, label)
            others = (one.span for one in self.readings(guess) if one[:2] == (start, end))
            self._try([guess.span, *others], (start, end))

    def next_reading(self) -> None:
        """Each call takes the next, in the same undo step. After the last, all is as it was."""
        draft = self._draft
        if taken := self.withdraw():
            self._try(taken.readings[1:], taken.selection)
        elif (mark := draft.current) and (readings := self.readings(mark)):
            self._try([one.span for one in readings], draft.cursor.selection)
        elif mark:
            draft.notices.append(Message("The model has no other reading of this."))

    def withdraw(self) -> _Taken | None:
        """Take back the reading that was stored, unless the user has done anything else since."""
        draft, taken, self._taken = self._draft, self._taken, None
        if not taken or taken.step is not draft.last_step or taken.readings[0][:2] != draft.cursor.selection:
            return None
        draft.take_back(taken.prediction)
        return taken

    def keep(self) -> None:
        self._taken = None

    def _try(self, readings: Sequence[Span], selection: Stretch) -> None:
        draft = self._draft
        prediction, before = draft.prediction, draft.last_step
        draft.cursor.select(*selection)
        if readings:
            draft.take(readings[0])
            if (step := draft.last_step) and step is not before:
                self._taken = _Taken(step, readings, selection, prediction)
