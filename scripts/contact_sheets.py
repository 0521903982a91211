"""Picture every page and dialog in each language, theme and size: `python -m scripts.contact_sheets FOLDER`.

Languages may follow the folder. Each view gets a file, and a place on a sheet. It needs no display.
"""

import os
import sys
from collections.abc import Sequence
from itertools import product
from math import ceil
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from benchmarks.support import scratch
from benchmarks.window import pause
from scripts.tour import SIZES, sample_project, settle, views
from spanloom.gui.shell.app import open_window
from spanloom.gui.shell.language import LANGUAGES
from spanloom.gui.shell.theme import theme
from spanloom.gui.shell.user_settings import settings

_COLUMNS, _ON_A_SHEET, _GAP = 3, 12, 8


def grab(language: str, mode: str, project: Path, folder: Path) -> None:
    settings().setValue("language", language)
    theme().set_mode(mode)
    for width, height in SIZES:
        window, pictures, stem = open_window(None), [], f"{language}-{mode}-{width}"
        window.resize(width, height)
        for name, widget in views(window, project):
            pause(0.05)  # for what is filled in by timers
            pictures.append(widget.grab().toImage())
            pictures[-1].save(str(folder / "views" / f"{stem}-{name}.png"))
        window.close()
        window.deleteLater()
        settle()
        for number, first in enumerate(range(0, len(pictures), _ON_A_SHEET), 1):
            sheet(pictures[first : first + _ON_A_SHEET]).save(str(folder / f"{stem}-{number}.png"))


def sheet(pictures: Sequence[QImage]) -> QImage:
    width = max(picture.width() for picture in pictures) + _GAP
    height = max(picture.height() for picture in pictures) + _GAP
    whole = QImage(_COLUMNS * width, ceil(len(pictures) / _COLUMNS) * height, QImage.Format.Format_RGB32)
    whole.fill(Qt.GlobalColor.gray)
    with QPainter(whole) as painter:
        for at, picture in enumerate(pictures):
            painter.drawImage(QPoint(at % _COLUMNS * width, at // _COLUMNS * height), picture)
    return whole


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    target = Path(sys.argv[1])
    (target / "views").mkdir(parents=True, exist_ok=True)
    with scratch() as home:
        application, sample = QApplication([]), sample_project(home)
        for code, shade in product(sys.argv[2:] or LANGUAGES, ("light", "dark")):
            grab(code, shade, sample, target)
