"""One open project: the only way for pages to reach it, the worker, the runner and one another."""

from collections.abc import Callable, Sequence
from functools import cached_property
from threading import Thread
from typing import Any, Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QColor

from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.extraction.records import load_parsers
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span
from spanloom.db.operations.bulk import BulkChange, Place
from spanloom.db.operations.encoders import choose_encoder, download_encoder, missing_encoder, uses_encoder
from spanloom.db.operations.labels import list_labels
from spanloom.db.operations.training import catch_up, retrain
from spanloom.db.store.backups import EVERY, back_up, backup_due
from spanloom.db.store.long_steps import QUICK
from spanloom.db.store.project import BuiltOn, Project, Step
from spanloom.db.store.setup import read_setup
from spanloom.gui.processes.encoding import BackgroundEncoder
from spanloom.gui.processes.runner import Job, Runner
from spanloom.gui.processes.services import Call
from spanloom.gui.processes.worker import Worker
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.language import say
from spanloom.gui.shell.theme import theme

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_WATCH_MS = 500
_BACKUP_MS = 15_000
# After a retrain that was cancelled or failed, none starts by itself until either of these has passed:
_REST_MS, _REST_DOCUMENTS = 120_000, 5


class Session(QObject):
    changed = Signal()  # by an edit, an undo, a job or another process
    labels_changed = Signal()  # comes before `changed`
    retraining_changed = Signal()
    downloading_changed = Signal(object)  # with the UserError that ended it, or None
    revealed = Signal(int, object)  # a document's id, and a Span or None
    replayed = Signal(int)  # a document's id, for the Records page to show after an undo or a redo
    comparison_asked = Signal(object)  # a disputed document's id, or None for any
    search_asked = Signal(str, object)  # a text, and a label's name or None
    page_asked = Signal(str)
    dialog_asked = Signal(str, tuple)
    notified = Signal(str)
    reported = Signal(object)  # with a UserError

    def __init__(self, project: Project, keys: KeyMap, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.keys = keys
        self.closed = False
        self.page = ""  # the name of the one in front
        self._revision = project.revision
        self.labels = list_labels(project)
        self.retraining: Job[Any] | None = None
        self._stepping: Job[Any] | None = None  # makes, undoes or redoes a long step
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._retrain_if_it_pays)
        self._unlearned_at_rest = 0
        self.runner = Runner(self)
        self.worker = Worker(project.path, self)
        self.worker.failed.connect(self.report)
        self.worker.status_changed.connect(self._retrain_if_it_pays)
        self.downloading: Job[None] | None = None
        self._encoder = BackgroundEncoder(project.path, self)
        QTimer.singleShot(0, self, self._encode_ahead)
        # Their patterns and lists of places would freeze the window for a tenth of a second.
        self.loading_parsers = Thread(target=load_parsers, args=[self.setup])
        self.loading_parsers.start()
        self._watch = self._every(_WATCH_MS, self._look_for_changes)
        self._backups = self._every(_BACKUP_MS, self._back_up)

    @cached_property
    def setup(self) -> Setup:
        return read_setup(self.project)

    def label_colour(self, name: str) -> QColor:
        found = (label.colour for label in self.labels if label.name == name)
        return QColor(next(found, theme().colours.muted))

    def edit(
        self,
        operation: Callable[Concatenate[Project, _Arguments], _Result],
        /,
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> _Result | None:
        """Make a quick change now, and tell everyone. One that is refused is reported, and gives None."""
        try:
            result = operation(self.project, *arguments, **options)
        except UserError as error:
            self.report(error)
            return None
        self._announce()
        return result

    def edit_many(
        self,
        operation: Callable[..., BulkChange],
        places: Sequence[Place],
        *more: object,
        then: Callable[[int], object],
    ) -> None:
        """A few documents are changed now, and more by a job. Either way it is one undo step."""

        def finish(change: BulkChange) -> None:
            if change.step:
                self.project.record(change.step)
            then(change.count)

        if len({place.document_id for place in places}) > QUICK:
            self._stepping = self.run(self.tr("Changing labels"), operation, places, *more).then(finish)
        elif change := self.edit(operation, places, *more):
            then(change.count)

    def undo(self) -> None:
        self._replay(backwards=True)

    def redo(self) -> None:
        self._replay(backwards=False)

    def run(
        self,
        title: str,
        operation: Callable[Concatenate[Project, _Arguments], _Result],
        /,
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> Job[_Result]:
        """As `attempt`, and a failure is reported."""
        job = self.attempt(title, operation, *arguments, **options)
        job.failed.connect(self.report)
        return job

    def attempt(
        self,
        title: str,
        operation: Callable[Concatenate[Project, _Arguments], _Result],
        /,
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> Job[_Result]:
        """Run `operation(project, *arguments, progress=…, **options)` in a process of its own."""
        job = self.runner.call(Call(operation, arguments, options, self.project.path), title)
        job.succeeded.connect(self._look_for_changes)
        return job

    def retrain(self, model: str | None = None, pin: bool = False) -> Job[int]:
        """Retrain the chosen model, or the one named, which becomes the chosen one."""
        job = self.run(self.tr("Training"), retrain, model=model, pin=pin)
        self._watch_retraining(job)
        return job.then(lambda count: self.notify(self.tr("Trained on %n document(s).", "", count)))

    def download_encoder(self) -> None:
        """Get the project's encoder if it is missing. Only a user's own click may lead here."""
        if missing_encoder(self.project) and not (self.downloading and self.downloading.running):
            self.downloading = job = self.attempt(self.tr("Downloading"), download_encoder)
            job.failed.connect(self.downloading_changed)
            job.ended.connect(lambda: self.downloading_changed.emit(None) if job.cancelled else None)
            self.downloading_changed.emit(None)

    def use_encoder(self, on: bool) -> None:
        """The default one for the project's language, or none."""
        if self.downloading and not on:
            self.downloading.cancel()
        self.edit(choose_encoder, DEFAULTS[self.project.language].source if on else None)
        self.download_encoder()

    def reveal(self, document_id: int, span: Span | None = None) -> None:
        self.show_page("annotate")
        self.revealed.emit(document_id, span)

    def compare(self, document_id: int | None = None) -> None:
        """Go to the annotators' versions of a disputed document."""
        self.show_page("review")
        self.comparison_asked.emit(document_id)

    def find_occurrences(self, text: str, label: str | None = None) -> None:
        self.show_page("search")
        self.search_asked.emit(text, label)

    def show_page(self, name: str) -> None:
        self.page_asked.emit(name)

    def open_dialog(self, name: str, *arguments: object) -> None:
        self.dialog_asked.emit(name, arguments)

    def notify(self, notice: str | Message) -> None:
        self.notified.emit(say(notice))

    def report(self, error: UserError) -> None:
        self.reported.emit(error)

    def close(self, keep_project: bool = False) -> None:
        """A project that is kept open can be given to another session, with its undo and redo steps."""
        if not self.closed:
            self.closed = True
            self._watch.stop()
            self._backups.stop()
            self._rest.stop()
            self.loading_parsers.join()
            self.runner.close()
            self._encoder.close()
            self.worker.close()
            if not keep_project:
                self.project.close()  # last, so that it folds the log into the one file

    def _every(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, interval=milliseconds)
        timer.timeout.connect(action)
        timer.start()
        return timer

    def _look_for_changes(self) -> None:
        try:
            if self.project.revision != self._revision:
                self._announce()
        except UserError as error:
            self._watch.stop()  # until the next change that works, or it would say so twice a second
            self.report(error)

    def _announce(self) -> None:
        self._revision = self.project.revision
        self._watch.start()
        self.__dict__.pop("setup", None)
        self.worker.sync()
        self._encode_ahead()
        labels = list_labels(self.project)
        if labels != self.labels:
            self.labels = labels
            self.labels_changed.emit()
        self.changed.emit()

    def _encode_ahead(self) -> None:
        if not self.closed:
            self._encoder.follow(uses_encoder(self.project))

    def _replay(self, backwards: bool) -> None:
        project = self.project
        step = project.undoable if backwards else project.redoable
        if self._stepping and self._stepping.running:  # steps are taken back in their order
            self.notify(self.tr("Wait a moment: the last change is still being made."))
        elif step and step.is_long:
            project.take_step(backwards)
            title = self.tr("Undoing") if backwards else self.tr("Redoing")
            self._stepping = job = self.run(title, Project.replay, step, backwards)
            job.ended.connect(lambda: self._end_replay(job, step, backwards))
        else:
            self._show_step(self.edit(Project.undo if backwards else Project.redo), backwards)

    def _end_replay(self, job: Job[None], step: Step, backwards: bool) -> None:
        if job.finished:
            self.project.put_step(step, undone=backwards)
            self._show_step(step, backwards)
        elif not isinstance(job.error, BuiltOn):
            self.project.put_step(step, undone=not backwards)

    def _show_step(self, step: Step | None, undone: bool) -> None:
        if step:
            notice = self.tr("Undone: {what}") if undone else self.tr("Redone: {what}")
            self.notify(notice.format(what=say(step.message)))
            if step.document_id is not None and self.page == "records":
                self.replayed.emit(step.document_id)
            elif step.document_id is not None:
                self.reveal(step.document_id, step.span)

    def _watch_retraining(self, job: Job[Any]) -> None:
        if self.retraining:
            self.retraining.cancel()
        self.retraining = job
        job.ended.connect(self._end_retraining)
        self.retraining_changed.emit()

    def _end_retraining(self) -> None:
        job = self.retraining
        if job and not job.running:
            self.retraining = None
            if job.finished:
                self._rest.stop()
            else:
                self._unlearned_at_rest = self.worker.status.unlearned
                self._rest.start()
            self.retraining_changed.emit()
            self._retrain_if_it_pays()

    def _retrain_if_it_pays(self) -> None:
        status = self.worker.status
        resting = self._rest.isActive() and status.unlearned < self._unlearned_at_rest + _REST_DOCUMENTS
        if status.retrain_pays and not self.retraining and not resting and status.revision == self._revision:
            job = self.attempt(self.tr("Training"), catch_up)
            job.give_way()  # nobody is waiting for it
            job.failed.connect(self.notify)
            self._watch_retraining(job)

    def _back_up(self) -> None:
        if not self.runner.jobs and backup_due(self.project.path, EVERY):
            self.runner.start("", back_up, self.project.path).failed.connect(self._give_up_backups)

    def _give_up_backups(self, error: UserError) -> None:
        self._backups.stop()
        self.report(error)
