import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from spanloom.core.document import Document, State
from spanloom.core.setup import Language, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.db.operations.documents import tally
from spanloom.db.store.documents import read_documents
from tests.gui.driving import LEFT, NONE, point, press, rest
from tests.samples import awkward, marked


@pytest.fixture
def page_of(qtbot, make_window):
    def make(*documents, **options):
        window = make_window(documents, **options)
        page = window.page("annotate")
        page.open_document(1)
        rest(qtbot, window)
        return page

    return make


def stored(page):
    document = read_documents(page.session.project, [1])[0]
    return [(document.text[span.start : span.end], span.label) for span in document.spans]


@awkward
def test_spans_are_painted_on_their_own_letters(page_of, document):
    editor = page_of(document).editor
    assert {pill.mark.span for pill in editor.in_sight} == set(document.spans)
    for position, character in enumerate(document.text):
        if character.isalnum():
            pill = editor.pill_at(point(editor, position))
            assert (pill and pill.mark.span) == next(
                (one for one in document.spans if one.start <= position < one.end), None
            )


def test_the_keyboard_alone_selects_labels_and_nudges(page_of):
    page = page_of(Document("Bán căn hộ giá 2 tỷ"))
    press("Home", "Right", "Shift+Right", "1")
    assert stored(page) == [("căn hộ", "LN")]
    press("Alt+Right", "Ctrl+Right", "Backspace")
    assert stored(page) == [("hộ giá", "LN")]
    press("End", "/", "G", "Return")
    assert stored(page)[-1] == ("tỷ", "GB")


def test_an_edge_is_dragged(page_of):
    page = page_of(marked("Bán [căn|LN] hộ đẹp"))
    editor = page.editor
    box = editor.in_sight[0].box
    QTest.mousePress(editor.viewport(), LEFT, NONE, QPoint(int(box.right()) - 2, point(editor, 6).y()))
    QTest.mouseRelease(editor.viewport(), LEFT, NONE, point(editor, 9))
    assert stored(page) == [("căn hộ", "LN")]


def test_a_drag_from_one_edge_through_the_other_draws_the_longer_span(page_of):
    page = page_of(marked("Bán [căn|LN] hộ đẹp"))
    editor = page.editor
    box = editor.in_sight[0].box
    QTest.mousePress(editor.viewport(), LEFT, NONE, QPoint(int(box.left()) + 2, point(editor, 4).y()))
    QTest.mouseRelease(editor.viewport(), LEFT, NONE, point(editor, 9))
    assert stored(page) == [("căn hộ", "LN")]


def test_a_labels_key_works_under_the_vietnamese_layout(page_of):
    page = page_of(Document("nhà"))
    press("Home")
    one = {"darwin": 18, "win32": 2}.get(sys.platform, 10)
    QApplication.sendEvent(page.editor, QKeyEvent(QEvent.Type.KeyPress, ord("Ă"), NONE, one, one, 0, "ă"))
    assert stored(page) == [("nhà", "LN")]


def test_enter_confirms_only_what_was_painted_and_ignores_auto_repeat(page_of):
    text = "nhà\n" * 200
    page = page_of(Document(text, suggestions=(Suggestion(0, 3, "LN"), Suggestion(796, 799, "LN"))))
    press("Return")
    QApplication.sendEvent(page.editor, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, NONE, "", True))
    assert tally(page.session.project).done == 0
    press("Return")
    assert len(stored(page)) == 2


def test_undo_reaches_back_to_an_earlier_document(page_of, qtbot):
    page = page_of(Document("Bán nhà"), Document("Bán đất"))
    press("Return")
    qtbot.waitUntil(lambda: page.document_id == 2)
    press("Ctrl+Z")
    assert (page.document_id, page.draft.document.state) == (1, State.NEW)
    assert "Confirm document 1" in page.window().notice.text()


def test_chinese_arrives_segmented_and_a_click_splits_or_joins(page_of, qtbot):
    page = page_of(Document("我喜欢北京"), language=Language.CHINESE, task=Task.SEGMENT)
    for position in 4, 1:
        page.editor.grab()
        QTest.mouseClick(page.editor.viewport(), LEFT, NONE, point(page.editor, position) - QPoint(5, 0))
    qtbot.wait(30)
    press("Return")
    assert [word for word, _ in stored(page)] == ["我喜欢", "北", "京"]
    with page.session.project.reading() as db:
        assert (
            "".join(db.exec_driver_sql("SELECT tag FROM token_tags ORDER BY position").scalars()) == "BMESS"
        )


def test_persian_runs_right_to_left_and_is_tagged_by_typing(page_of):
    page = page_of(
        Document("کتاب می\u200cخوانم"), labels=("NOUN", "VERB"), language=Language.PERSIAN, task=Task.POS
    )
    assert point(page.editor, 0).x() > point(page.editor, 6).x()
    press("Home", "N", "Return", "V", "Return")
    assert read_documents(page.session.project, [1])[0].spans == (Span(0, 4, "NOUN"), Span(5, 13, "VERB"))


def test_a_key_that_is_taken_is_refused(page_of):
    keys = page_of(Document("nhà")).session.keys
    assert "already" in keys.change("annotate.skip", "Space", {})
    assert "label" in keys.change("annotate.skip", "1", {"LN": "1"})
    assert keys.change("annotate.skip", "F9", {}) is None
