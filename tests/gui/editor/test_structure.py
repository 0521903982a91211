"""Nested spans, relations and chains in the editor."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from spanloom.core.document import Document, State
from spanloom.core.models.base import Prediction
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import CHAIN, Link, Relation, SuggestedStructure
from spanloom.db.operations import editing, structuring
from spanloom.db.store.documents import read_documents
from spanloom.gui.editor.layers import layered, linked
from spanloom.gui.editor.view import TextView
from tests.gui.driving import LEFT, NONE, drag, point, press, rest

TEXT = "父亲在北京大学，他爱它"
FATHER, SCHOOL, CITY, HE = Span(0, 2, "P"), Span(3, 7, "O"), Span(3, 5, "L"), Span(8, 9, "P")


@pytest.fixture
def page_of(qtbot, make_window, monkeypatch):
    def make(*spans, text=TEXT, relations=("in",), nested=True):
        window = make_window([Document(text), Document("下一篇")], labels="POL")
        page, session = window.page("annotate"), window.session
        page.open_document(1)
        rest(qtbot, window)
        monkeypatch.setattr(session.worker, "suggest", lambda *_: None)
        session.edit(structuring.set_nested, nested)
        session.edit(structuring.set_chains, True)
        for name in relations:
            session.edit(structuring.add_relation, name, tails=["L", "O"])
        session.edit(editing.accept, 1, spans)
        rest(qtbot, window)
        offer(page)
        return page

    return make


def offer(page, outer=(), inner=(), links=()):
    outer, inner = (tuple(Suggestion(*span, 0.9) for span in spans) for spans in (outer, inner))
    page.draft.offer(Prediction(outer, structure=SuggestedStructure(inner, tuple(links))))
    page.editor.show_draft(scroll=False)
    page.editor.grab()


def stored(page):
    return read_documents(page.session.project, [1])[0]


def pill(editor, span):
    editor.grab()
    return next(one for one in editor.in_sight if one.mark.span == span)


def pull(editor, head, tail, modifier=NONE):
    start, end = pill(editor, head).caption_box.center(), pill(editor, tail).box.center()
    QTest.mousePress(editor.viewport(), LEFT, modifier, start.toPoint())
    QTest.mouseRelease(editor.viewport(), LEFT, modifier, end.toPoint())


def test_drawing_inside_a_span_adds_one_and_moves_no_letter(page_of):
    page = page_of(SCHOOL, text=TEXT + "\n第二行")
    places = [point(page.editor, at) for at in (3, 13)]
    drag(page.editor, 3, 5)
    press("3")
    offer(page, [FATHER], [Span(4, 9, "P")], [Link(FATHER, CITY, "in", 0.6)])
    assert stored(page).all_spans == (CITY, SCHOOL)
    assert [point(page.editor, at) for at in (3, 13)] == places


def test_the_mouse_and_tab_reach_every_span(page_of):
    spans = [SCHOOL, CITY, CITY._replace(label="P"), Span(6, 9, "P")]
    page = page_of(*spans)
    for span in spans:
        QTest.mouseClick(page.editor.viewport(), LEFT, NONE, pill(page.editor, span).box.center().toPoint())
        assert page.draft.current.span == span
    for span in spans:
        press("Tab")
        assert page.draft.current.span == span


def test_an_inner_span_is_changed_alone(page_of):
    page = page_of(SCHOOL, CITY)
    press("Tab", "Tab", "Alt+Right", "1")
    assert stored(page).all_spans == (Span(3, 6, "P"), SCHOOL)
    press("Del")
    assert stored(page).all_spans == (SCHOOL,)


def test_a_suggestion_outlasts_accepting_one_inside_it(page_of):
    page = page_of()
    offer(page, [SCHOOL], [CITY])
    press("Tab", "Tab", "Space")
    offer(page)
    press("Return")
    assert stored(page).all_spans == (CITY, SCHOOL)


@pytest.mark.parametrize("nested", [True, False])
def test_a_relation_is_dragged_listed_deleted_and_undone(qtbot, page_of, nested):
    page = page_of(FATHER, CITY, nested=nested)
    pull(page.editor, FATHER, CITY)
    assert stored(page).structure.relations == (Relation(FATHER, CITY, "in"),)
    qtbot.waitUntil(lambda: page.side.links.list.count() == 1)
    assert page.side.links.list.item(0).text() == "父亲 → 北京\nin"
    press("Del")
    assert (stored(page).structure.relations, stored(page).spans) == ((), (FATHER, CITY))
    page.session.undo()
    qtbot.waitUntil(
        lambda: [arc.caption for arc in page.editor.arcs] == ["in"] and bool(page.draft.marks.links)
    )


def test_keys_draw_a_relation_and_choose_among_those_that_fit(page_of):
    page = page_of(FATHER, SCHOOL, relations=("in", "near"))
    press("Tab", ">", "Tab", "Return")
    QTest.keyClick(page.editor.menu, Qt.Key.Key_2)
    assert stored(page).structure.relations == (Relation(FATHER, SCHOOL, "near"),)
    assert page.document_id == 1


def test_suggested_links_are_accepted_and_rejected(page_of):
    page = page_of(FATHER, SCHOOL, HE)
    offer(page, links=[Link(FATHER, SCHOOL, "in", 0.6), Link(HE, SCHOOL, "in", 0.8)])
    assert {arc.caption for arc in page.editor.arcs} == {"in 60%", "in 80%"}
    press("<", "Del", "Space")
    assert stored(page).structure.relations == (Relation(HE, SCHOOL, "in"),)
    assert not page.draft.suggested_links


def test_a_span_joins_a_chain_that_lights_up_and_leaves_it(page_of):
    page = page_of(FATHER, HE)
    editor = page.editor
    pull(editor, HE, FATHER, Qt.KeyboardModifier.ShiftModifier)
    assert stored(page).structure.chains == ((FATHER, HE),)
    assert pill(editor, HE).badge
    assert not editor.arcs
    press("Esc")
    QTest.mouseMove(editor.viewport(), point(editor, 0))
    assert editor.lit_chain == 1
    press("Tab", "|")
    assert stored(page).structure.chains == ()
    page.session.undo()
    assert stored(page).structure.chains == ((FATHER, HE),)


def test_enter_confirms_the_inner_spans_and_links_on_show(page_of):
    page = page_of()
    offer(page, [FATHER, SCHOOL, HE], [CITY], [Link(FATHER, CITY, "in", 0.6), Link(HE, FATHER, CHAIN, 0.7)])
    press("Return")
    found = stored(page).structure
    assert (found.inner, found.relations, found.chains) == ((CITY,), ((FATHER, CITY, "in"),), ((FATHER, HE),))


def test_enter_leaves_out_what_is_hidden(page_of):
    page = page_of()
    offer(page, [FATHER, SCHOOL], [CITY], [Link(FATHER, CITY, "in", 0.6)])
    page.label_filter.show_only("P")
    press("Return")
    assert (stored(page).all_spans, stored(page).structure.relations) == ((FATHER,), ())


def test_enter_first_shows_a_link_that_was_never_painted(page_of):
    before = "一行\n" * 60
    he, school = (Span(one.start + len(before), one.end + len(before), one.label) for one in (HE, SCHOOL))
    page = page_of(he, school, text=before + TEXT)
    offer(page, links=[Link(he, school, "in", 0.6)])
    press("Return")
    assert stored(page).state is not State.DONE
    page.editor.grab()
    press("Return")
    assert stored(page).structure.relations == (Relation(he, school, "in"),)


def test_a_view_that_nobody_edits_shows_levels_and_links(qtbot):
    view = TextView()
    qtbot.addWidget(view)
    view.show_text(TEXT)
    view.show_marks(linked(layered([FATHER, SCHOOL, CITY]), [Relation(FATHER, CITY, "in")], []))
    assert pill(view, CITY).box.top() >= pill(view, SCHOOL).box.bottom()
    assert [arc.caption for arc in view.arcs] == ["in"]
