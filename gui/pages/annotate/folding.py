"""Folding a side panel away."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from spanloom.gui.pages.annotate.sheet import tool_button
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.user_settings import settings
from spanloom.gui.widgets.plain import tooltip

_ROOMY = 1200  # pixels of page, from which the panels leave the text enough
_NARROWEST = 220


class Fold(QObject):
    """A panel's button, menu entry and key. The page's width decides until the user has."""

    closed = Signal()

    def __init__(self, panel: QWidget, name: str, title: str, icon_name: str, keys: KeyMap) -> None:
        super().__init__(panel)
        self._panel, self._name, self._title, self._keys = panel, name, title, keys
        self._roomy = self._has_content = True
        panel.setMinimumWidth(_NARROWEST)
        stored = settings().value(name)
        self._chosen = None if stored is None else stored == "open"
        self.button = tool_button(icon_name, title)
        self.button.clicked.connect(self.toggle)
        self._action = keys.actions.get(name)
        if self._action:
            self._action.triggered.connect(self.toggle)
        keys.changed.connect(self._name_key)
        self._name_key()

    @property
    def open(self) -> bool:
        return self._roomy if self._chosen is None else self._chosen

    def toggle(self) -> None:
        self._chosen = not self.open
        settings().setValue(self._name, "open" if self._chosen else "folded")
        self._show()

    def fit(self, width: int) -> None:
        self._roomy = width >= _ROOMY
        self._show()

    def set_has_content(self, has_content: bool) -> None:
        self._has_content = has_content
        self._show()

    def _show(self) -> None:
        if not self.open and self._panel.isVisible():
            self.closed.emit()
        self._panel.setVisible(self.open and self._has_content)
        if self._action:
            self._action.setChecked(self.open)

    def _name_key(self) -> None:
        key = self._keys.text(self._name) if self._action else ""
        self.button.setToolTip(tooltip(f"{self._title}   {key}".strip()))
