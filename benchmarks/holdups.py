"""How long each large change holds up the window, and an annotator who edits in another process."""

import json
import multiprocessing
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from multiprocessing.connection import Connection
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.support import corpus, raw_ads, scratch, spanloom, write_texts
from benchmarks.window import pause, until
from spanloom.core.interpreter import tune
from spanloom.core.io.options import ReadOptions
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.documents import tally
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import label_counts
from spanloom.db.operations.settings import set_live_learning
from spanloom.db.store.project import Project
from spanloom.gui.pages.search import SearchPage
from spanloom.gui.shell.app import open_window
from spanloom.gui.shell.session import Session

_HITS = 5_500


def keep_editing(path: Path, line: Connection) -> None:
    """From one message to the next, edit the first document fifty times a second. Gives the longest edit."""
    tune()
    with Project.open(path) as project:
        editing.add_span(project, 1, Span(0, 1, "own"))
        line.send(0)
        while line.recv():
            seconds: list[float] = []
            while not line.poll(0.02):
                began = time.perf_counter()
                editing.add_span(project, 1, Span(0, 1 + len(seconds) % 2, "own"))
                seconds.append(time.perf_counter() - began)
            line.recv()
            line.send(max(seconds))


@contextmanager
def annotator(path: Path) -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")
    line, far_end = context.Pipe()
    process = context.Process(target=keep_editing, args=(path, far_end))
    process.start()
    try:
        line.recv()
        yield line
    finally:
        process.kill()
        process.join()


def watch(session: Session, editor: Connection, start: Callable[[], object]) -> dict[str, float]:
    beats, timer = [time.perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    editor.send(True)
    start()
    pause(0.01)
    until(lambda: not session.runner.jobs)
    seconds = time.perf_counter() - beats[0]
    pause(1)
    editor.send(True)
    stall = max(after - before for before, after in pairwise(beats))
    return {
        "seconds": round(seconds, 1),
        "window_ms": round(1000 * stall),
        "edit_ms": round(1000 * editor.recv()),
    }


def build(folder: Path) -> tuple[Path, Path]:
    """A lead's project of raw ads, and a copy in which An has labelled them all."""
    lead, copy, labelled = folder / "lead.spanloom", folder / "an.spanloom", corpus("vi-ads/train.jsonl")
    with labelled.open(encoding="utf-8") as lines:
        texts = ["Ghi chú", *(json.loads(line)["text"] for line in lines)]
    spanloom("new", lead, "--language", "vi", "--label", "own", "--label", "found")
    spanloom("import", lead, write_texts(folder / "raw.jsonl", texts))
    with Project.open(lead) as project:
        set_live_learning(project, False)
    copy.write_bytes(lead.read_bytes())
    spanloom("import", copy, labelled, "--empty", "done", "--annotator", "An")
    return lead, copy


def corrected_export(lead: Path) -> Path:
    """Every done document, less its first span."""
    path = lead.with_name("corrected.jsonl")
    spanloom("export", lead, "-o", path)
    rows = map(json.loads, path.read_text("utf-8").split("\n")[:-1])
    path.write_text("".join(f"{json.dumps(row | {'label': row['label'][1:]})}\n" for row in rows), "utf-8")
    return path


def tick_hits(page: SearchPage) -> None:
    page.session.find_occurrences("nhà", "found")
    until(lambda: page.rows.hits and not page.steps.running)
    page.rows.tick(range(len(page.rows.hits)), False)
    step = len(page.rows.hits) / _HITS  # spread over as many documents as can be
    page.rows.tick([int(step * number) for number in range(_HITS)], True)
    pause(0.5)


def measure() -> dict[str, object]:
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    figures: dict[str, object] = {}
    with scratch() as folder:
        lead, copy = build(folder)
        _application, window = QApplication([]), open_window(lead)
        session, search = window.session, window.page("search")
        assert session and isinstance(search, SearchPage)
        project = session.project

        def importing(path: Path, suggest: bool = False) -> Callable[[], object]:
            return lambda: session.run("Importing", import_files, [path], ReadOptions(suggest=suggest))

        def time_(name: str, start: Callable[[], object], worked: Callable[[], bool]) -> None:
            figures[name] = watch(session, editor, start)
            assert worked(), name

        def spans() -> int:
            return sum(label_counts(project).values())

        try:
            with annotator(lead) as editor:
                window.page("annotate")
                until(lambda: session.worker.ready)
                labelled, before = corpus("vi-ads/train.jsonl"), project.revision
                time_("idle", lambda: pause(3), lambda: project.revision > before)
                time_(
                    "suggestions for 5,985 ads",
                    importing(labelled, suggest=True),
                    lambda: len(session.labels) > 2,
                )
                time_("merge 5,985 ads", importing(copy), lambda: tally(project).done == 5985)
                before = spans()
                time_(
                    "correct them by an export",
                    importing(corrected_export(lead)),
                    lambda: spans() < before - 5000,
                )
                tick_hits(search)
                time_("label 5,500 hits", search.apply.click, lambda: label_counts(project)["found"] == _HITS)
                time_("undo that", session.undo, lambda: label_counts(project)["found"] == 0)
                more = write_texts(folder / "more.jsonl", (f"Tin mới\n{text}" for text in raw_ads(20_000)))
                time_("import 20,000 raw ads", importing(more), lambda: tally(project).total > 25_000)
        finally:
            session.runner.close()
            window.close()
    return figures
