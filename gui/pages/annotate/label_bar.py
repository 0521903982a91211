"""The labels as buttons, each showing its key."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.plain import literal, tooltip

_ROWS = 3
_MOST = 60  # chips made; more never fit
_SPACING = 5
_PADDING = 8
_LONGEST_NAME = 220  # pixels


class Chip(QAbstractButton):
    hovered = Signal()

    def __init__(self, name: str, key: str, colour: str | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.name, self.key, self.in_use = name, key, False
        self._colour = colour
        self.setText(literal(name))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the text keeps the keyboard
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.resize(self.sizeHint())

    def sizeHint(self) -> QSize:
        name = min(self.fontMetrics().horizontalAdvance(self.name) + 1, _LONGEST_NAME)
        return QSize(self._key_width() + name + 2 * _PADDING, self.fontMetrics().height() + 8)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        colour = QColor(self._colour or colours.muted)
        ink = theme().ink(colour)
        fill = theme().tint(colour, 1.5 if self.underMouse() else 1) if self._colour else colours.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink, 2) if self.in_use else Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            if self.key:
                cap = QRect(5, 5, self._key_width(), self.height() - 10)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.surface)
                painter.drawRoundedRect(cap, 4, 4)
                painter.setPen(ink)
                painter.drawText(cap, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self.key)
            painter.setPen(colours.text)
            name = self.fontMetrics().elidedText(self.name, Qt.TextElideMode.ElideMiddle, _LONGEST_NAME)
            box = self.rect().adjusted(self._key_width() + _PADDING + bool(self.key), 0, 0, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, name)

    def _key_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.key) + 9 if self.key else 0


class LabelBar(QWidget):
    """As many labels as fit in a few rows. The last chip opens the picker, which has them all."""

    clicked = Signal(str)
    hovered = Signal(str)
    picker_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.chips: list[Chip] = []
        self.setAccessibleName(self.tr("Labels"))
        session.labels_changed.connect(self._fill)
        session.keys.changed.connect(self._fill)
        self._fill()

    def highlight(self, name: str | None) -> None:
        for chip in self.chips[:-1]:
            if chip.in_use != (chip.name == name):
                chip.in_use = not chip.in_use
                chip.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow()

    def _fill(self) -> None:
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        keys, labels = self._session.keys, self._session.labels
        self.chips = []
        for label in labels[:_MOST]:
            chip = Chip(label.name, keys.label_key(label.key), label.colour, self)
            chip.setToolTip(tooltip(label.guideline))
            chip.clicked.connect(lambda _=False, name=label.name: self.clicked.emit(name))
            chip.hovered.connect(lambda name=label.name: self.hovered.emit(name))
            self.chips.append(chip)
        if labels:
            last = Chip(self.tr("Find a label"), keys.text("annotate.pick"), None, self)
            last.clicked.connect(self.picker_asked)
        else:
            last = Chip(self.tr("Add the first label…"), "", None, self)
            last.clicked.connect(lambda: self._session.open_dialog("labels"))
        self.chips.append(last)
        self._flow()

    def _flow(self) -> None:
        *chips, last = self.chips
        x = row = 0
        full = False
        for chip in self.chips:
            if x and x + chip.width() > self.width() and row < _ROWS - 1:
                x, row = 0, row + 1
            kept_for_last = last.width() + _SPACING if row == _ROWS - 1 else 0
            full = chip in chips and (full or x + chip.width() + kept_for_last > self.width())
            chip.setVisible(not full)
            if not full:
                chip.move(x, row * (last.height() + _SPACING - 2))
                x += chip.width() + _SPACING - 2
        self.setFixedHeight(last.geometry().bottom() + 1)
