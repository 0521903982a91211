"""Starting the program's window."""

import gc
import logging
import signal
import sys
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from spanloom.core.home import home, writable_home
from spanloom.core.messages import UserError
from spanloom.gui.shell.language import install_language
from spanloom.gui.shell.theme import application_icon, theme
from spanloom.gui.shell.window import MainWindow

_LOG_BYTES = 1 << 20


def launch(project: Path | None) -> int:
    """Show the window, on a project or on the welcome page, until it is closed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow it, and every edit is saved
    application = QApplication(sys.argv[:1])
    window = open_window(project)
    catch_errors(window)
    window.closed.connect(application.quit, Qt.ConnectionType.QueuedConnection)
    return application.exec()


def open_window(project: Path | None) -> MainWindow:
    QApplication.setApplicationName("Spanloom")
    QApplication.setWindowIcon(application_icon())
    theme()
    install_language()
    window = MainWindow(project)
    window.show()
    try:
        writable_home()
    except UserError as error:  # projects can still be worked on
        window.report(error)
    gc.freeze()  # a full collection would otherwise walk every loaded module, and stall an edit
    return window


def catch_errors(window: MainWindow) -> None:
    """Show what no code caught. A bug also goes to the log."""
    log = home() / "spanloom.log"
    handler = RotatingFileHandler(log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def show(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, UserError):
            window.report(error)
            return
        details = "".join(traceback.format_exception(error))
        handler.handle(logging.makeLogRecord({"msg": details}))
        handler.close()  # so that a second window can rotate the file
        window.report_bug(details, log)

    sys.excepthook = show
