"""The document being edited: its marks, its selection, and what each gesture does to them. No Qt."""

from bisect import insort
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, TypeVar

from spanloom.core.document import Document, State
from spanloom.core.messages import Message
from spanloom.core.models.base import Prediction
from spanloom.core.setup import GONE, WORD, Task
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.tokens import Tokens, trim
from spanloom.db.operations import editing
from spanloom.db.store.documents import working_document
from spanloom.db.store.project import Project, Step
from spanloom.gui.editor import steps
from spanloom.gui.editor.cursor import Cursor, Stretch
from spanloom.gui.editor.following import Fix, followers
from spanloom.gui.editor.marks import UNTAGGED, Mark, MarkKind, Marks
from spanloom.gui.editor.readings import ErrorTour
from spanloom.gui.editor.tentative import Tentative
from spanloom.gui.editor.words import guessed_words, uncovered_words

Edit = Callable[..., Any]
"""Runs `operation(project, *arguments)`, and gives None if it was refused."""

_Flat = TypeVar("_Flat", Span, Suggestion)
_WORTH_A_LOOK = 0.2  # the chance from which unmarked text is flagged


class Draft:
    """Every change is in the project before it is in `marks`."""

    def __init__(
        self, project: Project, document_id: int, edit: Edit, prediction: Prediction | None = None
    ) -> None:
        self.id, self.task = document_id, project.task
        self._project, self._edit = project, edit
        self.prediction = prediction
        self._seen: set[Span] = set()
        self.awaits_comparison = False
        self.hidden: frozenset[str] = frozenset()  # labels
        self.corrections = 0  # edits since it was opened, other than accepting
        self.marks = Marks()
        self.notices: list[Message] = []  # for the editor to take and say
        self.just_followed: list[Stretch] = []  # and to take and point out
        self._followed: set[Span] = set()
        self.tentative, self.errors = Tentative(self), ErrorTour()
        self._spans: Sequence[Span] = ()
        self._rejected: set[Span] = set()
        self.document = working_document(project, document_id)
        self.text = self.document.text
        self.cursor = Cursor(self.document)
        self._load(self.document)

    @property
    def done(self) -> bool:
        return self.document.state is State.DONE

    @property
    def pending(self) -> bool:
        """Whether its suggestions have yet to arrive."""
        return self.prediction is None and self.document.wants_suggestions and not self.document.suggestions

    @property
    def rejected(self) -> tuple[Span, ...]:
        return tuple(self._rejected)

    @property
    def current(self) -> Mark | None:
        """The mark that is selected, exactly."""
        mark = self.marks.at(self.cursor.start)
        return mark if mark and (mark.start, mark.end) == self.cursor.selection else None

    def reload(self) -> None:
        self._load(working_document(self._project, self.id))

    def offer(self, prediction: Prediction) -> None:
        self.prediction = prediction
        self._gather()

    def hide(self, labels: frozenset[str]) -> None:
        self.hidden = labels
        self._gather()

    def keep_labels(self, names: Container[str]) -> None:
        """Drop what the model proposed for labels that have since been renamed or deleted."""
        if self.prediction and self.task is not Task.SEGMENT:
            suggestions = tuple(one for one in self.prediction.suggestions if one.label in names)
            alternatives = tuple(one for one in self.prediction.alternatives if one.label in names)
            scores = self.prediction.span_scores
            if scores and not all(label in names or label.startswith(GONE) for label in scores.labels):
                scores = None
            inner = tuple(one for one in self.prediction.structure.inner if one.label in names)
            structure = replace(self.prediction.structure, inner=inner)
            self.offer(Prediction(suggestions, alternatives, structure=structure, span_scores=scores))

    def saw(self, marks: Iterable[Mark]) -> None:
        self._seen.update(mark.span for mark in marks)

    def unseen(self) -> Span | None:
        """The first suggestion or follower that has never been on the screen, and must not be confirmed."""
        followers = (
            span
            for span in self._followed - self._seen
            if (mark := self.marks.at(span.start)) and mark.span == span
        )
        proposed = (one.span for one in self.marks.all_suggestions if one.span not in self._seen)
        return min([*followers, *islice(proposed, 1)], default=None)

    def untagged(self) -> Suggestion | None:
        return next((one for one in self.marks.suggestions if one.label == UNTAGGED), None)

    def move(self, step: int) -> None:
        """To the next token; to the next word in `pos`, and the next gap in `segment`."""
        if self.task is Task.POS:
            self.jump(step)
        elif self.task is Task.SEGMENT and not self.cursor.empty:
            edge = self.cursor.with_edge_moved(at_end=step < 0, step=step)
            gap = edge[step < 0] if edge else self.cursor.selection[step > 0]
            self.cursor.select(gap, gap)
        elif beside := self.cursor.neighbour(step):
            gap = beside[step > 0]
            self.cursor.select(*((gap, gap) if self.task is Task.SEGMENT else beside))

    def point_at(self, position: int) -> None:
        """Select the mark at a position, or else the token."""
        start, end = self.cursor.token_near(position)
        mark = self.marks.at(position) or self.marks.at(start)
        if self.task is Task.SEGMENT:
            self.cursor.select(start, start)
        else:
            self.cursor.select(*((mark.start, mark.end) if mark and mark.end >= position else (start, end)))

    def jump(self, step: int, wanted: Callable[[Mark], bool] = lambda mark: True, wrap: bool = False) -> bool:
        """Select the nearest mark that is wanted, and say whether there was one."""
        mark = self.marks.beyond(self.cursor.selection, step, wanted)
        if mark is None and wrap:
            edge = 0 if step > 0 else len(self.text)
            mark = self.marks.beyond((edge, edge), step, wanted)
        if mark:
            self.cursor.select(mark.start, mark.end)
        return mark is not None

    def label(self, name: str) -> None:
        """Give the selection a label, in place of whatever lies under it."""
        start, end = trim(self.text, *self.cursor.selection)
        if start == end:
            return
        span = Span(start, end, name)
        if not self.current or self.current.span != span:
            self.tentative.withdraw()
        self.tentative.keep()
        stored = self._put(span)
        self.cursor.select(start, end, name)
        if stored and self.task is Task.POS:
            self.jump(1)

    def seek_error(self, step: int) -> bool:
        place = self.errors.move(self.marks, self.cursor.selection, step)
        if place:
            self.cursor.select(*place)
        return place is not None

    def may_suggest(self, reading: Suggestion, in_place_of: Span | None = None) -> bool:
        taken = (self._spans[at] for at in overlapping(self._spans, reading.start, reading.end))
        refused = (
            reading.label in self.hidden or reading.label.startswith(GONE) or reading.span in self._rejected
        )
        return not refused and all(span == in_place_of for span in taken)

    def displaced(self, start: int, end: int) -> list[Mark]:
        """The marks whose place a span with these edges would take."""
        return [mark for mark in self.marks.within(start, end) if mark.kind is not MarkKind.DOUBT]

    @property
    def last_step(self) -> Step | None:
        return self._project.undoable

    def take_back(self, prediction: Prediction | None) -> None:
        """Undo its own last fix, and show the suggestions from before that."""
        if self._edit(Project.undo):
            self.prediction, self.corrections = prediction, self.corrections - 1
            self.reload()
            self._followed.intersection_update(self._spans)

    def take(self, reading: Span) -> None:
        self._put(reading)
        self.cursor.select(*reading)

    def accept(self) -> None:
        """Make the selected suggestions the user's own, and go on to the next."""
        chosen = [mark for mark in self._selected() if mark.kind is not MarkKind.SPAN and mark.label]
        if len(chosen) == 1:
            stored = self._put(chosen[0].span)
        else:
            stored = not chosen or self._change(editing.accept, [mark.span for mark in chosen])
        if stored:
            self.jump(1, _is_open)

    def remove(self) -> None:
        """Delete the selected spans and reject the selected suggestions."""
        self.tentative.withdraw()
        chosen = [mark for mark in self._selected() if mark.label]
        spans = [mark.span for mark in chosen if mark.kind is MarkKind.SPAN]
        proposed = [mark.span for mark in chosen if mark.kind is not MarkKind.SPAN]
        if len(chosen) == len(spans) == 1:
            self._fix(Fix((spans[0],)), editing.remove_span, spans[0], rejected=spans)
        elif len(chosen) == 1:
            self._fix(Fix((proposed[0],)), editing.reject, proposed, rejected=proposed)
        elif chosen and self._edit(steps.clear, self.id, spans, proposed):
            self.corrections += 1
            self.reload()
        if proposed and self.task is Task.SPANS:
            self.jump(1, _is_open)

    def accept_all(self) -> None:
        if tagged := [one for one in self.marks.all_suggestions if one.label]:
            self._change(editing.accept, tagged)

    def reject_all(self) -> None:
        if tagged := [one for one in self.marks.all_suggestions if one.label]:
            self._edit(editing.reject, self.id, tagged)
            self.reload()

    def nudge(self, at_end: bool, step: int) -> None:
        if not self.cursor.empty and (moved := self.cursor.with_edge_moved(at_end, step)):
            self.reshape(self.current, moved)

    def reshape(self, mark: Mark | None, stretch: Stretch) -> None:
        """Give a mark other edges. A suggestion that is fixed this way becomes a span."""
        start, end = trim(self.text, *stretch)
        if start == end:
            return
        if mark and (start, end) != (mark.start, mark.end):
            span, message = Span(start, end, mark.label), Message("Fix a suggestion")
            if mark.kind is MarkKind.SPAN:
                self._fix(Fix((mark.span,), span), editing.move_span, mark.span, span)
            elif mark.label:
                self._fix(Fix((mark.span,), span), editing.change_spans, message, [span])
            else:
                self._rewrite(message, mark.label, [(start, end)])
        self.cursor.select(start, end)

    def toggle(self, gap: int) -> None:
        """Split the word that holds a gap between characters, or join the two that meet there."""
        before, after = (self.marks.beyond((gap, gap), step, _is_word) for step in (-1, 1))
        holder = self.marks.at(gap)
        if holder and holder.start < gap:
            self._split(holder, [gap])
        elif before and after:
            self._join(before, after)
        if self.task is Task.SEGMENT:
            self.cursor.select(gap, gap)

    def split(self) -> None:
        """At the selection's edges if they lie inside a word; a whole word falls into its tokens."""
        start, end = self.cursor.selection
        if word := self.marks.at(start):
            inner = self.cursor.tokens.starts[self.cursor.tokens.touching(start, end)].tolist()
            cuts = inner if self.current else sorted({start, end})
            self._split(word, [cut for cut in cuts if word.start < cut < word.end])

    def join(self) -> None:
        """The selected words into one; a single word takes the next."""
        if self.cursor.empty:
            holder = self.marks.at(self.cursor.start)
            if not holder or holder.start == self.cursor.start:
                self.toggle(self.cursor.start)
        elif words := self._selected():
            last = words[-1] if len(words) > 1 else self.marks.beyond(self.cursor.selection, 1, _is_word)
            if last:
                self._join(words[0], last)

    def confirm(self, seconds: float | None = None) -> bool:
        """Finish the document with the suggestions that have been seen, after so many seconds of work."""
        seen = [one for one in self.marks.suggestions if one.label and one.span in self._seen]
        return bool(self._edit(steps.confirm, self.id, seen, self.hidden, seconds, self.corrections))

    def _put(self, span: Span) -> bool:
        """Store a span. Unless that only accepts a suggestion, it is a fix."""
        under = self.displaced(span.start, span.end)
        if [mark.span for mark in under] != [span]:
            return self._fix(Fix(tuple(mark.span for mark in under), span), editing.add_span, span)
        return self._change(editing.accept, [span])

    def _fix(self, fix: Fix, operation: Edit, *arguments: object, rejected: Iterable[Span] = ()) -> bool:
        """Store a fix with `operation`, and in the same step make it wherever the same words need it."""
        start, end = fix.extent
        if hidden := next((span.label for span in self._in_the_way(fix) if span.label in self.hidden), None):
            self.notices.append(
                Message("A span of the hidden label {name} is there. Show it first.", name=hidden)
            )
            return False
        others = self._followers(fix)
        if not others:
            return self._change(operation, *arguments, rejected=rejected)
        make = partial(operation, self._project, self.id, *arguments)
        if not self._edit(steps.with_followers, self.id, self.text[start:end], fix, others, make):
            return False
        self.corrections += 1
        self._followed = self._followed | {other.added for other in others if other.added}
        self.just_followed = [other.extent for other in others]
        self.notices.append(Message("The same words followed in other places: {count}", count=len(others)))
        self.reload()
        return True

    def _in_the_way(self, fix: Fix) -> list[Span]:
        return [self._spans[at] for at in overlapping(self._spans, *fix.extent)]

    def _followers(self, fix: Fix) -> list[Fix]:
        if self.task is not Task.SPANS or not self._followed.isdisjoint(fix.removed):  # it takes one back
            return []
        marks = Marks(self._spans, self.marks.suggestions)
        return followers(fix, self.text, self.cursor.tokens, marks, self.rejected)

    def _split(self, word: Mark, cuts: Sequence[int]) -> None:
        if cuts:
            pieces = [
                trim(self.text, *edges) for edges in zip([word.start, *cuts], [*cuts, word.end], strict=True)
            ]
            self._rewrite(
                Message("Split “{text}”", text=self.text[word.start : word.end]), word.label, pieces
            )
            self.cursor.select(*pieces[0])

    def _join(self, first: Mark, last: Mark) -> None:
        text = self.text[first.start : last.end]
        self._rewrite(
            Message("Join “{text}”", text=text), first.label or last.label, [(first.start, last.end)]
        )
        self.cursor.select(first.start, last.end)

    def _rewrite(self, message: Message, label: str, pieces: Sequence[Stretch]) -> None:
        pieces = [(start, end) for start, end in pieces if start < end]
        if label == UNTAGGED:  # a word is nobody's work until it has a tag, so there is nothing to store
            self._words = self._words.overlaid(Tokens.at(*zip(*pieces, strict=True)))
            self._gather()
        else:
            self._change(editing.change_spans, message, [Span(*piece, label) for piece in pieces])

    def _selected(self) -> list[Mark]:
        return [] if self.cursor.empty else self.marks.within(*self.cursor.selection)

    def _change(self, operation: Edit, *arguments: object, rejected: Iterable[Span] = ()) -> bool:
        """Store an edit and patch the spans with it, which is quicker than reading them all again."""
        change = self._edit(operation, self.id, *arguments)
        if change is None:
            return False
        if operation is not editing.accept:
            self.corrections += 1
        spans = _without(self._spans, change.removed)
        for span in change.added:
            insort(spans, span)
        self._spans = spans
        self._rejected.update(rejected)
        self._follow_dispute()
        if change.removed or rejected or self.hidden or self.task is not Task.SPANS:
            self._gather()
        else:  # new spans can only hide what was proposed
            marks = self.marks
            self.marks = Marks(
                spans, _without(marks.suggestions, change.added), _without(marks.doubts, change.added)
            )
        return True

    def _load(self, document: Document) -> None:
        self.document = document
        self._spans = document.spans
        self._rejected = set(document.rejected)
        self._follow_dispute()
        self._gather()

    def _follow_dispute(self) -> None:
        self.awaits_comparison = self.document.disputed and editing.awaits_comparison(self._project, self.id)

    def _gather(self) -> None:
        """Work out `marks`. Imported suggestions take the place of the model's."""
        prediction = self.prediction if self.prediction and not self.document.suggestions else Prediction()
        suggestions = self._open(self.document.suggestions or prediction.suggestions)
        doubts = []
        if self.task is Task.SPANS:
            doubts = self._open(
                one
                for one in prediction.doubts
                if (one.confidence or 0) >= _WORTH_A_LOOK and one.label not in self.hidden
            )
        elif not self.done or self.task is Task.POS:
            # A word whose tag is withheld still has the edges that the model gave it.
            withheld = self._open(prediction.doubts) if self.task is Task.POS else []
            suggestions += [Suggestion(one.start, one.end, UNTAGGED) for one in withheld]
            marked: list[Span | Suggestion] = [*self._spans, *suggestions]
            label = WORD if self.task is Task.SEGMENT else UNTAGGED
            gaps = uncovered_words(self.text, self.cursor.tokens, marked, lambda: self._words, label)
            suggestions = sorted([*suggestions, *gaps], key=lambda one: one.start)
        shown = (
            [span for span in self._spans if span.label not in self.hidden] if self.hidden else self._spans
        )
        self.marks = Marks(shown, [one for one in suggestions if one.label not in self.hidden], doubts)

    def _open(self, proposed: Iterable[Suggestion]) -> list[Suggestion]:
        """Those that the user has not answered."""
        return [
            one
            for one in proposed
            if self.document.is_open(one.label)
            and not overlapping(self._spans, one.start, one.end)
            and not (self._rejected and one.span in self._rejected)
        ]

    @cached_property
    def _words(self) -> Tokens:
        return guessed_words(self.document, self.cursor.tokens, self.task, self._project.language)


def _without(flat: Sequence[_Flat], spans: Iterable[Span]) -> list[_Flat]:
    left = list(flat)
    for span in spans:
        found = overlapping(left, span.start, span.end)
        del left[found.start : found.stop]
    return left


def _is_open(mark: Mark) -> bool:
    return mark.kind is not MarkKind.SPAN


def _is_word(mark: Mark) -> bool:
    return mark.kind is not MarkKind.DOUBT
