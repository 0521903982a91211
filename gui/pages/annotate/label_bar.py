"""The labels as buttons, each showing its key."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from spanloom.db.store.labels import Label
from spanloom.gui.pages.annotate.label_filter import LabelFilter
from spanloom.gui.shell.keyboard import on_mac, shown, shown_briefly
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.plain import literal, tooltip

_ROWS = 3
_MOST = 60  # chips made; more never fit
_SPACING = 3
_PADDING = 8
_NAME_WIDTHS = 220, 150, 120, 100, 80, 64  # pixels; the widest at which every chip fits is used


class Chip(QAbstractButton):
    hovered = Signal()
    alt_clicked = Signal()

    def __init__(
        self, name: str, key: str, colour: str | None, parent: QWidget, short_name: str = ""
    ) -> None:
        super().__init__(parent)
        self.name, self.key, self.in_use = name, key, False
        self.struck = False  # its label is hidden
        self._colour, self._short_name, self._caption = colour, short_name, name
        self.setText(literal(name))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the text keeps the keyboard
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def fit(self, name_width: int) -> None:
        metrics = self.fontMetrics()
        fits = metrics.horizontalAdvance(self.name) <= name_width
        name = self.name if fits else self._short_name or self.name
        self._caption = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, name_width + 1)
        self.resize(self.sizeHint())

    def sizeHint(self) -> QSize:
        name = self.fontMetrics().horizontalAdvance(self._caption) + 1
        return QSize(self._key_width() + name + 2 * _PADDING, self.fontMetrics().height() + 8)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() is Qt.MouseButton.LeftButton
            and event.modifiers() & Qt.KeyboardModifier.AltModifier
        ):
            self.alt_clicked.emit()
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme().colours
        colour = QColor(self._colour or colours.muted)
        ink = theme().ink(colour)
        fill = theme().tint(colour, 1.5 if self.underMouse() else 1) if self._colour else colours.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink, 2) if self.in_use else Qt.PenStyle.NoPen)
            painter.setBrush(Qt.BrushStyle.NoBrush if self.struck else fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            if self.key:
                cap = QRect(5, 5, self._key_width(), self.height() - 10)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.surface)
                painter.drawRoundedRect(cap, 4, 4)
                painter.setPen(ink)
                painter.drawText(cap, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, self.key)
            font = self.font()
            font.setStrikeOut(self.struck)
            painter.setFont(font)
            painter.setPen(colours.muted if self.struck else colours.text)
            box = self.rect().adjusted(self._key_width() + _PADDING + bool(self.key), 0, 0, 0)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, self._caption)

    def _key_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.key) + 9 if self.key else 0


class LabelBar(QWidget):
    """As many labels as fit in a few rows. The last chip opens the picker, which has them all."""

    clicked = Signal(str)
    hovered = Signal(str)
    picker_asked = Signal()

    def __init__(self, session: Session, label_filter: LabelFilter) -> None:
        super().__init__()
        self._session, self._filter = session, label_filter
        self.chips: list[Chip] = []
        self.setAccessibleName(self.tr("Labels"))
        session.labels_changed.connect(self._fill)
        session.keys.changed.connect(self._fill)
        label_filter.changed.connect(self._strike)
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
        label_keys = keys.label_keys(labels)
        self.chips = [self._chip(label, label_keys.get(label.name, "")) for label in labels[:_MOST]]
        if labels:
            last = Chip(self.tr("Find a label"), keys.text("annotate.pick"), None, self)
            last.clicked.connect(self.picker_asked)
        else:
            last = Chip(self.tr("Add the first label…"), "", None, self)
            last.clicked.connect(lambda: self._session.open_dialog("labels"))
        last.fit(_NAME_WIDTHS[0])
        self.chips.append(last)
        self._strike()
        self._flow()

    def _chip(self, label: Label, key: str) -> Chip:
        name = label.name
        chip = Chip(name, shown_briefly(key), label.colour, self, label.short_name)
        lines = [f"{name}   {shown(key)}".strip(), label.guideline]
        chip.clicked.connect(lambda: self.clicked.emit(name))
        chip.hovered.connect(lambda: self.hovered.emit(name))
        if self._filter.offered:
            lines.append(
                self.tr("{key}+click shows only this label.").format(key="Option" if on_mac() else "Alt")
            )
            chip.alt_clicked.connect(lambda: self._filter.pick(name))
            chip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            chip.customContextMenuRequested.connect(lambda at: self._offer_menu(name, chip.mapToGlobal(at)))
        chip.setToolTip(tooltip("\n".join(filter(None, lines))))
        return chip

    def _offer_menu(self, name: str, point: QPoint) -> None:
        menu, hidden = QMenu(self), self._filter.hidden
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("Show only this label"), lambda: self._filter.show_only(name))
        switch = self.tr("Show this label too") if name in hidden else self.tr("Hide this label")
        menu.addAction(switch, lambda: self._filter.toggle(name))
        menu.addAction(self.tr("Show all labels"), self._filter.show_all).setEnabled(bool(hidden))
        menu.popup(point)

    def _strike(self) -> None:
        hidden = self._filter.hidden
        for chip in self.chips[:-1]:
            chip.struck = chip.name in hidden
            chip.update()

    def _flow(self) -> None:
        *chips, last = self.chips
        for name_width in _NAME_WIDTHS:
            for chip in chips:
                chip.fit(name_width)
            places = self._places()
            if len(places) == len(self.chips):
                break
        for chip in self.chips:
            chip.setVisible(chip in places)
            chip.move(places.get(chip, QPoint()))
        self.setFixedHeight(last.geometry().bottom() + 1)

    def _places(self) -> dict[Chip, QPoint]:
        """Where each chip goes, for those that there is room for."""
        last, places = self.chips[-1], {}
        x = row = 0
        full = False
        for chip in self.chips:
            if x and x + chip.width() > self.width() and row < _ROWS - 1:
                x, row = 0, row + 1
            kept_for_last = last.width() + _SPACING if row == _ROWS - 1 else 0
            full = chip is not last and (full or x + chip.width() + kept_for_last > self.width())
            if not full:
                places[chip] = QPoint(x, row * (last.height() + _SPACING))
                x += chip.width() + _SPACING
        return places
