"""Commands that train and measure models."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from spanloom.commands import console
from spanloom.commands.shared import (
    AsJson,
    EncoderChoice,
    ProjectFile,
    Seed,
    Xpos,
    fetched,
    fetched_or_put_off,
    job,
    one_of,
)
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import Report
from spanloom.core.learning.active.corpus import Order
from spanloom.core.models import DEFAULT_MODEL, MODELS
from spanloom.core.setup import Language, Setup, Task


def train(
    project: ProjectFile,
    model: Annotated[str | None, Option(help=f"The last one, or {DEFAULT_MODEL}. {one_of(MODELS)}")] = None,
    template: Annotated[
        Path | None, Option(metavar="FILE", help="A CRF++ template, kept in place of the built-in features.")
    ] = None,
    cost: Annotated[float | None, Option("--cost", "-c", help="As in crf_learn.  [default: 1]")] = None,
    freq: Annotated[int | None, Option("--freq", "-f", min=1, help="As in crf_learn.  [default: 1]")] = None,
    no_template: Annotated[bool, Option("--no-template", help="Return to the built-in features.")] = False,
    baum_welch: Annotated[bool | None, Option(help="Let hmm-bigram learn from unlabelled text.")] = None,
    encoder: EncoderChoice = None,
    pin: Annotated[bool, Option("--pin", help="Stay with this model until the next `train`.")] = False,
) -> None:
    """Train a model on the done documents, and keep it in the project."""
    from spanloom.core.encoders.catalogue import installed
    from spanloom.db.operations.encoders import choose_encoder, missing_notice, refuse_unusable_encoder
    from spanloom.db.operations.settings import chosen_model
    from spanloom.db.operations.training import retrain, with_options
    from spanloom.db.store.setup import read_setup

    with job(project, "Training") as (opened, progress):
        setup = replace(read_setup(opened), template=None) if no_template else read_setup(opened)
        setup = with_options(setup, template, cost, freq, baum_welch)
        if encoder:
            refuse_unusable_encoder(encoder, model or chosen_model(opened), setup)
            source = fetched_or_put_off(encoder, opened.language)
            setup = replace(setup, encoder=installed(source))
        count = retrain(opened, progress, model, setup, pin)
        if encoder:
            choose_encoder(opened, source)
        else:
            console.remark(missing_notice(opened))
        print(f"Trained {chosen_model(opened)}. Documents: {count:,}.")


def evaluate(
    project: ProjectFile,
    model: Annotated[list[str] | None, Option(help=f"May be repeated. {one_of(MODELS)}")] = None,
    test: Annotated[
        Path | None, Option(metavar="FILE", help="Train on the project and score on this.")
    ] = None,
    folds: Annotated[
        int | None, Option(min=2, metavar="K", help="Cross-validate. [default: hold out 20%]")
    ] = None,
    encoder: EncoderChoice = None,
    xpos: Xpos = False,
    as_json: AsJson = False,
) -> None:
    """Score models on documents that they have not seen."""
    from spanloom.core.learning.evaluation.results import tables
    from spanloom.db.operations import evaluating
    from spanloom.db.store.setup import read_setup

    with job(project, "Evaluating", backed_up=False) as (opened, progress):
        setup = replace(read_setup(opened), encoder=fetched(encoder, opened.language)) if encoder else None
        results = evaluating.evaluate(
            opened, model or (), test, folds, ReadOptions(xpos=xpos), setup, progress
        )
    console.show([one.to_json(opened.task) for one in results], tables(results, opened.task), as_json)
    console.remark(results[0].notes)


def simulate(
    train: Annotated[Path, Argument(metavar="TRAIN", help="The labelled documents to replay.")],
    test: Annotated[Path, Argument(metavar="TEST", help="The labelled documents to score on.")],
    language: Annotated[Language, Option()],
    task: Task = Task.SPANS,
    characters: Annotated[
        list[int] | None, Option(min=1, metavar="N", help="A budget to score at. May be repeated.")
    ] = None,
    documents: Annotated[int | None, Option(min=1, metavar="N", help="Stop after this many.")] = None,
    order: Order = Order.ACTIVE,
    model: Annotated[str, Option(help=one_of(MODELS))] = DEFAULT_MODEL,
    encoder: EncoderChoice = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Replay a labelled corpus as if an annotator confirmed each document offered."""
    from spanloom.core.learning.active import simulation
    from spanloom.db.operations.evaluating import read_gold

    report = Report()
    flat = ReadOptions(task, language=language).within(Setup(language, task))
    pool, gold = (read_gold(path, flat, report) for path in (train, test))
    console.remark(report.messages())
    labels = tuple(sorted({span.label for one in pool for span in one.spans}))
    setup = Setup(language, task, labels, seed=seed, encoder=fetched(encoder or "none", language))
    with console.progress("Simulating") as progress:
        result = simulation.simulate(pool, gold, setup, characters or (), documents, order, model, progress)
    console.show(asdict(result), result.tables(), as_json)


def new_words(project: ProjectFile, as_json: AsJson = False) -> None:
    """List the words that a segmenter finds and has never been taught."""
    from spanloom.db.operations import evaluating

    with job(project, "Segmenting", backed_up=False) as (opened, progress):
        found = evaluating.new_words(opened, progress)
    console.show(
        [dict(zip(("word", "count", "confidence"), row, strict=True)) for row in found.rows], [found], as_json
    )
