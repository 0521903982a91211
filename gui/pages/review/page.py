"""Assembles the Review page."""

from PySide6.QtWidgets import QTabWidget

from db.operations.documents import tally
from gui.pages.review.disputes import Disputes
from gui.pages.review.mistakes import Mistakes
from gui.pages.review.team import Team
from gui.session import Session
from gui.widgets.forms import page_layout
from gui.widgets.page import Page


class ReviewPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.mistakes, self.disputes, self.team = Mistakes(session), Disputes(session), Team(session)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.mistakes, self.tr("Likely mistakes"))
        self.tabs.addTab(self.disputes, "")
        self.tabs.addTab(self.team, self.tr("Annotators"))
        self.tabs.currentChanged.connect(
            lambda at: (self.mistakes.view, self.disputes.view, self.team)[at].setFocus()
        )
        page_layout(self).addWidget(self.tabs)

    def refresh(self) -> None:
        count = tally(self.session.project).disputed
        self.tabs.setTabText(1, self.tr("Disagreements") + (f" ({count})" if count else ""))
