"""The open document's relations and suggested chain links, listed beside the text."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from spanloom.core.text.structure import CHAIN
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.layers import words_of
from spanloom.gui.editor.linked_draft import LinkedDraft
from spanloom.gui.editor.marks import LinkMark, percent
from spanloom.gui.shell.theme import icon
from spanloom.gui.widgets.plain import plain_label, tooltip

_SHOWN = 24  # characters of each end


class LinkList(QWidget):
    chosen = Signal(object)  # with a LinkMark

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._links: Sequence[LinkMark] = ()
        self.heading = plain_label(role="heading", wrap=True)
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Links of this document"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.clicked.connect(lambda index: self.chosen.emit(self._links[index.row()]))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.heading)
        column.addWidget(self.list)
        self.hide()

    def show_draft(self, draft: Draft) -> None:
        if not isinstance(draft, LinkedDraft) or not (draft.setup.relations or draft.setup.chains):
            self.hide()
            return
        links = draft.marks.links
        if (draft.text, links) != (self._text, self._links):
            scrolled = self.list.verticalScrollBar().value() if draft.text == self._text else 0
            self._text, self._links = draft.text, links
            self.list.clear()
            for mark in links:
                self._add(mark)
            self.list.verticalScrollBar().setValue(scrolled)
        suggested, counts = len(draft.suggested_links), []
        if draft.setup.relations:
            counts.append(self.tr("%n relation(s)", "", len(links) - suggested))
        if draft.setup.chains:
            counts.append(self.tr("%n chain(s)", "", len(draft.document.structure.chains)))
        if suggested:
            counts.append(self.tr("%n suggested", "", suggested))
        self.heading.setText(" · ".join(counts))
        self.list.setCurrentRow(links.index(draft.link) if draft.link else -1)
        self.show()

    def _add(self, mark: LinkMark) -> None:
        head, tail = (words_of(self._text, span, _SHOWN) for span in mark.ends)
        _, _, name, confidence = mark.link
        sign, name = ("=", self.tr("Same chain")) if name == CHAIN else ("→", name)
        if confidence is not None:
            name = f"{name} · {percent(confidence)}"
        picture = icon("mdi6.circle-outline" if mark.suggested else "mdi6.arrow-right-circle", "muted")
        item = QListWidgetItem(picture, f"{head} {sign} {tail}\n{name}", self.list)
        item.setToolTip(tooltip(item.text()))
