"""What tests run in other processes, which cannot import a test module by pytest's name for it."""

import os

from spanloom.db.operations.handing_out import hand_out
from spanloom.db.store.project import Project
from spanloom.db.store.stored_models import staged_model


def hand_out_with_another(path, both_ready):
    with Project.open(path) as project:
        both_ready.wait()
        hand_out(project, path.parent / "out", ["An"], 4, 0)


def die_while_storing(path, size):
    with Project.open(path) as project, staged_model(project, bytes(size)):
        os._exit(1)


def doubled_here(number):
    return 2 * number, os.getpid()


def only_in(pid, gravestone, number):
    if os.getpid() != pid:
        gravestone.touch()
        os._exit(1)
    return number
