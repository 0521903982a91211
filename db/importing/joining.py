"""Joining two copies of a document's markup. In any order, and any number of times, it gives the same."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from itertools import chain

from spanloom.core.document import State
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import followed
from spanloom.db.store.markup import Markup
from spanloom.db.store.remarks import Remark
from spanloom.db.store.settings import ANONYMOUS
from spanloom.db.store.versions import RULING, Work

_FORK = re.compile(r"(.+) \(([0-9a-f]{4})\)")
_FORKED_RULING = "ruling"


def joined(ours: Markup, theirs: Markup, nested: bool) -> Markup:
    """Both speak of the same labels. Imported suggestions are nobody's work, so ours are enough."""
    return Markup(
        _named(_latest(chain(ours.works.values(), theirs.works.values()), nested)),
        ours.rejected | theirs.rejected,
        ours.dismissed | theirs.dismissed,
        ours.suggestions or theirs.suggestions,
        _latest_remarks(chain(ours.remarks, theirs.remarks)),
    )


def owner(work: Work) -> str:
    """Its annotator's name, without the mark that tells a fork."""
    name = work.annotator
    while (fork := _FORK.fullmatch(name)) and any(one.endswith(fork[2]) for one in work.history.split()):
        name = RULING if fork[1] == _FORKED_RULING else fork[1]
    return name


def _latest(works: Iterable[Work], nested: bool) -> list[Work]:
    """A work is known by its history, not by its name. One that another's history continues is outdated."""
    known: dict[str, Work] = {}
    for work in works:
        known[work.history] = _united(known[work.history], work, nested) if work.history in known else work
    return [
        work
        for history, work in known.items()
        if not any(other != history and other.startswith(history) for other in known)
    ]


def _united(one: Work, other: Work, nested: bool) -> Work:
    """Two copies of one version. Either may lack what goes with a label or relation that it had deleted."""
    one = replace(
        one,
        annotator=min(owner(one), owner(other), key=_by_preference),
        unknown_labels=one.unknown_labels & other.unknown_labels,
        answered=one.answered | other.answered,
    )
    if (one.spans, one.relations, one.chains) == (other.spans, other.relations, other.chains):
        return one
    source = {span: work for work in (other, one) for span in work.spans}
    origin = {span: how for work in (other, one) for span, how in zip(work.spans, work.origins, strict=True)}
    formers = {span: former for span, work in source.items() if (former := work.former_labels.get(span))}
    # One span may have come to bear a different label in each copy. The first in order stands for both.
    firsts: dict[Hashable, Span] = {}
    heirs = {
        span: firsts.setdefault((*span[:2], formers.get(span, span.label) if nested else ""), span)
        for span in sorted(source)
    }
    spans = tuple(firsts.values())
    relations, chains = followed(one.relations + other.relations, one.chains + other.chains, heirs)
    return replace(
        one,
        spans=spans,
        origins=tuple(map(origin.__getitem__, spans)),
        former_labels={span: formers[span] for span in spans if span in formers},
        relations=relations,
        chains=chains,
        ids=(),
    )


def _named(works: Iterable[Work]) -> dict[str, Work]:
    """Where one person went on in two copies, the earlier fork has their name, and the later one a mark."""
    forks = defaultdict(list)
    for work in sorted(works, key=lambda work: (work.state is State.NEW, work.history)):
        forks[owner(work)].append(work)
    named = {}
    for name, (first, *later) in forks.items():
        named[name], seen = replace(first, annotator=name), set(first.history.split())
        for work in later:
            mark = f" ({next(stamp for stamp in work.history.split() if stamp not in seen)[-4:]})"
            marked = (name or _FORKED_RULING) + mark
            while marked in named:
                marked += mark
            named[marked] = replace(work, annotator=marked)
            seen.update(work.history.split())
    return named


def _latest_remarks(remarks: Iterable[Remark]) -> tuple[Remark, ...]:
    known: dict[str, Remark] = {}
    for remark in remarks:
        other = known.get(remark.stamp, remark)
        name = min(remark.annotator, other.annotator, key=_by_preference)
        known[remark.stamp] = replace(max(remark, other, key=lambda one: one.changes), annotator=name)
    return tuple(known[stamp] for stamp in sorted(known))


def _by_preference(name: str) -> tuple[bool, str]:
    """Someone who has named themselves since a copy was made keeps the name."""
    return name == ANONYMOUS, name
