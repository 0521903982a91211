"""The keys of Disagreements, by every way into it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from spanloom.db.store.documents import done_documents
from tests.gui.driving import LEFT, press, rest
from tests.gui.pages.test_team import lead  # noqa: F401


@pytest.fixture
def review(qtbot, request):
    window = request.getfixturevalue("lead")
    page = window.page("review")
    bar = page.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(1).center())
    rest(qtbot, window)
    return page


def test_a_side_is_taken_with_no_click_in_the_list(review):
    press("1", "1")
    assert list(done_documents(review.session.project)) == [1]


def test_a_list_that_is_filled_again_while_ctrl_is_held_has_one_row_selected(review):
    handle, view = review.window().windowHandle(), review.disputes.view
    QTest.keyPress(handle, Qt.Key.Key_F9, Qt.KeyboardModifier.ControlModifier)
    review.disputes.show_document(3)
    review.disputes.show_document(2)
    QTest.keyRelease(handle, Qt.Key.Key_F9, Qt.KeyboardModifier.ControlModifier)
    assert [index.row() for index in view.selectionModel().selectedRows()] == [1]
