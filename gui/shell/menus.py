"""The menu bar, and with it the keys that work on every page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from spanloom.core.messages import Message
from spanloom.core.setup import Task
from spanloom.db.operations.checking import check
from spanloom.gui.shell.keyboard import on_mac
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import DEFAULT_TEXT_SIZE, theme
from spanloom.gui.shell.top_bar import PAGES
from spanloom.gui.shell.user_settings import recent_projects
from spanloom.gui.widgets.boxes import inform
from spanloom.gui.widgets.plain import literal

_MOST_PROBLEMS = 15
_LONGEST_STEP = 50


class MenuTarget(Protocol):
    """What the menus ask of the window."""

    keys: KeyMap
    session: Session | None

    def new_project(self) -> None: ...
    def choose_project(self) -> None: ...
    def open_project(self, path: Path) -> None: ...
    def leave_project(self) -> None: ...
    def open_dialog(self, name: str) -> None: ...
    def receive(self, data: QMimeData) -> None: ...
    def close(self) -> bool: ...


class Menus(QMenuBar):
    def __init__(self, window: MenuTarget) -> None:
        super().__init__()
        self._window = window
        self._need_a_project: list[QAction] = []
        self._fill_file(self.addMenu(self.tr("File")))
        self._fill_edit(self.addMenu(self.tr("Edit")))
        self._fill_project(self.addMenu(self.tr("Project")))
        self._fill_view(self.addMenu(self.tr("View")))
        self._fill_help(self.addMenu(self.tr("Help")))
        self.follow_project()

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "new", self.tr("New project…"), window.new_project, "Ctrl+N")
        self._add(menu, "open", self.tr("Open a project…"), window.choose_project, "Ctrl+O")
        self._recent = menu.addMenu(self.tr("Recent projects"))
        menu.aboutToShow.connect(self._list_recent)
        menu.addSeparator()
        self._add_dialog(menu, "import", self.tr("Import…"), "Ctrl+I")
        self._add_dialog(menu, "export", self.tr("Export…"), "Ctrl+E")
        menu.addSeparator()
        close = self._add(menu, "close", self.tr("Close the project"), window.leave_project, "Ctrl+W")
        self._need_a_project.append(close)
        self._add(menu, "quit", self.tr("Quit"), window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _fill_edit(self, menu: QMenu) -> None:
        self._undo = self._add_for_project(menu, "undo", self.tr("Undo"), Session.undo, "Ctrl+Z")
        self._redo = self._add_for_project(
            menu, "redo", self.tr("Redo"), Session.redo, "Ctrl+Shift+Z", "Ctrl+Y"
        )
        menu.aboutToShow.connect(self._name_steps)
        menu.aboutToHide.connect(self._forget_steps)
        menu.addSeparator()
        self._add(menu, "paste", self.tr("Paste documents…"), self._paste, "Ctrl+V")
        self._add_for_project(
            menu, "find", self.tr("Find"), lambda session: session.show_page("search"), "Ctrl+F"
        )
        menu.addSeparator()
        preferences = partial(self._window.open_dialog, "preferences")
        action = self._add(menu, "preferences", self.tr("Preferences…"), preferences, "Ctrl+,")
        action.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _fill_project(self, menu: QMenu) -> None:
        self._labels = self._add_dialog(menu, "labels", self.tr("Labels…"), "Ctrl+Shift+L")
        self._structure = self._add_dialog(menu, "structure", self.tr("Nesting, relations and chains…"))
        self._add_dialog(menu, "rules", self.tr("Rules…"), "Ctrl+Shift+R")
        self._add_dialog(menu, "template", self.tr("CRF++ template…"))
        self._add_dialog(menu, "hand-out", self.tr("Hand out batches…"))
        self._add_for_project(menu, "retrain", self.tr("Retrain"), Session.retrain, "Ctrl+R")
        menu.addSeparator()
        self._add_for_project(menu, "check", self.tr("Check the project"), self._check)
        self._add_dialog(menu, "restore", self.tr("Restore from a backup…"))

    def _fill_view(self, menu: QMenu) -> None:
        for number, (name, title) in enumerate(PAGES.items(), 1):
            show = partial(Session.show_page, name=name)
            self._add_for_project(menu, f"page.{name}", say(title), show, f"Ctrl+{number}")
        menu.addSeparator()
        annotate = partial(Session.show_page, name="annotate")  # that page does the folding
        for name, text, key in (
            ("panel.documents", self.tr("Document list"), "Ctrl+["),
            ("panel.side", self.tr("Spans and guideline"), "Ctrl+]"),
        ):
            self._add_for_project(menu, name, text, annotate, key).setCheckable(True)
        menu.addSeparator()
        resize = theme().set_text_size
        self._add(
            menu, "larger", self.tr("Larger text"), lambda: resize(theme().text_size + 1), "Ctrl++", "Ctrl+="
        )
        self._add(menu, "smaller", self.tr("Smaller text"), lambda: resize(theme().text_size - 1), "Ctrl+-")
        self._add(menu, "usual", self.tr("Usual text size"), lambda: resize(DEFAULT_TEXT_SIZE), "Ctrl+0")

    def _fill_help(self, menu: QMenu) -> None:
        keys = ("Ctrl+/", "F1") if on_mac() else ("F1",)
        self._add_dialog(menu, "keys", self.tr("Keys…"), *keys)
        self._add(menu, "about", self.tr("About Spanloom"), self._about).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _add(self, menu: QMenu, name: str, text: str, run: Callable[[], object], *keys: str) -> QAction:
        action = menu.addAction(text)
        action.setObjectName(name)
        action.triggered.connect(lambda: run())
        if keys:
            self._window.keys.add(action, name, *keys)
        return action

    def _add_for_project(
        self, menu: QMenu, name: str, text: str, run: Callable[[Session], object], *keys: str
    ) -> QAction:
        action = self._add(
            menu, name, text, lambda: self._window.session and run(self._window.session), *keys
        )
        self._need_a_project.append(action)
        return action

    def _add_dialog(self, menu: QMenu, name: str, text: str, *keys: str) -> QAction:
        return self._add_for_project(menu, name, text, lambda session: session.open_dialog(name), *keys)

    def follow_project(self) -> None:
        session = self._window.session
        for action in self._need_a_project:
            action.setEnabled(session is not None)
        if session and session.project.task is Task.SEGMENT:
            self._labels.setEnabled(False)
        self._structure.setEnabled(session is not None and session.project.task is Task.SPANS)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_projects():
            self._recent.addAction(literal(str(path)), partial(self._window.open_project, path))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _name_steps(self) -> None:
        """Only while the menu is open: the list of keys shows these actions by their plain names."""
        if session := self._window.session:
            for action, step, text in (
                (self._undo, session.project.undoable, self.tr("Undo: {what}")),
                (self._redo, session.project.redoable, self.tr("Redo: {what}")),
            ):
                if step:
                    action.setText(
                        literal(text.format(what=" ".join(say(step.message).split())[:_LONGEST_STEP]))
                    )

    def _forget_steps(self) -> None:
        self._undo.setText(self.tr("Undo"))
        self._redo.setText(self.tr("Redo"))

    def _paste(self) -> None:
        if data := QApplication.clipboard().mimeData():
            self._window.receive(data)

    def _check(self, session: Session) -> None:
        def tell(problems: list[Message]) -> None:
            text = "\n".join(map(say, problems[:_MOST_PROBLEMS])) or self.tr("The project is sound.")
            inform(self.window(), self.tr("Check the project"), text)

        session.run(self.tr("Checking"), check).then(tell)

    def _about(self) -> None:
        from importlib.metadata import version

        text = self.tr("Spanloom {version}\n\nHighlight spans in text while a CRF learns from you.")
        inform(self.window(), self.tr("About Spanloom"), text.format(version=version("spanloom")))
