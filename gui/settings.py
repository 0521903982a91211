"""What a user chose for the program as a whole. A project's own settings are in its file."""

from pathlib import Path

from PySide6.QtCore import QSettings

from core.home import home

_RECENT = 8


def settings() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


def recent_projects() -> list[Path]:
    """The projects last opened that are still there, the latest first."""
    names = str(settings().value("recent", "")).split("\n")
    return [Path(name) for name in names if Path(name).is_file()]


def remember_project(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_projects()])
    settings().setValue("recent", "\n".join(map(str, list(paths)[:_RECENT])))
