"""The main window. It assembles its parts, and opens and closes projects."""

from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMainWindow, QWidget

from spanloom.core.messages import Message, UserError
from spanloom.db.operations.restoring import restore
from spanloom.db.store.backup_series import note_place
from spanloom.db.store.backups import Backup, list_backups
from spanloom.db.store.faults import Damaged
from spanloom.db.store.project import Project
from spanloom.db.store.schema import SUFFIX
from spanloom.gui.processes.runner import Runner
from spanloom.gui.shell.closing_backups import ClosingBackups
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.language import install_language, say
from spanloom.gui.shell.menus import Menus
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.user_settings import projects_folder, remember_project, settings
from spanloom.gui.shell.workspace import Workspace
from spanloom.gui.widgets.boxes import confirm, inform, showing
from spanloom.gui.widgets.notice import Notice

_FIRST_SIZE = QSize(1360, 840)
_AROUND_A_DIALOG = QSize(24, 40)  # room for its frame and title
PROJECT_DIALOGS = {
    "import": "importing:ImportDialog",
    "paste": "pasting:PasteDialog",
    "export": "exporting:ExportDialog",
    "labels": "labels:LabelsDialog",
    "structure": "structure:StructureDialog",
    "rules": "rules:RulesDialog",
    "template": "template:TemplateDialog",
    "hand-out": "handing_out:HandOutDialog",
    "keys": "keys:KeysDialog",
}


class MainWindow(QMainWindow):
    project_changed = Signal()
    closed = Signal()

    def __init__(self, project: Path | None = None) -> None:
        super().__init__()
        self.session: Session | None = None
        self.runner = Runner(self)  # for work on a project that is closed
        self.notice = Notice(self)
        self._backups = ClosingBackups(self)
        self._backups.failed.connect(self._report_failed_backup)
        self.setAcceptDrops(True)
        self.resize(QApplication.primaryScreen().availableSize().boundedTo(_FIRST_SIZE))
        if isinstance(geometry := settings().value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._build_menus()
        if project:
            self._open(project)
        if not self.session:
            self._show_welcome()

    def page(self, name: str) -> QWidget:
        """Go to a page of the open project, and return it."""
        workspace = self.centralWidget()
        assert isinstance(workspace, Workspace)
        return workspace.show_page(name)

    def open_project(self, path: Path) -> None:
        self._unless_busy(lambda: self._open(path))

    def open_demo(self, name: str, with_encoder: bool = False) -> None:
        from spanloom.db.operations.demo import demo_project

        self._open_own(demo_project(name), with_encoder)

    def choose_project(self) -> None:
        kinds = self.tr("Spanloom projects") + f" (*{SUFFIX});;" + self.tr("All files") + " (*)"
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Open a project"), str(projects_folder()), kinds)
        if name:
            self.open_project(Path(name))

    def new_project(self, dropped: Callable[[], object] | None = None) -> None:
        """Ask for a new project and open it. `dropped` then takes in what was dropped on the welcome page."""
        from spanloom.gui.dialogs.new_project import NewProjectDialog

        dialog = NewProjectDialog(self)
        dialog.created.connect(lambda path: self._open_own(path, dialog.encoder.isChecked()))
        if dropped:
            dialog.created.connect(dropped)
        _show(dialog)

    def leave_project(self) -> None:
        self._unless_busy(self.close_project)

    def close_project(self) -> None:
        self._end_session()
        self._show_welcome()

    def open_dialog(self, name: str, *arguments: object) -> None:
        if name == "preferences":
            from spanloom.gui.dialogs.preferences import PreferencesDialog

            preferences = PreferencesDialog(self.session, self)
            preferences.language_chosen.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
            _show(preferences)
        elif self.session and name == "restore":
            self._offer_backups(self.session.project.path)
        elif self.session:
            kind = resolve_name(f"spanloom.gui.dialogs.{PROJECT_DIALOGS[name]}")
            _show(kind(self.session, self.centralWidget(), *arguments))

    def receive(self, data: QMimeData) -> None:
        """Take what was pasted or dropped: a project, files to import, or text."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.open_project(paths[0])
        elif paths or data.text().strip():
            self._import(paths, data.text())

    def report(self, error: UserError, path: Path | None = None) -> None:
        text, parent = say(error), QApplication.activeModalWidget() or self
        damaged = path or (self.session.project.path if self.session else None)
        if showing(text):
            return
        if isinstance(error, Damaged) and damaged and list_backups(damaged):
            action = self.tr("Restore from a backup…")
            confirm(parent, "Spanloom", text, action, lambda: self._offer_backups(damaged))
        else:
            inform(parent, "Spanloom", text)

    def report_bug(self, details: str, log: Path) -> None:
        from spanloom.gui.dialogs.error import ErrorDialog

        if not any(dialog.isVisible() for dialog in self.findChildren(ErrorDialog)):
            _show(ErrorDialog(details, log, self))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would take the text from where it was
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self._unless_busy(self._quit)
        event.setAccepted(self.isHidden())

    def _quit(self) -> None:
        settings().setValue("geometry", self.saveGeometry())
        self.hide()
        self._end_session()
        self.runner.close()
        self._backups.finish()
        self.closed.emit()

    def _unless_busy(self, then: Callable[[], None]) -> None:
        """Go ahead, asking first if that would stop a job. A retrain is no loss: it can be made again."""
        jobs = (
            [job for job in self.session.runner.jobs if job is not self.session.retraining]
            if self.session
            else []
        )
        if titles := [job.title for job in jobs if job.title]:
            text = self.tr("This is still running: {job}. Stop it?").format(job=titles[0])
            confirm(self, "Spanloom", text, self.tr("Stop it"), then, danger=True)
        else:
            then()

    def _open_own(self, path: Path, with_encoder: bool) -> None:
        """Open a project whose user has just been told what its encoder takes, and has agreed or not."""

        def open_and_download() -> None:
            self._open(path)
            if self.session and self.session.project.path == path.absolute():
                self.session.use_encoder(with_encoder)

        self._unless_busy(open_and_download)

    def _open(self, path: Path) -> None:
        try:
            session = Session(Project.open(path), self.keys, self)
        except UserError as error:
            self.report(error, path)
            return
        self._end_session()
        remember_project(path)
        note_place(path)
        self._begin_session(session, "annotate")

    def _begin_session(self, session: Session, page: str) -> None:
        self.session = session
        session.dialog_asked.connect(lambda name, arguments: self.open_dialog(name, *arguments))
        session.notified.connect(self.notice.say)
        session.reported.connect(self.report)
        self.setWindowTitle(f"{session.project.path.stem} — Spanloom")
        self.setCentralWidget(Workspace(session))
        self.project_changed.emit()
        session.show_page(page)

    def _end_session(self, back_up: bool = True, keep_project: bool = False) -> None:
        if self.session and (workspace := self.centralWidget()):
            for dialog in workspace.findChildren(QDialog):
                dialog.close()
            workspace.hide()  # pages save what they hold as they are hidden, so this comes first
            self.session.close(keep_project)
            if back_up:
                self._backups.start(self.session.project.path)
            self.session.setParent(workspace)  # to be deleted with the pages that use it
            self.session = None
            self.project_changed.emit()

    def _show_welcome(self) -> None:
        from spanloom.gui.pages.welcome import WelcomePage

        welcome = WelcomePage(self.runner)
        welcome.demo_chosen.connect(self.open_demo)
        welcome.project_chosen.connect(self.open_project)
        welcome.new_asked.connect(self.new_project)
        welcome.open_asked.connect(self.choose_project)
        self.setWindowTitle("Spanloom")
        self.setCentralWidget(welcome)

    def _build_menus(self) -> None:
        self.keys = KeyMap(settings())
        menus = Menus(self)
        self.project_changed.connect(menus.follow_project)
        self.keys.setParent(menus)
        self.keys.watch(self)
        self.setMenuBar(menus)

    def _change_language(self) -> None:
        def rebuild() -> None:
            before = self.session
            self._end_session(back_up=False, keep_project=True)
            install_language()
            self._build_menus()
            if before:
                self._begin_session(Session(before.project, self.keys, self), before.page)
            else:
                self._show_welcome()

        self._unless_busy(rebuild)

    def _import(self, paths: Sequence[Path], text: str) -> None:
        def ask() -> None:
            self.open_dialog(*(("import", paths) if paths else ("paste", text)))

        if self.session:
            ask()
        else:
            self.new_project(ask)

    def _offer_backups(self, path: Path) -> None:
        from spanloom.gui.dialogs.restore import RestoreDialog

        dialog = RestoreDialog(path, self)
        dialog.chosen.connect(lambda backup: self._unless_busy(lambda: self._restore(path, backup)))
        _show(dialog)

    def _restore(self, path: Path, backup: Backup) -> None:
        def tell(report: list[Message]) -> None:
            self.open_project(path)
            inform(self, self.tr("Restore from a backup"), "\n".join(map(say, report)))

        self._end_session(back_up=False)  # the restore keeps what is there
        self._show_welcome()
        self._backups.finish()  # a restore needs the file to itself
        job = self.runner.start(self.tr("Restoring"), restore, path, backup)
        job.failed.connect(self.report)
        job.then(tell)

    def _report_failed_backup(self, error: UserError) -> None:
        if self.isVisible():
            self.notice.say(say(error))


def _show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if (parent := dialog.parentWidget()) and dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size().boundedTo(parent.window().size() - _AROUND_A_DIALOG))
    dialog.open()
