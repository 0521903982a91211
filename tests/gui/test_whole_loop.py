"""A newcomer's first hour, with real events and real child processes."""

import sqlite3
from contextlib import closing

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from spanloom.core.document import Document
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.store.documents import done_documents
from spanloom.db.store.stored_models import current_model
from tests.gui.driving import LEFT, NONE, PATIENCE_MS, agree, click, dialog, drag, message, point, press, rest
from tests.samples import EXAMPLES, marked


def test_from_a_new_project_to_a_crfpp_export(qtbot, window, use_processes, tmp_path):
    use_processes(True)
    click(window.centralWidget().new)
    dialog().folder.line.setText(str(tmp_path))
    QTest.keyClicks(dialog().name, "ads")
    dialog().encoder.setChecked(False)
    agree(dialog())

    window.open_dialog("labels")
    for name in "LN", "GB":
        QTest.keyClicks(dialog().new, name)
        QTest.keyClick(dialog().new, Qt.Key.Key_Return)
    QTest.keyClick(dialog().key, Qt.Key.Key_G)
    dialog().reject()

    (tmp_path / "raw.txt").write_text(
        "Bán nhà đẹp giá 2 tỷ\nBán nhà mới giá 3 tỷ\nBán đất nền giá 4 tỷ\n", "utf-8"
    )
    for path in tmp_path / "raw.txt", EXAMPLES / "labelled.jsonl":
        window.open_dialog("import", [path])
        qtbot.waitUntil(dialog().start.isEnabled)
        assert "nhà" in dialog().text.text
        click(dialog().start)
        assert "Documents added" in message(qtbot)
        if path.suffix == ".txt":
            rest(qtbot, window)
            label_the_first_document(qtbot, window)

    session, page = window.session, window.page("annotate")
    for model in "hmm", "crfsuite":
        rest(qtbot, window)
        bar = window.centralWidget().top_bar
        QTest.keyClicks(bar.model, model)
        bar.model.activated.emit(bar.model.findData(model))
        click(bar.retrain)
        assert bar.progress.isVisible()
        qtbot.waitUntil(lambda model=model: session.worker.status.model == model, timeout=PATIENCE_MS)

    window.close_project()
    window.open_project(tmp_path / "ads.spanloom")
    rest(qtbot, window)
    session, page = window.session, window.page("annotate")
    assert session.worker.status.model == "crfsuite"
    qtbot.waitUntil(lambda: len(page.draft.marks.suggestions) == 2)
    first, second = page.draft.marks.suggestions
    assert 0 < first.confidence <= 1
    id = page.document_id
    press("Esc", "Tab", "Del", "Return")
    assert done_documents(session.project)[id].spans == (second.span,)

    window.open_dialog("export", "crfpp")
    agree(dialog())
    qtbot.waitUntil((tmp_path / "ads.template").exists, timeout=PATIENCE_MS)
    assert (
        (tmp_path / "ads.data")
        .read_text("utf-8")
        .startswith("Bán\tO\nnhà\tB-LN\nđẹp\tO\ngiá\tO\n2\tB-GB\ntỷ\tI-GB\n\n")
    )
    message(qtbot)


def label_the_first_document(qtbot, window):
    qtbot.waitUntil(lambda: window.page("annotate").editor.was_painted)
    page, project = window.page("annotate"), window.session.project
    editor = page.editor
    drag(editor, 17, 19)
    assert editor.selected_text == "tỷ"
    drag(editor, 1, 6, Qt.KeyboardModifier.AltModifier)
    assert editor.selected_text == "án nh"
    drag(editor, 16, 19)
    press("G")
    for event in QTest.mouseClick, QTest.mouseDClick:
        event(editor.viewport(), LEFT, NONE, point(editor, 5))
    click(page.label_bar.chips[1])
    press("1", "Del")
    assert list(page.draft.marks.spans) == [Span(16, 20, "GB")]
    press("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")
    with closing(sqlite3.connect(project.path)) as db:
        tags = db.execute("SELECT tag FROM token_tags WHERE document_id = 1 ORDER BY position").fetchall()
    assert [tag for (tag,) in tags] == [None, "B-LN", None, None, "B-GB", "I-GB"]
    press("Return")
    qtbot.waitUntil(lambda: page.document_id != 1)


def test_cancel_ends_a_retrain_and_a_dead_worker_comes_back(qtbot, make_window):
    window = make_window([marked("Bán [nhà|LN]"), marked("Bán nhà").blank()], processes=True)
    session, bar = window.session, window.centralWidget().top_bar
    rest(qtbot, window)
    before = current_model(session.project)
    click(bar.retrain)
    click(bar.progress.cancel)
    rest(qtbot, window)
    assert current_model(session.project) == before
    with qtbot.waitSignal(session.worker.status_changed):
        psutil.Process(session.worker._child._process.pid).kill()
    rest(qtbot, window)
    qtbot.waitUntil(lambda: bool(window.page("annotate").draft.marks.suggestions), timeout=PATIENCE_MS)


def test_retraining_resumes_after_a_cancel(qtbot, make_window):
    window = make_window([marked(f"Bán [nhà|LN] số {n}").blank() for n in range(9)])
    session = window.session
    rest(qtbot, window)
    session.retrain().abandon()  # stands in for a job that is cancelled before its end
    session.retraining.ended.emit()
    for id in range(1, 7):
        session.edit(editing.confirm, id, [Span(4, 7, "LN")])
        rest(qtbot, window)
        assert bool(current_model(session.project).trained_on) == (id >= 5)


@pytest.mark.parametrize(("text", "confirms"), [("Bán nhà", False), ("?", True)])
def test_enter_waits_for_pending_suggestions_and_confirms_none_unread(
    qtbot, make_window, monkeypatch, text, confirms
):
    window = make_window([marked("Bán [nhà|LN] ? đẹp"), Document(text)])
    session, page = window.session, window.page("annotate")
    rest(qtbot, window)
    page.open_document(1)
    monkeypatch.setattr(session.worker._child, "alive", False)
    page.open_document(2)
    qtbot.waitUntil(lambda: "Suggesting" in page.sheet.confirm.text())
    press("Return")
    assert 2 not in done_documents(session.project)
    session.worker._child.alive = True
    session.worker._child.serve()
    rest(qtbot, window)
    assert (2 in done_documents(session.project)) == confirms


def test_going_back_to_a_model_pins_it_until_it_is_let_go(qtbot, make_window):
    window = make_window([marked("Bán [nhà|LN]"), Document("Mua nhà"), Document("Thuê nhà")])
    session, bar, page = window.session, window.centralWidget().top_bar, window.page("model")
    rest(qtbot, window)
    assert page.overview.table.rows.rows[0][0] == "LN"
    page.tabs.setCurrentWidget(page.stored)
    click(page.stored.restore)
    session.edit(editing.confirm, 2, [Span(4, 7, "LN")])
    qtbot.waitUntil(bar.unpin.isVisible)
    rest(qtbot, window)
    assert session.worker.status.trained_on == 1
    click(bar.unpin)
    qtbot.waitUntil(lambda: session.worker.status.trained_on == 2)
