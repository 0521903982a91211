"""Teaching a plain CRF what a model with an encoder knows, through its labels on unlabelled text."""

from collections.abc import Sequence
from dataclasses import replace

from spanloom.core.document import Document, State
from spanloom.core.hyperparameters import ENCODER
from spanloom.core.messages import Progress, part, silent
from spanloom.core.models import DEFAULT_MODEL
from spanloom.core.models.trained import TrainedModel
from spanloom.core.text.pieces import portions


def distil(
    teacher: TrainedModel, done: Sequence[Document], texts: Sequence[str], progress: Progress = silent
) -> TrainedModel:
    """`texts` is a sample of the corpus. The pupil learns the done documents too."""
    labelled = {document.text for document in done}
    unlabelled = (Document(text) for text in texts if text not in labelled)
    pool = next(portions(unlabelled, ENCODER.distilled_characters), [])
    teacher.encode_ahead(pool, part(progress, 0, 0.7))
    taught = [
        Document(document.text, tuple(one.span for one in prediction.suggestions), State.DONE)
        for document, prediction in zip(pool, teacher.predict(pool), strict=True)
    ]
    setup = replace(teacher.setup, encoder=None)
    pupil = TrainedModel.start(DEFAULT_MODEL, setup, [*taught, *done], texts, part(progress, 0.75, 1))
    return replace(pupil, trained_on=teacher.trained_on)
