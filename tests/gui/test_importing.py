"""The import dialog on files that are faulty or unclear."""

from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

import spanloom
from spanloom.db.store.documents import read_documents
from tests.commands import write_rows
from tests.gui.driving import click, dialog, message, rest
from tests.samples import marked

FILES = Path(__file__).parents[1] / "cases" / "files"


@pytest.mark.parametrize("sound", [2, 600], ids=["in the preview", "beyond it"])
def test_the_rest_of_a_faulty_file_can_be_imported(qtbot, make_window, tmp_path, sound):
    file, window = tmp_path / "a.jsonl", make_window()
    file.write_text("".join(f'{{"text": "nhà {number}"}}\n' for number in range(sound)) + "{oops\n", "utf-8")
    window.open_dialog("import", [file])
    qtbot.waitUntil(dialog().start.isEnabled)
    assert "Encoding: utf-8" in dialog().notes.text()
    if sound == 2:
        assert (dialog().start.text(), "line 3" in dialog().problem.text()) == ("Import the rest", True)
    click(dialog().start)
    if sound == 600:
        qtbot.waitUntil(lambda: isinstance(dialog(), QMessageBox))
        assert "line 601" in dialog().text()
        assert spanloom.documents(window.session.project.path, everything=True) == []
        click(next(one for one in dialog().buttons() if one.text() == "Import the rest"))
    said = message(qtbot)
    assert f"Documents added: {sound}" in said
    assert f"line {sound + 1}" in said
    rest(qtbot, window)


def test_the_dialog_asks_for_the_names_of_numbered_tags(qtbot, make_window):
    window = make_window()
    window.open_dialog("import", [FILES / "numbered-tags.jsonl"])
    names = dialog().choices.tag_names
    qtbot.waitUntil(names.isVisible)
    assert not dialog().start.isEnabled()
    QTest.keyClicks(names, "O, B-PER, I-PER, B-ORG, I-ORG, B-LOC, I-LOC")
    qtbot.waitUntil(dialog().start.isEnabled)
    click(dialog().start)
    assert "Spans: 2" in message(qtbot)
    rest(qtbot, window)


def test_a_readers_options_are_not_offered_when_exporting(make_window):
    make_window().open_dialog("export")
    shown = dialog().format.currentData(), dialog().xpos.isVisible()
    dialog().reject()
    assert shown == ("jsonl", False)


def test_labels_that_differ_are_replaced_on_request(qtbot, make_window, tmp_path):
    window = make_window([marked("Bán [nhà|LN]")])
    window.open_dialog(
        "import", [write_rows(tmp_path / "a.jsonl", [{"text": "Bán nhà", "label": [[0, 3, "LN"]]}])]
    )
    qtbot.waitUntil(dialog().start.isEnabled)
    click(dialog().start)
    qtbot.waitUntil(lambda: isinstance(dialog(), QMessageBox))
    click(next(one for one in dialog().buttons() if one.text().startswith("Replace")))
    assert "Documents updated from the file: 1" in message(qtbot)
    assert read_documents(window.session.project, [1])[0].spans == ((0, 3, "LN"),)
    rest(qtbot, window)
