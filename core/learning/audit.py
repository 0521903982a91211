"""Finding labels that are probably wrong, missing or superfluous.

Every span in question gets the chance that an annotator would mark it. That chance weighs two
witnesses: a model that never trained on the document or on a repeat of it, and how the same text
was labelled elsewhere. A logistic regression learns from the project itself how far to trust each.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from core.document import Document, GivenTokens
from core.features.batch import Batch
from core.learning.precedents import Concordance, Precedents
from core.messages import Progress, UserError, part
from core.models import DEFAULT_MODEL
from core.models.base import Prediction
from core.models.tagger import Tagger
from core.models.tagset import Candidates, Tagset
from core.setup import Setup, Task
from core.text.repeats import folds

def second_opinions(documents, setup, progress, k=5):
    texts = [document.text for document in documents]
    fold_of = folds(texts, k, setup.seed)
    found = {}
    for fold in range(k):
        held = np.flatnonzero(fold_of == fold).tolist()
        rest = [document for document, own in zip(documents, fold_of) if own != fold]
        tagger = Tagger.train(DEFAULT_MODEL, setup, rest, texts)
        found.update(zip(held, tagger.predict(documents[at].blank() for at in held)))
    return [found[at] for at in range(len(documents))]
