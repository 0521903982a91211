import multiprocessing
import unicodedata

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.core.text.searching import Query
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import document_ids, first_waiting, set_flag, set_note, summaries, tally
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.notes import flags_and_notes
from spanloom.db.operations.records import table_portions
from spanloom.db.operations.searching import search
from spanloom.db.operations.team_progress import team_progress
from spanloom.db.store.project import Project
from tests.commands import write_rows
from tests.db.in_processes import hand_out_with_another


@pytest.fixture
def lead(project_of):
    return project_of(Document(f"Bán nhà số {number}") for number in range(1, 13))


def numbers_in(path):
    with Project.open(path) as batch:
        return document_ids(batch)


def test_a_second_batch_has_a_file_and_documents_of_its_own(lead, tmp_path):
    (tmp_path / "P0-an-2.spanloom").write_text("someone else's")
    paths = [path for _ in range(2) for path in hand_out(lead, tmp_path, ["An"], 3, 0)]
    assert [path.name for path in paths] == ["p0-An.spanloom", "p0-An-3.spanloom"]
    assert [numbers_in(path) for path in paths] == [[1, 2, 3], [4, 5, 6]]
    assert (tmp_path / "P0-an-2.spanloom").read_text() == "someone else's"


def test_documents_keep_their_numbers_everywhere_in_a_batch(lead, tmp_path):
    _, path = hand_out(lead, tmp_path, ["An", "Bình"], 3, 1 / 3)
    with Project.open(path) as batch:
        assert document_ids(batch) == ProjectCorpus(batch).changes(0).waiting == [1, 4, 5]
        assert (tally(batch).total, tally(batch).waiting, first_waiting(batch, 1)) == (3, 3, 4)
        assert [hit.document_id for hits in search(batch, Query("số 4")) for hit in hits] == [4]
        assert [one.number for portion in table_portions(batch) for one in portion] == [1, 4, 5]
        import_files(batch, [write_rows(tmp_path / "more.jsonl", [{"text": "Cần thuê"}])], ReadOptions())
        assert (document_ids(batch), tally(batch).total, check(batch)) == ([1, 4, 5, 6], 4, [])
    import_files(lead, [path], ReadOptions())
    assert [one.preview for one in summaries(lead, [6, 13]).values()] == ["Bán nhà số 6", "Cần thuê"]


def test_flags_and_notes_go_along_and_come_back_unchanged(lead, tmp_path):
    set_note(lead, 2, "taken back")
    set_note(lead, 2, "Mind the price\nand the street")
    set_flag(lead, [2], True)
    before = flags_and_notes(lead, 2)
    [path] = hand_out(lead, tmp_path, ["An"], 3, 0)
    with Project.open(path) as batch:
        shown = summaries(batch, [2])[2]
        assert (shown.flagged, shown.note) == (True, "Mind the price\nand the street")
        assert (flags_and_notes(batch, 2), tally(batch).flagged, check(batch)) == (before, 1, [])
    import_files(lead, [path], ReadOptions())
    assert flags_and_notes(lead, 2) == before


def test_a_missing_folder_is_made_and_a_file_in_its_place_is_named(lead, tmp_path):
    [path] = hand_out(lead, tmp_path / "new" / "folder", ["An"], 2, 0)
    with pytest.raises(UserError, match="Cannot make the folder"):
        hand_out(lead, path, ["Chi"], 2, 0)
    assert [one.annotator for one in team_progress(lead).annotators] == ["An"]


def test_a_name_is_one_person_however_it_is_typed(lead, tmp_path):
    decomposed = unicodedata.normalize("NFD", "bình")
    for names in ["Bình", decomposed], [" "], []:
        with pytest.raises(UserError, match="a name of their own"):
            hand_out(lead, tmp_path, names, 2, 0)
    paths = hand_out(lead, tmp_path, ["Bình", "A/B", "A B"], 2, 0) + hand_out(
        lead, tmp_path, [decomposed], 2, 0
    )
    assert [path.stem for path in paths] == ["p0-Bình", "p0-A_B", "p0-A_B-2", "p0-Bình-2"]
    assert team_progress(lead).table().rows[-1] == ("Bình", 4, 0, 0, 0, 4, 0, "1–2, 7–8")


def test_nobody_gets_an_empty_batch(lead, tmp_path):
    hand_out(lead, tmp_path, ["An"], 11, 0)
    with pytest.raises(UserError, match="more annotators than new documents"):
        hand_out(lead, tmp_path, ["An", "Chi"], 5, 0)


def test_two_hand_outs_at_once_share_no_file_and_no_document(lead, tmp_path):
    context = multiprocessing.get_context("spawn")
    arguments = lead.path, context.Barrier(2)
    processes = [context.Process(target=hand_out_with_another, args=arguments) for _ in range(2)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert sorted(map(numbers_in, sorted((tmp_path / "out").iterdir()))) == [[1, 2, 3, 4], [5, 6, 7, 8]]
