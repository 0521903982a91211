import json

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.settings import set_annotator
from spanloom.db.operations.team_progress import team_progress
from spanloom.db.operations.teamwork import agreement, settle_dispute
from spanloom.db.store.project import Project
from tests.commands import spanloom, spanloom_json

NHA, BAN = Span(4, 7, "LN"), Span(0, 3, "GB")


@pytest.fixture
def lead(project_of):
    return project_of(Document(f"Bán nhà số {number}") for number in range(1, 13))


@pytest.fixture
def batches(lead, tmp_path):
    return hand_out(lead, tmp_path, ["An", "Bình"], 5, 0.2)


def finish(lead, path, span):
    with Project.open(path) as batch:
        editing.confirm(batch, 1, [span])
    import_files(lead, [path], ReadOptions())


def test_progress_says_who_holds_what_and_how_far_each_is(lead, batches):
    with Project.open(batches[0]) as batch:
        editing.add_span(batch, 2, NHA)
        editing.skip(batch, 3)
    set_annotator(lead, "Lan")
    editing.confirm(lead, 12)
    finish(lead, batches[0], NHA)
    finish(lead, batches[1], BAN)
    assert team_progress(lead).table().rows == (
        ("An", 5, 1, 1, 1, 2, 1, "1–5"),
        ("Bình", 5, 1, 0, 0, 4, 1, "1, 6–9"),
        ("Lan", 0, 1, 0, 0, 0, 0, ""),
    )
    assert "Open disputes: 1" in spanloom("agreement", lead.path)
    settle_dispute(lead, 1, [NHA])
    found = team_progress(lead)
    assert (found.disputes, [one.disputes for one in found.annotators]) == (0, [0, 0, 0])


def test_a_fork_is_its_owners_work_and_no_second_opinion(lead, batches, tmp_path):
    fork = tmp_path / "fork.spanloom"
    fork.write_bytes(batches[0].read_bytes())
    finish(lead, batches[0], NHA)
    finish(lead, fork, BAN)
    assert [row[:7] for row in team_progress(lead).table().rows] == [
        ("An", 5, 1, 0, 0, 4, 1),
        ("Bình", 5, 0, 0, 0, 5, 0),
    ]
    assert agreement(lead) is None
    finish(lead, batches[1], BAN)
    [pair] = agreement(lead).pairs
    assert (pair.annotators, pair.documents, pair.overall.spans.f1) == (("An", "Bình"), 1, 100)


def test_the_command_shows_progress_before_anyone_overlaps(lead, batches):
    printed, early = spanloom("agreement", lead.path), spanloom_json("agreement", lead.path)
    assert "1, 6–9" in printed
    assert "Agreement is measured once" in printed
    assert (early["f1"], early["pairs"], early["progress"][1]["ranges"]) == (None, [], [[1, 1], [6, 9]])
    for path in batches:
        finish(lead, path, NHA)
    printed, late = spanloom("agreement", lead.path), spanloom_json("agreement", lead.path)
    assert printed.index("1, 6–9") < printed.index("An / Bình")
    assert (late.keys(), late["f1"]) == (early.keys(), 100)


def test_records_put_no_guess_in_a_disputed_row(lead, batches, tmp_path):
    spanloom("rule", lead.path, "--label", "LN", "--pattern", "số")
    finish(lead, batches[0], NHA)
    finish(lead, batches[1], BAN)
    spanloom("export", lead.path, "--format", "records", "-o", tmp_path / "records.jsonl")
    rows = map(json.loads, (tmp_path / "records.jsonl").read_text("utf-8").splitlines()[:2])
    assert [(row["source"], row["LN"] or "") for row in rows] == [("disputed", ""), ("model", "số")]
