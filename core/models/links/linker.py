"""Suggests relations and coreference between given spans, and learns them from confirmed documents."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from spanloom.core.document import Document
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.hyperparameters import LINKS
from spanloom.core.messages import Progress, part, silent
from spanloom.core.models.base import Saved
from spanloom.core.models.links import chains, relations
from spanloom.core.models.links.confidence import LinkCalibration
from spanloom.core.models.links.features import features_of
from spanloom.core.models.links.network import COREFERENT, RELATED, Activations, Inputs, Network
from spanloom.core.models.links.pairs import candidate_pairs
from spanloom.core.models.links.vectors import SpanVectors, encoded_parts, similarities
from spanloom.core.models.recutting import without_joiners
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, INNER, Link, places_of
from spanloom.core.text.tokens import tokenize


@dataclass(frozen=True, slots=True, eq=False)
class _Example:
    inputs: Inputs
    fits: relations.Kinds
    answered: relations.Kinds
    gold: relations.Kinds
    coreferent: chains.Flags | None  # None where nobody looked for chains


class Linker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._vectors = SpanVectors(open_encoder(setup.encoder)) if setup.encoder else None
        self._network = Network(self._vectors.encoder.width if self._vectors else 0, setup.seed)
        self._names: list[str] = []  # of the relations that it has met an example of
        self._knows_chains = False
        self._steps = 0
        self._of_relations, self._of_chains = (
            LinkCalibration(relations.EVIDENCE),
            LinkCalibration(chains.EVIDENCE),
        )

    @classmethod
    def train(cls, setup: Setup, documents: Sequence[Document], progress: Progress = silent) -> Self:
        """Some documents are held back until the rest are learned, to test the confidences on."""
        linker, random = cls(setup), np.random.default_rng(setup.seed)
        chosen = linker._chosen(documents)
        if linker._vectors:
            texts = (without_joiners(document.text, setup) for document in chosen)
            parts = [one for text in texts for one in encoded_parts(text)]
            linker._vectors.encoder.encode_ahead(parts, part(progress, 0, 0.7))
            progress = part(progress, 0.7, 1)
        for document in chosen:
            linker._meet(document)
        shuffled = [chosen[at] for at in random.permutation(len(chosen))]
        examples = [linker._example(document) for document in shuffled]
        count, pairs = len(examples), sum(len(example.gold) for example in examples)
        held = math.ceil(count * LINKS.held_share) if count > 1 else 0
        passes = int(np.clip(LINKS.effort / math.sqrt(pairs + 1), LINKS.min_passes, LINKS.max_passes))
        early = [at for _ in range(passes - 1) for at in random.permutation(count - held)]
        late = [*random.permutation([*range(count - held, count)] * (passes - 2)), *random.permutation(count)]
        for done, at in enumerate(early + late):
            progress(done / (len(early) + len(late)))
            if done == len(early):
                for example in examples[count - held :]:
                    linker._test(example)
            linker._step(examples[at])
        return linker

    def learn(self, document: Document) -> None:
        if self._teaches(document):
            self._meet(document)
            example = self._example(document)
            self._test(example)
            for _ in range(np.clip(LINKS.live_pairs // len(example.gold), 1, LINKS.live_passes)):
                self._step(example)

    def suggest(self, document: Document, spans: Sequence[Span]) -> tuple[Link, ...]:
        names = [name for name in self._names if document.is_asked(name)]
        wants_chains = self._knows_chains and self._setup.chains and document.is_asked(CHAIN)
        ordered = sorted(set(spans))
        if len(ordered) < 2 or not (names or wants_chains):
            return ()
        state = self._network.forward(self._inputs(document, ordered, learning=False))
        found = self._relations(document, state, names) if names else []
        return tuple(sorted(found + self._chains(document, state) if wants_chains else found))

    def save(self) -> Saved:
        saved: dict[str, Any] = {
            "names": list(self._names),
            "chains": self._knows_chains,
            "steps": self._steps,
        }
        saved |= self._of_relations.save("relation_trials") | self._of_chains.save("chain_trials")
        return saved | self._network.save() | (self._vectors.save() if self._vectors else {})

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        linker = cls(setup)
        linker._names, linker._knows_chains = list(saved["names"]), saved["chains"]
        linker._steps = saved["steps"]
        linker._network.restore(saved)
        linker._of_relations.restore("relation_trials", saved)
        linker._of_chains.restore("chain_trials", saved)
        if linker._vectors:
            linker._vectors.restore(saved)
        return linker

    def _teaches(self, document: Document) -> bool:
        asked = document.structure.answered & self._setup.questions - {INNER}
        return bool(asked) and len(document.all_spans) > 1

    def _chosen(self, documents: Sequence[Document]) -> list[Document]:
        """The last of those that teach anything, up to a number of spans that bounds time and memory."""
        chosen: list[Document] = []
        spans = 0
        for document in filter(self._teaches, reversed(documents)):
            if spans < LINKS.training_spans and len(chosen) < LINKS.training_documents:
                chosen.append(document)
                spans += len(document.all_spans)
        return chosen

    def _meet(self, document: Document) -> None:
        """Make room for the kinds of link that it is the first to have."""
        structure = document.structure
        answered = structure.answered & self._setup.questions
        self._knows_chains |= CHAIN in answered and bool(structure.chains)
        if new := sorted({one.name for one in structure.relations} & answered - set(self._names)):
            self._names += new
            self._network.add_kinds(2 * len(new))

    def _inputs(self, document: Document, spans: Sequence[Span], learning: bool) -> Inputs:
        text = without_joiners(document.text, self._setup)
        tokens, pairs = tokenize(text), candidate_pairs(text, spans)
        vectors = self._vectors.of(text, tokens, pairs, learning) if self._vectors else None
        similarity = None if vectors is None else similarities(vectors, pairs)
        return Inputs(pairs, features_of(text, tokens, pairs, similarity), vectors)

    def _kinds(self, names: Collection[str]) -> relations.Kinds:
        return np.array([name in names for name in self._names], bool).repeat(2)

    def _example(self, document: Document) -> _Example:
        inputs, structure = self._inputs(document, document.all_spans, learning=True), document.structure
        fits = relations.fitting(inputs.pairs, self._names, self._setup.relations)
        answered = fits & self._kinds(structure.answered)
        gold = relations.marked(inputs.pairs, self._names, structure.relations) & answered
        has_chains = self._setup.chains and CHAIN in structure.answered
        coreferent = chains.coreferent(inputs.pairs, structure.chains) if has_chains else None
        return _Example(inputs, fits, answered, gold, coreferent)

    def _test(self, example: _Example) -> None:
        """Check the confidences on a document that has not been learned."""
        state, gold = self._network.forward(example.inputs), example.gold
        found = relations.proposals(self._network, state, example.fits, example.answered, np.zeros_like(gold))
        self._of_relations.record(found.evidence, gold[found.rows, found.kinds])
        if example.coreferent is not None:
            found = chains.proposals(state, np.ones_like(example.coreferent))
            self._of_chains.record(found.evidence, example.coreferent[found.rows])

    def _step(self, example: _Example) -> None:
        self._steps += 1  # seeds the dropout, so that a loaded model learns as the saved one would
        state = self._network.forward(example.inputs, np.random.default_rng([self._setup.seed, self._steps]))
        gradients, offsets = np.zeros_like(state.scores), np.zeros(2, np.float32)
        # Documents differ in how much is linked. An offset fitted to each takes that up, or else the last one
        # learned would decide how much is suggested.
        for _ in range(LINKS.offset_steps):
            slope = gradients.sum(axis=0) - LINKS.offset_prior * offsets
            change = slope / (np.abs(gradients).sum(axis=0) + LINKS.offset_prior)
            offsets += change
            state.scores[:] += change
            gradients[:, RELATED], related, of_kinds = relations.gradients(
                self._network, state, example.fits, example.answered, example.gold
            )
            if example.coreferent is not None:
                gradients[:, COREFERENT] = chains.gradients(state, example.coreferent)
        self._network.backward(state, gradients, related, of_kinds)

    def _relations(self, document: Document, state: Activations, asked: Collection[str]) -> list[Link]:
        pairs, rejected = state.inputs.pairs, set(map(places_of, document.rejected_links))
        fits = relations.fitting(pairs, self._names, self._setup.relations)
        confirmed = relations.marked(pairs, self._names, document.structure.relations)
        found = relations.proposals(self._network, state, fits, fits & self._kinds(asked), confirmed)
        confidences = self._of_relations.confidences(found.evidence)
        links = (
            Link(*relations.relation_at(pairs, self._names, row, kind), confidence)
            for row, kind, confidence in zip(
                found.rows.tolist(), found.kinds.tolist(), confidences.tolist(), strict=True
            )
            if confidence >= LINKS.relation_threshold
        )
        return [link for link in links if places_of(link) not in rejected]

    def _chains(self, document: Document, state: Activations) -> list[Link]:
        pairs, confirmed = state.inputs.pairs, document.structure.chains
        have_antecedents = {span for chain in confirmed for span in chain[1:]}
        is_open = np.array([span not in have_antecedents for span in pairs.spans])
        found = chains.proposals(state, is_open[pairs.right])
        confidences = self._of_chains.confidences(found.evidence)
        links = (
            Link(pairs.spans[pairs.right[row]], pairs.spans[pairs.left[row]], CHAIN, confidence)
            for row, confidence in zip(found.rows.tolist(), confidences.tolist(), strict=True)
            if confidence >= LINKS.chain_threshold
        )
        return chains.consistent(
            links, confirmed, [one for one in document.rejected_links if one.name == CHAIN]
        )
