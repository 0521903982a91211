"""Adding rules, and trying one on the project's documents."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from spanloom.core.extraction.matcher import Matcher
from spanloom.core.extraction.word_lists import listed_words
from spanloom.core.io.source import read_text
from spanloom.core.learning.evaluation.scores import Counts, compare
from spanloom.core.messages import UserError
from spanloom.core.models.rules.constraint_grammar import conditions
from spanloom.core.setup import WORD, Rule, RuleKind, Task
from spanloom.core.text.spans import overlapping
from spanloom.db.operations.documents import EVERYTHING, Filter, Show, document_ids
from spanloom.db.operations.searching import Hit
from spanloom.db.operations.settings import set_rules
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup

_TRIED = 1_000  # documents of each kind, done and not
_BATCH = 25


def add_word_list(project: Project, path: Path, label: str | None, encoding: str | None = None) -> int:
    """Add a dictionary, and say how many entries it has."""
    if not label and project.task is not Task.SEGMENT:
        raise UserError("Say which label the words have, with --label.")
    words = read_word_list(path, encoding)
    _add(project, Rule(label or WORD, RuleKind.WORDS, "\n".join(words), path.stem))
    return len(words)


def read_word_list(path: Path, encoding: str | None = None) -> list[str]:
    words = listed_words(read_text(path, encoding))
    if not words:
        raise UserError("{path} holds no words. Write one on each line.", path=path)
    return words


def add_pattern(project: Project, label: str, pattern: str) -> None:
    check_rule(project, rule := Rule(label, RuleKind.PATTERN, pattern))
    _add(project, rule)


def check_rule(project: Project, rule: Rule) -> None:
    """Refuse a rule that cannot be read, or that runs away on the project's first documents."""
    if rule.kind is not RuleKind.WORDS:
        list(islice(try_rule(project, rule), 4))


@dataclass(frozen=True, slots=True)
class Trial:
    hits: list[Hit]
    counts: Counts  # on the done documents
    touching: int  # matches there that share text with a span of the rule's label


def try_rule(project: Project, rule: Rule) -> Iterator[Trial]:
    """What a rule matches in a sample, the done documents first, a few documents at a time."""
    if rule.kind is RuleKind.CONTEXT:
        conditions(rule)
        return
    matcher, done = Matcher([rule]), document_ids(project, Filter(Show.DONE), _TRIED)
    ids = list(dict.fromkeys([*done, *document_ids(project, EVERYTHING, _TRIED)]))
    for at in range(0, len(ids), _BATCH):
        hits, counts, touching = [], Counts(), 0
        for number, document in enumerate(read_documents(project, ids[at : at + _BATCH]), at):
            found = matcher.find(document.text[:20_000])
            hits += [Hit.of(ids[number], document, span.start, span.end) for span in found]
            if number < len(done) and rule.label not in document.unknown_labels:
                own = [span for span in document.spans if span.label == rule.label]
                counts += Counts(compare(document, found).right, len(found), len(own))
                touching += sum(bool(overlapping(own, span.start, span.end)) for span in found)
        yield Trial(hits, counts, touching)


def _add(project: Project, rule: Rule) -> None:
    if rule not in (rules := read_setup(project).rules):
        set_rules(project, (*rules, rule))
