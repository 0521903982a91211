"""Keys that the user can change, and that work whatever the keyboard layout.

A key is written as `QKeySequence` writes it: `Q`, `Del`, `Ctrl+Shift+Z`.
"""

import sys
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QKeyCombination, QObject, QSettings, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from spanloom.db.store.labels import Label
from spanloom.gui.shell.key_commands import COMMANDS
from spanloom.gui.shell.language import say

Key, Modifier = Qt.Key, Qt.KeyboardModifier
_CHORD = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
_SAME: dict[int, Qt.Key] = {Key.Key_Enter: Key.Key_Return, Key.Key_Backtab: Key.Key_Tab}
_MODIFIERS = {Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_CapsLock}
_SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))
_LABELS_PAGE = "annotate"


def _us_keyboard() -> dict[int, str]:
    """What each physical key types on a US keyboard: by virtual key on macOS, elsewhere by scan code."""
    if sys.platform == "darwin":
        rows = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM.", 50: "`"}
    else:
        rows = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
    offset = 0 if sys.platform in ("darwin", "win32") else 8
    return {code: key for first, row in rows.items() for code, key in enumerate(row, first + offset)}


_US_KEYBOARD = _us_keyboard()


def key_of(event: QKeyEvent) -> str:
    """The key pressed, or "" for a modifier alone.

    Where the layout gives no ASCII (Vietnamese `ă` on 1, Persian `ض` on Q), the key's place decides.
    """
    code, modifiers = event.key(), event.modifiers() & (_CHORD | Modifier.ShiftModifier)
    if code in _MODIFIERS:
        return ""
    dead = Key.Key_Dead_Grave <= code <= Key.Key_Dead_Longsolidusoverlay
    if dead or code in (0, Key.Key_unknown) or 0x7F < code < Key.Key_Escape:
        place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
        if place not in _US_KEYBOARD:
            return ""
        typed = _US_KEYBOARD[place]
        code = ord(_SHIFTED.get(typed, typed) if modifiers & Modifier.ShiftModifier else typed)
    if Key.Key_Space < code < 0x7F and not chr(code).isalpha():
        modifiers &= ~Modifier.ShiftModifier  # it is part of typing `?`
    return QKeySequence(QKeyCombination(modifiers, _SAME.get(code) or Key(code))).toString()


def shown(key: str) -> str:
    """A key as the user's system names it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter")


class KeyMap(QObject):
    """The keys of the pages' commands and of the window's actions."""

    changed = Signal()

    def __init__(self, settings: QSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.actions: dict[str, QAction] = {}
        self._settings = settings
        self._defaults = {name: command.keys for name, command in COMMANDS.items()}
        self._keys = {name: self._stored(name) for name in COMMANDS}

    def add(self, action: QAction, name: str, *defaults: str) -> QAction:
        """Take charge of the keys of an action that works in the whole window."""
        self.actions[name], self._defaults[name] = action, defaults
        self._use(name, self._stored(name))
        return action

    def watch(self, window: QWidget) -> None:
        """Fire the window's actions where Qt's own shortcuts miss them because of the layout."""

        def fire(event: QKeyEvent) -> bool:
            name = self.command(key_of(event), "")
            if name and self.actions[name].isEnabled():
                self.actions[name].trigger()
            return name is not None

        _Listener(window, fire)

    def listen(self, widget: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        """Run a page's commands for the keys that reach `widget`."""

        def fire(event: QKeyEvent) -> bool:
            key = key_of(event)
            name = next((name for name in handlers if key in self._keys[name]), None)
            if name and (COMMANDS[name].repeats or not event.isAutoRepeat()):
                handlers[name]()
            return name is not None

        _Listener(widget, fire)

    def keys(self, name: str) -> tuple[str, ...]:
        return self._keys[name]

    def text(self, name: str) -> str:
        return shown(self._keys[name][0]) if self._keys[name] else ""

    def title(self, name: str) -> str:
        return self.actions[name].iconText() if name in self.actions else say(COMMANDS[name].title)

    def command(self, key: str, page: str) -> str | None:
        """What a key does on a page."""
        return next((name for name in self._holders(key) if _page(name) in ("", page)), None)

    def label_key(self, key: str) -> str:
        """A label's key as `key_of` gives it, or "" if this user has given it to a command."""
        return "" if self.command(key.upper(), _LABELS_PAGE) else key.upper()

    def label_keys(self, labels: Sequence[Label]) -> dict[str, str]:
        """The key of each label that has one, by its name."""
        return {label.name: key for label in labels if (key := self.label_key(label.key))}

    def label_pressed(self, event: QKeyEvent, labels: Sequence[Label]) -> str | None:
        pressed = key_of(event)
        return next((name for name, key in self.label_keys(labels).items() if key == pressed), None)

    def refusal(self, key: str, label_keys: Mapping[str, str]) -> str | None:
        """Why `key` cannot be given to a label, when the other labels have `label_keys`."""
        if len(key) > 1 or not key.isascii():
            return self.tr("A label's key is one letter, digit or sign, such as 1 or Q.")
        return self._collision(key.upper(), _LABELS_PAGE, label_keys) if key else None

    def change(self, name: str, key: str, label_keys: Mapping[str, str]) -> str | None:
        """Give a command one key, or none with "". Returns the reason if that is refused."""
        if key and key not in self._keys[name] and (reason := self._unfit(name, key, label_keys)):
            return reason
        self._settings.setValue(f"keys/{name}", key)
        self._use(name, (key,) if key else ())
        self.changed.emit()
        return None

    def reset(self) -> None:
        self._settings.remove("keys")
        for name, defaults in self._defaults.items():
            self._use(name, defaults)
        self.changed.emit()

    def _unfit(self, name: str, key: str, label_keys: Mapping[str, str]) -> str | None:
        pressed = QKeySequence(key)[0]  # type: ignore[index]
        if pressed.key() == Key.Key_Backspace and not pressed.keyboardModifiers() & _CHORD:
            return self.tr("Backspace cannot be used: Vietnamese input methods send it while you type.")
        function_key = Key.Key_F1 <= pressed.key() <= Key.Key_F35
        if not _page(name) and not function_key and not pressed.keyboardModifiers() & _CHORD:
            return self.tr("A key for the whole window needs Ctrl or Alt, or is one of F1 to F12.")
        return self._collision(key, _page(name), label_keys)

    def _collision(self, key: str, page: str, label_keys: Mapping[str, str]) -> str | None:
        if holder := (self.command(key, page) if page else next(iter(self._holders(key)), None)):
            taken = self.tr("{key} is already used for “{command}”.")
            return taken.format(key=shown(key), command=self.title(holder))
        for label, own in label_keys.items():
            if page == _LABELS_PAGE and own.upper() == key:
                return self.tr("{key} is already the key of the label “{label}”.").format(
                    key=key, label=label
                )
        return None

    def _holders(self, key: str) -> list[str]:
        return [name for name, keys in self._keys.items() if key in keys]

    def _stored(self, name: str) -> tuple[str, ...]:
        key = self._settings.value(f"keys/{name}")
        return self._defaults[name] if key is None else (str(key),) if key else ()

    def _use(self, name: str, keys: Sequence[str]) -> None:
        self._keys[name] = tuple(QKeySequence(key).toString() for key in keys)
        if name in self.actions:
            self.actions[name].setShortcuts([QKeySequence(key) for key in keys])


class KeyField(QLineEdit):
    """A box that takes the next key pressed. Backspace or Delete empties it."""

    changed = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._key = ""
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(False)
        self.setPlaceholderText(self.tr("Press a key"))

    def key(self) -> str:
        return self._key

    def set_key(self, key: str) -> None:
        self._key = key
        self.setText(shown(key))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key in ("", "Esc", "Return"):
            event.ignore()
            return
        self.set_key("" if key in ("Backspace", "Del") else key)
        self.changed.emit(self._key)


class _Listener(QObject):
    """Hands a widget's key presses to `fire`, which says whether it used them."""

    def __init__(self, widget: QWidget, fire: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(widget)
        self._fire = fire
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._fire(event)


def _page(name: str) -> str:
    """The page that a command belongs to, or "" for an action of the whole window."""
    return name.partition(".")[0] if name in COMMANDS else ""
