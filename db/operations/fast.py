"""The fast model: a plain CRF taught by the project's best one, which needs no encoder."""

import time
from dataclasses import replace
from itertools import compress

from spanloom.core.encoders.encoder import THREADS, open_encoder
from spanloom.core.hyperparameters import ENCODER
from spanloom.core.learning.active.checkpoint import SAMPLE, still_needed
from spanloom.core.learning.distilling import distil
from spanloom.core.learning.evaluation.held_out import splits
from spanloom.core.learning.evaluation.scores import total
from spanloom.core.messages import Progress, part, silent
from spanloom.core.models import DEFAULT_MODEL
from spanloom.core.models.structured import flat
from spanloom.core.models.tagger import Tagger
from spanloom.core.models.trained import TrainedModel
from spanloom.core.text.repeats import repeating
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations.documents import tally
from spanloom.db.operations.learning import up_to_date_tagger
from spanloom.db.store.documents import done_documents
from spanloom.db.store.examples import read_examples
from spanloom.db.store.project import Project

_TIMED = 5_000  # characters
_PLAIN_SPEED, _TRAINING = 1e6, 4  # characters tagged in a second; training takes so many times as long


def tagger_for_job(project: Project, fast: bool, progress: Progress = silent) -> Tagger:
    """The project's suggester, up to date. With `fast`, a model with an encoder gives way to its pupil."""
    tagger = up_to_date_tagger(project, part(progress, 0, 0.3) if fast else progress)
    if not (fast and tagger.model and tagger.model.setup.encoder):
        return tagger
    done, texts = list(done_documents(project).values()), ProjectCorpus(project).texts(SAMPLE)
    done += still_needed(read_examples(project), done)
    return replace(tagger, model=distil(tagger.model, done, texts, part(progress, 0.3, 1)))


def compare_fast(project: Project, progress: Progress = silent) -> tuple[float, float]:
    """F1 with the encoder and of its pupil, on a fifth of the done documents that neither has seen."""
    corpus = ProjectCorpus(project)
    setup, texts = corpus.setup(), corpus.texts(SAMPLE)
    [(train, held)] = splits(list(done_documents(project).values()), None, setup.seed)
    train = [*train, *still_needed(read_examples(project), train)]
    texts = list(compress(texts, ~repeating(texts, [document.text for document in held])))
    teacher = TrainedModel.train(DEFAULT_MODEL, flat(setup), train, texts, part(progress, 0, 0.2))
    pupil = distil(teacher, train, texts, part(progress, 0.2, 1))
    blanks = [document.blank() for document in held]
    best, fast = (
        total(held, (one.suggestions for one in model.predict(blanks))).f1 for model in (teacher, pupil)
    )
    return best, fast


def estimate_seconds(project: Project, progress: Progress = silent) -> tuple[float, float]:
    """To tag the unfinished documents with the encoder, and to teach a fast model and tag them with that."""
    corpus, counts = ProjectCorpus(project), tally(project)
    setup, sample = corpus.setup(), corpus.texts(_TIMED)
    assert setup.encoder
    runtime, size = open_encoder(setup.encoder).runtime(), sum(map(len, sample))
    began = time.perf_counter()
    for text in sample:
        runtime.encode(text[:_TIMED])
    each = (time.perf_counter() - began) / max(sum(len(text[:_TIMED]) for text in sample), 1) / THREADS
    characters = (counts.total - counts.done) * size / max(len(sample), 1)
    taught = min(characters, ENCODER.distilled_characters)
    return characters * each, taught * each + (characters + _TRAINING * taught) / _PLAIN_SPEED
