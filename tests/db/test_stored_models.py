"""A model is written a slice at a time, and is there whole or not at all."""

import multiprocessing
import os

import pytest
from sqlalchemy import func, select

from spanloom.db.operations.labels import add_label
from spanloom.db.store.project import Project
from spanloom.db.store.stored_models import (
    KEPT,
    current_model,
    list_models,
    model_data,
    staged_model,
    store_model,
)
from spanloom.db.store.tables import model_slices
from tests.db.in_processes import die_while_storing
from tests.db.projects import make_project

SIZE = 4_500_000


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "p.spanloom") as project:
        yield project


def store(project):
    with staged_model(project, data := os.urandom(SIZE)) as staged:
        store_model(project, staged, b"", "crf", 1, project.revision, {})
    return data


def current(project):
    return model_data(project, current_model(project).id)[0]


def models_on_disk(project):
    return project.connection.scalar(select(func.count(model_slices.c.model_id.distinct())))


def test_the_last_few_are_kept_whole_and_nothing_is_left_of_the_others(project):
    stored = [store(project) for _ in range(KEPT + 2)]
    assert [model_data(project, one.id)[0] for one in list_models(project)] == stored[:1:-1]
    assert current_model(project).size == SIZE
    assert models_on_disk(project) == KEPT


def test_others_edit_and_store_while_a_model_is_being_stored(project):
    before, data = store(project), os.urandom(SIZE)
    with staged_model(project, data) as staged, Project.open(project.path) as other:
        add_label(other, "DC")
        assert current(other) == before
        for _ in range(KEPT):
            store(other)
        store_model(project, staged, b"", "crf", 1, project.revision, {})
        assert current(other) == data


def test_a_model_that_is_not_wanted_after_all_leaves_nothing(project):
    with staged_model(project, bytes(SIZE)):
        pass
    assert (list_models(project), models_on_disk(project)) == ([], 0)


def test_a_kill_leaves_the_last_model_and_the_next_store_clears_up(project):
    before = store(project)
    process = multiprocessing.get_context("spawn").Process(
        target=die_while_storing, args=[project.path, SIZE]
    )
    process.start()
    process.join()
    assert (current(project), models_on_disk(project)) == (before, 2)
    store(project)
    assert len(list_models(project)) == models_on_disk(project) == 2
