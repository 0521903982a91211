"""What an annotator waits for, through the real widgets and the real worker. With no display, off screen."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import islice, pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.support import ROOT, corpus, imported, raw_ads, scratch, spanloom, write_texts
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.db.operations.exporting import export
from spanloom.db.operations.importing import import_files
from spanloom.gui.pages.annotate import AnnotatePage
from spanloom.gui.pages.search import SearchPage
from spanloom.gui.processes.runner import Job
from spanloom.gui.shell.app import open_window
from spanloom.gui.shell.session import Session

_DONE, _WAITING, _READING = 1_000, 100_000, 0.5  # the last is seconds spent on an ad
_FIRST_PAINT = """
import os, time
from spanloom import main
from spanloom.gui.shell import app
def watched(path, open_window=app.open_window):
    window = open_window(path)
    editor = window.page("annotate").editor
    editor.painted.connect(lambda: editor.text and (print(time.time(), flush=True), os._exit(0)))
    return window
app.open_window = watched
main.run()
"""


def until(condition: Callable[[], object], began: float | None = None) -> float:
    """Run the event loop until something holds, and give the milliseconds since `began`."""
    began, tick = began or time.perf_counter(), QTimer(interval=5)
    tick.start()
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return 1000 * (time.perf_counter() - began)


def pause(seconds: float) -> None:
    end = time.perf_counter() + seconds
    until(lambda: time.perf_counter() > end)


def long_document(characters: int, spans: int) -> dict[str, object]:
    text, step = "\n".join(raw_ads(characters // 300))[:characters], characters // spans
    starts = (
        next(at for at in range(first, len(text)) if text[at].isalpha())
        for first in range(0, spans * step, step)
    )
    return {"text": text, "label": [[at, at + 1, "price"] for at in starts], "state": "started"}


def build(folder: Path) -> Path:
    with corpus("vi-ads/train.jsonl").open("rb") as lines:
        (folder / "done.jsonl").write_bytes(b"".join(islice(lines, _DONE)))
    project = imported(folder, "vi", folder / "done.jsonl")
    spanloom("import", project, write_texts(folder / "raw.jsonl", raw_ads(_WAITING)))
    spanloom("train", project)
    return project


def start(project: Path) -> float:
    began, command = time.time(), [sys.executable, "-c", _FIRST_PAINT, "open", str(project)]
    return 1000 * (
        float(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.split()[0]) - began
    )


def next_ad(page: AnnotatePage, reading: float = _READING) -> float:
    pause(reading)
    while page.draft and page.draft.unseen():
        page.confirm()
        page.editor.viewport().repaint()
    left, began = page.document_id, time.perf_counter()
    QTest.keyClick(page.editor, Qt.Key.Key_Return)
    until(lambda: page.document_id != left and page.suggested)
    page.editor.viewport().repaint()
    return 1000 * (time.perf_counter() - began)


def opening(page: AnnotatePage, document_id: int) -> float:
    page.open_document(1)
    pause(0.5)
    began = time.perf_counter()
    page.open_document(document_id)
    return until(lambda: page.editor.was_painted, began)


def editing(page: AnnotatePage, start: int) -> float:
    page.editor.choose(*page.editor.draft.cursor.token_near(start))
    pause(0.15)
    began = time.perf_counter()
    QTest.keyClick(page.editor, Qt.Key.Key_1)
    page.editor.viewport().repaint()
    return 1000 * (time.perf_counter() - began)


def searching(page: SearchPage, words: str) -> float:
    """From the last letter typed to a screenful of hits, or to the end of the search."""
    pause(0.3)
    page.query.setText(words[:-1])
    began = time.perf_counter()
    QTest.keyClicks(page.query, words[-1])
    until(lambda: len(page.rows.hits) >= 25 or not page.steps.running)
    page.view.viewport().repaint()
    elapsed = 1000 * (time.perf_counter() - began)
    page.steps.stop()
    return elapsed


def longest_stall(start_job: Callable[[], Job[Any]]) -> float:
    beats, timer = [time.perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    job = start_job()
    until(lambda: not job.running)
    pause(1)
    return 1000 * max(after - before for before, after in pairwise(beats))


def stalls(session: Session, folder: Path) -> float:
    more = write_texts(folder / "more.jsonl", (f"Tin mới\n{text}" for text in raw_ads(_WAITING // 5)))
    return max(
        longest_stall(lambda: session.run("Importing", import_files, [more], ReadOptions())),
        longest_stall(session.retrain),
        longest_stall(
            lambda: session.run(
                "Exporting", export, folder / "all.jsonl", None, WriteOptions(session.setup), True
            )
        ),
    )


def measure() -> dict[str, object]:
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with scratch() as folder:
        project = build(folder)
        figures = {"start_ms": median(start(project) for _ in range(5))}
        _application, window = QApplication([]), open_window(project)
        session, page = window.session, window.page("annotate")
        assert session and isinstance(page, AnnotatePage)
        until(lambda: session.worker.ready and page.suggested)
        figures["next_p95_ms"] = quantiles([next_ad(page) for _ in range(60)], n=20)[-1]
        search = window.page("search")
        assert isinstance(search, SearchPage)
        figures["search_ms"] = max(searching(search, words) for words in ("quan 7", "nha", "sapa", "zzzq"))
        window.page("annotate")
        figures["stall_ms"] = stalls(session, folder)
        rows = (long_document(20_000, 600), long_document(1_000_000, 30_000))
        (folder / "long.jsonl").write_text("\n".join(map(json.dumps, rows)), "utf-8")
        long = import_files(session.project, [folder / "long.jsonl"], ReadOptions()).first_id or 0
        figures["open_long_ms"] = median(opening(page, long) for _ in range(5))
        figures["edit_p95_ms"] = quantiles([editing(page, at) for at in range(17, 20_000, 333)], n=20)[-1]
        figures["open_huge_ms"] = median(opening(page, long + 1) for _ in range(3))
        window.close()
    return {name: round(value, 1) for name, value in figures.items()}
