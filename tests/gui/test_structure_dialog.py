"""Turning on nesting and chains, and defining relations, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from spanloom.core.document import Document
from spanloom.core.setup import RelationType
from spanloom.gui.dialogs.structure import StructureDialog


def test_a_relation_is_added_limited_renamed_and_undone(make_window, qtbot):
    window = make_window([Document("nhà 2 tỷ")], labels=["LN", "GB"])
    session = window.session
    session.open_dialog("structure")
    dialog = window.findChild(StructureDialog)
    QTest.keyClicks(dialog.new, "of\r")
    dialog.heads.item(1).setCheckState(Qt.CheckState.Checked)
    qtbot.waitUntil(lambda: session.setup.relations == (RelationType("of", ("GB",)),))
    dialog.list.item(0).setText("price of")
    qtbot.waitUntil(lambda: session.setup.relations == (RelationType("price of", ("GB",)),))
    dialog.nested.click()
    qtbot.waitUntil(lambda: session.setup.nested)
    for _ in range(4):
        session.undo()
    assert (session.setup.questions, dialog.list.count(), dialog.nested.isChecked()) == (set(), 0, False)
    dialog.close()
