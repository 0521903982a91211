"""Long operations, each in a process of its own, with progress and Cancel."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, Self, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from spanloom.core.messages import UserError
from spanloom.gui.processes.child import Child
from spanloom.gui.processes.services import Bug, Call, Cancelled, Delivered, JobService, Returned

_GRACE_MS = 400  # for a job to notice Cancel and start tidying up, before it is killed

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class ChildError(Exception):
    """A bug in a child process, raised again in the window so that it is shown and logged like any other."""


class Job(QObject, Generic[_Result]):
    progressed = Signal(float)
    delivered = Signal(object)
    succeeded = Signal(object)  # even after Cancel, if that came too late
    failed = Signal(object)  # with a UserError
    ended = Signal()  # always, and last

    def __init__(self, call: Call, title: str, parent: QObject) -> None:
        super().__init__(parent)
        self.title = title
        self.running = True
        self.cancelled = False
        self.finished = False  # whether it got to its end
        self.error: UserError | None = None
        self.fraction = 0.0
        self._outcome: object = None
        self._child = Child(JobService(), self)
        self._child.received.connect(self._receive)
        self._child.ended.connect(self._finish)
        self._child.send(call)

    def then(self, done: Callable[[_Result], object]) -> Self:
        """Have `done` called with what the job returns."""
        self.succeeded.connect(done)
        return self

    def give_way(self) -> None:
        self._child.give_way()

    def cancel(self) -> None:
        if self.running and not self.cancelled:
            self.cancelled = True
            self._child.send(None)
            QTimer.singleShot(_GRACE_MS, self, self._insist)

    def abandon(self) -> None:
        """End it now and tell nobody: the project is closing."""
        if self.running:
            self.running = False
            self._child.send(None)
            self._child.stop(_GRACE_MS / 1000)

    def _insist(self) -> None:
        if self.running and self._outcome is None:
            self._child.kill()

    def _receive(self, message: object) -> None:
        if isinstance(message, float):
            self.fraction = message
            self.progressed.emit(message)
        elif isinstance(message, Delivered):
            self.delivered.emit(message.value)
        else:
            self._outcome = message
            if not isinstance(message, Cancelled):
                self._child.kill()  # its work is done, and Python's own exit takes long with numba loaded

    def _finish(self) -> None:
        self.running = False
        outcome, self._outcome = self._outcome, None
        if isinstance(outcome, Returned):
            self.finished = True
            self.succeeded.emit(outcome.value)
        elif isinstance(outcome, UserError):
            self.error = outcome
            self.failed.emit(outcome)
        elif outcome is None and not self.cancelled:
            self.failed.emit(
                UserError(
                    "The work stopped before it was finished, perhaps for lack of memory. "
                    "Nothing was changed. Close other programs and try again."
                )
            )
        self.ended.emit()
        if isinstance(outcome, Bug):
            raise ChildError(outcome.traceback)


class Runner(QObject):
    started = Signal(object)  # with a Job that has a title; one without runs unseen

    def start(
        self,
        title: str,
        function: Callable[_Arguments, _Result],
        /,
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> Job[_Result]:
        """Run `function(*arguments, progress=…, **options)`."""
        return self.call(Call(function, arguments, options), title)

    def call(self, call: Call, title: str) -> Job[Any]:
        job = Job[Any](call, title, self)
        if title:
            self.started.emit(job)
        return job

    @property
    def jobs(self) -> list[Job[Any]]:
        return [job for job in self.findChildren(Job) if job.running]

    def close(self) -> None:
        for job in self.jobs:
            job.abandon()
