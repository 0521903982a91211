"""Sharing work with a second process. Parsers are plain Python, so a thread would gain nothing."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection
from typing import TypeVar

from spanloom.core.interpreter import tune

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_ALONE = 2  # tasks; a short job is over before a process has started


def shared_map(function: Callable[[_Task], _Result], tasks: Iterable[_Task]) -> Iterator[_Result]:
    """As `map`. The other process takes a task whenever it is free, and this one takes the rest."""
    tasks = iter(tasks)
    yield from map(function, islice(tasks, _ALONE))
    if not (first := list(islice(tasks, 1))):
        return
    with _helper(function) as line:
        given: list[_Task] = []  # the task that the helper has, if it has one
        later: list[_Result] = []  # of the tasks after that

        def collect() -> list[_Result]:
            """What the helper failed at is done here, where a fault can be seen."""
            with suppress(EOFError, OSError):
                return [*line.recv(), *later]
            return [*map(function, given), *later]

        for task in chain(first, tasks):
            if line.poll():
                results = collect()
                given, later = [task], []
                with suppress(OSError):
                    line.send(task)
                yield from results
            elif given:
                later.append(function(task))
            else:  # it is still starting
                yield function(task)
        if given:
            yield from collect()


@contextmanager
def _helper(function: Callable[[_Task], _Result]) -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")
    line, far_end = context.Pipe()
    process = context.Process(target=_serve, args=(function, far_end), daemon=True)
    process.start()
    far_end.close()
    try:
        yield line
    finally:
        process.kill()
        process.join()
        line.close()


def _serve(function: Callable[[_Task], _Result], line: Connection) -> None:
    """It ends with the pipe, and so with the process that started it."""
    tune()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(Exception):
        line.send([])
        while True:
            line.send([function(line.recv())])
