"""Keeps a table in step with the project. Rows are replaced where they stand, so it is never blank."""

from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, QTemporaryFile, QTimer, Signal

from spanloom.core.analysis.blocks import Ids, RecordLine, pack
from spanloom.core.extraction.records import Recorder
from spanloom.core.models.base import Prediction
from spanloom.db.operations.documents import document_ids, tally
from spanloom.db.operations.records import (
    Delivery,
    Repeats,
    changed_since,
    delivery_of,
    find_repeats,
    lines_of,
    read_table,
)
from spanloom.gui.pages.records.headings import empty_table
from spanloom.gui.processes.runner import Job
from spanloom.gui.shell.session import Session

_FEW = 100  # changed documents that are quicker to patch than to read the project again
_SCREENFUL = 30
_PATCHED_AT_ONCE = 6  # they are parsed in the window's own process
_SHOW_EVERY_MS, _REPEATS_AFTER_MS = 300, 700


class TableReader(QObject):
    replaced = Signal()  # by a table with other columns
    changed = Signal()
    edited = Signal(list)  # with the ids of a few documents, before their rows change
    settled = Signal()  # nothing more is on its way

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.recorder = Recorder(session.setup)
        self.table = empty_table(self.recorder)
        self.complete = False  # whether the last reading got to its end
        self._basis: object = None  # what the table was made with
        self._outdated = False
        self._revision = 0
        self._began = 0  # the revision at which the last reading did
        self._reading: Job[Any] | None = None
        self._comparing: Job[Repeats] | None = None
        self._read: list[Ids] = []
        self._listings = QTemporaryFile(self)  # they are too large to send to a job without a pause
        self._patching: set[int] = set()
        # What was patched since the reading began, which may yet bring older rows. None is a row that went.
        self._newer: dict[int, RecordLine | None] = {}
        self._newer_listings: list[bytes] = []
        self._show_soon = QTimer(self, singleShot=True, interval=_SHOW_EVERY_MS)
        self._show_soon.timeout.connect(self.changed)
        self._compare_soon = QTimer(self, singleShot=True, interval=_REPEATS_AFTER_MS)
        self._compare_soon.timeout.connect(self._compare)

    @property
    def busy(self) -> bool:
        return bool(self._reading or self._patching or self._comparing or self._compare_soon.isActive())

    def outdate(self) -> None:
        """Have the next `refresh` read every row."""
        self._outdated = True

    def refresh(self) -> None:
        project, setup = self._session.project, self._session.setup
        changed = changed_since(project, self._revision, _FEW) if self._basis == setup else None
        self._basis, self._revision = setup, project.revision
        if changed is None or self._outdated:
            self._read_all()
        if changed:  # a reading of all the rows may be minutes away from these
            self.edited.emit(changed)
            self._ask_for(changed)

    def take(self, delivered: Delivery | Repeats) -> None:
        if isinstance(delivered, Repeats):
            self.table.set_repeats(*delivered)
            return
        ids = delivered.block.ids
        self.table.put(delivered.block)
        self._read.append(ids)
        self._listings.write(delivered.listings)
        if overwritten := [id for id in ids.tolist() if id in self._newer]:
            self._put({id: self._newer[id] for id in overwritten})
        if len(self._read) == 1:
            self.changed.emit()
        elif not self._show_soon.isActive():
            self._show_soon.start()

    def _read_all(self) -> None:
        session, recorder = self._session, Recorder(self._session.setup)
        before, self.recorder = self.recorder, recorder
        if _shape(recorder) != _shape(before):
            self.table = empty_table(recorder)
            self.replaced.emit()
        self._stop_comparing()
        if self._reading:
            self._reading.cancel()
        self.complete, self._read, self._newer, self._newer_listings = False, [], {}, []
        self._listings.deleteLater()
        self._listings = QTemporaryFile(self)
        self._listings.open()
        self._began, self._outdated = self._revision, False
        self.table.reserve(tally(session.project).total)
        if not len(self.table.ids):  # the worker is up already, while a job takes seconds to start
            self._ask_for(document_ids(session.project, limit=_SCREENFUL))
        job = self._reading = session.run(self.tr("Reading records"), read_table)
        job.delivered.connect(lambda delivered: self.take(delivered) if job is self._reading else None)
        job.ended.connect(lambda: self._end_reading(job) if job is self._reading else None)

    def _end_reading(self, job: Job[Any]) -> None:
        self._reading, self.complete = None, job.finished
        if job.finished:
            kept = np.concatenate([np.array(list(self._newer), np.int64), *self._read])
            self.table.drop(self.table.ids[~np.isin(self.table.ids, kept)])
            if self._newer:
                self._compare()
        self._announce()

    def _ask_for(self, ids: list[int]) -> None:
        self._patching.update(ids)
        if some := sorted(self._patching)[:_PATCHED_AT_ONCE]:
            revision = self._revision
            self._session.worker.suggest(some, lambda found: self._patch(some, found, revision), "records")

    def _patch(self, ids: list[int], predictions: dict[int, Prediction], revision: int) -> None:
        self._patching.difference_update(ids)
        if self._session.setup == self._basis:  # else the labels have changed, and all will be read again
            lines = lines_of(self._session.project, ids, predictions)
            patched: dict[int, RecordLine | None] = dict.fromkeys(ids) | {line.id: line for line in lines}
            self._put(patched)
            if revision != self._began:
                self._newer |= patched
                self._newer_listings.append(delivery_of(lines, self.recorder).listings)
                self._stop_comparing()
                if self.recorder.reads_properties:
                    self._compare_soon.start()
        self._ask_for([])
        self._announce()

    def _put(self, lines: dict[int, RecordLine | None]) -> None:
        self.table.put(pack([line for line in lines.values() if line]))
        self.table.drop([id for id, line in lines.items() if not line])

    def _compare(self) -> None:
        """Look for repeats again, since an edit may make two ads agree or differ."""
        self._compare_soon.stop()
        if self.complete and self.recorder.reads_properties and not self._session.closed:
            gone = [id for id, line in self._newer.items() if not line]
            self._listings.flush()
            spool = Path(self._listings.fileName())
            job = self._session.runner.start("", find_repeats, spool, self._newer_listings, gone)
            self._comparing = job
            job.then(lambda repeats: self.take(repeats) if job is self._comparing else None)
            job.failed.connect(lambda error: self._session.report(error) if job is self._comparing else None)
            job.ended.connect(lambda: self._end_comparing() if job is self._comparing else None)
        elif not self.busy:
            self.settled.emit()

    def _end_comparing(self) -> None:
        self._comparing = None
        self._announce()

    def _stop_comparing(self) -> None:
        self._compare_soon.stop()
        if self._comparing:
            self._comparing.cancel()
            self._comparing = None

    def _announce(self) -> None:
        self._show_soon.stop()
        self.changed.emit()
        if not self.busy:
            self.settled.emit()


def _shape(recorder: Recorder) -> object:
    return recorder.labels, [(name, one.kind, one.choices) for name, one in recorder.values.items()]
