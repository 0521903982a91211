"""Finding text that has less room than it needs. Both are measured in the same font, whichever it is."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QHeaderView,
    QLabel,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from spanloom.gui.widgets.plain import ElidedLabel

SLACK = 2  # pixels, of rounding
HEADER_PADDING, ICON, ARROW = 18, 18, 12


def clipped(top):
    return [
        f"{type(widget).__name__} in {type(widget.parent()).__name__}: {text!r}"
        for widget in top.findChildren(QWidget)
        if widget.isVisible() and widget.window() is top
        for text, fits in texts(widget)
        if text and not (fits and within_its_parents(widget))
    ]


def texts(widget):
    """Each text of a widget, and whether it fits."""
    if isinstance(widget, ElidedLabel):  # its tooltip has the whole
        return
    if isinstance(widget, QLabel):
        yield widget.text(), label_fits(widget)
    elif isinstance(widget, QAbstractButton):
        if not isinstance(widget, QToolButton) or widget.icon().isNull():
            yield widget.text(), holds(widget, widget.sizeHint())
    elif isinstance(widget, QComboBox) and not widget.isEditable():
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        field = widget.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
        )
        text = widget.currentText()
        yield text, widget.fontMetrics().boundingRect(text).width() <= field.width() + SLACK
    elif isinstance(widget, QTabBar):
        for at in filter(widget.isTabVisible, range(widget.count())):
            box = widget.tabRect(at)
            whole = box.width() + SLACK >= widget.tabSizeHint(at).width()
            yield widget.tabText(at), whole and box.right() <= widget.width() + SLACK
    elif isinstance(widget, QHeaderView) and widget.orientation() == Qt.Orientation.Horizontal:
        for at in range(widget.count()):
            if not widget.isSectionHidden(at):
                text = widget.model().headerData(at, widget.orientation(), Qt.ItemDataRole.DisplayRole)
                yield text, header_fits(widget, at, text)


def header_fits(header, at, text):
    """Qt's own hint keeps room for a sort arrow in every section, though one at most has it."""
    icon = header.model().headerData(at, header.orientation(), Qt.ItemDataRole.DecorationRole)
    arrow = header.isSortIndicatorShown() and header.sortIndicatorSection() == at
    around = HEADER_PADDING + ICON * (icon is not None) + ARROW * arrow
    return header.fontMetrics().size(0, str(text)).width() + around <= header.sectionSize(at) + SLACK


def label_fits(label):
    if label.wordWrap():
        return label.heightForWidth(label.width()) <= label.height() + SLACK
    return holds(label, label.sizeHint())


def holds(widget, size):
    return size.width() <= widget.width() + SLACK and widget.fontMetrics().height() <= widget.height() + SLACK


def within_its_parents(widget):
    """What can be scrolled to is not cut off."""
    box, inner = QRect(widget.rect()), widget
    while not inner.isWindow():
        outer = inner.parentWidget()
        if isinstance(outer, QAbstractScrollArea) or isinstance(outer.parent(), QAbstractScrollArea):
            return True
        box.translate(inner.pos())
        if not outer.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(box):
            return False
        inner = outer
    return True
