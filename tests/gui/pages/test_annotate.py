"""The page around the editor."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sqlalchemy import insert

from spanloom.core.document import Document
from spanloom.core.text.spans import Suggestion
from spanloom.db.operations.labels import change_label, delete_label
from spanloom.db.store.documents import read_documents
from spanloom.db.store.tables import confirmations
from spanloom.gui.editor.marks import Marks
from spanloom.gui.shell.language import install_language
from spanloom.gui.shell.top_bar import PAGES
from spanloom.gui.shell.user_settings import settings
from tests.gui.driving import LEFT, click, press, rest

MANY = [f"surrounding_feature_{number}" for number in range(1, 19)]


@pytest.fixture
def page_of(qtbot, make_window):
    def make(labels=("LN", "GB", "DT"), size=(1360, 840), language="en"):
        settings().setValue("language", language)
        install_language()
        window = make_window([Document(f"Bán nhà số {number}") for number in range(1, 6)], labels)
        window.resize(*size)
        page = window.page("annotate")
        page.open_document(1)
        rest(qtbot, window)
        return page

    return make


def reopened(qtbot, page):
    window, path = page.window(), page.session.project.path
    window.close_project()
    window.open_project(path)
    rest(qtbot, window)
    return window.page("annotate")


def selected_rows(page):
    return [index.row() for index in page.documents.view.selectionModel().selectedRows()]


@pytest.mark.parametrize("in_the_list", [False, True])
def test_alt_and_an_arrow_open_the_neighbour(page_of, in_the_list):
    page = page_of()
    if in_the_list:
        press("F6")
    press("Alt+Down", "Alt+Down", "Alt+Up")
    assert (page.document_id, selected_rows(page)) == (2, [1])


def test_undo_in_another_document_selects_that_one_alone(page_of):
    page = page_of()
    press("Home", "1")
    page.open_document(3)
    QTest.keyClick(page.window().windowHandle(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (page.document_id, selected_rows(page)) == (1, [0])


def test_the_twelfth_label_has_a_key_on_its_chip(page_of):
    page = page_of(MANY)
    assert page.label_bar.chips[11].key == "⇧2"
    press("Home", "Shift+2")
    assert read_documents(page.session.project, [1])[0].spans[0].label == MANY[11]


def test_a_labels_key_comes_before_the_command_that_a_layout_puts_there(page_of, monkeypatch):
    page = page_of(MANY)
    press("Home")
    monkeypatch.setattr(sys, "platform", "linux")
    german_seven = QKeyEvent(QEvent.Type.KeyPress, ord("/"), Qt.KeyboardModifier.ShiftModifier, 16, 0, 0, "/")
    QApplication.sendEvent(page.editor, german_seven)
    assert read_documents(page.session.project, [1])[0].spans[0].label == MANY[16]


def test_a_doubtful_row_is_marked_in_words(page_of):
    rows = page_of().side.rows
    rows.set_marks("Bán nhà", Marks((), [Suggestion(0, 3, "GB", 0.6), Suggestion(4, 7, "LN", 0.9)]))
    assert [rows.index(row).data() for row in (0, 1)] == ["Bán · GB · ? 60%", "nhà · LN · 90%"]


def test_one_label_is_shown_alone_until_all_are_asked_for(qtbot, page_of):
    page = page_of()
    QTest.mouseClick(page.label_bar.chips[1], LEFT, Qt.KeyboardModifier.AltModifier)
    assert page.draft.hidden == {"LN", "DT"}
    assert page.editor.pen is None
    assert "only the labels shown" in page.sheet.hint.text()
    page.session.edit(change_label, "LN", name="KIND")
    page = reopened(qtbot, page)
    assert page.draft.hidden == {"KIND", "DT"}
    assert page.sheet.show_all.isVisible()
    click(page.sheet.show_all)
    assert not page.draft.hidden
    assert not page.sheet.show_all.isVisible()


def test_a_key_shows_the_selected_label_alone_and_using_another_brings_it_back(qtbot, page_of):
    page = page_of()
    press("Home", "1", "Ctrl+K")
    assert page.draft.hidden == {"GB", "DT"}
    press("End", "2")
    qtbot.waitUntil(lambda: page.draft.hidden == {"DT"})
    press("Ctrl+K")
    assert not page.draft.hidden


def test_deleting_the_only_label_shown_shows_the_rest(page_of):
    page = page_of()
    press("Home", "1", "Ctrl+K")
    page.session.edit(delete_label, "LN")
    assert not page.draft.hidden


def test_panels_stay_as_they_were_left(qtbot, page_of):
    page = page_of()
    press("Ctrl+[")
    assert (page.documents.isVisible(), page.side.isVisible()) == (False, True)
    click(page.side_fold.button)
    page = reopened(qtbot, page)
    assert (page.documents.isVisible(), page.side.isVisible()) == (False, False)
    press("F6")
    assert page.documents.view.hasFocus()
    assert page.session.keys.actions["panel.documents"].isChecked()
    press("Ctrl+[")
    assert page.editor.hasFocus()


@pytest.mark.parametrize("language", ["en", "vi", "zh_CN"])
def test_a_small_window_is_mostly_text(qtbot, page_of, language):
    page = page_of(MANY, (1024, 700), language)
    window, text = page.window(), page.editor.viewport()
    assert text.width() * text.height() > 1024 * 700 / 2
    assert all(chip.isVisible() for chip in page.label_bar.chips)
    press("Ctrl+[", "Ctrl+]")
    for name in *PAGES, "annotate":
        window.page(name)
    rest(qtbot, window)
    bar = window.centralWidget().top_bar
    bar.progress.title.setText("Đang thay đổi nhãn của các tài liệu")
    bar.progress.show()
    bar.unpin.show()
    for _ in range(5):
        QApplication.processEvents()
    assert window.width() == 1024
    hint = page.sheet.hint
    assert hint.heightForWidth(hint.width()) <= hint.height()


def test_the_pace_is_of_the_latest_documents(qtbot, page_of):
    page = page_of()
    assert not page.documents.pace.isVisible()
    with page.session.project.writing() as db:
        rows = [(1, 1.0, 20.0, 4), (2, 2.0, 30.0, 1), (1, 3.0, 10.0, 1)]
        db.execute(insert(confirmations).values(rows))
    pace = reopened(qtbot, page).documents.pace
    assert [pace.speed.text(), pace.corrections.text()] == [
        "120 documents an hour",
        "3.0 corrections a document",
    ]


def test_time_away_is_not_work(qtbot, page_of):
    page, now = page_of(), [0.0]
    page.clock.now = lambda: now[0]
    page.open_document(2)
    for seconds, step in (
        (5, lambda: press("Home")),
        (600, lambda: press("Right")),
        (2, lambda: page.window().page("search")),
        (30, lambda: page.window().page("annotate")),
        (1, lambda: page.open_document(3)),
        (9, lambda: page.open_document(2)),
    ):
        now[0] += seconds
        step()
    assert page.clock.seconds() == 8
