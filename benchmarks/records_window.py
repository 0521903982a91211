"""How long the Records page holds up the window at 100,000 rows. With no display, off screen.

The project is real, but only its first ads are parsed. Their records are then delivered again and again by a
job, under other numbers and with other prices and texts, which is faster than any real reading.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.support import raw_ads, scratch, spanloom, write_texts
from benchmarks.window import pause, until
from spanloom.core.analysis.blocks import RecordLine, pack
from spanloom.core.analysis.filters import Condition
from spanloom.core.extraction.records import Cell, Recorder
from spanloom.core.messages import Progress, silent
from spanloom.db.operations.records import Delivery, Repeats, delivery_of, record_lines, table_portions
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.gui.pages.records import RecordsPage
from spanloom.gui.shell.app import open_window

_ROWS, _PARSED = 100_000, 500


def repeated_table(project: Project, progress: Progress = silent) -> Iterator[Delivery | Repeats]:
    recorder = Recorder(read_setup(project))
    parsed = (record_lines(recorder, documents) for documents in table_portions(project))
    batches = [(lines, delivery_of(lines, recorder)) for lines in parsed]
    for first in range(0, _ROWS, _PARSED):
        for lines, real in batches:
            varied = [_varied(line, first + line.id) for line in lines]
            yield Delivery(pack(varied), real.listings) if first else real
        progress(first / _ROWS)
    repeats = np.arange(2, _ROWS, 5)
    yield Repeats(repeats, repeats - 1)


def _varied(line: RecordLine, id: int) -> RecordLine:
    cells = {
        key: cell if isinstance(cell.value, str) else cell._replace(value=cell.value * (1 + id % 997 / 997))
        for key, cell in line.cells.items()
    }
    cells["district"] = Cell(f"Quận {id % 100}", 0, 0, False)
    cells["phones"] = Cell(f"09{id * 7919 % 10**8:08}", 0, 0, False)
    return line._replace(id=id, cells=cells, imported={"text": f"{id * 7919 % _ROWS} {line.text}"})


def longest_freeze(action: Callable[[], object], done: Callable[[], object] = lambda: True) -> float:
    """The longest that a 5 ms timer waits, in milliseconds."""
    beats, timer = [time.perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    action()
    until(done)
    pause(0.4)
    return 1000 * max(after - before for before, after in pairwise(beats))


def work(page: RecordsPage) -> dict[str, float]:
    rows, summary = page.rows, page.summary

    def sort(key: str) -> float:
        column = rows.columns.index(key)
        return longest_freeze(lambda: page.view.sortByColumn(column, Qt.SortOrder.DescendingOrder))

    def narrow(key: str, condition: Condition) -> float:
        freeze = longest_freeze(lambda: rows.set_filters(rows.filters.with_condition(key, condition)))
        rows.set_filters(rows.filters.with_condition(key, Condition()))
        return freeze

    def group(key: str) -> float:
        return longest_freeze(lambda: summary.by.setCurrentIndex(summary.by.findData(key)))

    def settled(id: int) -> bool:
        return rows.is_typed(id, "price_vnd") and not page.reader.busy

    def type_into(id: int) -> float:
        page.view.go_to(id, "price_vnd")
        pause(0.2)
        return longest_freeze(lambda: rows.setData(page.view.currentIndex(), "4 tỷ"), lambda: settled(id))

    figures = {
        "sort_ms": max(map(sort, ("imported:text", "phones", "district", "price_vnd"))),
        "filter_ms": max(
            narrow("price_vnd", Condition(high=5e9)),
            narrow("district", Condition(values=frozenset(["Quận 7"]))),
            narrow("imported:text", Condition(contains="sổ hồng")),
            longest_freeze(lambda: page.filter.setText("nha")),
            longest_freeze(page.filter.clear),
            longest_freeze(page.without_repeats.click),
        ),
        "summary_ms": max(
            longest_freeze(page.summarise.click), *map(group, ("phones", "area_m2", "district"))
        ),
    }
    page.without_repeats.click()
    return figures | {"type_ms": max(map(type_into, (3, 5, 9)))}


def measure() -> dict[str, object]:
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with scratch() as folder, patch("spanloom.gui.pages.records.reader.read_table", repeated_table):
        project = folder / "p.spanloom"
        spanloom("new", project, "--language", "vi", "--preset", "real-estate")
        spanloom("import", project, write_texts(folder / "raw.jsonl", raw_ads(_PARSED)))
        _application, window = QApplication([]), open_window(project)
        session = window.session
        assert session
        until(lambda: session.worker.ready and not session.runner.jobs)
        began, page = time.perf_counter(), window.page("records")
        assert isinstance(page, RecordsPage)
        figures = {"opening_ms": 1000 * (time.perf_counter() - began)}

        def wait_for_rows() -> None:
            figures["first_rows_ms"] = until(page.rows.rowCount, began)

        figures["arriving_ms"] = longest_freeze(wait_for_rows, lambda: not page.reader.busy)
        figures |= {"rows": page.rows.rowCount(), **work(page)}
        window.close()
    return {name: round(value, 1) for name, value in figures.items()}
