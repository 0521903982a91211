import numpy as np
import pytest

from spanloom.core.analysis.blocks import RecordLine, pack
from spanloom.core.analysis.columns import TableColumn, TextColumn
from spanloom.core.analysis.filters import Condition, Filters
from spanloom.core.analysis.summary import range_edges, summarise
from spanloom.core.analysis.table import Table
from spanloom.core.extraction.parsers import ColumnKind
from spanloom.core.extraction.records import Cell


def line(id, district=None, price=None, imported=(), **origin):
    values = {"district": district, "price": price}
    cells = {key: Cell(value, 0, 1, False, **origin) for key, value in values.items() if value is not None}
    return RecordLine(id, "", "model", None, cells, imported=dict(imported))


def table_of(*lines, titles=()):
    table = Table({"district": TextColumn(ColumnKind.CATEGORY, dict(titles)), "price": TableColumn()})
    table.put(pack(lines))
    return table


@pytest.fixture
def ads():
    return table_of(
        line(1, "Quận 10", 6),
        line(2, "Quận 2", 5, confidence=0.4),
        line(3, "Gò Vấp", None, confidence=0.9),
        line(5, None, 0, noted=True),
        line(6, "Gò Vấp", 4.5),
    )


@pytest.mark.parametrize(
    ("key", "condition", "ids"),
    [
        ("price", Condition(high=5), [2, 5, 6]),
        ("price", Condition(high=5, under=True), [5, 6]),
        ("price", Condition(0, 0), [5]),
        ("price", Condition(filled=False), [3]),
        ("price", Condition(less_sure_than=0.75), [2, 5]),
        ("district", Condition(values=frozenset(["Gò Vấp", "Huế"])), [3, 6]),
        ("district", Condition(contains=" QUAN "), [1, 2]),
        ("district", Condition(filled=True), [1, 2, 3, 6]),
    ],
)
def test_a_condition_keeps_its_rows(ads, key, condition, ids):
    assert Filters({key: condition}).passing(ads).tolist() == ids


def test_names_sort_by_their_numbers_and_empty_cells_go_last(ads):
    assert ads.sorted(ads.ids, "district").tolist() == [3, 6, 2, 1, 5]
    assert ads.sorted(ads.ids, "price", descending=True).tolist() == [1, 2, 6, 5, 3]


def test_a_search_follows_rows_that_change_come_and_go(ads):
    filters = Filters(text="go vap")
    assert filters.passing(ads).tolist() == [3, 6]
    ads.put(pack([line(3, price=1), line(900, "gần Gò Vấp")]))
    ads.drop([6])
    assert filters.passing(ads).tolist() == [900]


def test_a_value_is_found_by_its_title():
    table = table_of(line(1, "house"), line(2, "land"), titles={"house": "nhà"})
    assert Filters(text="nha").passing(table).tolist() == [1]


def test_a_property_stays_when_its_first_ad_is_filtered_out_or_lacks_the_value():
    table = table_of(line(1, price=6), line(2, price=4), line(3, price=4), line(4), line(5, price=3))
    table.set_repeats(np.array([2, 3, 5]), np.array([1, 1, 4]))
    assert Filters(without_repeats=True).passing(table).tolist() == [1, 4]
    assert Filters({"price": Condition(high=5)}, without_repeats=True).passing(table).tolist() == [2, 5]
    assert Filters(without_repeats=True, wanted=("price",)).passing(table).tolist() == [1, 5]


def test_an_imported_column_of_digits_holds_numbers_unless_they_are_codes():
    table = table_of(
        line(1, imported={"area": "100", "phone": "0900000001"}), line(2, imported={"area": 52.125})
    )
    assert table.columns["imported:phone"].kind is ColumnKind.CATEGORY
    assert table.sorted(table.ids, "imported:area").tolist() == [2, 1]
    assert Filters({"imported:area": Condition(high=60)}).passing(table).tolist() == [2]


@pytest.mark.parametrize("by", ["district", "price"])
def test_each_group_has_the_quartiles_of_the_rows_that_its_condition_keeps(by):
    random = np.random.default_rng(0)
    prices = [None if n % 7 == 0 else round(random.lognormal(3), 1) for n in range(200)]
    table = table_of(*(line(n + 1, f"Quận {n % 9}" if n % 5 else None, one) for n, one in enumerate(prices)))
    summary = summarise(table.ids, table.columns[by], table.columns["price"])
    assert summary.counts.sum() == 200
    for group, count in enumerate(summary.counts):
        ids = Filters({by: summary.condition(group)}).passing(table)
        known = [prices[id - 1] for id in ids if prices[id - 1] is not None]
        assert (count, summary.with_value[group]) == (len(ids), len(known))
        expected = np.quantile(known, [0.25, 0.5, 0.75]) if known else [np.nan] * 3
        assert summary.quartiles[group] == pytest.approx(expected, nan_ok=True)


def test_no_rows_make_no_groups(ads):
    assert not len(summarise(ads.ids[:0], ads.columns["price"], ads.columns["price"]).counts)


def test_ranges_are_round_and_ignore_an_outlier():
    assert range_edges(np.r_[30:100, 10**9]) == [40, 50, 60, 70, 80, 90]
    assert range_edges(np.geomspace(1, 100)) == [2, 5, 10, 20, 50]


def test_a_group_narrows_a_range_and_never_widens_it():
    assert Condition(high=4.5).narrowed(Condition(4, 5, under=True)) == Condition(4, 4.5)
