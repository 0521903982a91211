"""The open document's record: what the parsers make of its spans and suggestions, as they stand."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel

from spanloom.core.extraction.records import Cell, Record, Recorder
from spanloom.core.setup import Setup
from spanloom.gui.editor.draft import Draft
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.values import choice_titles, figure

_MOST_MARKS = 300  # a document with more is no ad, and reading it would slow every edit
_NOTES = 3
_WAIT_MS = 30


class ValueList(QLabel):
    chosen = Signal(int, int)  # the place that a value was read from

    def __init__(self, session: Session) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._session = session
        self._made_for: Setup | None = None
        self._draft: Draft | None = None
        self.record: Record | None = None
        self._later = QTimer(self, singleShot=True, interval=_WAIT_MS)
        self._later.timeout.connect(
            lambda: self._draft and not session.closed and self.show_draft(self._draft)
        )
        self.setMinimumWidth(1)
        self.setAccessibleName(self.tr("Values"))
        self.linkActivated.connect(lambda place: self.chosen.emit(*map(int, place.split("-"))))

    def show_draft(self, draft: Draft) -> None:
        setup, marks = self._session.setup, draft.marks
        self._draft, self.record = draft, None
        if self._session.loading_parsers.is_alive():
            self._later.start()
        elif setup.parsers and len(marks.spans) + len(marks.suggestions) <= _MOST_MARKS:
            if setup != self._made_for:
                self._made_for, self._recorder = setup, Recorder(setup)
            document = replace(
                draft.document,
                spans=tuple(marks.spans),
                suggestions=tuple(marks.suggestions),
                rejected=draft.rejected,
            )
            self.record = self._recorder.record(document)
        self.setText(self._table(self.record) if self.record else "")
        self.setVisible(bool(self.text()))

    def _table(self, record: Record) -> str:
        colours = theme().colours
        muted = f"color: {colours.muted.name()}; padding-right: 8px"
        rows = [
            f'<tr><td style="{muted}">{escape(say(column.title))}</td>'
            f"<td>{self._link(record.cells[name], choice_titles(self._recorder, name))}</td></tr>"
            for name, column in self._recorder.values.items()
            if name in record.cells
        ]
        rows += [
            f'<tr><td colspan="2" style="color: {colours.warning.name()}">{escape(say(note))}</td></tr>'
            for note in record.notes[:_NOTES]
        ]
        return f"<table>{''.join(rows)}</table>" if rows else ""

    def _link(self, cell: Cell, titles: Mapping[str, str]) -> str:
        shown = escape(
            titles.get(cell.value, cell.value) if isinstance(cell.value, str) else figure(cell.value)
        )
        if cell.start == cell.end:
            return f"<i>{shown}</i>"
        style = f"color: {theme().colours.text.name()}; text-decoration: none"
        return f'<a href="{cell.start}-{cell.end}" style="{style}">{shown}</a>'
