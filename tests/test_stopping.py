"""A command that is stopped ends quietly and leaves nothing."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import spanloom
from tests.samples import EXAMPLES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")

# The command signals itself once its writer has taken a document, so no timing is involved.
STOPPED = """
import signal, sys, time
from spanloom import main
from spanloom.core.formats import jsonl

number, swallowed = int(sys.argv.pop(1)), sys.argv.pop(1) == "True"
signal.signal(signal.SIGINT, signal.default_int_handler)

class Finalised:
    def __del__(self):
        signal.raise_signal(number)

def write(documents, path, *rest):
    path.write_text(next(iter(documents)).text, "utf-8")
    Finalised() if swallowed else signal.raise_signal(number)
    for _ in range(1000):
        time.sleep(0.01)

jsonl.write = write
main.run()
"""
TAG, EXPORT = ("tag", "p.spanloom", EXAMPLES / "test.jsonl"), ("export", "p.spanloom")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spanloom("new", "p.spanloom", "--language", "vi", "--preset", "real-estate")
    spanloom("import", "p.spanloom", EXAMPLES / "labelled.jsonl")
    Path("out.jsonl").write_text("earlier")


def stop(command, number, swallowed=False):
    arguments = [sys.executable, "-c", STOPPED, int(number), swallowed, *command, "-o", "out.jsonl"]
    return subprocess.run(list(map(str, arguments)), capture_output=True)


@pytest.mark.parametrize(
    ("command", "number", "swallowed"),
    [(TAG, signal.SIGINT, False), (EXPORT, signal.SIGTERM, False), (EXPORT, signal.SIGINT, True)],
)
def test_a_stopped_command_says_and_leaves_nothing(command, number, swallowed):
    done = stop(command, number, swallowed)
    assert (done.returncode, done.stderr.strip()) == (128 + number, b"")
    assert sorted(map(str, Path().iterdir())) == ["out.jsonl", "p.spanloom"]
    assert Path("out.jsonl").read_text() == "earlier"


def test_what_a_killed_command_left_goes_with_the_next_write():
    stop(EXPORT, signal.SIGKILL)
    assert list(Path().glob(".spanloom-*"))
    spanloom(*EXPORT, "-o", "out.jsonl")
    assert not list(Path().glob(".spanloom-*"))
