"""Assembles the Review page."""

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QTabWidget

from spanloom.db.operations.documents import tally
from spanloom.gui.pages.review.disputes import Disputes
from spanloom.gui.pages.review.mistakes import Mistakes
from spanloom.gui.pages.review.team import Team
from spanloom.gui.shell.figures import number_text
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import page_layout
from spanloom.gui.widgets.page import Page


class ReviewPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.mistakes, self.disputes, self.team = Mistakes(session), Disputes(session), Team(session)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.mistakes, self.tr("Likely mistakes"))
        self.tabs.addTab(self.disputes, "")
        self.tabs.addTab(self.team, self.tr("Annotators"))
        self.tabs.currentChanged.connect(self._pass_focus)
        self.disputes.listen_to(self.tabs)
        session.comparison_asked.connect(self._compare)
        page_layout(self).addWidget(self.tabs)

    def refresh(self) -> None:
        count = tally(self.session.project).disputed
        self.tabs.setTabText(1, self.tr("Disagreements") + (f" ({number_text(count)})" if count else ""))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._pass_focus()

    def _pass_focus(self) -> None:
        (self.mistakes.view, self.disputes.view, self.team)[self.tabs.currentIndex()].setFocus()

    def _compare(self, document_id: int | None) -> None:
        self.tabs.setCurrentWidget(self.disputes)
        self.disputes.show_document(document_id)
