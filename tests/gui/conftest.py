"""Sessions and windows on real project files, and the checks that nothing is left running."""

import multiprocessing
import pickle
from collections import deque
from itertools import count

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from spanloom.gui.processes import encoding, runner, worker
from spanloom.gui.processes.child import Child
from spanloom.gui.processes.services import EncoderService, LearnerService
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.language import install_language
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import theme
from spanloom.gui.shell.user_settings import settings
from spanloom.gui.shell.window import MainWindow
from tests.db.projects import make_project


class LocalChild(QObject):
    """Stands in for `Child`, and serves on the next turn of the event loop: a process is slow to start."""

    received = Signal(object)
    ended = Signal()

    def __init__(self, service, parent):
        super().__init__(parent)
        self.service, self.pipe, self.alive = service, LocalPipe(), True

    def send(self, message):
        self.pipe.inward.append(pickle.dumps(message))
        QTimer.singleShot(0, self, self.serve)

    def serve(self):
        if self.alive and self.pipe.poll():
            carry_on = self.service.handle(self.pipe)
            while carry_on and self.service.idle(self.pipe):
                pass
            while self.alive and self.pipe.outward:
                self.received.emit(pickle.loads(self.pipe.outward.popleft()))
            if not carry_on:
                self.kill()

    def give_way(self):
        pass

    def kill(self):
        if self.alive:
            self.stop()
            self.ended.emit()

    def stop(self, grace_seconds=0):
        if self.alive and isinstance(self.service, LearnerService | EncoderService):
            self.service.close()
        self.alive = False


class LocalPipe:
    def __init__(self):
        self.inward, self.outward = deque(), deque()

    def send(self, message):
        self.outward.append(pickle.dumps(message))

    def recv(self):
        return pickle.loads(self.inward.popleft())

    def poll(self, timeout=0):
        return bool(self.inward)


@pytest.fixture(autouse=True)
def nothing_leaks(qapp, home):
    theme()
    settings().setValue("language", "en")
    install_language()
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    processes = [child for child in multiprocessing.active_children() if child.name == "spanloom"]
    widgets = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    for process in processes:
        process.kill()
    for widget in widgets:
        widget.hide()
    assert not processes, "a process was left running"
    assert not widgets, "a window was left open"


@pytest.fixture
def use_processes(monkeypatch):
    """Chooses between real child processes and local ones, which are the default."""

    def choose(real):
        for module in encoding, runner, worker:
            monkeypatch.setattr(module, "Child", Child if real else LocalChild)

    choose(False)
    return choose


@pytest.fixture
def new_project(tmp_path):
    numbers = count(1)
    return lambda *arguments, **options: make_project(
        tmp_path / f"project-{next(numbers)}.spanloom", *arguments, **options
    )


@pytest.fixture
def make_session(qtbot, new_project, use_processes):
    sessions = []

    def make(*arguments, processes=False, **options):
        use_processes(processes)
        sessions.append(Session(new_project(*arguments, **options), KeyMap(settings())))
        return sessions[-1]

    yield make
    for session in sessions:
        session.close()
        session.deleteLater()


@pytest.fixture
def window(qtbot, use_processes):
    """The window on its welcome page."""
    window = MainWindow()
    window.resize(1280, 720)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.close_project()
    window.close()
    window.deleteLater()


@pytest.fixture
def make_window(window, new_project, use_processes):
    def make(*arguments, processes=False, **options):
        use_processes(processes)
        with new_project(*arguments, **options) as project:
            path = project.path
        window.open_project(path)
        return window

    return make
