"""Which document comes next, and which came before."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from spanloom.core.learning.active.corpus import Order
from spanloom.core.models.base import Prediction
from spanloom.db.operations.documents import first_waiting, summaries
from spanloom.db.operations.settings import recall, remember
from spanloom.gui.shell.session import Session

PATIENCE_MS = 300
"""How long the worker is waited for before going on without it."""

_IN_RESERVE = 5


class Navigator(QObject):
    arrived = Signal(int, object)  # a document's id, and its Prediction if that came along
    exhausted = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        stored = recall(session.project, "order")
        self.order = Order(stored) if stored in list(Order) else Order.ACTIVE
        self.current: int | None = None
        self._behind: list[int] = []
        self._ahead: list[int] = []  # those left by going back
        self._reserve: list[int] = []  # the worker's runners-up, for when it is slow
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._go_on_alone)

    @property
    def busy(self) -> bool:
        return self._patience.isActive()

    @property
    def can_go_back(self) -> bool:
        return bool(self._behind)

    def set_order(self, order: Order) -> None:
        self.order, self._reserve, self._ahead = order, [], []
        remember(self._session.project, "order", order.value)

    def go_to(self, document_id: int | None, prediction: Prediction | None = None) -> None:
        if self.current is not None and self.current != document_id:
            self._behind.append(self.current)
        self._arrive(document_id, prediction)

    def back(self) -> None:
        if (earlier := self._pop(self._behind)) is not None:
            if self.current is not None:
                self._ahead.append(self.current)
            self._arrive(earlier)

    def advance(self, listed: Sequence[int] | None = None) -> None:
        """To the next of `listed`, the documents that a filter leaves; with no filter, along the queue."""
        if listed is not None:
            following = list(listed[bisect_right(listed, self.current or 0) :][::-1])
            self.go_to(self._pop(following))
        elif (left := self._pop(self._ahead, waiting=True)) is not None:
            self.go_to(left)
        elif self.order is Order.FILE:
            self.go_to(self._next_in_file())
        else:
            self._patience.start()
            skip = [] if self.current is None else [self.current]
            self._session.worker.upcoming(self.order, _IN_RESERVE, skip, partial(self._take, self.order))
            if not self._session.worker.ready:
                self._go_on_alone()

    def _take(self, order: Order, ids: list[int], predictions: dict[int, Prediction]) -> None:
        if order is self.order:
            self._reserve = ids[::-1]
        if self.busy:
            self._go_on_alone(predictions)

    def _go_on_alone(self, predictions: dict[int, Prediction] | None = None) -> None:
        if not self._session.closed:
            chosen = self._pop(self._reserve, waiting=True) or self._next_in_file()
            self.go_to(chosen, (predictions or {}).get(chosen or 0))

    def _next_in_file(self) -> int | None:
        project = self._session.project
        return first_waiting(project, self.current or 0) or first_waiting(project)

    def _pop(self, stack: list[int], waiting: bool = False) -> int | None:
        """The last of a stack that is still in the project and, if asked, still waiting."""
        while stack:
            candidate = stack.pop()
            found = summaries(self._session.project, [candidate]).get(candidate)
            if found and candidate != self.current and (found.waiting or not waiting):
                return candidate
        return None

    def _arrive(self, document_id: int | None, prediction: Prediction | None = None) -> None:
        self._patience.stop()
        self.current = document_id
        if document_id is None:
            self.exhausted.emit()
        else:
            self.arrived.emit(document_id, prediction)
