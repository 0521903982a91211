"""Annotators' versions side by side, settled one difference at a time."""

from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from spanloom.core.messages import Message
from spanloom.core.models.base import Findings
from spanloom.core.text.disputes import Matter, Settling, Side
from spanloom.db.importing.joining import owner
from spanloom.db.operations.documents import Filter, Show, document_ids
from spanloom.db.operations.notes import flags_and_notes
from spanloom.db.operations.teamwork import Dispute, dispute, settle_dispute
from spanloom.db.store.versions import RULING
from spanloom.gui.pages.review.difference_text import in_words
from spanloom.gui.pages.review.remarks_view import RemarksView
from spanloom.gui.pages.review.version_view import VersionView
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.findings import FindingsTable
from spanloom.gui.widgets.forms import row_of
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label


class Disputes(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ids: list[int] = []
        self._dispute: Dispute | None = None
        self._settling = Settling([])
        self.view, self.left = FindingsTable(), plain_label(role="muted")
        self.view.setSortingEnabled(False)
        self.view.setFixedWidth(130)
        self.sides = (
            VersionView(session, self.tr("Take this"), "review.first", lambda: self._take(0)),
            VersionView(session, self.tr("Take this"), "review.second", lambda: self._take(1)),
        )
        self.other_remarks = RemarksView(session)
        self.empty = EmptyState(
            "mdi6.account-check-outline",
            self.tr("No disagreements"),
            self.tr(
                "Where two annotators label a document differently, their versions appear here side by side."
            ),
        )
        self._arrange()
        self.view.selectionModel().currentRowChanged.connect(self._begin)
        for widget in self.view, *(side.text for side in self.sides):  # these keep keys to themselves
            self.listen_to(widget)

    def listen_to(self, widget: QWidget) -> None:
        handlers = {
            "review.first": self.sides[0].take.click,
            "review.second": self.sides[1].take.click,
            "review.open": self._open,
        }
        self.session.keys.listen(widget, handlers)

    def refresh(self) -> None:
        was_empty = not self.ids
        self._list(self._id() if self.view.currentIndex().isValid() else None)
        if was_empty and self.ids:
            self.view.setFocus()

    def show_document(self, document_id: int | None) -> None:
        self._list(document_id)
        self.view.setFocus()

    def _list(self, chosen: int | None) -> None:
        """If the chosen document is not disputed, the selection stays on its row."""
        row = max(self.view.currentIndex().row(), 0)
        self.ids = document_ids(self.session.project, Filter(Show.DISPUTED))
        self.view.show_findings(
            Findings(Message("Disagreements"), (Message("Document"),), tuple((id,) for id in self.ids))
        )
        self._pages.setCurrentIndex(bool(self.ids))
        if chosen is not None and chosen in self.ids:
            row = self.ids.index(chosen)
        self.view.selectRow(min(row, len(self.ids) - 1))

    def _id(self) -> int:
        return self.ids[self.view.currentIndex().row()]

    def _begin(self) -> None:
        if self.view.currentIndex().isValid():
            found = dispute(self.session.project, self._id())
            if found != self._dispute:
                earlier = self.tr("settled earlier")
                versions = [
                    Side(work.annotator or earlier, work.spans, work.relations, work.chains)
                    for work in found.sides
                ]
                self._dispute, self._settling = found, Settling(versions)
            self._show()

    def _show(self) -> None:
        if self._dispute and (differences := self._settling.differences()):
            self.left.setText(
                self.tr(
                    "%n difference(s) left in this document. Choose a side for the outlined one.",
                    "",
                    len(differences),
                )
            )
            pair, text, first = self._settling.versions[:2], self._dispute.text, differences[0]
            for side, version, other in zip(self.sides, pair, pair[::-1], strict=True):
                lone, place = set(version.spans) - set(other.spans), first.place
                at_issue = [span for span in first.spans if span in version.spans]
                if first.matter is not Matter.SPANS:
                    place = first.spans[0]
                    at_issue += version.antecedents(place) if first.matter is Matter.CHAIN else []
                side.show_version(version.name, text, version.spans, [*at_issue, *sorted(lone)], place)
                side.show_words(map(say, in_words(first, version, text)) if self._dispute.structured else ())
            self._show_remarks(self._dispute)

    def _show_remarks(self, shown: Dispute) -> None:
        people = [owner(work) for work in shown.sides]
        united = len(people) - len(self._settling.versions) + 1  # those whom the first version stands for
        first, second = set(people[:united]) - {RULING}, {people[united]} - {RULING}
        remarks = flags_and_notes(self.session.project, self._id())
        for side, names in zip(self.sides, (first, second), strict=True):
            side.remarks.show_remarks([one for one in remarks if one.annotator in names])
        self.other_remarks.show_remarks([one for one in remarks if one.annotator not in first | second])

    def _take(self, side: int) -> None:
        if not self.view.isVisible() or not self._dispute or not self._settling.differences():
            return
        self._settling.take(side)
        if self._settling.differences():
            self._show()
        else:
            unknown = frozenset.intersection(*(work.unknown_labels for work in self._dispute.sides))
            self._dispute, (_, spans, relations, chains) = None, self._settling.versions[0]
            self.session.edit(settle_dispute, self._id(), spans, unknown, relations, chains)
            self.refresh()
        self.view.setFocus()

    def _open(self) -> None:
        if self.view.isVisible():
            self.session.reveal(self._id())

    def _arrange(self) -> None:
        right = QVBoxLayout()
        right.addLayout(row_of(self.left, None, button(self.tr("Open in the editor"), self._open)))
        right.addLayout(row_of(*self.sides), 1)
        right.addWidget(self.other_remarks)
        body, row = QWidget(), row_of(self.view)
        row.addLayout(right, 1)
        body.setLayout(row)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.empty)
        self._pages.addWidget(body)
