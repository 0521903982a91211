"""Parsed values in the window, outside the Records page."""

from spanloom.db.operations.labels import change_label, list_labels
from tests.gui.driving import dialog, press, rest
from tests.samples import marked


def test_the_editor_shows_the_values_of_its_spans_as_they_change(qtbot, make_window):
    window = make_window([marked("Bán [<b>nhà|LN] giá [2 tỷ|GB]")])
    window.session.edit(change_label, "GB", parser="money")
    window.session.edit(change_label, "LN", parser="category\n<b>house: nhà")
    page = window.page("annotate")
    page.open_document(1, 15, 19)
    rest(qtbot, window)
    values = page.side.values
    qtbot.waitUntil(lambda: "2,000,000,000" in values.text())
    assert "&lt;b&gt;house" in values.text()
    press("Del")
    qtbot.waitUntil(lambda: "2,000,000,000" not in values.text())


def test_a_label_is_given_its_list_of_values_in_the_dialog(qtbot, make_window):
    window = make_window()
    window.open_dialog("labels")
    labels = dialog()
    assert not labels.values.isVisible()
    labels.parser.setCurrentIndex(labels.parser.findData("category"))
    assert labels.values.isVisible()
    labels.values.setPlainText("house: nhà")
    labels.accept()
    assert window.session.setup.parsers == (("LN", "category\nhouse: nhà"),)
    window.open_dialog("labels")
    dialog().parser.setCurrentIndex(dialog().parser.findData("number"))
    dialog().accept()
    assert window.session.setup.parsers == (("LN", "number"),)
    assert "house: nhà" in list_labels(window.session.project)[0].parser
