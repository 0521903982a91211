"""Keys that the user can change, and that work whatever the keyboard layout.

A key is written as `QKeySequence` writes it: `Q`, `Del`, `Ctrl+Shift+Z`.
"""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, QSettings, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from spanloom.db.store.labels import Label
from spanloom.gui.shell.key_commands import COMMANDS
from spanloom.gui.shell.keyboard import CHORD, DIGITS, SHIFTED, Key, digit_key_of, key_of, on_mac, shown
from spanloom.gui.shell.language import say

__all__ = ["KeyField", "KeyMap", "key_of", "shown"]

_LABELS_PAGE = "annotate"
# Each automatic key of a label, with what `key_of` calls it on a US keyboard.
_AUTOMATIC = {f"Shift+{digit}": SHIFTED[digit] for digit in DIGITS} | {
    f"Alt+{digit}": f"Alt+{digit}" for digit in DIGITS
}


class KeyMap(QObject):
    """The keys of the pages' commands and of the window's actions."""

    changed = Signal()

    def __init__(self, settings: QSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.actions: dict[str, QAction] = {}
        self._settings = settings
        self._defaults = {name: command.defaults(on_mac()) for name, command in COMMANDS.items()}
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

    def put_labels_first(self, editor: QWidget, labels: Callable[[], Sequence[Label]]) -> None:
        """Call it after `listen`. A German Shift+7 types `/`, and must still reach the label that has it."""

        def fire(event: QKeyEvent) -> bool:
            place = digit_key_of(event)
            taken = place in _AUTOMATIC and place in self.label_keys(labels()).values()
            if taken:
                editor.keyPressEvent(event)
            return taken

        _Listener(editor, fire)

    def keys(self, name: str) -> tuple[str, ...]:
        return self._keys[name]

    def text(self, name: str) -> str:
        return shown(self._keys[name][0]) if self._keys[name] else ""

    def title(self, name: str) -> str:
        return self.actions[name].iconText() if name in self.actions else say(COMMANDS[name].title)

    def command(self, key: str, page: str) -> str | None:
        """What a key does on a page."""
        return next((name for name in self._holders(key) if _page(name) in ("", page)), None)

    def label_keys(self, labels: Sequence[Label]) -> dict[str, str]:
        """The key of each label by its name: its own unless a command has that, or else an automatic one.

        The first ten labels made get the digits, so the eleventh starts the automatic keys. They go by id,
        so that adding, moving or deleting a label leaves the keys of the others alone.
        """
        own = {label.name: label.key.upper() for label in labels if label.key}
        keys = {name: key for name, key in own.items() if not self.command(key, _LABELS_PAGE)}
        free = {
            slot: key
            for slot, (key, typed) in enumerate(_AUTOMATIC.items(), len(DIGITS) + 1)
            if typed not in own.values() and not self.command(typed, _LABELS_PAGE)
        }
        for label in sorted(labels, key=lambda label: label.id):
            if free and label.name not in keys:
                keys[label.name] = free.pop(label.id if label.id in free else min(free))
        return keys

    def label_pressed(self, event: QKeyEvent, labels: Sequence[Label]) -> str | None:
        """An automatic key goes by its place; a label's own by what it types, and then by its place."""
        names = {key: name for name, key in self.label_keys(labels).items()}
        place = digit_key_of(event)
        if place in _AUTOMATIC and place in names:
            return names[place]
        return names.get(key_of(event)) or names.get(place)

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
        if pressed.key() == Key.Key_Backspace and not pressed.keyboardModifiers() & CHORD:
            return self.tr("Backspace cannot be used: Vietnamese input methods send it while you type.")
        function_key = Key.Key_F1 <= pressed.key() <= Key.Key_F35
        if not _page(name) and not function_key and not pressed.keyboardModifiers() & CHORD:
            return self.tr("A key for the whole window needs Ctrl or Alt, or is one of F1 to F12.")
        return self._collision(key, _page(name), label_keys)

    def _collision(self, key: str, page: str, label_keys: Mapping[str, str]) -> str | None:
        if holder := (self.command(key, page) if page else next(iter(self._holders(key)), None)):
            taken = self.tr("{key} is already used for “{command}”.")
            return taken.format(key=shown(key), command=self.title(holder))
        for label, own in label_keys.items():
            if page == _LABELS_PAGE and own.upper() == key:
                return self.tr("{key} is already the key of the label “{label}”.").format(
                    key=shown(key), label=label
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
