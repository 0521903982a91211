"""A chain that was trained with a template, as the text model that `crf_learn -C` and `crf_test` run."""

from collections.abc import Iterator

import numpy as np

from spanloom.core.features.batch import hash_strings
from spanloom.core.features.templated import Templated
from spanloom.core.messages import UserError
from spanloom.core.models.crf.linear_chain import LinearChain
from spanloom.core.models.decoding.trellis import BAN, CLOSES, OPENS
from spanloom.core.text.schemes import SCHEMES

# CRF++ has no weights for a sequence's first and last tag, so two added lines notice its edges.
_EDGES = {"Ufirst:%x[-1,0]": ("Ufirst:_B-1", OPENS), "Ulast:%x[1,0]": ("Ulast:_B+1", CLOSES)}


def crfpp_model(chain: object) -> Iterator[str]:
    if not isinstance(chain, LinearChain) or not isinstance(chain.features, Templated):
        raise UserError("CRF++ can only run a model that was trained with a template. Train with one first.")
    return _lines(chain, chain.features)


def _lines(chain: LinearChain, features: Templated) -> Iterator[str]:
    size, template = len(chain.tagset), features.template
    if any(character.isspace() for unigram in template.unigrams for character in unigram.line):
        raise UserError("CRF++'s text model cannot hold a space in a template line. Remove it and retrain.")
    rows = chain.index.find(hash_strings(features.names))
    names = [name for name, row in zip(features.names, rows.tolist(), strict=True) if row]
    names += [name for name, _ in _EDGES.values()]
    factors = chain.lattice().factors[:, :size]
    scores = np.where(factors > 0, np.log(factors.clip(1e-30)), BAN)
    weights = np.r_[chain.weights[rows[rows > 0], :size], scores[[OPENS, CLOSES]], scores[:size]]

    yield from ("version: 100", "cost-factor: 1", f"maxid: {weights.size}", f"xsize: {template.columns}", "")
    yield from ("_".join(name.split()) for name in chain.tagset.spelled(SCHEMES[chain.scheme]))
    yield from ("", *(unigram.line for unigram in template.unigrams), *_EDGES, "B", "")
    yield from (f"{size * row} {name}" for row, name in enumerate([*names, "B"]))
    yield ""
    for row in weights:
        yield from ("%.9g" % weight if weight else "0" for weight in row.tolist())  # noqa: UP031
