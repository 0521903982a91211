"""Labels that are probably wrong, each beside its proposal, to be fixed or dismissed with a key."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedLayout, QVBoxLayout, QWidget

from spanloom.core.learning.audit.suspects import MistakeKind
from spanloom.core.text.spans import overlaps
from spanloom.db.operations.auditing import Mistake, dismiss, fix, likely_mistakes, still_open, table
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.gui.pages.review.version_view import VersionView
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import choice_box, row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label

_LISTED = 300


class Mistakes(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._found: list[Mistake] | None = None
        self.open: list[Mistake] = []
        self.view, self.reason = FindingsTable(), plain_label(role="muted")
        self.view.setSortingEnabled(False)
        self.now = VersionView(session, self.tr("Keep"), "review.dismiss", lambda: self._answer(dismiss))
        self.proposed = VersionView(session, self.tr("Fix"), "review.fix", lambda: self._answer(fix))
        self.empty = EmptyState(
            "mdi6.text-search",
            self.tr("Find the labels that are probably wrong"),
            self.tr(
                "Models that never saw a document read it again, and the same words are compared "
                "across the project."
            ),
            (self.tr("Look for mistakes"), self._look),
        )
        kinds = {
            "": self.tr("Every kind of mistake"),
            MistakeKind.LABEL: self.tr("Wrong labels"),
            MistakeKind.EDGES: self.tr("Wrong edges"),
            MistakeKind.MISSING: self.tr("Missing spans"),
            MistakeKind.EXTRA: self.tr("Needless spans"),
        }
        self.kind = choice_box(kinds, name=self.tr("Kind of mistake"))
        self.kind.activated.connect(self.refresh)
        self._arrange()
        self.view.selectionModel().currentRowChanged.connect(self._show_current)
        self.view.doubleClicked.connect(self._open)
        handlers = {
            "review.fix": self.proposed.take.click,
            "review.dismiss": self.now.take.click,
            "review.open": self._open,
        }
        session.keys.listen(self.view, handlers)

    def refresh(self) -> None:
        """What was fixed or dismissed leaves the list, and comes back on Undo."""
        row = max(self.view.currentIndex().row(), 0)
        self.open = still_open(
            self.session.project,
            [one for one in self._found or () if self.kind.currentData() in ("", one.kind)][:_LISTED],
        )
        self.view.show_findings(table(self.open))
        self._pages.setCurrentIndex(bool(self.open))
        self.kind.setVisible(self._found is not None)
        if self.open:
            self.view.selectRow(min(row, len(self.open) - 1))
            self.view.setFocus()
        elif self._found is not None:
            self.empty.set_text(
                self.tr("No likely mistakes are left"), self.tr("Look again when you have labelled more.")
            )

    def _look(self) -> None:
        self.session.run(self.tr("Looking for mistakes"), likely_mistakes).then(self._take)

    def _take(self, found: list[Mistake]) -> None:
        self._found = found
        self.view.selectionModel().clear()
        self.refresh()

    def _current(self) -> Mistake:
        return self.open[self.view.currentIndex().row()]

    def _show_current(self) -> None:
        if not self.view.currentIndex().isValid():
            return
        mistake = self._current()
        spans, proposal = (
            read_documents(self.session.project, [mistake.document])[0].spans,
            mistake.proposal,
        )
        gone = [one for one in spans if one == mistake.marked or (proposal and overlaps(one, proposal))]
        self.now.show_version(self.tr("Now"), mistake.text, spans, [], mistake.place)
        kept = [one for one in spans if one not in gone]
        self.proposed.show_version(
            self.tr("Proposal"), mistake.text, kept, [proposal] if proposal else [], proposal or mistake.place
        )
        if mistake.support:
            self.reason.setText(
                self.tr("The same words are labelled as proposed in %n other place(s).", "", mistake.support)
            )
        else:
            self.reason.setText(self.tr("Proposed by a model that never saw this document."))

    def _answer(self, operation: Callable[[Project, Mistake], None]) -> None:
        if self.open:
            self.session.edit(operation, self._current())
            self.refresh()

    def _open(self) -> None:
        self.session.reveal(self._current().document, self._current().place)

    def _arrange(self) -> None:
        sides = QWidget()
        below = QVBoxLayout(sides)
        below.setContentsMargins(0, 0, 0, 0)
        below.addLayout(
            row_of(
                self.reason,
                None,
                button(self.tr("Open in the editor"), self._open),
                button(self.tr("Look again"), self._look),
            )
        )
        below.addLayout(row_of(self.now, self.proposed), 1)
        both = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        both.addWidget(self.view)
        both.addWidget(sides)
        both.setSizes([200, 380])
        self._pages, column = QStackedLayout(), QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(self.kind, None))
        column.addLayout(self._pages, 1)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(both)
