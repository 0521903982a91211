"""The files that other tools need beside the data."""

from xml.etree import ElementTree

import pytest

from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.setup import Language, Setup
from tests.samples import marked

AD = marked("[Bán|Loại nhà] [nhà|Loai_nha] [北京|地名] [đẹp|R&D]")


def export(path, format, documents=(AD,), **options):
    setup = Setup(Language.VIETNAMESE, labels=("Loại nhà", "Loai_nha", "地名", "R&D", "unused"))
    return [one.name for one in write(documents, path, format, WriteOptions(setup, **options), Report())]


def test_brat_has_ascii_types_and_the_labels_come_back(tmp_path):
    export(folder := tmp_path / "brat", "brat")
    types = [line.split()[1] for line in (folder / "000001.ann").read_text("utf-8").splitlines()]
    assert types == ["Loai_nha_", "Loai_nha", "U5730U540D", "RU0026D"]
    assert {*types, "unused"} <= set((folder / "annotation.conf").read_text("ascii").splitlines())
    assert [one.spans for one in read([folder], ReadOptions(), Report())] == [AD.spans]


def test_a_gloss_in_visual_conf_renames_nothing(tmp_path):
    (tmp_path / "a.txt").write_text("Laos")
    (tmp_path / "a.ann").write_text("T1\tGPE 0 4\tLaos\n")
    (tmp_path / "visual.conf").write_text("[labels]\nGPE | Geo-political entity | GPE\n")
    assert [one.spans[0].label for one in read([tmp_path], ReadOptions(), Report())] == ["GPE"]


def test_label_studio_gets_one_config_with_every_label(tmp_path):
    documents = [AD, marked("Cho thuê [kho|Loại nhà]")]
    names = export(tmp_path / "a.json", "label-studio", documents, test_share=0.5)
    assert names == ["a.json", "a.config.xml", "a.test.json"]
    labels = ElementTree.parse(tmp_path / "a.config.xml").iterfind("Labels[@name='label']/Label")
    assert [one.get("value") for one in labels] == ["Loại nhà", "Loai_nha", "地名", "R&D", "unused"]


@pytest.mark.parametrize(
    ("format", "own", "ours"),
    [("label-studio", "a.config.xml", "a.config-2.xml"), ("crfpp", "a.template", "a-2.template")],
)
def test_a_users_own_file_beside_the_output_is_kept(tmp_path, format, own, ours):
    (tmp_path / own).write_text("mine")
    assert export(tmp_path / "a.out", format) == export(tmp_path / "a.out", format) == ["a.out", ours]
    assert (tmp_path / own).read_text() == "mine"


def test_an_untouched_template_is_brought_up_to_date(tmp_path):
    export(tmp_path / "a.data", "crfpp")
    assert export(tmp_path / "a.data", "crfpp", features=True) == ["a.data", "a.template"]
    assert "shape" in (tmp_path / "a.template").read_text()
