"""Corrections that cost one gesture: guessed labels, other readings, followers and hidden labels."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from spanloom.core.document import Document, State
from spanloom.core.models.base import Prediction
from spanloom.core.models.span_scores import SpanScores
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import Language, Setup, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.tokens import tokenize
from spanloom.db.operations.learning import Learner
from spanloom.db.store.documents import read_documents
from spanloom.gui.editor.pointer import without_punctuation
from tests.gui.driving import LEFT, NONE, drag, point, press, rest
from tests.samples import marked

AD = "Bán nhà Gò Vấp 2 tỷ\nBán nhà Gò Vấp, gần nhà thờ"


@pytest.fixture
def page_of(qtbot, make_window, monkeypatch):
    """A page whose model says just this. For any other words it prefers GB to LN."""

    def make(document, suggestions=(), alternatives=(), **options):
        document = Document(document) if isinstance(document, str) else document
        tokens = tokenize(document.text)
        emissions = np.tile(np.array([[0], [1]], np.float32), (len(tokens), 1, 4))
        scores = SpanScores(tokens, ("LN", "GB"), emissions, np.zeros((2, 4, 4), np.float32))
        proposed = (tuple(Suggestion(*one) for one in some) for some in (suggestions, alternatives))
        prediction = Prediction(*proposed, span_scores=scores)
        monkeypatch.setattr(Learner, "suggest_for_editing", lambda learner, id: prediction)
        window = make_window([document], **options)
        page = window.page("annotate")
        page.open_document(1)
        rest(qtbot, window)
        return page

    return make


def stored(page):
    return read_documents(page.session.project, [1])[0]


def test_a_drag_takes_the_likeliest_label_and_a_key_replaces_it_in_the_same_step(page_of):
    page = page_of(AD)
    drag(page.editor, 15, 19)
    assert stored(page).spans == ((15, 19, "GB"),)
    press("1")
    assert stored(page).spans == ((15, 19, "LN"),)
    page.session.undo()
    assert (stored(page).spans, page.session.project.undoable) == ((), None)


def test_words_dragged_over_to_be_copied_or_with_ctrl_get_no_label(page_of):
    page = page_of(AD)
    drag(page.editor, 15, 19)
    press("Ctrl+C")
    assert (QApplication.clipboard().text(), stored(page).spans) == ("2 tỷ", ())
    drag(page.editor, 0, 3, Qt.KeyboardModifier.ControlModifier)
    assert (page.editor.selected_text, stored(page).spans) == ("Bán", ())


def test_one_key_goes_through_the_errors_from_the_likeliest(page_of):
    page = page_of(AD, [(0, 3, "LN", 0.7), (4, 7, "LN", 0.99), (15, 19, "GB", 0.4)], [(8, 14, "LN", 0.35)])
    visited = []
    for key in "....,":
        press(key)
        visited.append(page.editor.selected_text)
    assert visited == ["2 tỷ", "Gò Vấp", "Bán", "2 tỷ", "Bán"]


def test_one_key_goes_through_the_readings_in_one_step_and_back_to_none(page_of):
    page = page_of(AD, [(17, 19, "GB", 0.5)], [(15, 19, "GB", 0.3)])
    press(".")
    taken = []
    for _ in range(4):
        press(";")
        taken.append(stored(page).spans)
    assert taken == [((15, 19, "GB"),), ((17, 19, "LN"),), (), ((15, 19, "GB"),)]
    page.session.undo()
    assert page.session.project.undoable is None


def test_a_reading_on_a_marks_card_is_one_click(qtbot, page_of):
    page = page_of(AD, [(15, 19, "GB", 0.5)])
    editor = page.editor
    QTest.mouseMove(editor.viewport(), point(editor, 15))
    qtbot.waitUntil(lambda: editor.card is not None)
    [(box, _)] = editor.card.choices
    QTest.mouseMove(editor.viewport(), box.center().toPoint())
    QTest.mouseClick(editor.viewport(), LEFT, NONE, box.center().toPoint())
    assert stored(page).spans == ((15, 19, "LN"),)


def test_the_same_words_follow_a_fix_in_its_step_and_can_be_taken_back_alone(page_of):
    page, said = page_of(AD, [(8, 10, "GB", 0.5), (28, 30, "GB", 0.5)]), []
    page.editor.said.connect(said.append)
    page.editor.choose(8, 14)
    press("1")
    assert stored(page).spans == ((8, 14, "LN"), (28, 34, "LN"))
    assert list(map(str, said)) == ["The same words followed in other places: 1"]
    page.editor.choose(28, 34)
    press("Del")
    assert stored(page).spans == ((8, 14, "LN"),)
    for _ in range(2):
        page.session.undo()
    assert (stored(page).spans, page.session.project.undoable) == ((), None)


def test_a_lone_word_follows_only_beside_the_same_neighbour(page_of):
    page = page_of(AD, [(4, 7, "LN", 0.5), (24, 27, "LN", 0.5), (40, 43, "LN", 0.5)])
    page.editor.choose(4, 7)
    press("Del")
    assert stored(page).rejected == ((4, 7, "LN"), (24, 27, "LN"))
    assert [one.start for one in page.draft.marks.suggestions] == [40]


def test_no_fix_follows_into_a_persons_span_or_a_longer_suggestion(page_of):
    page = page_of(marked("Gò Vấp; [Gò Vấp|GB]; chợ Gò Vấp", state=State.STARTED), [(16, 26, "GB", 0.9)])
    page.editor.choose(0, 6)
    press("1")
    assert stored(page).spans == ((0, 6, "LN"), (8, 14, "GB"))


def test_a_follower_out_of_sight_is_shown_before_the_document_is_confirmed(page_of):
    page = page_of("Gò Vấp" + "\nx" * 200 + "\nGò Vấp")
    page.editor.choose(0, 6)
    press("1", "Return")
    assert stored(page).state is State.STARTED
    page.editor.grab()
    press("Return")
    assert (stored(page).state, len(stored(page).spans)) == (State.DONE, 2)


def test_a_hidden_label_is_neither_confirmed_nor_drawn_over_and_stays_open(page_of):
    page = page_of(
        marked("Bán nhà [2 tỷ|GB] hay 3 tỷ", state=State.STARTED), [(4, 7, "LN", 0.9), (17, 21, "GB", 0.9)]
    )
    page.draft.hide(frozenset(["GB"]))
    page.editor.choose(8, 12)
    press("1", "Return")
    document = stored(page)
    assert (document.spans, document.state) == (((4, 7, "LN"), (8, 12, "GB")), State.DONE)
    assert document.unknown_labels == {"GB"}


def test_an_enter_after_the_pickers_does_not_store_the_sentence(page_of):
    page = page_of("nhà", labels=("NOUN", "VERB"), task=Task.POS)
    page.editor.choose(0, 3)
    press("N", "Return", "Return")
    assert (stored(page).spans, stored(page).state) == (((0, 3, "NOUN"),), State.STARTED)
    press("Return")
    assert stored(page).state is State.DONE


@pytest.mark.parametrize(
    ("dragged", "kept"),
    [
        (", Gò Vấp.", "Gò Vấp"),
        ("“北京”，", "北京"),
        ("(100%),", "100%"),
        ("4x15 (60m2).", "4x15 (60m2)"),
        ("+84 900", "+84 900"),
        ("...", "..."),
    ],
)
def test_a_drag_leaves_out_punctuation_at_its_edges(dragged, kept):
    assert dragged[slice(*without_punctuation(dragged, 0, len(dragged)))] == kept


def test_with_alt_a_drag_keeps_it(page_of):
    editor = page_of(AD).editor
    drag(editor, 28, 35)
    assert editor.selected_text == "Gò Vấp"
    drag(editor, 24, 35, Qt.KeyboardModifier.AltModifier)
    assert editor.selected_text == "nhà Gò Vấp,"


def test_a_crf_ranks_the_labels_of_any_stretch():
    done = [marked(f"Bán [nhà|LN] giá [{number} tỷ|GB]") for number in range(9)]
    model = TrainedModel.train("crf", Setup(Language.VIETNAMESE, labels=("LN", "GB")), done)
    scores = model.span_scores(Document("20 tỷ một nhà"))
    assert [scores.readings(*place)[0].span for place in ((0, 5), (10, 13))] == [
        Span(0, 5, "GB"),
        Span(10, 13, "LN"),
    ]
