"""Labelling or clearing many places as one undo step."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import select

from spanloom.core.document import State
from spanloom.core.messages import Message, Progress, silent
from spanloom.core.text.spans import Span, overlapping, with_spans
from spanloom.core.text.structure import nest
from spanloom.core.text.tokens import trim
from spanloom.db.store.long_steps import edit_many
from spanloom.db.store.markup import Markup
from spanloom.db.store.project import Project, Step
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.standings import work_to_edit
from spanloom.db.store.structure import read_structure
from spanloom.db.store.tables import among, texts
from spanloom.db.store.versions import Origin, revised


class Place(NamedTuple):
    document_id: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class BulkChange:
    count: int  # of the spans that were added, or cleared
    step: Step | None  # for a window to record, if the change was made in another process


def label_places(
    project: Project, places: Sequence[Place], label: str, progress: Progress = silent
) -> BulkChange:
    """Draw a span on each place that does not have it already."""
    message = Message("Label occurrences as {label} ({count})", count=len(places), label=label)
    return _change(project, _by_document(project, places, label), message, False, progress)


def clear_places(project: Project, places: Sequence[Place], progress: Progress = silent) -> BulkChange:
    """Delete the span on each place or, if none fits it, those that touch it. They count as rejected too."""
    message = Message("Clear occurrences ({count})", count=len(places))
    return _change(project, _by_document(project, places, ""), message, True, progress)


def _change(
    project: Project, grouped: dict[int, list[Span]], message: Message, clear: bool, progress: Progress
) -> BulkChange:
    with project.reading() as db:
        me, nested, counts = current_annotator(db), read_structure(db).nested, {}

    def rewrite(id: int, markup: Markup) -> Markup:
        work = work_to_edit(me, markup.works)
        if clear:
            changed = _cleared(work.spans, grouped[id])
            marked, rejected = set(work.spans) - changed, markup.rejected | changed
        else:
            marked = _labelled(work.spans, grouped[id], nested)
            changed = marked - set(work.spans)
            rejected = markup.rejected - changed
        counts[id] = len(changed)
        if not changed:
            return markup
        work = replace(work, state=State.DONE if work.state is State.DONE else State.STARTED)
        works = {**markup.works, work.annotator: revised(markup.works, work, marked, Origin.DRAWN)}
        return replace(markup, works=works, rejected=rejected)

    changes = edit_many(project.connection, grouped, rewrite, progress)
    if not changes.documents:
        return BulkChange(0, None)
    first = next(iter(grouped))
    project.record(step := Step(message, first, grouped[first][0], changes))
    return BulkChange(sum(counts.values()), step)


def _cleared(spans: Sequence[Span], places: Sequence[Span]) -> set[Span]:
    found = set()
    for level in nest(spans):
        found |= {(place, level[at]) for place in places for at in overlapping(level, place.start, place.end)}
    fitted = {place for place, span in found if place[:2] == span[:2]}
    return {span for place, span in found if place not in fitted or place[:2] == span[:2]}


def _labelled(spans: Sequence[Span], drawn: Sequence[Span], nested: bool) -> set[Span]:
    """As in the editor, where spans nest a new one takes the place only of one with the same edges."""
    if not nested:
        return set(with_spans(spans, drawn, displace=True))
    relabelled = {span[:2] for span in set(drawn).difference(spans)}
    return {span for span in spans if span[:2] not in relabelled}.union(drawn)


def _by_document(project: Project, places: Iterable[Place], label: str) -> dict[int, list[Span]]:
    """The places as spans, off the whitespace at their edges."""
    asked, grouped = defaultdict(list), defaultdict(list)
    for id, start, end in places:
        asked[id].append((start, end))
    stored = select(*texts.c["document_id", "text"]).where(among(texts.c.document_id, asked))
    with project.reading() as db:
        for id, text in db.execute(stored):
            for start, end in (
                trim(text, min(start, len(text)), min(end, len(text))) for start, end in asked[id]
            ):
                if start < end:
                    grouped[id].append(Span(start, end, label))
    return grouped
