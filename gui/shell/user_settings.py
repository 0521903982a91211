"""What a user chose for the program as a whole. A project's own settings are in its file."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from spanloom.core.home import home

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


def projects_folder() -> Path:
    """Where the user keeps projects: beside the latest of their own, or with their documents."""
    own = [path.parent for path in recent_projects() if not path.is_relative_to(home().resolve())]
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return next(folder for folder in (*own, documents, Path.home(), Path.cwd()) if folder.is_dir())
