"""The page shown while no project is open: demos, a new project, and recent ones."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.setup import Language
from spanloom.gui.processes.runner import Runner
from spanloom.gui.shell.theme import application_icon, icon
from spanloom.gui.shell.user_settings import recent_projects, settings
from spanloom.gui.widgets.empty import Glyph
from spanloom.gui.widgets.encoders import what_it_takes
from spanloom.gui.widgets.plain import ElidedLabel, plain_label, tooltip
from spanloom.gui.widgets.progress import JobProgress

_WIDTH = 820
_MOST_RECENT = 4


class Tile(QPushButton):
    """A large button with an icon, a title and a line under it."""

    def __init__(self, icon_name: str, title: str, text: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setAutoDefault(True)  # so that Enter presses it
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.setToolTip(tooltip(text))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())
        lines = QVBoxLayout()
        lines.setSpacing(1)
        lines.addWidget(ElidedLabel(title, "heading"))
        lines.addWidget(ElidedLabel(text, "muted"))
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 11, 16, 11)
        row.setSpacing(14)
        row.addWidget(Glyph(icon(icon_name, "accent"), 28))
        row.addLayout(lines, 1)
        row.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)


class WelcomePage(QWidget):
    demo_chosen = Signal(object, bool)  # with its name, and whether to use its encoder
    project_chosen = Signal(object)  # with a Path
    new_asked = Signal()
    open_asked = Signal()

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.new = Tile(
            "mdi6.plus-box-outline",
            self.tr("New project"),
            self.tr("Start from your own texts"),
            self.new_asked.emit,
        )
        self.open = Tile(
            "mdi6.folder-open-outline",
            self.tr("Open a project"),
            self.tr("Or drop its file on this window"),
            self.open_asked.emit,
        )
        self.demos = [
            Tile(icon_name, title, text, partial(self._choose_demo, name))
            for name, icon_name, title, text in (
                (
                    "vi",
                    "mdi6.home-city-outline",
                    self.tr("Vietnamese real-estate ads"),
                    self.tr("Property type, address, area, price and phone"),
                ),
                (
                    "zh",
                    "mdi6.ideogram-cjk",
                    self.tr("Chinese sentences"),
                    self.tr("People, places and organisations"),
                ),
                (
                    "links",
                    "mdi6.vector-polyline",
                    self.tr("Ads for two properties"),
                    self.tr("Nesting, relations and chains"),
                ),
            )
        ]
        self.recent = [
            Tile(
                "mdi6.file-document-outline",
                path.stem,
                str(path.parent),
                partial(self.project_chosen.emit, path),
            )
            for path in recent_projects()[:_MOST_RECENT]
        ]
        self.encoder = QCheckBox(self.tr("Use a pretrained encoder in the demo, to learn from fewer labels"))
        self.encoder.setChecked(settings().value("demo_encoder", "yes") == "yes")
        self.encoder.toggled.connect(lambda on: settings().setValue("demo_encoder", "yes" if on else "no"))
        downloads = self.tr("Vietnamese: {vi}\nChinese: {zh}").format(
            vi=what_it_takes(DEFAULTS[Language.VIETNAMESE].source),
            zh=what_it_takes(DEFAULTS[Language.CHINESE].source),
        )
        progress = JobProgress(self)
        runner.started.connect(progress.watch)

        sheet = QWidget()
        sheet.setMaximumWidth(_WIDTH)
        column = QVBoxLayout(sheet)
        column.setSpacing(10)
        column.addStretch(2)
        column.addLayout(self._masthead())
        for heading, tiles in (
            (self.tr("Start"), [self.new, self.open]),
            (self.tr("Try a demo"), self.demos),
            (self.tr("Recent projects"), self.recent),
        ):
            if tiles:
                column.addSpacing(14)
                column.addWidget(plain_label(heading, "muted"))
                column.addLayout(_in_pairs(tiles))
            if tiles is self.demos:
                column.addWidget(self.encoder)
                column.addWidget(plain_label(downloads, "muted", wrap=True))
        column.addWidget(progress)
        column.addStretch(3)
        QHBoxLayout(self).addWidget(sheet)

    def _choose_demo(self, name: str) -> None:
        self.demo_chosen.emit(name, self.encoder.isChecked())

    def _masthead(self) -> QHBoxLayout:
        lines = QVBoxLayout()
        lines.setSpacing(0)
        lines.addWidget(plain_label("Spanloom", "title"))
        lines.addWidget(
            plain_label(
                self.tr("Highlight what matters. It learns from every document you confirm."), "muted"
            )
        )
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addWidget(Glyph(application_icon(), 60))
        row.addLayout(lines, 1)
        return row


def _in_pairs(tiles: list[Tile]) -> QGridLayout:
    grid = QGridLayout()
    for number, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(number, 2))
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid
