"""What stands in for the text when no document is left to offer."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from spanloom.db.operations.documents import Show, Tally
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.plain import button


class Finished(QWidget):
    listing_asked = Signal(object)  # a Show
    queue_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.message = EmptyState("mdi6.check-all", "", "")
        self.queue = button(self.tr("Go on with the queue"), self.queue_asked.emit, "primary")
        self.skipped = button(self.tr("Open the skipped ones"), lambda: self.listing_asked.emit(Show.SKIPPED))
        self.second_look = button(
            self.tr("Take a second look"), lambda: self.listing_asked.emit(Show.SECOND_LOOK)
        )
        self.export = button(self.tr("Export…"), lambda: session.open_dialog("export"))
        self.more = button(self.tr("Import more…"), lambda: session.open_dialog("import"))
        buttons = QVBoxLayout()  # side by side, they would set the window's least width
        for one in self.queue, self.skipped, self.second_look, self.export, self.more:
            buttons.addWidget(one)
        row = QHBoxLayout()
        row.addStretch()
        row.addLayout(buttons)
        row.addStretch()
        column = QVBoxLayout(self)
        column.addStretch(2)
        column.addWidget(self.message)
        column.addLayout(row)
        column.addStretch(3)

    def show_tally(self, tally: Tally) -> None:
        if tally.waiting:
            text = self.tr("%n document(s) still waiting in the queue.", "", tally.waiting)
            self.message.set_text(self.tr("That was the last one in this list"), text)
        else:
            text = self.tr("%n document(s) done. Click one in the list to change it.", "", tally.done)
            self.message.set_text(self.tr("Nothing is waiting"), text)
        self.queue.setVisible(tally.waiting > 0)
        self.skipped.setVisible(tally.skipped > 0)
        self.second_look.setVisible(tally.second_look > 0)
        self.export.setVisible(tally.done > 0)
        self.more.setVisible(not tally.waiting)
