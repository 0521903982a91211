"""What follows the interface's language, and what outlasts a change of it."""

import ast
import re
from datetime import datetime

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDoubleSpinBox, QFileDialog, QLabel, QLineEdit, QToolButton

from scripts.translate import ROOT
from spanloom.core.document import Document
from spanloom.core.extraction.parsers import Column
from spanloom.core.messages import Message
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.documents import tally
from spanloom.db.operations.settings import chosen_model
from spanloom.db.operations.typing_values import value_for
from spanloom.gui.shell.figures import moment_text
from spanloom.gui.shell.language import LANGUAGES, install_language, say
from spanloom.gui.shell.theme import contrast, theme
from spanloom.gui.shell.user_settings import settings
from spanloom.gui.widgets.plain import StatusLabel
from spanloom.gui.widgets.values import figure
from tests.gui.driving import dialog
from tests.samples import marked


def speak(language):
    settings().setValue("language", language)
    install_language()


def test_vietnamese_groups_with_points_and_the_command_line_does_not():
    speak("vi")
    message = Message("{text} {inner}", text="1,5.", inner=Message("{a:,} {b:.1%}", a=1500, b=0.255))
    assert say(message) == "1,5. 1.500 25,5%"
    assert str(message) == "1,5. 1,500 25.5%"
    assert figure(1234.5) == "1.234,5"
    assert "1.500" in QCoreApplication.translate("Session", "Trained on %n document(s).", "", 1500)
    assert QDoubleSpinBox(value=1.5).text() == "1,50"
    assert moment_text(datetime(2024, 3, 9, 8, 5)) == "09/03/2024  08:05"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("column", ["area_m2", "price_vnd"])
def test_a_number_that_is_shown_can_be_typed(language, column):
    speak(language)
    numbers = [0, 0.125, 0.00005, 1.5, 52.25, 100, 1500, 25_000, 150_000, 2_500_000_000]
    if column != "price_vnd":  # which is in whole đồng
        numbers.append(1234.5)
    assert [value_for(Column(column, Message("Number")), figure(one)) for one in numbers] == numbers


def test_no_code_of_the_window_formats_a_number_by_itself():
    """`fill` and `number_text` do it. The theme's numbers are for the style sheet."""
    faults = []
    for path in (ROOT / "gui").rglob("*.py"):
        source = path.read_text("utf-8")
        numeric = set(re.findall(r"\{(\w+):[+]?[,.]", source))
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.FormattedValue(format_spec=ast.JoinedStr([ast.Constant(spec), *_])):
                    if re.match(r"\+?(,|\.[^0])", spec) and path.name != "theme.py":
                        faults.append(f"{path.name}:{node.lineno}")
                case ast.Call(ast.Attribute(attr="format")) if numeric & {one.arg for one in node.keywords}:
                    faults.append(f"{path.name}:{node.lineno}")
    assert faults == []


def test_undo_and_redo_outlast_a_change_of_language(qtbot, make_window):
    window = make_window([Document("Bán nhà"), Document("Bán đất")])
    before = window.session
    for id in 1, 2:
        before.edit(editing.confirm, id, [Span(4, 7, "LN")])
    before.undo()
    window.page("search")
    window.open_dialog("preferences")
    dialog().language.setCurrentIndex(dialog().language.findData("vi"))
    dialog().accept()
    qtbot.waitUntil(lambda: window.session is not before)
    session = window.session
    assert session.page == "search"
    session.redo()
    assert tally(session.project).done == 2
    session.undo()
    session.undo()
    assert tally(session.project).done == 0


def test_a_model_is_chosen_by_its_name_and_tells_its_id(make_window):
    speak("vi")
    window = make_window()
    box = window.centralWidget().top_bar.model
    box.activated.emit(box.findText("HMM bậc một"))
    assert chosen_model(window.session.project) == "hmm-bigram"
    window.open_project(window.session.project.path)
    assert "--model hmm-bigram" in window.centralWidget().top_bar.model.toolTip()


def test_a_status_short_of_room_takes_two_lines_and_cuts_no_word():
    label = StatusLabel()
    label.set_parts(["12 đã xong", "80% gợi ý đúng", "đang khởi động mô hình"])
    metrics = label.fontMetrics()
    label.resize(metrics.horizontalAdvance("đang khởi động mô hình") + 2, 2 * metrics.height())
    assert label.shown_text().endswith("80% gợi ý đúng\nđang khởi động mô hình")


def test_qts_own_dialogs_and_menus_speak_vietnamese_and_show_in_the_dark(tmp_path):
    speak("vi")
    theme().set_mode("dark")
    files = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    files.ensurePolished()
    labels = {label.text().replace("&", "") for label in files.findChildren(QLabel)}
    arrow = files.findChild(QToolButton, "toParentButton").icon().pixmap(64).toImage()
    ratio = contrast(arrow.pixelColor(arrow.rect().center()), theme().colours.window)
    theme().set_mode("system")
    assert labels == {"Tìm trong:", "Tên tệp:", "Loại tệp:"}
    assert ratio > 3
    field = QLineEdit()
    assert field.createStandardContextMenu().actions()[0].text().startswith("&Hoàn tác")


def test_the_file_dialog_has_no_english_left_in_chinese(tmp_path):
    speak("zh_CN")
    files = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    assert not [label.text() for label in files.findChildren(QLabel) if label.text().isascii()]


@pytest.mark.parametrize(("words", "found"), [("Đức", (8, 11)), ("Thọ nhé", (12, 19))])
def test_a_hit_in_a_longer_span_is_shown_within_that_span(qtbot, make_window, words, found):
    window = make_window([marked("Phố: [Lê Đức Thọ|LN] nhé")])
    window.session.find_occurrences(words)
    rows = window.page("search").rows
    qtbot.waitUntil(lambda: bool(rows.hits))
    context = rows.index(0, 1).data(Qt.ItemDataRole.UserRole)
    assert (context.before, context.match, context.after) == ("Phố: ", "Lê Đức Thọ", " nhé")
    assert context.found == found
