"""The gestures that turn a model's suggestions into the gold spans, through real mouse and key events."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import spanloom
from benchmarks import support
from benchmarks.hand import Hand
from benchmarks.support import corpus, imported, scratch, write_texts
from benchmarks.window import until
from spanloom.core.document import Document
from spanloom.core.text.spans import Span, overlaps
from spanloom.db.operations.settings import remember
from spanloom.db.store.project import Project
from spanloom.gui.editor.marks import Mark, MarkKind
from spanloom.gui.editor.pointer import without_punctuation
from spanloom.gui.pages.annotate import AnnotatePage
from spanloom.gui.shell.app import open_window

_TRAINED_ON = 300
_CORPORA = {"vi-ads": ("vi", 100), "zh-resume": ("zh", 200)}
_TRIES = 2  # at one span by its shortest route, before it is drawn anew


def first_fault(marks: Sequence[Mark], gold: Sequence[Span]) -> tuple[Span | None, list[Mark]] | None:
    """The first gold span that is not shown, with what lies on it; or a mark where no span should be."""
    shown = [mark for mark in marks if mark.kind is not MarkKind.DOUBT]
    right = {mark.span for mark in shown}
    faults: list[tuple[int, Span | None, list[Mark]]] = [
        (span.start, span, [mark for mark in marks if overlaps(mark.span, span)])
        for span in gold
        if span not in right
    ]
    faults += [
        (one.start, None, [one]) for one in shown if not any(overlaps(one.span, span) for span in gold)
    ]
    return min(faults, key=lambda fault: fault[0])[1:] if faults else None


def click_button(hand: Hand, mark: Mark, name: str) -> bool:
    hand.point_at(mark.span)
    for box, own, _ in hand.editor._buttons():
        if own == name:
            hand.click(box.center().toPoint())
            return True
    return False


def click_reading(hand: Hand, mark: Mark, span: Span) -> bool:
    if span not in [one.span for one in hand.editor.draft.tentative.readings(mark)]:
        return False  # which only spares the wait for a card that cannot have it
    hand.point_at(mark.span)
    until(lambda: hand.editor.card or not hand.editor._resting.isActive())
    for box, reading in hand.editor.card.choices if hand.editor.card else ():
        if reading == span:
            hand.click(box.center().toPoint())
            return True
    return False


def move_edge(hand: Hand, mark: Mark, span: Span) -> bool:
    at_end = mark.start == span.start
    pills = [pill for pill in hand.editor.in_sight if pill.mark == mark]
    if not pills:
        return False
    box = pills[-1 if at_end else 0].box.toRect()
    grip = hand.inside(mark.end if at_end else mark.start, at_end)
    grip.setX(box.right() - 2 if at_end else box.left() + 2)
    hand.drag(grip, hand.inside(span.end if at_end else span.start, at_end), is_odd(hand, span))
    return True


def is_odd(hand: Hand, span: Span) -> bool:
    """Whether it takes Alt: it cuts a token, or has punctuation at an edge."""
    draft = hand.editor.draft
    return without_punctuation(draft.text, *draft.cursor.snapped(span.start, span.end)) != span[:2]


def draw(hand: Hand, span: Span) -> None:
    hand.drag(hand.inside(span.start, False), hand.inside(span.end, True), is_odd(hand, span))
    if (
        hand.editor.selection != span[:2]
    ):  # it took hold of an edge, or missed; not counted against the editor
        hand.editor.choose(*span[:2])
    current = hand.editor.draft.current
    if not current or current.span != span or current.kind is MarkKind.DOUBT:
        hand.choose_label(span.label)


def mend(hand: Hand, span: Span, under: Sequence[Mark]) -> None:
    """By the shortest route that the screen shows."""
    for mark in under:
        if mark.span == span and click_button(hand, mark, "mdi6.check"):
            return
    for mark in under:
        one_edge = (mark.start == span.start) != (mark.end == span.end)
        if (
            mark.kind is not MarkKind.DOUBT
            and mark.label == span.label
            and one_edge
            and move_edge(hand, mark, span)
        ):
            return
    if any(click_reading(hand, mark, span) for mark in under):
        return
    if under and under[0].span[:2] == span[:2] and under[0].kind is not MarkKind.DOUBT:
        hand.click(hand.point_at(span))
        hand.choose_label(span.label)
    else:
        draw(hand, span)


def label(hand: Hand, gold: Document) -> int:
    """Finish the open document, and say how many faults that took mending."""
    draft, tries = hand.editor.draft, Counter[object]()
    assert draft.text == gold.text
    while fault := first_fault(draft.marks.within(0, len(gold.text)), gold.spans):
        span, under = fault
        place = span or under[0].span
        tries[place] += 1
        assert tries[place] < 4 * _TRIES, (draft.id, fault)
        hand.look_at(place)
        if span is None:
            if not click_button(hand, under[0], "mdi6.close") or tries[place] > _TRIES:
                hand.editor.choose(*place[:2])
                hand.press(Qt.Key.Key_Delete)
        elif tries[place] > _TRIES:
            draw(hand, span)
        else:
            mend(hand, span, under)
        hand.wait()
    while hand.page.draft is draft:
        hand.press(Qt.Key.Key_Return, "Enter")
        hand.wait() if hand.page.draft else None
    return len(tries)


def build(folder: Path, name: str, language: str, documents: Sequence[Document]) -> Path:
    with corpus(f"{name}/train.jsonl").open("rb") as lines:
        (folder / "done.jsonl").write_bytes(b"".join(islice(lines, _TRAINED_ON)))
    path = imported(folder, language, folder / "done.jsonl")
    support.spanloom("train", path, "--pin")
    support.spanloom("import", path, write_texts(folder / "raw.jsonl", (one.text for one in documents)))
    with Project.open(path) as project:
        remember(project, "order", "file")
    return path


def count(name: str, documents: Sequence[Document]) -> dict[str, object]:
    with scratch() as folder:
        path = build(folder, name, _CORPORA[name][0], documents)
        window = open_window(path)
        try:
            window.resize(1360, 840)
            page = window.page("annotate")
            assert isinstance(page, AnnotatePage)
            until(lambda: page.session.worker.ready and page.suggested)
            hand = Hand(page)
            hand.wait()
            faults = sum(label(hand, one) for one in documents)
        finally:
            window.close()
        stored = spanloom.documents(path)[_TRAINED_ON:]
        assert [one.spans for one in stored] == [one.spans for one in documents]
    return {"gestures": hand.gestures.total(), **hand.gestures, "faults mended": faults}


def unseen(name: str, part: str, skip: int = 0) -> list[Document]:
    """Those that repeat no text of the training part, which an import would take for that document."""
    known = {one.text for one in spanloom.read(corpus(f"{name}/train.jsonl"))[:_TRAINED_ON]}
    others = [one for one in spanloom.read(corpus(f"{name}/{part}.jsonl"))[skip:] if one.text not in known]
    return others[: _CORPORA[name][1]]


def measure() -> dict[str, object]:
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication([])
    return {name: count(name, unseen(name, "test")) for name in _CORPORA}
