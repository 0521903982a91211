"""Make the manual's pictures from the demos and the examples. It needs no display."""

import os
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.support import ROOT, scratch, spanloom
from benchmarks.window import pause, until
from spanloom.gui.pages.model import ModelPage
from spanloom.gui.pages.records import RecordsPage
from spanloom.gui.shell.app import open_window
from spanloom.gui.shell.window import MainWindow

DOCS = ROOT / "docs"


def save(window: MainWindow, name: str, shown: QWidget | None = None) -> None:
    session = window.session
    until(lambda: session and session.worker.status.model and not session.runner.jobs)
    pause(1)
    window.notice.hide()
    (shown or window).grab().save(str(DOCS / "images" / f"{name}.png"))


def tour(window: MainWindow, folder: Path) -> None:
    window.open_demo("vi")
    assert window.session
    window.session.retrain()
    save(window, "annotate")
    records = window.page("records")
    assert isinstance(records, RecordsPage)
    until(lambda: records.reader.complete)
    records.view.go_to(1, "price_vnd")
    records.summarise.click()
    save(window, "records")
    page = window.page("model")
    assert isinstance(page, ModelPage)
    page.tabs.setCurrentWidget(page.comparison)
    for name in "memm", "rules", "brill":
        page.comparison.models[name].setChecked(True)
    page.comparison.details.setCurrentWidget(page.comparison.confusion)
    page.comparison.start.click()
    until(lambda: page.comparison.results)
    confusion = page.comparison.confusion
    confusion.view.setCurrentIndex(confusion.matrix.index(0, 0))
    save(window, "model")
    window.open_dialog("import", [DOCS / "examples" / "ads.csv"])
    save(window, "import", dialog := QApplication.activeModalWidget())
    assert dialog
    dialog.close()
    words = folder / "words.spanloom"
    spanloom("new", words, "--language", "zh", "--task", "segment")
    spanloom(
        "import",
        words,
        ROOT / "resources" / "demo" / "zh.jsonl",
        "--map",
        "人名=",
        "--map",
        "地名=",
        "--map",
        "机构=",
        "--suggestions",
    )
    window.open_project(words)
    window.resize(1280, 420)
    save(window, "segment")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    (DOCS / "images").mkdir(exist_ok=True)
    with scratch() as home:
        application, main_window = QApplication([]), open_window(None)
        main_window.resize(1280, 720)
        tour(main_window, home)
        main_window.close()
