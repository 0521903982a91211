"""What runs in the window's child processes. It imports no Qt, so they start quickly."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from spanloom.core.interpreter import tune
from spanloom.core.learning.active.corpus import Order, Status
from spanloom.core.learning.active.encoding_ahead import AheadEncoder
from spanloom.core.learning.active.overview import who_suggests
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations.learning import Learner
from spanloom.db.store.project import Project

_QUIET_SECONDS = 0.05  # requests come in bursts, so idle work waits for the end of one
_FINEST_PROGRESS = 0.002


class Pipe(Protocol):
    """A child's end of its pipe to the window."""

    def send(self, message: object, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float = 0.0, /) -> bool: ...


class Service(Protocol):
    def handle(self, pipe: Pipe) -> bool:
        """Answer what is waiting in the pipe, and say whether to carry on."""

    def idle(self, pipe: Pipe) -> bool:
        """Do one short slice of background work, and say whether more is left."""


def serve(service: Service, pipe: Pipe) -> None:
    """The whole life of a child process."""
    tune()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in the terminal is for the window
    threading.Thread(target=_follow_the_window, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while service.handle(pipe):
            pipe.poll(_QUIET_SECONDS)
            while not pipe.poll() and service.idle(pipe):
                pass


def _follow_the_window() -> None:
    """End with the window, however that ends. SQLite rolls back what was half written."""
    if window := multiprocessing.parent_process():
        window.join()
        os._exit(1)


@dataclass(frozen=True, slots=True)
class Bug:
    traceback: str


def _fault(error: Exception) -> UserError | Bug:
    return error if isinstance(error, UserError) else Bug("".join(traceback.format_exception(error)))


@dataclass(frozen=True, slots=True)
class Call:
    function: Callable[..., object]  # defined at the top of a module, so that it can be sent
    arguments: tuple[object, ...]
    options: Mapping[str, object]
    project: Path | None = None  # opened, and passed before the arguments


@dataclass(frozen=True, slots=True)
class Returned:
    value: object


@dataclass(frozen=True, slots=True)
class Delivered:
    """One item from a job that yields its results as they come."""

    value: object


class Cancelled(BaseException):
    """Raised through a job by its `progress`. It is no `Exception`, so nothing on the way swallows it."""


class JobService:
    """Makes one call. It sends fractions, and then `Returned`, `Cancelled`, a `UserError` or a `Bug`."""

    def handle(self, pipe: Pipe) -> bool:
        call: Call = pipe.recv()
        reported = 0.0

        def progress(fraction: float) -> None:
            nonlocal reported
            if pipe.poll():  # all that the window ever sends after the call is Cancel
                pipe.send(Cancelled())
                raise Cancelled
            if abs(fraction - reported) >= _FINEST_PROGRESS:
                reported = float(fraction)
                pipe.send(reported)

        try:
            if call.project:
                with Project.open(call.project) as project:
                    value = call.function(project, *call.arguments, progress=progress, **call.options)
                    if isinstance(value, Generator):
                        for item in value:
                            pipe.send(Delivered(item))
                        value = None
            else:
                value = call.function(*call.arguments, progress=progress, **call.options)
            pipe.send(Returned(value))
        except Cancelled:
            pass
        except Exception as error:
            pipe.send(_fault(error))
        return False

    def idle(self, pipe: Pipe) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class Request:
    serial: int
    topic: str
    question: Callable[..., object]  # takes the learner, and then the arguments
    arguments: tuple[object, ...] = ()


@dataclass(frozen=True, slots=True)
class Reply:
    request: Request
    value: object  # or the fault
    status: Status


def ask_nothing(learner: Learner) -> None:
    """Every request first takes in what changed; this one does no more."""


def ask_suggestions(learner: Learner, ids: list[int]) -> object:
    return {ids[0]: learner.suggest_for_editing(ids[0])} if len(ids) == 1 else learner.suggest(ids)


def ask_upcoming(learner: Learner, order: Order, count: int, skip: list[int]) -> object:
    ids = learner.upcoming(order, count, skip)
    return ids, ask_suggestions(learner, ids[:1])


def ask_evidence(learner: Learner, document_id: int, span: Span) -> object:
    return learner.explain(document_id, span)


def ask_overview(learner: Learner) -> object:
    return who_suggests(learner)


class LearnerService:
    """Gives a `Reply` to the newest `Request` of each topic. `None` closes it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._project: Project | None = None
        self._learner: Learner | None = None
        self._status = Status()

    def handle(self, pipe: Pipe) -> bool:
        requests = _all_waiting(pipe)
        if None in requests:
            self.close()
            return False
        for request in {request.topic: request for request in requests}.values():
            pipe.send(self._answer(request))
        return True

    def idle(self, pipe: Pipe) -> bool:
        try:
            return self._learner is not None and self._learner.idle()
        except Exception as error:
            pipe.send(_fault(error))
            return False

    def close(self) -> None:
        if self._project:
            self._project.close()

    def _answer(self, request: Request) -> Reply:
        try:
            self._project = self._project or Project.open(self._path)
            self._learner = self._learner or Learner(self._project)
            self._status = self._learner.refresh()
            value = request.question(self._learner, *request.arguments)
        except Exception as error:
            value = _fault(error)
        return Reply(request, value, self._status)


class EncoderService:
    """Encodes documents ahead. Any message has it look for changes, and `None` closes it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._project: Project | None = None
        self._ahead: AheadEncoder | None = None

    def handle(self, pipe: Pipe) -> bool:
        if None in _all_waiting(pipe):
            self.close()
            return False
        with suppress(UserError):  # the worker meets the same faults, and tells of them
            self._project = self._project or Project.open(self._path, read_only=True)
            self._ahead = self._ahead or AheadEncoder(ProjectCorpus(self._project))
            self._ahead.sync()
        return True

    def idle(self, pipe: Pipe) -> bool:
        with suppress(UserError):
            return self._ahead is not None and self._ahead.step()
        return False

    def close(self) -> None:
        if self._project:
            self._project.close()


def _all_waiting(pipe: Pipe) -> list[Any]:
    messages = [pipe.recv()]
    while pipe.poll():
        messages.append(pipe.recv())
    return messages
