from itertools import combinations

import pytest

from spanloom.core.document import Document
from spanloom.core.models.base import Prediction
from spanloom.core.setup import WORD, Language, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.db.store.documents import read_documents
from spanloom.gui.dialogs.labels import LabelsDialog
from spanloom.gui.editor.captions import abbreviations
from spanloom.gui.editor.view import TextView
from tests.gui.driving import point, press, rest

LONG = ("surrounding", "surrounding_name", "surrounding_characteristics", "addr_street", "addr_ward")
TAGS = ("NOUN", "PROPN", "PRON", "PUNCT", "CCONJ", "SCONJ", "ADP", "ADV", "ADJ")
TEXTS = {
    Language.VIETNAMESE: "ở gần chợ 😀, có 2 lầu. " * 12,
    Language.CHINESE: "我在北京买了𠮷野家3份饭。" * 12,
    Language.PERSIAN: "و در کتاب CRF را می\u200cخوانم. " * 12,
}


@pytest.fixture
def view_of(qtbot):
    def make(text, labels, spans=(), suggestions=(), task=Task.SPANS, language=None, short_names=()):
        view = TextView(points=15)
        qtbot.addWidget(view)
        view.resize(600, 700)
        view.show()
        view.set_style(dict.fromkeys(labels, "#3b82f6"), task, language, dict(short_names))
        view.show_text(text, spans, suggestions)
        view.grab()
        return view

    return make


def places(view):
    view.grab()
    return [view.rect_of(at, at + 1) for at in range(len(view.text))]


@pytest.mark.parametrize("language", TEXTS)
@pytest.mark.parametrize("task", Task)
def test_every_glyph_keeps_its_place(qtbot, make_window, task, language):
    labels = LONG[1:3]
    options = {} if task is Task.SEGMENT else {"labels": labels}
    window = make_window([Document(TEXTS[language])], task=task, language=language, **options)
    page = window.page("annotate")
    page.open_document(1)
    rest(qtbot, window)
    editor, draft = page.editor, page.draft
    before = places(editor)
    first, second, wider = (0, 1), (2, 4), (0, 4)

    def changes(gesture, *arguments):
        marks = editor.marks
        gesture(*arguments)
        editor.show_draft()
        qtbot.waitUntil(lambda: editor.marks != marks)
        assert places(editor) == before

    def on(stretch, gesture, *arguments):
        editor.choose(*stretch)
        changes(gesture, *arguments)

    name = WORD if task is Task.SEGMENT else labels[0]
    changes(draft.offer, Prediction((Suggestion(*first, name, 0.4), Suggestion(*second, name, 0.9))))
    on(first, draft.accept)
    on(second, draft.remove)
    if task is not Task.SEGMENT:
        on(first, draft.label, labels[1])
    on(first, lambda: draft.reshape(draft.current, wider))
    changes(press, "Ctrl+Z")
    assert read_documents(page.session.project, [1])[0].spans[0][:2] == first


@pytest.mark.parametrize("language", TEXTS)
@pytest.mark.parametrize("task", [Task.SPANS, Task.POS])
@pytest.mark.parametrize(("length", "stride"), [(1, 1), (1, 3), (4, 5), (11, 12)])
def test_neither_captions_nor_tints_overlap(view_of, language, task, length, stride):
    text = TEXTS[language]
    suggestions = [
        Suggestion(at, at + length, LONG[at % 5], 0.3 if at % 2 else 0.9)
        for at in range(0, len(text) - length, stride)
        if text[at].isalpha()
    ]
    view = view_of(text, LONG, suggestions=suggestions, task=task, language=language)
    captions = [pill.caption_box for pill in view.in_sight if pill.caption]
    assert len(captions) > 3
    assert all(view.viewport().rect().contains(box.toRect()) for box in captions)
    for boxes in captions, [pill.box for pill in view.in_sight]:
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_caption_runs_on_over_free_room_and_finds_its_span(view_of):
    view = view_of("ở một nơi rất xa thành phố", LONG, [Span(0, 1, "addr_street")])
    (pill,) = view.in_sight
    assert pill.caption == "addr_street"
    assert view.pill_at(pill.caption_box.center().toPoint()) is view.pill_at(point(view, 0)) is pill


def test_tags_are_whole_on_words_of_one_character(view_of):
    spans = [Span(at, at + 1, tag) for at, tag in enumerate(TAGS)]
    view = view_of("我在北京买了三份饭", TAGS, spans, task=Task.POS, language=Language.CHINESE)
    assert tuple(pill.caption for pill in view.in_sight) == TAGS


def test_a_span_that_wraps_is_open_there_and_named_once(view_of):
    view = view_of("北京" * 20, LONG, [Span(0, 40, "addr_ward")], language=Language.CHINESE)
    assert [(pill.caption, pill.open_sides) for pill in view.in_sight] == [("addr_ward", (1,)), ("", (-1,))]


def test_abbreviations_tell_labels_apart():
    forms = abbreviations([*LONG, "address_start"], {})
    assert forms["addr_ward"] == ["addr_ward", "ward", "war", "aW", "w"]
    assert "aS" not in forms["addr_street"]
    every = [form for some in forms.values() for form in some]
    assert len(every) == len(set(every))


def test_a_short_name_that_is_typed_becomes_the_caption(make_window, view_of):
    window = make_window([Document("nhà")], labels=("addr_street",))
    dialog = LabelsDialog(window.session, window)
    dialog.short_name.setText(" đường ")
    dialog.accept()
    names = {label.name: label.short_name for label in window.session.labels}
    view = view_of("Lê Lợi", names, [Span(0, 6, "addr_street")], short_names=names)
    assert view.in_sight[0].caption == "đường"


def test_a_flash_comes_and_goes(view_of, qtbot):
    view = view_of("Bán nhà", LONG)
    calm = view.grab().toImage()
    view.flash([(4, 7)])
    assert view.grab().toImage() != calm
    qtbot.waitUntil(lambda: view.grab().toImage() == calm)
