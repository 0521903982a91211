"""A project's encoder: choosing one, and getting it onto this machine."""

from spanloom.core.encoders.catalogue import NONE, installed, short_name
from spanloom.core.encoders.fetching import fetch
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.core.models import DEFAULT_MODEL
from spanloom.core.setup import Setup
from spanloom.db.operations.settings import chosen_model, recall
from spanloom.db.store import settings
from spanloom.db.store.project import Project


def chosen_encoder(project: Project) -> str | None:
    source: str | None = recall(project, "encoder")
    return source


def missing_encoder(project: Project) -> str | None:
    """The chosen one, if it is not on this machine. Nothing gets it unasked."""
    source = chosen_encoder(project)
    return None if installed(source) else source


def uses_encoder(project: Project) -> bool:
    return chosen_model(project) == DEFAULT_MODEL and bool(installed(chosen_encoder(project)))


def choose_encoder(project: Project, source: str | None) -> None:
    with project.edit(None) as db:
        settings.put(db, "encoder", source)


def download_encoder(project: Project, progress: Progress = silent) -> None:
    """Get the chosen one. The setting then names its revision, and every process takes it up."""
    if source := chosen_encoder(project):
        encoder = fetch(source, progress)
        if chosen_encoder(project) == source:
            choose_encoder(project, encoder.source)


def missing_notice(project: Project) -> list[Message]:
    if source := missing_encoder(project):
        return [
            Message(
                "The encoder {name} is not on this machine, so the plain CRF is used. "
                "`spanloom fetch-encoder {source}` gets it.",
                name=short_name(source),
                source=source,
            )
        ]
    return []


def refuse_unusable_encoder(choice: str, model: str, setup: Setup) -> None:
    if choice != NONE and (model != DEFAULT_MODEL or setup.template):
        raise UserError(
            "Only crf with its built-in features takes an encoder. Add --model crf or --no-template."
        )
