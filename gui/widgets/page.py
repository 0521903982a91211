"""The base of a page that shows something read from the project."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from spanloom.gui.shell.session import Session


class Page(QWidget):
    """Refreshes when first shown and after each change, but not while hidden: edits elsewhere stay quick."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.__stale = True
        session.changed.connect(self.go_stale)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.__catch_up()

    def go_stale(self) -> None:
        self.__stale = True
        if self.isVisible():
            QTimer.singleShot(0, self, self.__catch_up)

    def __catch_up(self) -> None:
        if self.__stale and self.isVisible() and not self.session.closed:
            self.__stale = False
            self.refresh()
