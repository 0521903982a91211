"""A drop-down list of the project's relations, and chains. A project that has neither does not show it."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QWidget

from spanloom.core.text.structure import CHAIN
from spanloom.gui.shell.session import Session


class LinkBox(QComboBox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setAccessibleName(self.tr("Relations"))
        self.setMaximumWidth(260)

    def fill(self) -> None:
        setup, chosen = self._session.setup, self.currentData()
        with QSignalBlocker(self):
            self.clear()
            self.addItem(self.tr("Linked or not"))
            for relation in setup.relations:
                self.addItem(relation.name, relation.name)
            if setup.chains:
                self.addItem(self.tr("In a chain"), CHAIN)
            self.setCurrentIndex(max(self.findData(chosen), 0))
        self.setVisible(self.count() > 1)
