"""A hand on the real editor's mouse and keyboard, which counts its gestures."""

from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.window import until
from spanloom.core.text.spans import Span
from spanloom.gui.pages.annotate import AnnotatePage

_LEFT, _NONE, _ALT = (
    Qt.MouseButton.LeftButton,
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.AltModifier,
)


class Hand:
    """A key, a click, a drag and a scroll are one gesture each. Pointing is part of its click."""

    def __init__(self, page: AnnotatePage) -> None:
        self.page, self.editor, self.gestures = page, page.editor, Counter[str]()

    def wait(self) -> None:
        """Until the suggestions have bent around the last edit, and are painted."""
        QApplication.processEvents()
        answered: list[object] = []
        self.page.session.worker.suggest([], answered.append, "hand")
        until(lambda: answered and self.page.suggested and not self.page.navigator.busy)
        self.editor.viewport().repaint()

    def press(self, key: Qt.Key, kind: str = "keys") -> None:
        QTest.keyClick(self.editor, key)
        self.gestures[kind] += 1

    def choose_label(self, name: str) -> None:
        """By its chip, which costs the same as its key."""
        QTest.mouseClick(next(chip for chip in self.page.label_bar.chips if chip.name == name), _LEFT)
        self.gestures["keys"] += 1

    def look_at(self, span: Span) -> None:
        places = self.editor.rect_of(span.start, span.start + 1), self.editor.rect_of(span.end - 1, span.end)
        if not all(self.editor.viewport().rect().contains(place) for place in places):
            self.editor.reveal(span.start, at_top=True)
            self.gestures["scrolls"] += 1
        self.editor.viewport().repaint()

    def point_at(self, span: Span) -> QPoint:
        point = self.editor.rect_of(span.start, span.start + 1).center()
        QTest.mouseMove(self.editor.viewport(), QPoint(1, 1))
        QTest.mouseMove(self.editor.viewport(), point)
        self.editor.viewport().repaint()
        return point

    def click(self, point: QPoint) -> None:
        QTest.mouseMove(self.editor.viewport(), point)
        QTest.mouseClick(self.editor.viewport(), _LEFT, _NONE, point)
        self.gestures["clicks"] += 1

    def drag(self, first: QPoint, last: QPoint, exact: bool) -> None:
        view, held = self.editor.viewport(), _ALT if exact else _NONE
        QTest.mouseMove(view, QPoint(1, 1))
        QTest.mousePress(view, _LEFT, held, first)
        QTest.mouseMove(view, first + QPoint(0, 9))
        QTest.mouseRelease(view, _LEFT, held, last)
        self.gestures["drags"] += 1

    def inside(self, position: int, at_end: bool, share: float = 0.25) -> QPoint:
        """A point on the character at an end of a stretch, that share of its width from the edge."""
        box = self.editor.rect_of(position - at_end, position - at_end + 1)
        inset = round(share * box.width())
        return QPoint(box.right() - inset if at_end else box.left() + inset, box.center().y())
