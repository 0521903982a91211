"""Enter to the next ad with an encoder, and the memory of all the window's processes together."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from statistics import median, quantiles
from threading import Event, Thread

import psutil
from PySide6.QtWidgets import QApplication

from benchmarks.support import scratch, spanloom
from benchmarks.window import build, next_ad, until
from spanloom.gui.pages.annotate import AnnotatePage
from spanloom.gui.shell.app import open_window

_READING, _ADS = 3, 50  # seconds on each of so many, which is enough to meet a retrain


def megabytes() -> int:
    """Proportional set size, where the system knows it: a shared library counts once."""
    total = 0
    for process in psutil.Process(), *psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total >> 20


def measure() -> dict[str, object]:
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with scratch() as folder:
        with ProcessPoolExecutor(1) as builder:  # or the 100,000 ads would count as the window's memory
            project = builder.submit(build, folder).result()
        spanloom("train", project, "--encoder", "default")
        _application, window = QApplication([]), open_window(project)
        session, page = window.session, window.page("annotate")
        assert session and session.setup.encoder and isinstance(page, AnnotatePage)
        until(lambda: session.worker.ready and page.suggested)
        sizes, waits, watching = [megabytes()], [], Event()
        watcher = Thread(
            target=lambda: sizes.extend(megabytes() for _ in iter(lambda: watching.wait(1), True))
        )
        watcher.start()
        for _ in range(_ADS):
            waits.append(next_ad(page, _READING))
            assert page.draft and page.draft.prediction and session.worker.ready
        watching.set()
        watcher.join()
        window.close()
    return {
        "next_p95_ms": round(quantiles(waits, n=20)[-1], 1),
        "next_median_ms": round(median(waits), 1),
        "megabytes": max(sizes),
    }
