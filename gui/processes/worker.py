"""The one process that suggests and learns, as the window sees it: ask now, and be called back later."""

from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from spanloom.core.learning.active.corpus import Order, Status
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.gui.processes import services
from spanloom.gui.processes.child import Child
from spanloom.gui.processes.runner import ChildError
from spanloom.gui.processes.services import Bug, LearnerService, Reply, Request

if TYPE_CHECKING:
    from spanloom.core.models.base import Evidence, Findings, Prediction

_DEATHS_IN_A_ROW = 3
_REST_MS = 30_000
_CLOSING_SECONDS = 5


class Worker(QObject):
    """Only the newest request of a topic is answered. One that fails is answered with nothing."""

    status_changed = Signal()
    model_changed = Signal()  # suggestions made before are stale
    failed = Signal(object)  # with a UserError

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.status = Status()
        self.ready = False  # until it is, answers may be seconds away
        self._path = path
        self._child: Child | None = None
        self._serials = count()
        self._waiting: dict[str, tuple[Request, Callable[[Any], object], object]] = {}
        self._deaths = 0
        self._told: set[str] = set()
        self._closed = False
        self._starter = QTimer(self, singleShot=True)
        self._starter.timeout.connect(self._start)
        self._starter.start(0)

    def sync(self) -> None:
        """Have it take in what changed. It does that before every other answer too."""
        self._ask("sync", lambda nothing: None, None, services.ask_nothing)

    def suggest(
        self, ids: Iterable[int], then: Callable[[dict[int, "Prediction"]], object], topic: str = "suggest"
    ) -> None:
        self._ask(topic, then, {}, services.ask_suggestions, list(ids))

    def upcoming(
        self,
        order: Order,
        count: int,
        skip: Iterable[int],
        then: Callable[[list[int], dict[int, "Prediction"]], object],
        topic: str = "upcoming",
    ) -> None:
        """The documents to offer next, with the prediction for the first."""
        self._ask(topic, lambda both: then(*both), ([], {}), services.ask_upcoming, order, count, list(skip))

    def explain(
        self, document_id: int, span: Span, then: Callable[[list["Evidence"]], object], topic: str = "explain"
    ) -> None:
        self._ask(topic, then, [], services.ask_evidence, document_id, span)

    def overview(self, then: Callable[["Findings | None"], object]) -> None:
        """Who suggests each label, and how well."""
        self._ask("overview", then, None, services.ask_overview)

    def close(self) -> None:
        self._closed = True
        self._starter.stop()
        self._waiting.clear()
        if self._child:
            self._child.send(None)
            self._child.stop(_CLOSING_SECONDS if self.ready else 0)
            self._child = None

    def _ask(
        self,
        topic: str,
        then: Callable[[Any], object],
        nothing: object,
        question: Callable[..., object],
        *arguments: object,
    ) -> None:
        if not self._closed:
            request = Request(next(self._serials), topic, question, arguments)
            self._waiting[topic] = request, then, nothing
            if self._child:
                self._child.send(request)
            elif (
                self._starter.remainingTime() > 0
            ):  # Enter waits for an answer, and none will come for a while
                QTimer.singleShot(0, self, self._drop_requests)

    def _start(self) -> None:
        self.sync()
        self._child = Child(LearnerService(self._path), self)
        self._child.received.connect(self._receive)
        self._child.ended.connect(self._restart)
        for request, _, _ in self._waiting.values():
            self._child.send(request)

    def _restart(self) -> None:
        self._child = None
        self._deaths += 1
        self._update(self.status, ready=False)
        if self._deaths < _DEATHS_IN_A_ROW:
            self._starter.start(0)
        else:  # perhaps a request is what kills it, so they are all dropped
            self._starter.start(_REST_MS)
            self._drop_requests()
            self._tell(
                UserError(
                    "The process that makes suggestions keeps stopping, perhaps for lack of memory. "
                    "Your work is safe, and you can go on labelling."
                )
            )

    def _drop_requests(self) -> None:
        dropped, self._waiting = self._waiting, {}
        for _, then, nothing in dropped.values():
            then(nothing)

    def _receive(self, reply: Reply | UserError | Bug) -> None:
        if not isinstance(reply, Reply):
            self._tell(reply)
            return
        fault = reply.value if isinstance(reply.value, UserError | Bug) else None
        topic, recovered = reply.request.topic, not self.ready and not fault
        if topic != "sync":
            self._deaths = 0
        model_changed = reply.status.generation != self.status.generation
        self._update(reply.status, ready=not fault)
        if topic in self._waiting and self._waiting[topic][0].serial == reply.request.serial:
            _, then, nothing = self._waiting.pop(topic)
            then(nothing if fault else reply.value)
        if fault:
            self._tell(fault)
        elif model_changed or (recovered and topic == "sync"):
            self.model_changed.emit()

    def _update(self, status: Status, ready: bool) -> None:
        if (status, ready) != (self.status, self.ready):
            self.status, self.ready = status, ready
            self.status_changed.emit()

    def _tell(self, fault: UserError | Bug) -> None:
        """Say each fault once: it is likely to come back with every request."""
        if str(fault) not in self._told:
            self._told.add(str(fault))
            if isinstance(fault, Bug):
                raise ChildError(fault.traceback)
            self.failed.emit(fault)
