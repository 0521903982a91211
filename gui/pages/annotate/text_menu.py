"""The menu of a right click on the text."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from spanloom.core.setup import Task
from spanloom.gui.editor.link_editor import LinkEditor
from spanloom.gui.editor.linked_draft import LinkedDraft
from spanloom.gui.editor.marks import MarkKind
from spanloom.gui.shell.keyboard import shown
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import swatch
from spanloom.gui.widgets.plain import literal

_LABELS = 12


class TextMenu(QMenu):
    """It acts on the selection, which first moves to `point` unless it is there already."""

    def __init__(
        self, session: Session, editor: LinkEditor, point: QPoint, find_others: Callable[[], None]
    ) -> None:
        super().__init__(editor)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._keys, self._editor = session.keys, editor
        draft, gap = editor.draft, editor.position_at(point, between=True)
        position = editor.position_at(point)
        if link := editor.link_at(point):
            editor.choose_link(link)
            if link.suggested:
                self._add(self.tr("Accept"), "accept", draft.accept)
            else:
                self._add(self.tr("Change the relation…"), "relate", editor.relate)
            self._add(self.tr("Reject") if link.suggested else self.tr("Delete"), "remove", draft.remove)
            return
        if (pill := editor.pill_at(point)) and editor.look.below and (pill.mark.level or draft.current):
            editor.choose(pill.mark.start, pill.mark.end, scroll=False, label=pill.mark.label)
        elif position not in range(*editor.selection):
            under = draft.marks.at(position)
            editor.choose(
                *((under.start, under.end) if under else draft.cursor.token_near(position)), scroll=False
            )
        mark = draft.current
        if mark and mark.label and mark.kind is not MarkKind.SPAN:
            self._add(self.tr("Accept"), "accept", draft.accept)
            self._add(self.tr("Reject"), "remove", draft.remove)
            self._add(self.tr("Why?"), "explain", editor.explain)
        elif any(one.label for one in draft.marks.within(*editor.selection)):
            self._add(self.tr("Delete"), "remove", draft.remove)
        if mark and isinstance(draft, LinkedDraft):
            if draft.setup.relations:
                self._add(self.tr("Relate to…"), "relate", editor.relate)
            if draft.setup.chains:
                self._add(self.tr("Put in a chain with…"), "chain", editor.chain)
            if mark.chain:
                self._add(self.tr("Take out of its chain"), "unchain", draft.leave_chain)
        if draft.task is not Task.SPANS and mark:
            if mark.start < gap < mark.end:
                self._add(self.tr("Split here"), "split", lambda: draft.toggle(gap))
            self._add(self.tr("Join to the next word"), "join", draft.join)
        self.addSeparator()
        if draft.task is not Task.SEGMENT:
            keys = session.keys.label_keys(session.labels)
            for label in [one for one in session.labels if one.name not in draft.hidden][:_LABELS]:
                title = f"{literal(label.name)}\t{literal(shown(keys.get(label.name, '')))}"
                self.addAction(swatch(label.colour), title, lambda name=label.name: editor.apply(name))
            self._add(self.tr("Find a label…"), "pick", editor.pick)
            self.addSeparator()
        self._add(self.tr("Find other occurrences"), "occurrences", find_others)
        self._add(self.tr("Copy"), "copy", editor.copy)
        if draft.marks.all_suggestions or any(one.suggested for one in draft.marks.links):
            self.addSeparator()
            self._add(self.tr("Accept every suggestion"), "accept_all", draft.accept_all)
            self._add(self.tr("Reject every suggestion"), "reject_all", draft.reject_all)

    def _add(self, title: str, command: str, gesture: Callable[[], object]) -> None:
        editor = self._editor
        self.addAction(
            f"{title}\t{literal(self._keys.text(f'annotate.{command}'))}", lambda: editor.do(gesture)
        )
