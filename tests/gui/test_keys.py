import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from spanloom.db.store.labels import Label
from spanloom.gui.shell.key_commands import COMMANDS
from spanloom.gui.shell.keyboard import key_of, shown
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.user_settings import settings

NONE, SHIFT, ALT = (Qt.KeyboardModifier[f"{name}Modifier"] for name in ("No", "Shift", "Alt"))
LABELS = [Label(f"L{id}", key=str(id % 10) if id <= 10 else "", id=id) for id in range(1, 33)]


def typed(text, place=0, modifiers=NONE, key=None):
    return QKeyEvent(QEvent.Type.KeyPress, key or ord(text[0].upper()), modifiers, place, place, 0, text)


@pytest.fixture
def keys_on(monkeypatch):
    def make(platform):
        monkeypatch.setattr(sys, "platform", platform)
        return KeyMap(settings())

    return make


@pytest.mark.parametrize(("text", "key"), [("ã", None), ("ạ", None), ("ã", 65), ("ax", None), ("中", None)])
def test_what_a_telex_tool_sends_on_a_mac_is_no_key(keys_on, text, key):
    keys_on("darwin")
    assert key_of(typed(text, key=key)) == ""


def test_the_real_a_key_of_a_mac_still_works(keys_on):
    keys_on("darwin")
    assert [key_of(typed(text)) for text in "aشф"] == ["A", "A", "A"]
    assert key_of(typed("å", modifiers=ALT)) == "Alt+A"
    assert key_of(typed("ă", 18)) == "1"


def test_a_mac_has_its_own_names_and_needs_no_fn(keys_on):
    keys = keys_on("darwin")
    assert [shown(key) for key in ("Ctrl+Return", "Alt+Left", "Ctrl++")] == ["Cmd+Enter", "Option+←", "Cmd++"]
    for name in COMMANDS:
        assert keys.keys(name)[0].rpartition("+")[2] not in ("F2", "F4", "F6", "Del", "Home", "End")
    assert keys.command("F2", "annotate") == "annotate.note"
    assert keys.command("A", "review") is None


@pytest.mark.parametrize("platform", ["darwin", "linux"])
def test_no_default_is_shared_or_needs_a_letter(keys_on, platform):
    keys = keys_on(platform)
    for name in COMMANDS:
        first = keys.keys(name)[0]
        assert not (len(first) == 1 and (first.isalpha() or first in "[]{}"))
        assert all(keys.command(key, name.partition(".")[0]) == name for key in keys.keys(name))


def test_thirty_labels_have_keys_that_stay_put(keys_on):
    keys = keys_on("linux")
    given = keys.label_keys(LABELS)
    assert [given.get(f"L{id}") for id in (1, 11, 20, 21, 31)] == ["1", "Shift+1", "Shift+0", "Alt+1", None]
    assert keys.label_keys(LABELS[::-1]) == given
    assert keys.label_keys(LABELS[:11] + LABELS[12:18]).items() <= given.items()


def test_an_automatic_key_gives_way_to_a_chosen_one(keys_on):
    keys = keys_on("linux")
    labels = [replace(LABELS[0], key="!"), LABELS[10]]
    assert keys.label_keys(labels) == {"L1": "!", "L11": "Shift+2"}
    keys.change("annotate.flag", "@", {})
    assert keys.label_keys(labels)["L11"] == "Shift+3"


@pytest.mark.parametrize(("platform", "two"), [("linux", 11), ("win32", 3), ("darwin", 19)])
def test_a_labels_key_goes_by_its_place(keys_on, platform, two):
    keys = keys_on(platform)
    for text in '@"Â2':  # US, German, Vietnamese, French
        assert keys.label_pressed(typed(text, two, SHIFT), LABELS) == "L12"
    assert keys.label_pressed(typed("™", two, ALT), LABELS) == "L22"
    assert keys.label_pressed(typed("é", two), LABELS) == "L2"
    assert keys.label_pressed(typed("2", two, SHIFT), LABELS[:5]) == "L2"
