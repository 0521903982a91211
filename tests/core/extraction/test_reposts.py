import pickle
import unicodedata

import pytest

from spanloom.core.extraction.reposts import first_ads, listing_of

HOUSE = {
    "deal": "sale",
    "property_type": "house",
    "street": "Cự Lộc",
    "price_vnd": 4_700_000_000,
    "area_m2": 52,
    "floors": 5,
    "bedrooms": 4,
}
FIRST = "Bán nhà phố Cự Lộc, hai mặt thoáng, để lại nội thất, gần chợ và trường học"
REWORDED = "Chủ chuyển công tác cần nhượng căn góc ở Cự Lộc"


def repeats(*ads):
    return first_ads([listing_of(number, text, values) for number, (text, values) in enumerate(ads, 1)])


def test_the_same_house_in_other_words_and_a_little_cheaper():
    assert repeats((FIRST, HOUSE), (REWORDED, HOUSE | {"price_vnd": 4_550_000_000})) == {2: 1}


def test_copies_point_to_the_first_whatever_their_composition():
    assert repeats((FIRST, {}), (unicodedata.normalize("NFD", FIRST), {}), (FIRST.upper(), {})) == {
        2: 1,
        3: 1,
    }


@pytest.mark.parametrize(
    "other",
    [{"street": "Kim Mã"}, {"area_m2": 60}, {"price_vnd": 6 * 10**9}, {"floors": 3}, {"deal": "rent"}],
)
def test_one_template_for_different_properties(other):
    assert repeats((FIRST, HOUSE), (FIRST, HOUSE | other)) == {}


def test_a_copy_is_found_behind_many_uses_of_its_template():
    others = [(FIRST, HOUSE | {"area_m2": area}) for area in range(60, 200, 5)]
    assert repeats((FIRST, HOUSE), *others, (FIRST, HOUSE)) == {len(others) + 2: 1}


def test_the_same_numbers_are_not_enough_without_a_place():
    nowhere = {name: value for name, value in HOUSE.items() if name != "street"}
    assert repeats(("Bán nhà đẹp", nowhere), ("Cần nhượng căn góc", nowhere)) == {}


def test_apartments_in_one_building_are_different():
    flat = HOUSE | {"property_type": "apartment"}
    assert repeats((f"{FIRST} tầng 5", flat), (f"{FIRST} tầng 12", flat)) == {}
    assert repeats((FIRST, flat), (FIRST, flat | {"price_vnd": 4_600_000_000})) == {}


def test_a_vague_ad_does_not_tie_two_properties_together():
    assert repeats((FIRST, {}), (FIRST, HOUSE), (FIRST, HOUSE | {"area_m2": 80})) == {2: 1}


def test_a_price_that_creeps_down_does_not_chain():
    found = repeats(*((FIRST, HOUSE | {"price_vnd": price * 10**8}) for price in (50, 46, 42)))
    assert found == {2: 1}


def test_a_listing_is_small_and_can_be_sent_to_another_process():
    listing = listing_of(1, FIRST * 200, HOUSE)
    assert pickle.loads(pickle.dumps(listing)) == listing
    assert len(pickle.dumps(listing)) < 600


def test_no_ads_and_empty_ads():
    assert repeats() == {}
    assert repeats(("", {}), (FIRST, HOUSE)) == {}
