"""Settling a dispute about an inner span, a relation and a chain."""

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Relation
from spanloom.db.operations import editing, structuring
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.store.documents import done_documents
from spanloom.db.store.project import Project
from tests.gui.driving import click, press, rest

HOUSE, NHA, PRICE, IT = Span(4, 11, "LN"), Span(4, 7, "LN"), Span(12, 16, "GB"), Span(18, 20, "LN")
COSTS, SAME = Relation(HOUSE, PRICE, "costs"), Relation(IT, HOUSE, CHAIN)


def test_each_difference_is_put_in_words_and_settled(qtbot, window, new_project, tmp_path):
    with new_project([Document("Bán nhà phố 5 tỷ, nó đẹp")]) as project:
        structuring.set_nested(project, True)
        structuring.set_chains(project, True)
        structuring.add_relation(project, "costs")
        paths = hand_out(project, tmp_path, ["An", "Bình"], 1, 1)
        for path, inner, link in zip(paths, ([NHA], []), (COSTS, SAME), strict=True):
            with Project.open(path) as batch:
                editing.confirm(batch, 1, [HOUSE, PRICE, IT, *inner], links=[link])
        import_files(project, paths, ReadOptions())
    window.open_project(project.path)
    page = window.page("review")
    page.tabs.setCurrentWidget(page.team)
    rest(qtbot, window)
    assert [str(row[0]) for row in page.team.tables[2].rows.rows] == ["costs", "Pairs in chains"]
    click(page.team.settle)
    for key, *words in (
        ("1", "“nhà” is LN, inside “nhà phố”", "No span on “nhà”"),
        ("1", "costs, from “nhà phố” to “5 tỷ”", "No relation between “nhà phố” and “5 tỷ”"),
        ("2", "“nó” is in no chain with an earlier span", "“nó” is in a chain with “nhà phố”"),
    ):
        assert [side.words.text() for side in page.disputes.sides] == words
        press(key)
    settled = done_documents(window.session.project)[1]
    structure = settled.structure
    assert (structure.inner, structure.relations, structure.chains) == ((NHA,), (COSTS,), ((HOUSE, IT),))
    assert not settled.unasked
