"""A walk through every page, tab and dialog, for the contact sheets and for the test of clipped text."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtWidgets import QApplication, QColorDialog, QFileDialog, QTabWidget, QWidget

from benchmarks.window import until
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.core.setup import Language
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.settings import choose_model, set_annotator
from spanloom.db.store.backups import back_up
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.gui.pages.annotate.note_dialog import NoteDialog
from spanloom.gui.pages.model import ModelPage
from spanloom.gui.pages.records import RecordsPage
from spanloom.gui.pages.records.filter_popup import FilterPopup
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.top_bar import PAGES
from spanloom.gui.shell.window import PROJECT_DIALOGS, MainWindow

SIZES = (1024, 700), (1360, 840)
_ADS = [
    f"Bán nhà hẻm xe hơi đường Lê Đức Thọ, Gò Vấp, diện tích {40 + at},5 m2, giá {at + 2} tỷ, sổ hồng riêng"
    for at in range(12)
]
View = tuple[str, QWidget]


def sample_project(folder: Path) -> Path:
    """Ads with every label of the preset, some of them done and some disputed, and a backup."""
    path, texts = folder / "ads.spanloom", folder / "ads.jsonl"
    texts.write_text("".join(f'{{"text": "{ad}"}}\n' for ad in _ADS), "utf-8")
    create_project(path, Language.VIETNAMESE, preset="real-estate")
    with Project.open(path) as project:
        import_files(project, [texts], ReadOptions())
        set_annotator(project, "Lan")
        choose_model(project, "rules")  # which has nothing to compile or train
        for id, document in enumerate(read_documents(project, range(1, 7)), 1):
            price = document.text.index("giá") + 4
            editing.confirm(project, id, [Span(25, 35, "DC"), Span(price, price + 4, "GB")])
        batches = hand_out(project, folder, ["An", "Bình"], 1, 1.0)
        for batch_path, end in zip(batches, (31, 35), strict=True):
            with Project.open(batch_path) as batch:
                editing.confirm(batch, 7, [Span(25, end, "DC")])
        import_files(project, batches, ReadOptions())
    back_up(path)
    return path


def views(window: MainWindow, project: Path) -> Iterator[View]:
    """Each stays open until the next is asked for. The window begins and ends on its welcome page."""
    for view in _views(window, project):
        settle()
        yield view


def settle() -> None:
    for _ in range(3):  # a layout asks the one around it on the next turn
        QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _views(window: MainWindow, project: Path) -> Iterator[View]:
    yield "welcome", window
    window.new_project()
    yield from _dialog("new")
    window.open_project(project)
    yield from _pages(window)
    yield from _dialogs(window, project.parent)
    window.close_project()


def _pages(window: MainWindow) -> Iterator[View]:
    session = window.session
    assert session
    until(lambda: session.worker.ready)
    for name in PAGES:
        page = window.page(name)
        if name == "search":
            session.find_occurrences("Đức")
        elif isinstance(page, RecordsPage):
            until(lambda page=page: page.reader.complete)  # type: ignore[misc]
            page.summarise.click()
        elif isinstance(page, ModelPage):
            page.tabs.setCurrentWidget(page.comparison)
            for model, box in page.comparison.models.items():
                box.setChecked(model == "rules")
            page.comparison.start.click()
            yield "model-busy", window
        _finish_jobs(session)
        for view in _tabs(name, page):
            _finish_jobs(session)
            yield view
        if isinstance(page, RecordsPage):
            for key in "price_vnd", "district":
                popup = FilterPopup(page.rows, key, page)
                popup.open_at(QPoint())
                yield f"filter-{key}", popup
                popup.close()


def _finish_jobs(session: Session) -> None:
    settle()
    until(lambda: not session.runner.jobs)


def _tabs(name: str, widget: QWidget) -> Iterator[View]:
    tabs = widget.findChild(QTabWidget)
    if not tabs or not tabs.isVisible():
        yield name, widget.window()
        return
    for at in range(tabs.count()):
        tabs.setCurrentIndex(at)
        if tab := tabs.widget(at):
            yield from _tabs(f"{name}-{at + 1}", tab)


def _dialogs(window: MainWindow, folder: Path) -> Iterator[View]:
    assert window.session
    arguments = {"import": ([folder / "ads.jsonl"],), "paste": ("\n".join(_ADS),)}
    for name in *PROJECT_DIALOGS, "preferences", "restore":
        window.open_dialog(name, *arguments.get(name, ()))
        yield from _dialog(name)
    NoteDialog(window.session, 1, window).open()
    yield from _dialog("note")
    window.report(UserError("An annotator needs a name. Type one."))
    yield from _dialog("message")
    window.report_bug("Traceback", Path("spanloom.log"))
    yield from _dialog("bug")
    files, colours = QFileDialog(window, directory=folder.anchor), QColorDialog(window)
    files.setOption(QFileDialog.Option.DontUseNativeDialog)
    colours.setOption(QColorDialog.ColorDialogOption.DontUseNativeDialog)
    for name, own in ("files", files), ("colours", colours):
        own.open()
        yield from _dialog(name)


def _dialog(name: str) -> Iterator[View]:
    dialog = QApplication.activeModalWidget()
    assert dialog, name
    yield from _tabs(name, dialog)
    dialog.close()
    dialog.deleteLater()
