"""Killing the program in the middle of an operation, and looking for anything lost or half done."""

import ctypes
import multiprocessing
import random
import shutil
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from unittest.mock import patch

from benchmarks.kill_checks import Verdict, judge, rehearse
from benchmarks.kill_jobs import JOBS, NEXT_VERSION, next_migrations
from benchmarks.support import scratch
from spanloom.db.store import checkpoints
from spanloom.db.store.write_lock import Turn

__all__ = ["JOBS", "NEXT_VERSION", "measure", "next_migrations", "trial"]

KILLS = 1000

_ATTEMPTS = 50
_OVERSHOOT = 1.1  # of a run's length, so that the last commit of a slower run is within reach
_WRITE_SECONDS = 0.003  # the mean delay of a kill that is aimed at a write


class Marks(ctypes.Structure):
    """What a process leaves in shared memory, where it outlasts the kill."""

    _fields_ = (
        ("started", ctypes.c_int),  # operations
        ("finished", ctypes.c_int),
        ("writes", ctypes.c_int),  # transactions begun inside operations
        ("seconds", ctypes.c_double),  # from the first start to the last finish
    )


@dataclass(frozen=True, slots=True)
class Aim:
    delay: float | None = None  # None lets the process finish
    write: int = 0  # the delay counts from this write's taking the lock; if 0, from the first operation
    checkpoints: bool = False  # after every commit, since a project this small would otherwise see none


class Target:
    """A job that is ready to be killed many times, each on a fresh copy of its project."""

    def __init__(self, name: str, folder: Path, fork: bool = False) -> None:
        """A fork spares each run the imports, but is safe only in a process that has no threads."""
        self.name, self._job, self._fork = name, JOBS[name], fork
        self._template, self._path = folder / "template", folder / "copy" / "killed.spanloom"
        self._template.mkdir(parents=True)
        self._job.prepare(self._template / self._path.name)
        self._states = rehearse(self._job, self._fresh_copy())
        self._whole_run = self._run(Aim())
        self.misses = 0

    def kill(self, seed: int) -> Verdict:
        """A kill that falls outside every operation is a miss, and is made again."""
        chance = random.Random(seed)
        for _ in range(_ATTEMPTS):
            marks = self._run(self._aim(chance))
            if marks.started > marks.finished:
                return judge(self._job, self._path, self._states, marks.finished)
            self.misses += 1
        raise RuntimeError(f"No kill landed inside {self.name}.")

    def _aim(self, chance: random.Random) -> Aim:
        """Half of the kills fall anywhere. The others follow a write, which is a sliver of some jobs."""
        eager = chance.random() < 0.5
        if chance.random() < 0.5:
            return Aim(chance.uniform(0, _OVERSHOOT * self._whole_run.seconds), 0, eager)
        return Aim(chance.expovariate(1 / _WRITE_SECONDS), chance.randint(1, self._whole_run.writes), eager)

    def _fresh_copy(self) -> Path:
        if self._path.parent.exists():
            shutil.rmtree(self._path.parent)
        shutil.copytree(self._template, self._path.parent)
        return self._path

    def _run(self, aim: Aim) -> Marks:
        context = multiprocessing.get_context("fork") if self._fork else multiprocessing.get_context("spawn")
        marks: Marks = context.RawValue(Marks)
        line, far_end = context.Pipe()
        process = context.Process(target=_work, args=(self.name, self._fresh_copy(), aim, far_end, marks))
        process.start()
        far_end.close()
        with line, suppress(EOFError):  # the number of a job's writes may vary, so the cue may never come
            line.recv()
        if aim.delay is not None:
            time.sleep(aim.delay)
            process.kill()
        process.join()
        if process.exitcode == 1:
            raise RuntimeError(f"The job {self.name} failed by itself.")
        return marks


def _work(name: str, path: Path, aim: Aim, line: Connection, marks: Marks) -> None:
    note_locked = Turn.note_locked

    def count_write(turn: Turn) -> None:
        note_locked(turn)
        if marks.started > marks.finished:
            marks.writes += 1
            if marks.writes == aim.write:
                line.send("now")

    if aim.checkpoints:
        checkpoints.WAL_LIMIT = 0
    with patch.object(Turn, "note_locked", count_write):
        for operation in JOBS[name].operations(path):
            if not marks.started:
                began = time.perf_counter()
                if not aim.write:
                    line.send("now")
            marks.started += 1
            operation()
            marks.finished += 1
            marks.seconds = time.perf_counter() - began


def trial(job: str, folder: Path, seed: int) -> list[str]:
    """What is wrong with a project after one kill."""
    return Target(job, folder).kill(seed).faults


def measure(kills: int = KILLS) -> dict[str, object]:
    faults, jobs = Counter[str](), {}
    for number, name in enumerate(JOBS):
        with scratch() as folder:
            target = Target(name, folder, fork=sys.platform == "linux")
            verdicts = [target.kill(seed) for seed in range(len(range(number, kills, len(JOBS))))]
        faults.update(f"{name}: {fault}" for verdict in verdicts for fault in verdict.faults)
        jobs[name] = {
            "kills": len(verdicts),
            "after the commit": sum(verdict.committed for verdict in verdicts),
            "misses, not counted": target.misses,
        }
    return {"kills": kills, "jobs": jobs, "faults": dict(faults)}
