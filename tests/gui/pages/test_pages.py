import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from spanloom.core.document import Document
from spanloom.core.setup import Rule, RuleKind
from spanloom.core.text.spans import Span
from spanloom.db.importing.correcting import Importer, with_row
from spanloom.db.importing.staging import staged_import
from spanloom.db.operations import editing
from spanloom.db.operations.labels import label_counts
from spanloom.db.store.documents import done_documents, read_documents
from spanloom.db.store.stored_models import current_model
from spanloom.gui.shell.app import catch_errors
from spanloom.gui.shell.top_bar import PAGES
from tests.gui.driving import agree, click, dialog, press, rest
from tests.samples import marked

ADS = [marked(f"Bán [{kind}|LN] ở Huế giá [{n} tỷ|GB]") for n in range(1, 9) for kind in ("nhà", "đất")]
DIALOGS = ["import", "export", "labels", "rules", "template", "hand-out", "keys", "preferences", "restore"]


def test_a_spans_other_occurrences_are_labelled_in_one_undo_step(qtbot, make_window, qtmodeltester):
    window = make_window([marked("Nhà [Quận 1|LN]"), Document("Đất quận 1"), Document("Quận 10, Quận 1")])
    window.page("annotate").open_document(1, 4, 10)
    rest(qtbot, window)
    press("Ctrl+D")
    page, project = window.page("search"), window.session.project
    qtbot.waitUntil(lambda: not page.steps.running)
    qtmodeltester.check(page.rows)
    assert ([hit.text for hit in page.rows.hits], page.rows.ticked) == (
        ["Quận 1", "quận 1", "Quận 1"],
        {1, 2},
    )
    click(page.apply)
    assert label_counts(project)["LN"] == 3
    window.session.undo()
    assert label_counts(project)["LN"] == 1


def test_many_occurrences_are_labelled_by_a_job_and_undone_in_their_turn(qtbot, make_window):
    window = make_window([Document(f"Nhà số {number} Quận 1") for number in range(60)])
    session, page = window.session, window.page("search")
    session.find_occurrences("Quận 1", "LN")
    qtbot.waitUntil(lambda: len(page.rows.ticked) == 60)
    page.rows.tick([0], False)
    session.edit(editing.add_span, 60, Span(0, 3, "GB"))  # which makes the page search again
    rest(qtbot, window)
    qtbot.waitUntil(lambda: not page.steps.running)
    assert page.rows.ticked == set(range(1, 60))
    counts = []
    for action in page.apply.click, session.undo, session.undo, session.redo, session.redo:
        action()
        rest(qtbot, window)
        counts.append(tuple(label_counts(session.project).values()))
    assert counts == [(59, 1), (0, 1), (0, 0), (0, 1), (59, 1)]


def test_models_are_compared_adopted_and_restored(qtbot, make_window, qtmodeltester):
    window = make_window([marked(f"{word} [nhà|LN] {word}") for word in "abcdefghijklmnopqrst"])
    page, project = window.page("model"), window.session.project
    comparison = page.comparison
    click(comparison.start)
    rest(qtbot, window)
    assert sorted(comparison.results) == ["crf", "hmm"]
    qtmodeltester.check(comparison.table.rows)
    qtmodeltester.check(comparison.confusion.matrix)
    comparison.confusion.view.setCurrentIndex(comparison.confusion.matrix.index(0, 0))
    assert [(hit.text, hit.document_id > 0) for hit in comparison.confusion.examples.hits] == [
        ("nhà", True)
    ] * 4
    comparison.details.setCurrentWidget(comparison.curve)
    click(comparison.curve.start)
    rest(qtbot, window)
    assert comparison.curve.points[-1] == (16, 100)
    for row in 0, 1:
        comparison.table.selectRow(row)
        click(comparison.adopt)
        rest(qtbot, window)
    assert current_model(project).name == "hmm"
    page.tabs.setCurrentWidget(page.stored)
    page.stored.table.selectRow(1)
    click(page.stored.restore)
    page.tabs.setCurrentWidget(page.learned)
    rest(qtbot, window)
    assert page.learned.tabs.tabText(0) == "Strongest features"


def test_one_key_fixes_a_likely_mistake(qtbot, make_window):
    window = make_window([*ADS, marked("Cần bán [nhà|GB] ở Huế")])
    click(window.page("review").mistakes.empty.button)
    rest(qtbot, window)
    press("A")
    assert read_documents(window.session.project, [17])[0].spans == (Span(8, 11, "LN"),)


def test_keys_settle_a_disagreement(qtbot, make_window):
    window = make_window([marked("[Bán|GB] nhà giá 2 tỷ", annotator="An")])
    project, page = window.session.project, window.page("review")
    with staged_import(project) as stage:
        row = marked("Bán nhà giá [2 tỷ|GB]", annotator="Bình")
        stage.change(1, lambda markup: with_row(markup, row, Importer("An", ""))[0])
    for tab in page.team, page.disputes:
        page.tabs.setCurrentWidget(tab)
        rest(qtbot, window)
    assert page.team.tables[0].rows.rows[0][:2] == ("An / Bình", 1)
    press("1", "2")
    assert done_documents(project)[1].spans == (Span(0, 3, "GB"), Span(12, 16, "GB"))


def test_a_rule_shows_its_matches_and_precision_as_it_is_typed(qtbot, make_window):
    window = make_window(ADS)
    window.open_dialog("rules")
    rules = dialog()
    click(rules.add[RuleKind.WORDS])
    rules.body.setPlainText("nhà\nHuế")
    qtbot.waitUntil(lambda: "Of 24 in done documents, 33%" in rules.verdict.text())
    agree(rules)
    assert window.session.setup.rules == (Rule("LN", RuleKind.WORDS, "nhà\nHuế"),)


def test_labels_are_renamed_reordered_and_merged(make_window):
    window = make_window(ADS)
    window.open_dialog("labels")
    labels = dialog()
    labels.name.setText("Loại nhà")
    click(labels.down)
    assert label_counts(window.session.project) == {"GB": 16, "Loại nhà": 16}
    assert [label.name for label in window.session.labels] == ["GB", "Loại nhà"]
    click(labels.merge)
    menu = labels.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()
    assert label_counts(window.session.project) == {"GB": 32}


def test_a_templates_errors_are_shown_by_line(make_window):
    window = make_window(ADS)
    window.open_dialog("template")
    dialog().text.setPlainText("U0:%x[0,0]\nB1:%x[0,0]")
    agree(dialog())
    assert "line 2" in dialog().problems.text()
    assert window.session.setup.template is None


def test_a_project_reopens_where_it_was_left(qtbot, make_window):
    window = make_window([one.blank() for one in ADS])
    path = window.session.project.path
    rest(qtbot, window)
    window.page("annotate").open_document(9, 4, 7)
    window.close_project()
    window.open_project(path)
    rest(qtbot, window)
    assert (window.page("annotate").document_id, window.page("annotate").editor.selected_text) == (9, "nhà")


def test_a_bug_is_shown_and_logged_and_the_work_stays(make_window, home, monkeypatch):
    window = make_window([Document("nhà")])
    window.session.edit(editing.confirm, 1)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_errors(window)
    sys.excepthook(ValueError, ValueError("<b>odd</b>"), None)
    assert "<b>odd</b>" in dialog().details.toPlainText()
    assert "odd" in (home / "spanloom.log").read_text()
    dialog().reject()
    assert list(done_documents(window.session.project)) == [1]


@pytest.mark.parametrize("name", [*PAGES, *DIALOGS])
def test_everything_is_named_fits_a_small_screen_and_shows_markup_as_text(qtbot, make_window, name):
    window = make_window([replace(marked("<h1>[nhà|<b>LN]"), columns={"<i>": "<u>"})] * 2, labels=["<b>LN"])
    shown = window.page(name) if name in PAGES else window.open_dialog(name) or dialog()
    qtbot.wait(60)
    assert shown.window().minimumSizeHint().boundedTo(QSize(1280, 690)) == shown.window().minimumSizeHint()
    labels = shown.findChildren(QLabel)
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels if "<" in label.text())
    controls = (QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit)
    unnamed = [
        widget
        for widget in shown.findChildren(QWidget)
        if isinstance(widget, controls)
        and not isinstance(widget, QHeaderView)
        and not isinstance(widget.parent(), controls)
        and widget.isVisible()
        and not widget.accessibleName()
        and not any(label.buddy() is widget for label in labels)
    ]
    assert unnamed == []
