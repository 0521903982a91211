"""Measuring models on a project, and looking at what they have learned."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.learning.active.checkpoint import SAMPLE, still_needed
from spanloom.core.learning.evaluation import held_out
from spanloom.core.learning.evaluation.held_out import Split
from spanloom.core.learning.evaluation.results import Evaluation, LearningCurve
from spanloom.core.messages import Message, Progress, UserError, part, silent
from spanloom.core.models import model_kind
from spanloom.core.models.base import Findings
from spanloom.core.setup import Setup, Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.repeats import repeating
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations.encoders import missing_notice
from spanloom.db.operations.learning import current_tagger, require_suggester, up_to_date_tagger
from spanloom.db.operations.settings import chosen_model
from spanloom.db.store.documents import done_documents
from spanloom.db.store.examples import read_examples
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup

_SEARCHED = 2_000_000  # characters in which new words are looked for


def evaluate(
    project: Project,
    models: Sequence[str] = (),
    test: Path | None = None,
    folds: int | None = None,
    options: ReadOptions | None = None,
    setup: Setup | None = None,
    progress: Progress = silent,
) -> list[Evaluation]:
    """On a test file, over folds or, with neither, on a fifth of the done documents."""
    names = list(dict.fromkeys(models)) or [chosen_model(project)]
    for name in names:
        model_kind(name, project.task)
    own, parts, texts, notes = _material(project, test, folds, options)
    notes += [] if setup else missing_notice(project)
    results = [
        held_out.evaluate(
            name, setup or own, parts, texts, part(progress, number / len(names), (number + 1) / len(names))
        )
        for number, name in enumerate(names)
    ]
    return [replace(result, notes=notes) for result in results]


def learning_curve(
    project: Project, model: str, test: Path | None = None, progress: Progress = silent
) -> LearningCurve:
    setup, [(train, held)], texts, _ = _material(project, test, None, None)
    split = [one for one in train if one.uuid], held  # the project's own, and none of a preset's examples
    return held_out.learning_curve(model, setup, split, texts, progress)


def describe_model(project: Project, progress: Progress = silent) -> list[Findings]:
    """What the model that tags now has learned and, for a segmenter, the new words that it finds."""
    return require_suggester(current_tagger(project)).describe() + (
        [new_words(project, progress)] if project.task is Task.SEGMENT else []
    )


def new_words(project: Project, progress: Progress = silent) -> Findings:
    """The words that the model finds in unlabelled text and that no done document or word list holds."""
    if project.task is not Task.SEGMENT:
        raise UserError("Only a segmentation project has new words.")
    tagger, done = require_suggester(up_to_date_tagger(project)), done_documents(project).values()
    known = {one.text[span.start : span.end] for one in done for span in one.spans}
    known.update(word for rule in read_setup(project).rules for word in rule.body.splitlines())
    finished = {document.text for document in done}
    batches = list(
        portions(Document(text) for text in ProjectCorpus(project).texts(_SEARCHED) if text not in finished)
    )
    counts, surest = Counter[str](), dict[str, float]()
    for number, batch in enumerate(batches):
        progress(number / len(batches))
        for document, prediction in zip(batch, tagger.predict(batch), strict=True):
            for one in prediction.suggestions:
                if (
                    (word := document.text[one.start : one.end]) not in known
                    and len(word) > 1
                    and word.isalpha()
                ):
                    counts[word] += 1
                    surest[word] = max(surest.get(word, 0), one.confidence or 0)
    rows = sorted(
        ((word, count, round(surest[word], 2)) for word, count in counts.items()),
        key=lambda row: (-row[1], -row[2]),
    )
    return Findings(
        Message("New words"), (Message("Word"), Message("Times"), Message("Confidence")), tuple(rows)
    )


def read_gold(path: Path, options: ReadOptions, report: Report) -> list[Document]:
    """The done rows. One with an empty list of spans is done, unless it says otherwise."""
    rows = list(read([path], replace(options, empty=State.DONE), report))
    documents = [one for one in rows if one.state is State.DONE]
    if left_out := len(rows) - len(documents):
        report.add(Message("Rows left out, since they are not done"), count=left_out)
    if not any(document.spans for document in documents):
        raise UserError(
            "{path} holds no done rows with labels to score against. Choose a labelled file.", path=path
        )
    return documents


def _material(
    project: Project, test: Path | None, folds: int | None, options: ReadOptions | None
) -> tuple[Setup, list[Split], list[str], list[Message]]:
    if test and folds:
        raise UserError("Give either --test or --folds, not both.")
    with project.reading():
        setup, done = read_setup(project), list(done_documents(project).values())
        texts = ProjectCorpus(project).texts(SAMPLE)
    examples = read_examples(project)
    if not test:
        parts = held_out.splits(done, folds, setup.seed)
        return setup, [([*train, *still_needed(examples, train)], held) for train, held in parts], texts, []
    report = Report()
    options = replace(options or ReadOptions(), task=project.task, language=project.language)
    gold = read_gold(
        test,
        options.within(setup),
        report,
    )
    # A file has answered each question that any of its rows shows an example of.
    answered = frozenset[str]().union(*(one.structure.answered for one in gold))
    gold = [replace(one, structure=replace(one.structure, answered=answered)) for one in gold]
    repeats = repeating([one.text for one in done], [one.text for one in gold])
    if repeats.all() and done:
        raise UserError("Every done document repeats one in {path}. Score on other text.", path=test)
    if repeats.any():
        report.add(
            Message("Documents left out of training, since they repeat the test text"),
            count=int(repeats.sum()),
        )
    train = list(compress(done, ~repeats))
    return setup, [([*train, *still_needed(examples, train)], gold)], texts, report.messages()
