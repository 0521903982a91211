"""Assembles the Model page."""

from PySide6.QtWidgets import QTabWidget

from spanloom.gui.pages.model.comparison import Comparison
from spanloom.gui.pages.model.learned import Learned
from spanloom.gui.pages.model.overview import Overview
from spanloom.gui.pages.model.stored import StoredModels
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.forms import page_layout
from spanloom.gui.widgets.page import Page


class ModelPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.comparison, self.learned, self.stored = (
            Comparison(session),
            Learned(session),
            StoredModels(session),
        )
        self.overview = Overview(session)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.overview, self.tr("Who suggests"))
        self.tabs.addTab(self.comparison, self.tr("Compare"))
        self.tabs.addTab(self.learned, self.tr("What it learned"))
        self.tabs.addTab(self.stored, self.tr("Earlier models and settings"))
        page_layout(self).addWidget(self.tabs)

    def refresh(self) -> None:
        """Each tab is a page, and refreshes itself."""
