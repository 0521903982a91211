"""Choosing files to import, with a live preview of the documents that they will become."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QFrame, QVBoxLayout, QWidget

from spanloom.core.io.faults import BadRows
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.preview import Preview, preview
from spanloom.core.messages import UserError
from spanloom.db.operations.importing import ImportReport, import_files, options_for
from spanloom.db.store.labels import completed
from spanloom.db.store.project import is_project
from spanloom.gui.dialogs.import_options import ImportOptions
from spanloom.gui.editor.view import TextView, stacked
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.boxes import confirm, first_lines, inform
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout, row_of
from spanloom.gui.widgets.plain import ElidedLabel, button, plain_label

_POLL_MS = 20
_LINES = 8  # of notes, and of faults


class ImportDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget, paths: Sequence[Path] = ()) -> None:
        super().__init__(parent)
        self._session, self._window = session, parent
        self._paths: list[Path] = []
        self._faulty = False  # whether the preview shows faults, which Import then leaves out
        # A workbook or a column file must be read to its end before its first row is known.
        self._reader, self._reading = ThreadPoolExecutor(1), Future[Preview]()
        self._poll = QTimer(self, interval=_POLL_MS)
        self.choices, self.text = ImportOptions(session.project.task, session.project.language), TextView()
        self.files, self.notes = ElidedLabel(), plain_label(role="muted", wrap=True)
        self.problem = plain_label(role="error", wrap=True)
        buttons = dialog_buttons(self, self.tr("Import"))
        self.start = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._arrange(buttons)
        self._poll.timeout.connect(self._show_preview)
        self.choices.changed.connect(self._read, Qt.ConnectionType.QueuedConnection)
        self.choices.follow(Preview())
        self.set_paths(paths)

    def set_paths(self, paths: Sequence[Path]) -> None:
        self._paths = list(paths)
        self.files.setText(
            ", ".join(path.name for path in paths)
            or self.tr("Choose files or a folder: tables, text, other tools’ exports, or projects.")
        )
        self.choices.forget_files()
        self._read()

    def accept(self) -> None:
        options = replace(self.choices.options(), skip_bad=self._faulty)
        _start(self._session, self._window, self._paths, options)
        super().accept()

    def done(self, result: int) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)
        super().done(result)

    def _choose_files(self) -> None:
        if names := QFileDialog.getOpenFileNames(
            self, self.windowTitle(), str(self._session.project.path.parent)
        )[0]:
            self.set_paths([Path(name) for name in names])

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, self.windowTitle(), str(self._session.project.path.parent)
        ):
            self.set_paths([Path(name)])

    def _read(self) -> None:
        self.start.setEnabled(False)
        self._reading.cancel()
        files = [path for path in self._paths if not is_project(path)]
        options = options_for(self._session.project, self.choices.options())
        self._reading = self._reader.submit(preview, files, options)
        self._poll.start()

    def _show_preview(self) -> None:
        if not self._reading.done():
            return
        self._poll.stop()
        found, project, labels = self._reading.result(), self._session.project, list(self._session.labels)
        text, spans, suggestions = stacked(found.documents)
        for name in dict.fromkeys([one.label for one in spans] + [one.label for one in suggestions]):
            if all(name != label.name for label in labels):
                labels.append(completed(name, None, "", labels))
        self.text.set_style({label.name: label.colour for label in labels}, project.task, project.language)
        self.text.show_text(text, spans, suggestions)
        self.choices.follow(found)
        notes = [say(message) for message in found.report.notes()]
        if any(map(is_project, self._paths)):
            notes.append(self.tr("The work in project files is merged into this project."))
        self.notes.setText(first_lines("\n".join(notes), _LINES))
        self._faulty = bool(found.report.faults) and not found.error
        problem = found.report.faults.error() if self._faulty else found.error
        self.problem.setText(first_lines(say(problem or ""), _LINES))
        self.start.setText(self.tr("Import the rest") if self._faulty else self.tr("Import"))
        self.start.setEnabled(bool(self._paths) and not found.error)

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        self.choices.setFixedWidth(390)
        card = QFrame()
        card.setProperty("role", "card")
        inside = QVBoxLayout(card)
        inside.addWidget(plain_label(self.tr("Preview"), "muted"))
        inside.addWidget(self.text, 1)
        choose = (
            button(self.tr("Choose files…"), self._choose_files),
            button(self.tr("Choose a folder…"), self._choose_folder),
        )
        column = dialog_layout(self, self.tr("Import"))
        column.addLayout(row_of(*choose, self.files, stretch=2))
        column.addLayout(row_of(self.choices, card, stretch=1), 1)
        column.addWidget(self.problem)
        column.addLayout(row_of(self.notes, buttons, stretch=0))
        self.resize(1120, 660)


def _start(session: Session, window: QWidget, paths: list[Path], options: ReadOptions) -> None:
    """Import, and offer to do without any faulty rows that lay beyond the preview."""
    title = QCoreApplication.translate("ImportDialog", "Import")

    def tell(report: ImportReport) -> None:
        text = "\n".join(map(say, report.messages()))
        if report.differing:
            take = QCoreApplication.translate("ImportDialog", "Replace them with the file’s")
            files = [path for path in paths if not is_project(path)]
            again = partial(_start, session, window, files, replace(options, replace=True))
            confirm(window, title, text, take, again, danger=True)
        else:
            inform(window, title, text)

    def fail(error: UserError) -> None:
        if isinstance(error, BadRows):
            rest = QCoreApplication.translate("ImportDialog", "Import the rest")
            again = partial(_start, session, window, paths, replace(options, skip_bad=True))
            confirm(window, title, say(error.faults), rest, again)
        else:
            session.report(error)

    doing = QCoreApplication.translate("ImportDialog", "Importing")
    session.attempt(doing, import_files, paths, options).then(tell).failed.connect(fail)
