"""The text view with a mouse and a keyboard: it turns events into a `Draft`'s gestures."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip

from spanloom.core.messages import Message
from spanloom.core.setup import WORD, Language, Task
from spanloom.core.text.spans import Suggestion
from spanloom.db.store.labels import Label
from spanloom.gui.editor.card import Card
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.look import Pill
from spanloom.gui.editor.marks import Mark, MarkKind
from spanloom.gui.editor.picker import LabelPicker, letter_of
from spanloom.gui.editor.pointer import Drag, Spot
from spanloom.gui.editor.view import TextView
from spanloom.gui.shell.keys import KeyMap, key_of
from spanloom.gui.shell.theme import icon, theme

_GRIP = 6  # pixels inside a pill's end that take hold of its edge
_BUTTON = 17
_REST_MS = 250  # before a card appears, so that a passing pointer covers no text


class Editor(TextView):
    changed = Signal()  # the marks, the selection or the pen
    questioned = Signal(object, QPoint)  # a mark to explain, and where on the screen
    label_invented = Signal(str)
    nothing_found = Signal()  # on looking for a doubtful place
    said = Signal(object)  # with a Message

    draft: Draft

    def __init__(self, keys: KeyMap) -> None:
        super().__init__(points=None)
        self.pen: str | None = None  # a label that every drag applies at once
        self.labels: Sequence[Label] = ()
        self.was_painted = False
        self._keys = keys
        self._drag: Drag | None = None
        self._pressed_at: QPoint | None = None  # until the pointer has moved far enough to be a drag
        self._pointer: QPoint | None = None
        self.card: Card | None = None  # of the mark that the pointer has rested on
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self._show_card)
        self._picked_by_enter = False
        self.picker = LabelPicker(self)
        self.picker.picked.connect(self.apply)
        self.picker.invented.connect(self.label_invented)
        self.picker.entered.connect(self._expect_a_second_enter)
        self.setAccessibleName(self.tr("Document text"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.painted.connect(self._note_what_was_seen)
        keys.listen(self, {f"annotate.{name}": partial(self.do, action) for name, action in self._commands()})
        keys.put_labels_first(self, lambda: self.labels)

    def set_labels(self, labels: Sequence[Label], task: Task, language: Language) -> None:
        self.labels = labels
        if all(label.name != self.pen for label in labels):
            self.pen = None
        short_names = {label.name: label.short_name for label in labels}
        self.set_style({label.name: label.colour for label in labels}, task, language, short_names)

    def open(self, draft: Draft) -> None:
        self.draft, self.was_painted, self._drag, self.card = draft, False, None, None
        self._picked_by_enter = False
        self.picker.dismiss()
        QToolTip.hideText()
        self.show_text(draft.text, draft.marks.spans, draft.marks.suggestions)
        self.show_draft(scroll=False)

    def do(self, gesture: Callable[[], object]) -> None:
        self._picked_by_enter, self.card = False, None
        gesture()
        self.show_draft()

    def show_draft(self, scroll: bool = True) -> None:
        marks, cursor = self.draft.marks, self.draft.cursor
        if marks != self.marks:
            self.marks = marks
            if self.card and self.card.mark not in marks.within(self.card.mark.start, self.card.mark.end):
                self.card = None
        if self.draft.just_followed:
            self.flash(self.draft.just_followed)
        notices, self.draft.notices, self.draft.just_followed = self.draft.notices, [], []
        for notice in notices:
            self.said.emit(notice)
        before, self.selection = self.selection, cursor.selection
        if scroll and self.selection != before:
            grew = cursor.start == before[0] and not cursor.empty
            self.reveal(cursor.end - 1 if grew else cursor.start)
        self.viewport().update()
        current = self.draft.current
        self.selected_label = current.label if current else None
        self.setAccessibleDescription(f"{self.selected_text[:200]} {current.label if current else ''}")
        self.changed.emit()

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    def choose(self, start: int, end: int, scroll: bool = True, label: str | None = None) -> None:
        self.draft.cursor.select(start, end, label)
        self.show_draft(scroll)

    def copy(self) -> None:
        self.draft.tentative.withdraw()  # the words were dragged over to be copied
        QGuiApplication.clipboard().setText(self.selected_text or self.text)

    def apply(self, label: str) -> None:
        """Label the selection; with none, take up that label as the pen, or put it down."""
        if self.draft.cursor.empty:
            self.pen = None if self.pen == label else label
        self.do(lambda: self.draft.label(label))

    def pick(self, typed: str = "", latin: str = "") -> None:
        if self.draft.task is not Task.SEGMENT:
            anchor = QRect(12, 0, 0, 0)
            if self.selected_text:
                self.reveal(self.selection[0])
                anchor = self.rect_of(*self.selection).adjusted(0, -self.look.lane, 0, 0)
            self.picker.open(self.labels, anchor, typed, latin)

    def explain(self) -> None:
        if mark := self.draft.current:
            self.questioned.emit(
                mark, self.viewport().mapToGlobal(self.rect_of(*self.selection).bottomLeft())
            )

    def takes_spare_enter(self) -> bool:
        """An Enter straight after the one that picked a label is mostly a slip, and confirms nothing."""
        spare, self._picked_by_enter = self._picked_by_enter, False
        if spare:
            self.said.emit(Message("Press Enter again to confirm the document."))
        return spare

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if self.draft.task is Task.SEGMENT:
            super().keyPressEvent(event)
        elif name := self._keys.label_pressed(event, self.labels):
            if not event.isAutoRepeat():
                self.apply(name)
        elif letter_of(key).isalpha() and event.text().isprintable():
            self.pick(event.text(), letter_of(key))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        card, self.card, self._picked_by_enter = self.card, None, False
        self._resting.stop()
        if action := next((act for box, _, act in self._buttons() if box.contains(point)), None):
            self._act_on_hovered(action)
        elif card and (reading := card.reading_at(point)):
            self._pointer = None
            self.draft.cursor.select(*card.mark.span)
            self.draft.take(reading)
            self.choose(reading.end, reading.end, scroll=False)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier and self.selected_text:
            (start, end), token = self.selection, self.draft.cursor.token_near(self.position_at(point))
            self.choose(min(start, token[0]), max(end, token[1]), scroll=False)
        else:
            self._drag, self._pressed_at = self._grip(point) or Drag(self._spot(point)), point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._drag is None:
            self._hover(point)
            return
        if (
            self._pressed_at
            and (point - self._pressed_at).manhattanLength() < QApplication.startDragDistance() / 2
        ):
            return
        self._pressed_at = self._pointer = None
        beyond = min(point.y(), 0) + max(point.y() - self.viewport().height(), 0)
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond)
        self.choose(*self._drag.stretch(self.draft, self._spot(point), snap=not _alt(event)), scroll=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, draft, point = self._drag, self.draft, event.position().toPoint()
        if drag is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        self.mouseMoveEvent(event)
        self._drag = None
        if self._pressed_at:
            self._click(point, _alt(event))
        elif drag.held:
            draft.reshape(drag.held, draft.cursor.selection)
        elif not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._label_selection()
        self.show_draft(scroll=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self.draft.task is Task.SEGMENT or _alt(event) or self._on_button(point):
            self.mousePressEvent(event)
        elif event.button() is Qt.MouseButton.LeftButton:
            mark = self.draft.current
            if mark and mark.kind is not MarkKind.DOUBT:
                self.pick()
            else:
                self.draft.cursor.select(*self.draft.cursor.word_at(self.position_at(point)))
                self._label_selection()
                self.show_draft(scroll=False)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            pill = self.pill_at(event.pos())
            if pill and pill.mark.kind is not MarkKind.SPAN:
                self.questioned.emit(pill.mark, event.globalPos())
            return True
        return super().viewportEvent(event)

    def _commands(self) -> list[tuple[str, Callable[[], object]]]:
        commands: list[tuple[str, Callable[[], object]]] = [
            ("accept", self._accept),
            ("remove", lambda: self.draft.remove()),
            ("next_reading", lambda: self.draft.tentative.next_reading()),
            ("pick", self.pick),
            ("accept_all", lambda: self.draft.accept_all()),
            ("reject_all", lambda: self.draft.reject_all()),
            ("split", lambda: self.draft.split()),
            ("join", lambda: self.draft.join()),
            ("explain", self.explain),
            ("up", partial(self._move_by_line, -1)),
            ("down", partial(self._move_by_line, 1)),
            ("first", lambda: self.draft.point_at(0)),
            ("last", lambda: self.draft.point_at(self.draft.cursor.token_near(len(self.text))[0])),
            ("select_all", lambda: self.draft.cursor.select(*self.draft.cursor.snapped(0, len(self.text)))),
            ("copy", self.copy),
            ("deselect", self._deselect),
        ]
        for side, step in (("left", -1), ("right", 1)):
            commands += [
                (side, partial(self._sideways, step, lambda step: self.draft.move(step))),
                (
                    f"extend_{side}",
                    partial(self._sideways, step, lambda step: self.draft.cursor.extend(step)),
                ),
                (
                    f"letter_{side}",
                    partial(self._sideways, step, lambda step: self.draft.cursor.extend(step, True)),
                ),
                (f"start_{side}", partial(self._sideways, step, lambda step: self.draft.nudge(False, step))),
                (f"end_{side}", partial(self._sideways, step, lambda step: self.draft.nudge(True, step))),
            ]
        for way, step in (("previous", -1), ("next", 1)):
            commands += [
                (f"{way}_mark", partial(lambda step: self.draft.jump(step, wrap=True), step)),
                (f"{way}_doubt", partial(self._seek_doubt, step)),
            ]
        return commands

    def _sideways(self, step: int, move: Callable[[int], object]) -> None:
        """Arrows go the way they point, which in Persian is backwards through the text."""
        move(-step if self.right_to_left(self.selection[0]) else step)

    def _move_by_line(self, step: int) -> None:
        start, end = self.selection
        if (start, end) == (0, 0) and self.draft.task is not Task.SEGMENT:
            self.draft.point_at(self.first_in_sight())
            return
        box = self.rect_of(start, end)
        for lines in range(1, 30):  # past empty lines, and the other lines of a long span
            self.draft.point_at(self.position_at(box.center() + QPoint(0, step * lines * self.look.pitch)))
            if self.draft.cursor.start != start:
                return

    def _seek_doubt(self, step: int) -> None:
        if not self.draft.seek_error(step):
            self.nothing_found.emit()

    def _accept(self) -> None:
        if self.draft.task is Task.SEGMENT and self.draft.cursor.empty:
            self.draft.toggle(self.draft.cursor.start)
        else:
            self.draft.accept()

    def _deselect(self) -> None:
        if self.draft.cursor.empty:
            self.pen = None
        self._drag = None
        self.draft.cursor.select(self.selection[0], self.selection[0])

    def _click(self, point: QPoint, alt: bool) -> None:
        draft, pill, spot = self.draft, self.pill_at(point), self._spot(point)
        if self._on_text(point) and (draft.task is Task.SEGMENT or (alt and draft.task is Task.POS)):
            draft.toggle(spot.gap)
        elif pill:
            # Where marks share a lane, each click takes the next.
            marks = [one.mark for one in self.pills_at(point)]
            again = draft.current in marks and pill.mark.level
            mark = marks[marks.index(draft.current) - 1] if again and draft.current else pill.mark
            draft.cursor.select(*mark.span)
        elif self._on_text(point):
            draft.point_at(spot.character)
        else:
            draft.cursor.select(spot.gap, spot.gap)

    def _label_selection(self) -> None:
        if label := (WORD if self.draft.task is Task.SEGMENT else self.pen):
            self.draft.label(label)
        else:
            self.draft.tentative.guess_label()

    def _spot(self, point: QPoint) -> Spot:
        return Spot(self.position_at(point), self.position_at(point, between=True))

    def _on_text(self, point: QPoint) -> bool:
        position, slack = self.position_at(point), self.look.padding
        return (
            self.rect_of(position, position + 1)
            .adjusted(-slack, -self.look.lane, slack, slack)
            .contains(point)
        )

    def _grip(self, point: QPoint) -> Drag | None:
        """The drag that starts here, if the pointer is on an end of a pill."""
        pill = self.pill_at(point)
        if pill is None or pill.mark.kind is MarkKind.DOUBT or self.draft.task is Task.SEGMENT:
            return None
        mark, look = pill.mark, self.look
        if look.below and not mark.level and point.y() < pill.box.bottom() - look.letters / 3:
            return None  # a drag from its first letter draws a span inside it
        row = pill.box.adjusted(0, -look.below - look.letters, 0, 0) if mark.level else pill.box
        for x in pill.box.left(), pill.box.right():
            for at_end, position in ((True, mark.end - 1), (False, mark.start)):
                letter = self.rect_of(position, position + 1)
                on_right = at_end != self.right_to_left(position)
                edge = letter.right() if on_right else letter.left()
                if abs(point.x() - x) <= _GRIP > abs(edge - x) and row.contains(letter.center()):
                    return Drag(self._spot(point), mark, at_end)
        return None

    def _hover(self, point: QPoint | None) -> None:
        before = self._hovered()
        on_card = bool(
            point and self.card and self.card.box.adjusted(0, 0, 0, self.look.arc_lane).contains(point)
        )
        if point is None or not (on_card or self._on_button(point)):
            self._pointer = point
        if self._hovered() != before:
            self.card = None
            self._resting.start()
        shape = Qt.CursorShape.IBeamCursor
        if point and (self._on_button(point) or (self.card and self.card.reading_at(point))):
            shape = Qt.CursorShape.PointingHandCursor
        elif point and self._grip(point):
            shape = Qt.CursorShape.SplitHCursor
        self.viewport().setCursor(shape)
        if self._hovered() != before or on_card or self.look.task is Task.SEGMENT:
            QToolTip.hideText()
            self.viewport().update()

    def _show_card(self) -> None:
        if (
            (pill := self._hovered())
            and pill.mark.label
            and self._drag is None
            and self.draft.task is not Task.SEGMENT
        ):
            self.card = self._card_for(pill, self.draft.tentative.readings(pill.mark))
            self.viewport().update()

    def _card_for(self, pill: Pill, readings: Sequence[Suggestion] = ()) -> Card | None:
        if not readings and pill.mark.confidence is None and pill.caption == pill.mark.label:
            return None  # it would cover text to repeat the caption
        over = pill.box.adjusted(0, -self.look.arc_lane, 0, 0)  # its arcs stay in view
        return Card(pill.mark, readings, self.text, over, QRectF(self.viewport().rect()), self.font())

    def _card_of_selection(self) -> Card | None:
        current = self.draft.current
        if not current or not current.label or self._drag or self.draft.task is Task.SEGMENT:
            return None
        return next((self._card_for(pill) for pill in self.in_sight if pill.mark == current), None)

    def _expect_a_second_enter(self) -> None:
        self._picked_by_enter = True

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.card = None
        super().scrollContentsBy(dx, dy)

    def _hovered(self) -> Pill | None:
        return self.pill_at(self._pointer) if self._pointer else None

    def _buttons(self) -> list[tuple[QRectF, str, Callable[[], None]]]:
        """The small buttons on the corner of the pill under the pointer."""
        pill = self._hovered()
        if pill is None or self.draft.task is not Task.SPANS:
            return []
        box = QRectF(0, 0, _BUTTON, _BUTTON)
        box.moveCenter(pill.box.bottomRight() + QPointF(-4, 4))
        step = -_BUTTON - 1
        if self.look.below:  # there they would cover the spans inside it
            corner = pill.box.united(pill.caption_box).topRight()
            box.moveCenter(corner + QPointF(_BUTTON / 2 - 1, self.look.lane / 2))
            step = -step
        buttons = [(box, "mdi6.close", self.draft.remove)]
        if pill.mark.kind is not MarkKind.SPAN:
            buttons.append((box.translated(step, 0), "mdi6.check", self.draft.accept))
        return buttons

    def _on_button(self, point: QPoint) -> bool:
        return any(box.contains(point) for box, _, _ in self._buttons())

    def _act_on_hovered(self, action: Callable[[], None]) -> None:
        if pill := self._hovered():
            mark: Mark = pill.mark
            self.draft.cursor.select(*mark.span)
            action()
            self._pointer = None
            self.choose(mark.end, mark.end, scroll=False)

    def _paint_over(self, painter: QPainter) -> None:
        if not self.text:
            return
        colours = theme().colours
        if self.draft.task is Task.SEGMENT:
            if self._pointer and self._on_text(self._pointer):
                painter.fillRect(
                    self._caret_box(self.position_at(self._pointer, between=True)), colours.muted
                )
            if self.draft.cursor.empty:
                painter.fillRect(self._caret_box(self.selection[0]).adjusted(0, -3, 0, 3), colours.accent)
        if card := self.card or self._card_of_selection():
            pointer = self.viewport().mapFromGlobal(QCursor.pos())
            card.paint(painter, {label.name: label.colour for label in self.labels}, pointer)
        for box, name, _ in self._buttons():
            painter.setPen(colours.muted)
            painter.setBrush(colours.surface)
            painter.drawEllipse(box)
            role = "danger" if name == "mdi6.close" else "good"
            icon(name, role).paint(painter, box.adjusted(1, 1, -1, -1).toRect())

    def _note_what_was_seen(self) -> None:
        if self.text:
            self.was_painted = True
            height = self.viewport().height()
            self.draft.saw(pill.mark for pill in self.in_sight if 0 < pill.box.bottom() <= height + _GRIP)


def _alt(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
