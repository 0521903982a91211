"""The one suggester: what a corpus suggests, as a function of what is stored.

    suggester = the checkpoint's model
              + a step of live learning for each done document that it lacks, oldest first
              + the rules, with the rights that the model has earned over them

Nothing in that depends on how a process got there. The window's worker takes each step as its document is
confirmed, a command replays them all, and both arrive at the same weights. When a step is taken back, the
worker too starts again from the checkpoint, so what it had taught is gone at once. What the checkpoint itself
learned, only a retrain can take out.

A batch's first checkpoint is the lead's model, and each retrain there carries on from that one.
"""

import random
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from spanloom.core.document import Document
from spanloom.core.hyperparameters import ARBITRATION, DECODING, LIVE
from spanloom.core.learning.active.checkpoint import Checkpoint, Version, as_trial, newest
from spanloom.core.learning.active.evidence import Referee, Trial
from spanloom.core.learning.active.inherited import Inherited
from spanloom.core.models import DEFAULT_MODEL, MODELS
from spanloom.core.models.tagger import Tagger, rules_as_model
from spanloom.core.models.trained import TrainedModel, options_for
from spanloom.core.setup import RelationType, Setup, Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.repeats import Sketches, resembles, sketch

_MOST_STEPS = 2 * LIVE.steps_before_retrain  # more than these are an import, and wait for a retrain
_LONGEST_STEP = 30_000  # characters; a longer document waits for one too
_NEVER = 2.0  # a threshold that no confidence reaches


@dataclass(frozen=True, slots=True)
class Basis:
    """All that the suggester follows from, besides the done documents."""

    setup: Setup
    chosen: str = DEFAULT_MODEL  # the kind of model that the next retrain makes
    checkpoint: Checkpoint | None = None
    live: bool = True  # False while the model is pinned, or live learning is off
    has_examples: bool = False  # whether a preset's stand in until there are done documents
    resumes: bool = False  # whether the next retrain carries on from an inherited model


class Suggester:
    def __init__(self, setup: Setup) -> None:
        self.basis, self.tagger, self.referee = Basis(setup), Tagger(setup), Referee(setup)
        self.done: Mapping[int, Document] = {}
        self.unlearned: set[int] = set()  # done, and not in the checkpoint as they stand now
        self.withdrawn: set[int] = set()  # in the checkpoint with a span that they no longer have
        self._model: TrainedModel | None = None
        self._trained_with: Setup | None = None  # the checkpoint's, in today's names
        self._steps: list[tuple[int, Version]] = []
        self._trials: dict[int, Trial] = {}
        self._answered = Counter[str]()  # for each label, the checkpoint's documents that knew of it
        self._sketches: dict[int, Sketches] = {}

    def follow(self, basis: Basis, done: Mapping[int, Document], changed: Collection[int]) -> None:
        """Bring `tagger` up to date. `done` has the newest last, and `changed` are those that differ."""
        record = basis.checkpoint.record if basis.checkpoint else None
        learned, restart = record.learned if record else {}, basis != self.basis
        if basis.setup != self.basis.setup:
            self.referee = Referee(basis.setup)
        self.basis, self.done = basis, done
        if restart:
            self.unlearned, self.withdrawn, changed = set(), set(), {*done, *learned}
        before = self.unlearned | self.withdrawn
        for id in changed:
            self._compare(id, learned.get(id))
        # The steps replay the checkpoint's documents, so they change when those do.
        unsettled = any(id in learned for id in before ^ (self.unlearned | self.withdrawn))
        if restart or (self._steps and (unsettled or self._plan()[: len(self._steps)] != self._steps)):
            self._restart()
        for id, version in self._plan()[len(self._steps) :]:
            self._step(id, version)
        self.tagger = self._assembled()

    @property
    def behind(self) -> bool:
        """Whether a retrain would learn or unlearn anything that the steps have not."""
        return self._can_train() and (self._outdated() or len(self.unlearned) > len(self._steps))

    def retrain_pays(self, corpus_size: int) -> bool:
        """Whether to start one unasked. A model that cannot update is not refitted for every document."""
        if not self._can_train():
            return False
        if self._outdated():
            return True
        assert self._model and self.basis.checkpoint
        if not self.basis.resumes and corpus_size > 2 * self.basis.checkpoint.record.corpus_size:
            return True  # it has yet to meet most of the text
        new, old = len(self.unlearned), len(self.done) - len(self.unlearned)
        if self._model.updatable:
            return self.behind or new > LIVE.steps_before_retrain or self._outgrown()
        return new > LIVE.growth_before_refit * old

    def has_met(self, id: int, document: Document) -> bool:
        """Whether the model has learned a document or a repeat of it, so that a score on it would flatter."""
        if self.basis.checkpoint and id in self.basis.checkpoint.record.learned:
            return True
        if self._inherited and id in self._inherited.repeats:
            return True
        earlier = self._earlier()
        if missing := [one for one in earlier if one not in self._sketches]:
            self._sketches.update(zip(missing, sketch([self.done[one].text for one in missing]), strict=True))
        known = np.array([self._sketches[one] for one in earlier])
        return bool(earlier) and resembles(sketch([document.text])[0], known)

    def met(self) -> set[int]:
        """The documents that the model has learned in any version, or that repeat one learned elsewhere."""
        learned = self.basis.checkpoint.record.learned if self.basis.checkpoint else {}
        return {
            *learned,
            *(id for id, _ in self._steps),
            *(self._inherited.repeats if self._inherited else ()),
        }

    def bequest(self) -> tuple[TrainedModel, Inherited] | None:
        """What another project needs to suggest the same, if that takes more than its own setup."""
        model = self.tagger.rules if self.basis.chosen == "rules" and self._has_rules() else self.tagger.model
        if not model or not (model.trained_on or model is self.tagger.rules):
            return None
        answered = self._answered + Counter(label for _, version in self._steps for label in version.labels)
        return model, Inherited(model.trained_on, answered, self.referee.testimonies)

    @property
    def _inherited(self) -> Inherited | None:
        return self.basis.checkpoint.record.inherited if self.basis.checkpoint else None

    def _outgrown(self) -> bool:
        """Whether some label has many new examples for its old ones. Steps alone hardly teach a new label."""
        used = {span.label for id in self.unlearned for span in self.done[id].spans}
        fewest = min(
            (self._answered[label] for label in used), default=max(self._answered.values(), default=0)
        )
        if self._answered and not fewest:
            return True
        return len(self.unlearned) > 2 + LIVE.growth_before_retrain * fewest

    def _outdated(self) -> bool:
        """Whether the checkpoint is missing, or holds something that no step can take out."""
        chosen = self.basis.chosen
        if not self._model or not self._trained_with or self.withdrawn:
            return True
        if self._inherited:
            return not self.basis.resumes
        if self._model.name != chosen:
            return True
        return _options(self._trained_with, chosen) != _options(self.basis.setup, chosen)

    def _earlier(self) -> list[int]:
        """The documents that the model has learned as they stand now."""
        learned = self.basis.checkpoint.record.learned if self.basis.checkpoint else {}
        return sorted((learned.keys() - self.unlearned - self.withdrawn).union(id for id, _ in self._steps))

    def _can_train(self) -> bool:
        setup, chosen = self.basis.setup, self.basis.chosen
        if not self.basis.live or not setup.labels or (chosen == "rules" and setup.task is Task.SPANS):
            return False
        if self.basis.resumes:
            return bool(self._model and self._model.updatable)
        starts_blank = chosen == DEFAULT_MODEL and not setup.template
        has_words = not MODELS[chosen].needs_labels and bool(setup.rules)
        return starts_blank or has_words or self._has_labels()

    def _compare(self, id: int, learned: Version | None) -> None:
        now = Version.of(self.done[id], self.basis.setup) if id in self.done else None
        self.unlearned.discard(id)
        self.withdrawn.discard(id)
        if now != learned:
            if now:
                self.unlearned.add(id)
            if learned and not (now and learned.is_within(now)):
                self.withdrawn.add(id)

    def _plan(self) -> list[tuple[int, Version]]:
        learns_live = self.basis.live and self._model and self._model.updatable
        if not learns_live or len(self.unlearned) > _MOST_STEPS:
            return []
        return [
            (id, Version.of(document, self.basis.setup))
            for id, document in self.done.items()
            if id in self.unlearned and len(document.text) <= _LONGEST_STEP
        ]

    def _restart(self) -> None:
        checkpoint = self.basis.checkpoint
        self._model, self._steps = checkpoint.model() if checkpoint else None, []
        self._trained_with = self._model.setup if self._model else None
        self._trials = dict(checkpoint.record.trials) if checkpoint else {}
        versions = checkpoint.record.learned.values() if checkpoint else ()
        self._answered = Counter(label for version in versions for label in version.labels)
        if self._model:
            self._model.follow_structure(self.basis.setup)
        if self._inherited:  # which suggests just as it did for the lead, until its first step
            self._answered.update(self._inherited.answered)
        elif self._model and self._model.updatable and self.basis.live:
            self._model.follow(self.basis.setup)

    def _step(self, id: int, version: Version) -> None:
        """Try the model on a document, and then learn it amid earlier ones so as not to forget them."""
        assert self._model
        model, document, earlier = self._model, self.done[id], self._earlier()
        if self._inherited and not self._steps:
            model.follow(self.basis.setup)
        unseen = not self.has_met(id, document)
        if unseen and self._has_rules():
            self._trials[id] = as_trial(model.predict([document.blank()])[0])
        lot = random.Random(f"{self.basis.setup.seed} {len(earlier)}")
        count = min(LIVE.replayed_documents, len(earlier) + 1)
        drawn = (self.done[one] for one in lot.sample([*earlier, id], count))
        short = (one for one in drawn if len(one.text) < LIVE.replayed_characters)
        model.update(document, next(portions(short, LIVE.replayed_characters), []), unseen)
        model.trained_on = len(earlier) + 1 + (self._inherited.documents if self._inherited else 0)
        self._steps.append((id, version))

    def _has_labels(self) -> bool:
        return self.basis.has_examples or any(document.spans for document in self.done.values())

    def _has_rules(self) -> bool:
        return self.basis.setup.task is Task.SPANS and bool(self.basis.setup.rules)

    def _assembled(self) -> Tagger:
        setup, model = self.basis.setup, self._model
        labelled = not self.basis.live or self._inherited is not None or self._has_labels()
        taught = model is not None and (
            (model.trained_on > 0 and labelled) or not MODELS[model.name].needs_labels
        )
        if setup.task is Task.SEGMENT or (model and model.setup.template):
            threshold = 0.0  # every character needs its word, and CRF++ withholds nothing
        else:  # a model of `pos` that knows no tags can still cut the words
            threshold = DECODING.suggestion if taught else _NEVER
        if setup.task is Task.SPANS and (not taught or "rules" in (self.basis.chosen, model and model.name)):
            model = None
        if not self._has_rules():
            return Tagger(setup, model, threshold=threshold)
        heard = newest(self.done, ARBITRATION.evidence_characters)
        witnesses = [(self.done[id], self._trials.get(id) if model else None) for id in heard]
        inherited = self._inherited.testimonies if self._inherited else ()
        # With the model out of use, what it has won must not let it drop the rules' matches.
        self.referee.hear(
            witnesses, inherited if model else [replace(one, contests=Counter()) for one in inherited]
        )
        rules = rules_as_model(setup, self.referee.rule_counts())
        return Tagger(setup, model, rules, self.referee.rights(), threshold)


def _options(setup: Setup, name: str) -> Setup:
    """What of a setup a trained model depends on, besides its labels."""
    relations = tuple(RelationType(one.identity) for one in setup.relations)
    return replace(options_for(name, setup), labels=(), parsers=(), relations=relations)
