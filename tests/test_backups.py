"""Backups, as the commands show them."""

import shutil
import sys
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from itertools import count
from pathlib import Path

import pytest

from spanloom import documents
from spanloom.core.messages import UserError
from spanloom.db.operations import editing
from spanloom.db.store.backups import back_up, list_backups
from spanloom.db.store.project import Project
from tests.commands import spanloom, write_rows

P, Q = "p.spanloom", "q.spanloom"
_numbers = count()


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spanloom("new", P, "--language", "vi")


def add(project, many=1):
    """Import that many done documents, each with two spans."""
    rows = [{"text": f"Bán nhà {next(_numbers)}", "label": [[0, 3, "A"], [4, 7, "B"]]} for _ in range(many)]
    spanloom("import", project, write_rows(Path("rows.jsonl"), rows))


def listed(project):
    """The documents in each backup."""
    return [backup.contents.documents for backup in list_backups(Path(project))]


def test_a_first_import_is_backed_up_and_the_empty_project_is_not():
    add(P, 3)
    made, outcome = spanloom("restore", P).splitlines()
    assert made.endswith("documents: 3, done: 3, spans: 6")
    assert "drops nothing" in outcome


def test_a_restore_says_what_it_drops_before_and_after_and_can_be_taken_back():
    add(P, 3)
    add(P, 2)
    loss = "all later changes (documents: 2, done: 2, spans: 4)"
    assert loss in spanloom("restore", P)
    assert f"Dropped: {loss}" in spanloom("restore", P, 2)
    assert len(documents(P)) == 3
    spanloom("restore", P, 1)
    assert len(documents(P)) == 5
    assert "sound" in spanloom("check", P)


def test_a_change_that_no_count_shows_is_not_called_nothing():
    add(P)
    spanloom("rule", P, "--label", "A", "--pattern", "Bán")
    assert spanloom("restore", P).splitlines()[-1].endswith("drops all later changes.")


def test_work_after_a_restore_is_backed_up():
    add(P)
    add(P)
    spanloom("restore", P, 2)
    add(P, 5)
    assert listed(P)[0] == 6


def test_earlier_work_is_backed_up_before_a_command_and_readers_make_no_backup():
    spanloom("import", P, write_rows(Path("rows.jsonl"), [{"text": "Bán nhà"}]))
    with Project.open(Path(P)) as opened:
        editing.confirm(opened, 1)
    spanloom("check", P)
    spanloom("export", P, "-o", "out.jsonl")
    assert listed(P) == [1]
    add(P)
    assert [one.contents.done for one in list_backups(Path(P))] == [2, 1, 0]


def test_a_burst_of_commands_leaves_the_backups_of_earlier_hours():
    add(P)
    [first] = list_backups(Path(P))
    first.path.rename(first.path.with_stem(f"{datetime.now(UTC) - timedelta(hours=1):%Y%m%d-%H%M%S-%f}"))
    for _ in range(5):
        add(P)
    assert listed(P)[:3] == [6, 5, 4]
    assert listed(P)[-1] == 1


def test_a_renamed_project_keeps_its_series_and_a_new_one_in_its_place_sees_none():
    add(P, 3)
    Path(P).rename(Q)
    spanloom("new", P, "--language", "vi")
    assert listed(P) == []
    assert P in spanloom("restore", Q)
    add(Q)
    assert listed(Q) == [4, 3]
    Path(P).write_bytes(b"damaged" * 999)
    assert listed(P) == []


def test_a_project_moved_to_another_disk_is_offered_its_backups():
    add(P, 3)
    shutil.copy(P, Q)
    Path(P).unlink()
    add(Q)
    assert listed(Q) == [4, 3, 3]


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:9000])])
def test_a_lost_file_finds_its_backups_by_where_it_was_last_seen(harm):
    add(P, 3)
    Path(P).rename(Q)
    spanloom("check", Q)
    harm(Path(Q))
    spanloom("restore", Q, 1)
    assert len(documents(Q)) == 3


@pytest.mark.parametrize("away", [False, True])
def test_a_copy_neither_pushes_out_nor_joins_the_originals_backups(away):
    add(P, 3)
    shutil.copy(P, Q)
    if away:  # as on a disk that is unplugged
        Path(P).rename("away")
    for _ in range(5):
        add(Q)
    if away:
        Path("away").rename(P)
    assert listed(P) == [3]
    assert listed(Q)[:3] == [8, 7, 6]
    assert not any(backup.elsewhere for backup in list_backups(Path(Q)))


def test_the_first_releases_backups_are_counted_follow_the_project_and_are_restored(home):
    old, digest = Path(__file__).parent / "fixtures" / "0.1.0" / "team.spanloom", blake2b(digest_size=4)
    digest.update(bytes(Path(P).resolve()))
    (folder := home / "backups" / f"p-{digest.hexdigest()}").mkdir(parents=True)
    shutil.copy(old, folder / "20260101-120000-000000.spanloom")
    assert listed(P) == []  # they are another project's
    shutil.copy(old, P)
    held = len(documents(P))
    spanloom("check", P)
    Path(P).rename(Q)
    oldest = list_backups(Path(Q))[-1]
    assert (oldest.made.year, oldest.contents.done) == (2026, held)
    assert oldest.contents.spans
    spanloom("restore", Q, len(listed(Q)))
    assert len(documents(Q)) == held


def test_a_damaged_backup_is_blamed_and_the_project_stays():
    add(P, 3)
    list_backups(Path(P))[0].path.write_bytes(b"damaged" * 999)
    with pytest.raises(UserError, match=r"The backup .* cannot be read"):
        spanloom("restore", P, 1)
    assert len(documents(P)) == 3


@pytest.mark.parametrize("name", ["file", "file/inside"])
def test_an_unusable_home_is_named_and_stops_only_what_needs_it(name, monkeypatch, capsys):
    Path("file").touch()
    monkeypatch.setenv("SPANLOOM_HOME", home := str(Path(name).resolve()))
    add(P, 3)
    [warning] = capsys.readouterr().err.splitlines()
    assert "no backup was made" in warning
    assert home in warning
    spanloom("new", Q, "--language", "vi")
    for _ in range(2):
        spanloom("export", P, "-o", "out.jsonl", "--test-share", 0.3)
    assert "sound" in spanloom("check", P)
    for needy in ("restore", P), ("demo",):
        with pytest.raises(UserError, match="SPANLOOM_HOME"):
            spanloom(*needy)


@pytest.mark.skipif(sys.platform == "win32", reason="a limit on the size of files stands for a full disk")
def test_a_full_disk_under_the_backups_is_named(home):
    import resource

    add(P, 3)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, limits[1]))
    try:
        with pytest.raises(UserError) as fault:
            back_up(Path(P))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert str(home) in str(fault.value)
    assert P not in str(fault.value)
    assert listed(P) == [3]
