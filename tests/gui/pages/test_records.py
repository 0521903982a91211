import json
from typing import NamedTuple

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from spanloom.core.extraction.parsers import PARSERS
from spanloom.db.operations.documents import set_excluded
from spanloom.db.operations.labels import change_label
from spanloom.db.operations.records import Repeats
from spanloom.db.operations.typing_values import type_value
from spanloom.gui.widgets.values import CHOICES
from tests.gui.driving import LEFT, NONE, agree, click, dialog, message, press, rest
from tests.samples import marked

PRICE, KIND = "GB_value", "LN_value"
ADS = [("nhà", 3), ("đất", 9), ("nhà", 5), ("nhà", 1), ("đất", 2), ("nhà", 4)]


@pytest.fixture
def page(qtbot, make_window):
    window = make_window([marked(f"Bán [{kind}|LN] ở Huế giá [{price} tỷ|GB]") for kind, price in ADS])
    window.session.edit(change_label, "GB", parser="number")
    window.session.edit(change_label, "LN", parser="category\nnhà\nđất")
    page = window.page("records")
    settle(qtbot, page)
    return page


def settle(qtbot, page):
    rest(qtbot, page.window())
    qtbot.waitUntil(lambda: not page.reader.busy)


def shown(page, key="document"):
    rows = page.rows
    return [rows.index(row, rows.columns.index(key)).data() for row in range(rows.rowCount())]


def click_cell(view, row, column):
    index = view.model().index(row, column)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), LEFT, NONE, view.visualRect(index).center())


def choose(page, row, key):
    click_cell(page.view, row, page.rows.columns.index(key))


def funnel(page, key):
    header = page.view.horizontalHeader()
    left = header.sectionViewportPosition(page.rows.columns.index(key))
    QTest.mouseClick(header.viewport(), LEFT, NONE, QPoint(left + 15, 10))
    return QApplication.activePopupWidget()


def under(page, text):
    popup = funnel(page, PRICE)
    popup.bound.setCurrentIndex(1)
    popup.high.setText(text)
    QTest.keyClick(popup.high, Qt.Key.Key_Return)
    return popup


def type_in(qtbot, page, text):
    press("F2")
    QApplication.focusWidget().setText(text)
    press("Return")
    settle(qtbot, page)


def test_every_fixed_choice_has_a_title():
    assert {one for parser in PARSERS.values() for column in parser.columns for one in column.choices} <= set(
        CHOICES
    )


def test_filters_come_from_the_header_and_go_by_their_chips(page, qtmodeltester):
    qtmodeltester.check(page.rows)
    under(page, "5 tỷ")
    popup = funnel(page, KIND)
    assert [popup.values.item(row).text() for row in range(2)] == ["nhà  (3)", "đất  (1)"]
    QTest.keyClicks(popup.search, "nha")
    QTest.keyClick(popup.search, Qt.Key.Key_Return)
    assert shown(page) == ["1", "4", "6"]
    assert [chip.text() for chip in page.chips.chips] == ["GB: Number: < 5,000,000,000", "LN: Value: nhà"]
    click(page.chips.chips[0])
    assert shown(page) == ["1", "3", "4", "6"]


def test_a_limit_that_is_no_number_is_refused(page):
    popup = under(page, "cheap")
    assert "not a number" in popup.error.text()
    assert len(shown(page)) == 6
    popup.close()


def test_a_typed_value_stays_in_place_and_is_undone_on_the_page(qtbot, page):
    page.view.sortByColumn(page.rows.columns.index(PRICE), Qt.SortOrder.DescendingOrder)
    under(page, "5 tỷ")
    settle(qtbot, page)
    choose(page, 1, PRICE)
    assert page.text.editor.selected_text == "3 tỷ"
    type_in(qtbot, page, "7 tỷ")
    assert shown(page, PRICE)[:2] == ["4,000,000,000", "7,000,000,000"]
    assert page.view.current_cell() == (1, PRICE)
    assert page.view.currentIndex().data(Qt.ItemDataRole.FontRole).italic()
    assert page.count.text().startswith("3 of 6 rows. Document 1 does not pass")
    choose(page, 0, PRICE)
    page.window().session.undo()
    settle(qtbot, page)
    assert page.isVisible()
    assert page.view.currentIndex().data() == "3,000,000,000"


def test_a_cell_left_as_it_was_is_not_typed_and_an_emptied_one_is_read_again(qtbot, page):
    choose(page, 0, PRICE)
    press("Return", "Return")
    settle(qtbot, page)
    assert not page.rows.is_typed(1, PRICE)
    for key, text in ("Del", ""), ("Shift+Del", "3,000,000,000"):
        press(key)
        settle(qtbot, page)
        assert shown(page, PRICE)[0] == text
    press("F2")
    QApplication.focusWidget().setText("cheap")
    press("Return")
    assert "not a number" in message(qtbot)


def test_a_fixed_choice_is_picked_from_a_list(qtbot, page):
    choose(page, 0, KIND)
    press("F2")
    box = page.view.findChild(QComboBox)
    QTest.keyClick(box.view(), Qt.Key.Key_Down)
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    settle(qtbot, page)
    assert shown(page, KIND)[0] == "đất"


def test_a_span_is_fixed_beside_the_table_and_a_retrain_keeps_the_place(qtbot, page):
    choose(page, 2, PRICE)
    counts = []
    page.rows.arranged.connect(lambda: counts.append(page.rows.rowCount()))
    press("F6", "Del")
    page.session.retrain()
    settle(qtbot, page)
    assert (shown(page, PRICE)[2], set(counts), page.view.current_cell()) == ("", {6}, (3, PRICE))
    press("Ctrl+Return")
    assert not page.isVisible()
    assert page.window().page("annotate").document_id == 3


def test_an_excluded_row_goes_and_undo_brings_it_back_selected(qtbot, page):
    page.session.edit(set_excluded, [2], True)
    settle(qtbot, page)
    assert "2" not in shown(page)
    page.session.undo()
    settle(qtbot, page)
    assert (shown(page)[1], page.view.current_cell()[0]) == ("2", 2)


def test_the_summary_is_of_the_filtered_rows_and_leads_to_a_group(qtbot, page, qtmodeltester):
    under(page, "9 tỷ")
    click(page.summarise)
    summary = page.summary
    qtbot.waitUntil(lambda: summary.rows.rowCount() == 3)
    qtmodeltester.check(summary.rows)
    summary.grab()
    click(summary.copy)
    assert (
        QGuiApplication.clipboard().text().split("\n")[2] == "nhà\t4\t4\t2500000000\t3500000000\t4250000000"
    )
    click_cell(summary.view, 2, 0)
    assert shown(page) == ["5"]


def test_filters_and_the_selection_outlast_a_change_of_columns(qtbot, page):
    under(page, "3 tỷ")
    choose(page, 1, PRICE)
    page.session.edit(change_label, "LN", parser="property")
    settle(qtbot, page)
    assert (shown(page), page.view.current_cell()) == (["4", "5"], (5, PRICE))
    page.session.edit(type_value, 4, "deal", "rent")
    settle(qtbot, page)
    assert shown(page, "deal")[0] == "for rent"


def test_repeats_are_hidden_and_follow_an_edit(qtbot, page, monkeypatch):
    def same_price(listings):
        firsts = {}
        return {n: first for n, price in listings if (first := firsts.setdefault(price, n)) != n}

    monkeypatch.setattr(
        "spanloom.db.operations.records.listing_of", lambda n, _, values: Ad(n, values[PRICE])
    )
    monkeypatch.setattr("spanloom.db.operations.records.first_ads", same_price)
    page.session.edit(change_label, "LN", parser="property")
    settle(qtbot, page)
    page.session.edit(type_value, 6, PRICE, "9 tỷ")
    settle(qtbot, page)
    assert shown(page, "repeat_of") == ["", "", "", "", "", "2"]
    click(page.without_repeats)
    assert shown(page) == ["1", "2", "3", "4", "5"]
    page.reader.take(Repeats(np.array([4]), np.array([2])))
    under(page, "2 tỷ")
    click(page.export)
    dialog().kind.setCurrentIndex(2)
    agree(dialog())
    settle(qtbot, page)
    row = json.loads(page.session.project.path.with_suffix(".jsonl").read_text("utf-8"))
    assert (row["document"], row["repeat_of"]) == (4, 2)


class Ad(NamedTuple):
    number: int
    price: int


def test_export_writes_the_rows_shown_and_says_so(qtbot, page):
    window, path = page.window(), page.session.project.path.with_suffix(".jsonl")
    page.view.sortByColumn(page.rows.columns.index(PRICE), Qt.SortOrder.DescendingOrder)
    under(page, "4 tỷ")
    click(page.export)
    assert dialog().rows.text() == "3 of 6 rows, as filtered"
    dialog().kind.setCurrentIndex(2)
    agree(dialog())
    settle(qtbot, page)
    assert [json.loads(row)["GB"] for row in path.read_text("utf-8").splitlines()] == ["3 tỷ", "2 tỷ", "1 tỷ"]
    assert "3 of 6 rows" in window.notice.text()
    window.open_dialog("export", "records")
    assert dialog().rows.text() == "All rows: 6"
    dialog().reject()


def test_the_demo_opens_on_the_analysts_question(qtbot, window):
    window.open_demo("vi")
    page = window.page("records")
    settle(qtbot, page)
    assert len(shown(page)) == 170
    assert (page.summary.of.currentData(), page.summary.by.currentData()) == ("price_per_m2_vnd", "district")
    page.filter.setText("0900000201")
    choose(page, 0, "price_vnd")
    assert page.text.editor.selected_text == "4,2 tỷ"
