"""Every occurrence of some words in its context, to be labelled or cleared together."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QCheckBox, QLineEdit, QStackedWidget

from spanloom.core.messages import UserError
from spanloom.core.setup import Task
from spanloom.core.text.searching import Query
from spanloom.core.text.spans import Span
from spanloom.db.operations.bulk import Place, clear_places, label_places
from spanloom.db.operations.documents import Show
from spanloom.db.operations.searching import Hit, search
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.empty import EmptyState
from spanloom.gui.widgets.forms import choice_box, page_layout, row_of
from spanloom.gui.widgets.hits import HitRows, hits_view
from spanloom.gui.widgets.labels import LabelBox
from spanloom.gui.widgets.links import LinkBox
from spanloom.gui.widgets.page import Page
from spanloom.gui.widgets.plain import button, plain_label
from spanloom.gui.widgets.steps import Steps

_TYPING_MS = 30
_MOST_HITS = 20_000


class SearchPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tick_new = False
        self._kept: set[Hit] = set()  # to be ticked as they are found again
        self.query = QLineEdit(
            placeholderText=self.tr("Find words, with or without accents"), clearButtonEnabled=True
        )
        self.query.setAccessibleName(self.tr("Find"))
        self.accents, self.whole = QCheckBox(self.tr("Match accents")), QCheckBox(self.tr("Whole words"))
        self.pattern, self.unlabelled = (
            QCheckBox(self.tr("Regular expression")),
            QCheckBox(self.tr("Unlabelled only")),
        )
        self.label = LabelBox(session, self.tr("Any label"))
        self.link = LinkBox(session, self)
        shows = {
            Show.ALL: self.tr("All documents"),
            Show.DONE: self.tr("Done"),
            Show.WAITING: self.tr("Waiting"),
            Show.SKIPPED: self.tr("Skipped"),
            Show.FLAGGED: self.tr("Flagged"),
        }
        self.state = choice_box(shows, name=self.tr("Which documents to list"))
        self.rows = HitRows(session, self, tickable=True)
        self.view = hits_view(self.rows, self.tr("Occurrences"))
        self.empty, self.count = EmptyState("mdi6.magnify", "", ""), plain_label(role="muted")
        self.tick_all = QCheckBox(self.tr("Tick all"))
        self.target = LabelBox(session)
        self.apply = button(self.tr("Label the ticked"), self._label, "primary")
        self.clear = button(self.tr("Clear their labels"), self._clear)
        self.steps = Steps(session, self)
        self._results = QStackedWidget()
        self._arrange()
        self._connect()

    def refresh(self) -> None:
        """A retrain or another window may be the cause, so the hits that are unchanged stay ticked."""
        self.link.fill()
        kept = self._kept | {self.rows.hits[row] for row in self.rows.ticked}
        self._search(ticked=self._tick_new and self.steps.running)
        self._kept = kept

    def _search(self, delay_ms: int = 0, ticked: bool = False) -> None:
        self.rows.clear()
        self.tick_all.setChecked(False)
        self._tick_new, self._kept = ticked, set()
        if self.query.text().strip() or self.label.label() or self.link.currentData():
            self.steps.start(self._hits(), delay_ms)
        else:
            self.steps.stop()
            text = self.tr(
                "Type some words, or choose a label to list its spans. "
                "Tick occurrences to label them all at once."
            )
            self._explain(self.tr("Search the project"), text)
        self._count()

    def _hits(self) -> Iterator[list[Hit]]:
        query = Query(
            self.query.text(), self.accents.isChecked(), self.whole.isChecked(), self.pattern.isChecked()
        )
        show = Show(self.state.currentData())
        for hits in search(
            self.session.project,
            query,
            show,
            self.label.label(),
            self.unlabelled.isChecked(),
            self.link.currentData(),
        ):
            yield hits[: _MOST_HITS - len(self.rows.hits)]
            if len(self.rows.hits) == _MOST_HITS:
                return

    def _take(self, hits: list[Hit]) -> None:
        if hits:
            first = len(self.rows.hits)
            self.rows.extend(hits, self._tick_new)
            self.rows.tick([row for row, hit in enumerate(hits, first) if hit in self._kept], True)
            self._kept.difference_update(hits)
            self._results.setCurrentWidget(self.view)
            self._count()

    def _finish(self) -> None:
        self._kept = set()
        if not self.rows.hits:
            self._explain(self.tr("Nothing found"), self.tr("Try fewer words, or fewer filters."))
        self._count()

    def _fail(self, error: UserError) -> None:
        self._explain(self.tr("This search cannot be made"), say(error))
        self._count()

    def _explain(self, title: str, text: str) -> None:
        self.empty.set_text(title, text)
        self._results.setCurrentWidget(self.empty)

    def _count(self) -> None:
        found, ticked = len(self.rows.hits), len(self.rows.ticked)
        text = (
            self.tr("The first {found:,}, {ticked:,} ticked")
            if found == _MOST_HITS
            else self.tr("{found:,} found, {ticked:,} ticked")
        )
        self.count.setText(fill(text, found=found, ticked=ticked) + "…" * self.steps.running if found else "")
        self.apply.setEnabled(bool(ticked and self.target.label()))
        self.clear.setEnabled(bool(ticked))

    def _offer_occurrences(self, text: str, label: str | None) -> None:
        for box, on in (
            (self.accents, True),
            (self.whole, True),
            (self.pattern, False),
            (self.unlabelled, False),
        ):
            box.setChecked(on)
        self.label.set_label(None)
        self.link.setCurrentIndex(0)
        self.state.setCurrentIndex(0)
        self.target.set_label(label)
        self.query.setText(" ".join(text.split()))
        self._search(ticked=True)
        self.view.setFocus()

    def _ticked(self) -> list[Place]:
        hits = (self.rows.hits[row] for row in sorted(self.rows.ticked))
        return [Place(hit.document_id, hit.start, hit.end) for hit in hits]

    def _label(self) -> None:
        if label := self.target.label():
            self.session.edit_many(label_places, self._ticked(), label, then=self._tell_labelled)

    def _clear(self) -> None:
        self.session.edit_many(clear_places, self._ticked(), then=self._tell_cleared)

    def _tell_labelled(self, count: int) -> None:
        self.session.notify(self.tr("Labelled %n occurrence(s).", "", count))

    def _tell_cleared(self, count: int) -> None:
        self.session.notify(self.tr("Cleared %n span(s).", "", count))

    def _toggle_selected(self) -> None:
        rows = [index.row() for index in self.view.selectionModel().selectedRows()]
        self.rows.tick(rows, not self.rows.ticked.issuperset(rows))

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            hit = self.rows.hits[index.row()]
            self.session.reveal(hit.document_id, Span(hit.start, hit.end, hit.label or ""))

    def _enter_results(self) -> None:
        self.view.selectRow(0)
        self.view.setFocus()

    def _arrange(self) -> None:
        self._results.addWidget(self.empty)
        self._results.addWidget(self.view)
        column = page_layout(self)
        column.addLayout(row_of(self.query, self.label, self.link, self.state))
        column.addLayout(row_of(self.accents, self.whole, self.pattern, self.unlabelled, None))
        column.addWidget(self._results, 1)
        column.addLayout(row_of(self.tick_all, self.count, None, self.clear, self.target, self.apply))
        self.target.setVisible(self.session.project.task is not Task.SEGMENT)
        self.setFocusProxy(self.query)

    def _connect(self) -> None:
        self.query.textEdited.connect(lambda: self._search(_TYPING_MS))
        self.query.returnPressed.connect(self._enter_results)
        for box in self.accents, self.whole, self.pattern, self.unlabelled:
            box.clicked.connect(lambda: self._search())
        for choice in self.label, self.link, self.state:
            choice.activated.connect(lambda: self._search())
        self.tick_all.clicked.connect(lambda on: self.rows.tick(range(len(self.rows.hits)), on))
        self.rows.dataChanged.connect(self._count)
        self.view.doubleClicked.connect(self._open)
        self.steps.stepped.connect(self._take)
        self.steps.finished.connect(self._finish)
        self.steps.failed.connect(self._fail)
        self.session.search_asked.connect(self._offer_occurrences)
        handlers = {
            "search.tick": self._toggle_selected,
            "search.open": lambda: self._open(self.view.currentIndex()),
            "search.label": self.apply.click,
        }
        self.session.keys.listen(self.view, handlers)
