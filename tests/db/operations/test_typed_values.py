"""Values typed into a record, with undo, label changes, merging and export."""

import openpyxl
import pytest

import spanloom
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.core.setup import Language
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.importing import import_files, import_text
from spanloom.db.operations.labels import change_label
from spanloom.db.operations.settings import set_live_learning
from spanloom.db.operations.typing_values import read_again, type_value
from spanloom.db.store.project import Project
from tests import commands


@pytest.fixture
def project(tmp_path):
    create_project(tmp_path / "p.spanloom", Language.VIETNAMESE, preset="real-estate")
    with Project.open(tmp_path / "p.spanloom") as project:
        set_live_learning(project, False)
        import_text(project, "Bán nhà 50m2, giá nhỉnh 4 tỷ", ReadOptions())
        yield project


def row(project, *columns):
    [found] = spanloom.records(project.path)
    return tuple(found[name] for name in columns)


def test_a_typed_value_replaces_the_parsers_and_its_note_until_it_is_taken_back(project):
    columns, read = (
        ("price_vnd", "price_per_m2_vnd", "notes"),
        (4 * 10**9, 80 * 10**6, "price_vnd is vague: “4 tỷ”"),
    )
    assert row(project, *columns) == read
    type_value(project, 1, "price_vnd", "4 tỷ 2")
    assert row(project, *columns) == (4_200_000_000, 84_000_000, None)
    type_value(project, 1, "price_vnd", " ")
    assert row(project, *columns) == (None, None, None)
    project.undo()
    change_label(project, "GB", name="Giá")
    assert row(project, "price_vnd") == (4_200_000_000,)
    read_again(project, 1, "price_vnd")
    assert row(project, *columns) == read


@pytest.mark.parametrize(("column", "text"), [("area_m2", "rộng"), ("deal", "swap")])
def test_what_a_column_cannot_hold_is_refused(project, column, text):
    with pytest.raises(UserError, match=text):
        type_value(project, 1, column, text)


def test_typed_values_are_merged_and_the_later_of_two_holds(project, tmp_path):
    project.connection.exec_driver_sql("VACUUM INTO ?", (str(copy := tmp_path / "copy.spanloom"),))
    type_value(project, 1, "floors", "2")
    type_value(project, 1, "deal", "Rent")
    with Project.open(copy) as other:
        type_value(other, 1, "floors", "3")
    import_files(project, [copy], ReadOptions())
    assert row(project, "floors", "deal") == (3, "rent")


def test_a_workbook_has_them_and_a_file_of_documents_says_that_it_has_not(project, tmp_path):
    type_value(project, 1, "district", "=Gò Vấp")
    commands.spanloom("export", project.path, "-o", tmp_path / "a.xlsx", "--format", "records")
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    cells = {name.value: cell for name, cell in zip(*sheet.rows, strict=True)}
    assert (cells["district"].value, cells["district"].data_type) == ("=Gò Vấp", "s")
    assert [cells[name].number_format for name in ("price_vnd", "area_m2")] == ["#,##0", "#,##0.0#"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", sheet.dimensions)
    assert "without the values typed" in commands.spanloom(
        "export", project.path, "-o", tmp_path / "a.jsonl", "--all"
    )
