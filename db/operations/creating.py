"""Making a project with its first labels and rules."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from spanloom.core.extraction.presets import load_preset
from spanloom.core.files import replacing
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Task
from spanloom.db.operations.encoders import choose_encoder
from spanloom.db.operations.labels import add_label, list_labels
from spanloom.db.operations.settings import set_rules
from spanloom.db.operations.structuring import add_relation, set_chains, set_nested
from spanloom.db.store.examples import use_examples
from spanloom.db.store.project import Project, refuse_existing


def create_project(
    path: Path,
    language: Language,
    task: Task = Task.SPANS,
    preset: str | None = None,
    labels: Iterable[str] = (),
    encoder: str | None = None,
    nested: bool = False,
    relations: Iterable[str] = (),
    chains: bool = False,
) -> None:
    """The file appears only once it is complete."""
    refuse_existing(path)
    with replacing(path) as aside, Project.create(aside, language, task) as project:
        if encoder:
            choose_encoder(project, encoder)
        if preset:
            _apply_preset(project, preset)
        taken = {label.name for label in list_labels(project)}
        for name in dict.fromkeys(labels):
            if name not in taken:
                add_label(project, name)
        if nested:
            set_nested(project, True)
        for name in dict.fromkeys(relations):
            add_relation(project, name)
        if chains:
            set_chains(project, True)


def _apply_preset(project: Project, name: str) -> None:
    preset = load_preset(name)
    if not preset.suits(project.language, project.task):
        raise UserError(
            "The preset {name} needs the language {language} and the task {task}.",
            name=name,
            language=(preset.language or project.language).value,
            task=preset.task.value,
        )
    for label in preset.labels:
        add_label(project, **asdict(label))
    set_rules(project, preset.rules)
    if preset.examples:
        use_examples(project, name)
