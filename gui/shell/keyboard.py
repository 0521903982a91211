"""Which key an event stands for, whatever the layout or input method, and what the user calls that key."""

import sys
import unicodedata
from functools import cache

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

Key, Modifier = Qt.Key, Qt.KeyboardModifier
CHORD = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
DIGITS = "1234567890"
SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))
_SAME: dict[int, Qt.Key] = {Key.Key_Enter: Key.Key_Return, Key.Key_Backtab: Key.Key_Tab}
_MODIFIERS = {Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_CapsLock}
_HELD = {Modifier.NoModifier: "", Modifier.ShiftModifier: "Shift+", Modifier.AltModifier: "Alt+"}
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_MAC_NAMES = {"Ctrl": "Cmd", "Alt": "Option", "Meta": "Control", "Del": "Fn+Delete", **_ARROWS}
_COMPOSED_SCRIPTS = ("LATIN", "CJK", "COMBINING")


def on_mac() -> bool:
    return sys.platform == "darwin"


def key_of(event: QKeyEvent) -> str:
    """The key pressed, or "" for a modifier alone and for text that an input method made up.

    Where the layout gives no ASCII (Vietnamese `ă` on 1, Persian `ض` on Q), the key's place decides.
    """
    code, modifiers = event.key(), event.modifiers() & (CHORD | Modifier.ShiftModifier)
    if code in _MODIFIERS or _composed(event):
        return ""
    dead = Key.Key_Dead_Grave <= code <= Key.Key_Dead_Longsolidusoverlay
    if dead or code in (0, Key.Key_unknown) or 0x7F < code < Key.Key_Escape:
        typed = _us_keyboard(sys.platform).get(_place(event))
        if typed is None:
            return ""
        code = ord(SHIFTED.get(typed, typed) if modifiers & Modifier.ShiftModifier else typed)
    if Key.Key_Space < code < 0x7F and not chr(code).isalpha():
        modifiers &= ~Modifier.ShiftModifier  # it is part of typing `?`
    return QKeySequence(QKeyCombination(modifiers, _SAME.get(code) or Key(code))).toString()


def digit_key_of(event: QKeyEvent) -> str:
    """`1`, `Shift+1` or `Alt+1` for a key of the digits' row, whatever it types; "" for any other."""
    held = _HELD.get(event.modifiers() & (CHORD | Modifier.ShiftModifier))
    if held is None:
        return ""
    if place := _place(event):
        typed = _us_keyboard(sys.platform).get(place, "")
    else:  # an on-screen keyboard gives no place
        typed = key_of(event).removeprefix("Alt+")
    for digit in DIGITS:
        if typed == digit:
            return held + digit
        if typed == SHIFTED[digit] and held != "Alt+":
            return f"Shift+{digit}"
    return ""


def shown(key: str) -> str:
    """A key as the user's system names it."""
    if on_mac():
        text = "+".join(_MAC_NAMES.get(part, part) for part in key.split("+"))
    else:
        text = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return text.replace("Return", "Enter")


def shown_briefly(key: str) -> str:
    """For a label's chip, where there is little room."""
    if key.startswith("Shift+"):
        return "⇧" + shown(key.removeprefix("Shift+"))
    return shown(key).replace("Option+", "⌥")


def _composed(event: QKeyEvent) -> bool:
    """Telex and VNI tools on macOS send their letters with key code 0, which is also the place of A.

    No layout has an accented Latin letter or several letters there, but Persian has `ش`.
    """
    text = event.text()
    if not on_mac() or event.nativeVirtualKey() or event.modifiers() & CHORD:
        return False
    if len(text) != 1:
        return bool(text) or event.key() in (0, Key.Key_unknown)
    return not text.isascii() and unicodedata.name(text, "").startswith(_COMPOSED_SCRIPTS)


def _place(event: QKeyEvent) -> int:
    return event.nativeVirtualKey() if on_mac() else event.nativeScanCode()


@cache
def _us_keyboard(platform: str) -> dict[int, str]:
    """What each physical key types on a US keyboard: by virtual key on macOS, elsewhere by scan code."""
    if platform == "darwin":
        rows = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM.", 50: "`"}
    else:
        rows = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
    offset = 0 if platform in ("darwin", "win32") else 8
    return {code: key for first, row in rows.items() for code, key in enumerate(row, first + offset)}
