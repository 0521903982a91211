"""What a user does with a mouse and a keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMessageBox

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE_MS = 120_000  # a first run compiles the models


def point(editor, position):
    return editor.rect_of(position, position + 1).center()


def drag(editor, start, end, modifier=NONE):
    """From the left of the character at `start` to the right of the one before `end`."""
    editor.grab()
    first, last = point(editor, start) - QPoint(2, 0), point(editor, end - 1) + QPoint(2, 0)
    QTest.mousePress(editor.viewport(), LEFT, modifier, first)
    QTest.mouseMove(editor.viewport(), last)
    QTest.mouseRelease(editor.viewport(), LEFT, modifier, last)


def press(*keys):
    for key in keys:
        QTest.keySequence(QApplication.focusWidget(), key)
        QApplication.processEvents()


def click(button):
    QTest.mouseClick(button, LEFT)
    QApplication.processEvents()


def dialog():
    return QApplication.activeModalWidget()


def agree(shown):
    click(shown.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok))


def message(qtbot):
    """Wait for a message box, close it, and give its text."""
    qtbot.waitUntil(lambda: isinstance(dialog(), QMessageBox), timeout=PATIENCE_MS)
    text = dialog().text()
    dialog().accept()
    return text


def rest(qtbot, window):
    """Wait for every job, and give the window the keyboard again."""
    qtbot.waitUntil(
        lambda: not window.session.runner.jobs and window.session.worker.ready, timeout=PATIENCE_MS
    )
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.wait(30)
