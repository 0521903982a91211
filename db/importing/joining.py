"""Joining two copies of a document's markup. In any order, and any number of times, it gives the same."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from spanloom.core.document import State
from spanloom.core.text.spans import with_spans
from spanloom.db.store.markup import Markup
from spanloom.db.store.remarks import Remark
from spanloom.db.store.settings import ANONYMOUS
from spanloom.db.store.versions import RULING, Work

_FORK = re.compile(r"(.+) \(([0-9a-f]{4})\)")
_FORKED_RULING = "ruling"


def joined(ours: Markup, theirs: Markup) -> Markup:
    """Both speak of the same labels. Imported suggestions are nobody's work, so ours are enough."""
    return Markup(
        _named(_latest(chain(ours.works.values(), theirs.works.values()))),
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


def _latest(works: Iterable[Work]) -> list[Work]:
    """A work is known by its history, not by its name. One that another's history continues is outdated."""
    known: dict[str, Work] = {}
    for work in works:
        known[work.history] = _united(known[work.history], work) if work.history in known else work
    return [
        work
        for history, work in known.items()
        if not any(other != history and other.startswith(history) for other in known)
    ]


def _united(one: Work, other: Work) -> Work:
    """Two copies of one version. Either may lack the spans of a label that its project had deleted."""
    name = min(owner(one), owner(other), key=_by_preference)
    one = replace(one, annotator=name, unknown_labels=one.unknown_labels & other.unknown_labels)
    if one.spans == other.spans:
        return one
    source = {span: work for work in (other, one) for span in work.spans}
    origin = {span: how for work in (other, one) for span, how in zip(work.spans, work.origins, strict=True)}
    spans = with_spans((), sorted(source), displace=False)
    formers = {span: former for span in spans if (former := source[span].former_labels.get(span))}
    return replace(
        one, spans=tuple(spans), origins=tuple(map(origin.__getitem__, spans)), former_labels=formers, ids=()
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
