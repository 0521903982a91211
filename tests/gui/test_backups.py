"""Backups in the window."""

from PySide6.QtWidgets import QMessageBox

from spanloom.core.document import Document
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.store.backups import back_up, list_backups
from spanloom.db.store.documents import done_documents
from spanloom.gui.dialogs.restore import RestoreDialog
from spanloom.gui.shell.app import open_window

ADS = [Document("Bán nhà"), Document("Bán đất")]


def work(window):
    window.session.edit(editing.add_span, 1, Span(4, 7, "LN"))
    window.session.edit(editing.confirm, 1)


def test_closing_backs_up_a_project_only_if_it_has_changed(make_window):
    window = make_window(ADS)
    path = window.session.project.path
    back_up(path)
    window.close_project()
    window.open_project(path)
    work(window)
    window.close()
    assert [one.contents.done for one in list_backups(path)] == [1, 0]


def test_an_empty_project_is_not_backed_up(make_window):
    window = make_window()
    path = window.session.project.path
    window.close()
    assert list_backups(path) == []


def test_the_dialog_counts_each_backup_and_says_what_a_restore_drops(qtbot, make_window):
    window = make_window(ADS)
    back_up(window.session.project.path)
    work(window)
    window.open_dialog("restore")
    dialog, loss = window.findChild(RestoreDialog), "(documents: 0, done: 1, spans: 1)"
    assert [dialog.table.model().index(0, column).data() for column in (2, 3, 4)] == ["2", "0", "0"]
    assert loss in dialog.outcome.text()
    dialog.accept()
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    assert loss in window.findChild(QMessageBox).text()
    window.findChild(QMessageBox).close()
    assert not done_documents(window.session.project)


def test_the_window_names_an_unusable_home_and_opens_the_project(
    new_project, use_processes, tmp_path, monkeypatch
):
    with new_project(ADS) as project:
        path = project.path
    (tmp_path / "file").touch()
    monkeypatch.setenv("SPANLOOM_HOME", str(tmp_path / "file"))
    window = open_window(path)
    box = window.findChild(QMessageBox)
    assert str(tmp_path / "file") in box.text()
    box.close()
    work(window)
    assert len(done_documents(window.session.project)) == 1
    window.close()
    window.deleteLater()
