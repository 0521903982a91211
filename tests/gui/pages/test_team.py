"""A lead's window, after two batches have come back that differ on documents 1 to 3."""

import pytest
from PySide6.QtTest import QTest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.setup import Rule, RuleKind
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.documents import set_flag, set_note
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.notes import flags_and_notes
from spanloom.db.operations.settings import set_annotator, set_rules
from spanloom.db.store.documents import done_documents
from spanloom.db.store.project import Project
from tests.gui.driving import LEFT, agree, click, dialog, press, rest

NHA, BAN = Span(4, 7, "LN"), Span(0, 3, "GB")


@pytest.fixture
def lead(qtbot, window, new_project, tmp_path):
    with new_project(Document(f"Bán nhà số {number}") for number in range(1, 9)) as project:
        set_annotator(project, "Lan")
        set_rules(project, [Rule("LN", RuleKind.WORDS, "số")])
        set_note(project, 2, "Mind <b>this</b>")
        paths = hand_out(project, tmp_path, ["An", "Bình"], 4, 0.75)
        for path, span, note in zip(paths, (NHA, BAN), ("A house\nI\xa0think", "A sale"), strict=True):
            with Project.open(path) as batch:
                for id in 1, 2, 3:
                    editing.confirm(batch, id, [span])
                set_note(batch, 2, f"Mind <b>this</b>\n{note}")
                set_flag(batch, [2], span == BAN)
        import_files(project, paths, ReadOptions())
    window.open_project(project.path)
    window.page("annotate").open_document(2)
    rest(qtbot, window)
    return window


def notes(window):
    return [(one.annotator, one.text) for one in flags_and_notes(window.session.project, 2) if one.text]


def test_enter_on_a_disputed_document_leads_to_its_comparison(lead):
    page = lead.page("annotate")
    assert not page.draft.marks.suggestions
    assert page.sheet.confirm.text().startswith("Compare versions")
    assert page.sheet.hint.text() == "Annotators disagree. Enter compares their versions."
    press("Return")
    assert not page.isVisible()
    assert not done_documents(lead.session.project)
    press("1", "1")
    assert {id: one.spans for id, one in done_documents(lead.session.project).items()} == {2: (NHA,)}


def test_a_version_drawn_up_in_the_editor_is_confirmed_there(qtbot, lead):
    page = lead.page("annotate")
    page.editor.choose(0, 7)
    page.editor.apply("LN")
    qtbot.waitUntil(lambda: page.sheet.confirm.text().startswith("Confirm and next"))
    press("Return")
    assert done_documents(lead.session.project)[2].spans == (Span(0, 7, "LN"),)


def test_skip_passes_a_dispute_and_changes_nothing(qtbot, lead):
    page = lead.page("annotate")
    click(page.sheet.skip)
    qtbot.waitUntil(lambda: page.document_id != 2)
    assert lead.session.project.undoable is None


def test_notes_and_flags_stand_beside_their_authors_versions(lead):
    click(lead.page("annotate").sheet.confirm)
    disputes = lead.page("review").disputes
    assert [(side.heading.text(), side.remarks.document().toRawText()) for side in disputes.sides] == [
        ("An", "An: A house\u2029I\xa0think"),
        ("Bình", "Bình: A sale\u2029Flagged by Bình"),
    ]
    assert disputes.other_remarks.toPlainText() == "Lan: Mind <b>this</b>"
    press("Down")
    assert not disputes.other_remarks.isVisible()


def test_the_keys_work_on_coming_back_and_after_a_click_in_a_version(lead):
    press("Return")
    lead.page("annotate")
    disputes = lead.page("review").disputes
    press("2")
    QTest.mouseClick(disputes.sides[0].text.viewport(), LEFT)
    press("2")
    assert done_documents(lead.session.project)[2].spans == (BAN,)


def test_the_team_page_shows_progress_and_leads_to_the_disputes(qtbot, lead):
    page = lead.page("review")
    page.tabs.setCurrentWidget(page.team)
    rest(qtbot, lead)
    assert page.team.progress.rows.rows == [
        ("An", 4, 3, 0, 0, 1, 3, "1–4"),
        ("Bình", 4, 3, 0, 0, 1, 3, "1–3, 5"),
    ]
    assert page.team.disputes.text() == "Open disputes: 3"
    click(page.team.settle)
    press("1", "1")
    assert list(done_documents(lead.session.project)) == [1]


def test_a_disputed_record_says_so_and_holds_no_guess(qtbot, lead):
    rows = lead.page("records").rows
    rest(qtbot, lead)
    assert [rows.index(0, column).data() for column in (1, 2)] == ["disputed", ""]
    assert rows.index(7, 2).data() == "số"


def test_a_note_of_several_lines_is_added_and_the_others_stay_their_authors(lead):
    before = notes(lead)
    click(lead.page("annotate").sheet.note)
    shown = dialog()
    assert [box.accessibleName() for box in shown.notes.values()] == ["Lan", "An", "Bình"]
    QTest.keyClicks(shown.new, "one")
    QTest.keySequence(shown.new, "Return")
    QTest.keyClicks(shown.new, "two")
    agree(shown)
    assert notes(lead) == [*before, ("Lan", "one\ntwo")]


def test_removing_the_first_note_leaves_the_later_ones_their_authors(lead):
    before = notes(lead)
    click(lead.page("annotate").sheet.note)
    first = dialog().notes["Mind <b>this</b>"]
    first.selectAll()
    QTest.keySequence(first, "Del")
    agree(dialog())
    assert notes(lead) == before[1:]
    lead.session.undo()
    assert notes(lead) == before
