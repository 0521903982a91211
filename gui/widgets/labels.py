"""A drop-down list of the project's labels."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import swatch


class LabelBox(QComboBox):
    """`first` names an entry that stands for no label, such as “Any label”."""

    def __init__(self, session: Session, first: str | None = None) -> None:
        super().__init__()
        self._session, self._first = session, first
        self.setAccessibleName(self.tr("Label"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(260)
        self.setMaxVisibleItems(20)
        session.labels_changed.connect(self._fill)
        self._fill()

    def label(self) -> str | None:
        name: str | None = self.currentData()
        return name

    def set_label(self, name: str | None) -> None:
        self.setCurrentIndex(max(self.findData(name), 0))

    def _fill(self) -> None:
        chosen = self.label()
        with QSignalBlocker(self):
            self.clear()
            if self._first:
                self.addItem(self._first)
            for label in self._session.labels:
                self.addItem(swatch(label.colour), label.name, label.name)
            self.set_label(chosen)
        if self.label() != chosen:
            self.currentIndexChanged.emit(self.currentIndex())
