"""Finding the ads that offer the same property again.

Ads are taken in order. Each is compared with the last few that share a key with it, so the time is linear.
It joins the property of the one that it matches best, unless it contradicts anything that is known of that
property: a vague ad cannot tie two different ones together.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from spanloom.core.extraction.listings import UNITS, Facts, Listing, listing_of
from spanloom.core.text.repeats import SIMILARITY, SKETCH_SIZE, group

__all__ = ["Listing", "first_ads", "listing_of"]

_COMPARED = 6  # the latest ads under each key
_PRICE_CUT = 0.12  # the share by which a price may move between two ads
_ENOUGH = 5.0  # points of evidence
_RARE = 0.002  # the share of ads that a rare pair of words may be in
_QUIET_STREET = 16  # different offers
_BUILDINGS = frozenset(["house", "villa", "commercial"])  # advertisers call one building any of these


class _Corpus(NamedTuple):
    common_pairs: frozenset[int]  # of words, in too many headlines to tell a place: `bán nhà`, `hẻm xe`
    offers: Counter[tuple[str, str]]  # by district and street


def first_ads(listings: Sequence[Listing]) -> dict[int, int]:
    """For each ad that repeats an earlier one, the number of the first for its property."""
    if not listings:
        return {}
    sketches = np.frombuffer(b"".join(one.sketch for one in listings), np.uint16).reshape(-1, SKETCH_SIZE)
    texts, corpus = group(sketches).tolist(), _survey(listings)
    known: dict[int, Facts] = {}  # of each property, by the index of its first ad
    blocks: dict[int, tuple[int, ...]] = {}
    firsts: list[int] = []
    for index, listing in enumerate(listings):
        keys = [hash(key) for key in _keys(listing, texts[index])]
        first, most = index, 0.0
        for other in sorted({other for key in keys for other in blocks.get(key, ())}):
            if firsts[other] != first and not _conflict(listing.facts, known[firsts[other]]):
                points = _evidence(listing, listings[other], corpus)
                if points >= _ENOUGH and points > most:
                    first, most = firsts[other], points
        firsts.append(first)
        known[first] = _merged(known[first], listing.facts) if first != index else listing.facts
        for key in keys:
            # A property keeps its first and latest ad here, so its copies crowd out no other.
            others = [other for other in blocks.get(key, ()) if firsts[other] != first or other == first]
            blocks[key] = (*others[-_COMPARED:], index)
    return {
        listings[index].number: listings[first].number for index, first in enumerate(firsts) if first != index
    }


def _keys(listing: Listing, text: int) -> Iterator[Hashable]:
    facts = listing.facts
    area = round(facts.area)
    yield "text", text
    yield "copy", listing.sketch, facts
    for band in range(3):  # of two places each, which texts that are half alike often share
        yield "words", band, listing.sketch[4 * band : 4 * band + 4], area
    if facts.price and area:
        yield "price and area", facts.price, area, facts.district
        yield "price and area", facts.price, area
        yield "price and area", facts.price, area + 1
    if area and facts.street:
        # Areas that were rounded in different ways share one of these.
        yield "street and area", facts.street, area
        yield "street and area", facts.street, area + 1
    if area and (facts.district or facts.frontage):
        yield "plot", facts.district, area, facts.frontage, facts.floors
    if facts.price and facts.street:
        yield "street and price", facts.street, facts.price
    if listing.phones and (area or facts.price):
        yield "phone", listing.phones[0], area or facts.price


def _survey(listings: Sequence[Listing]) -> _Corpus:
    headlines = {one.headline for one in listings}
    pairs, counts = np.unique(np.frombuffer(b"".join(headlines), np.uint32), return_counts=True)
    offers = {(facts.district, facts.street, facts.price, facts.area) for _, facts, *_ in listings}
    return _Corpus(
        frozenset(pairs[counts > max(_RARE * len(headlines), 6)].tolist()),
        Counter(offer[:2] for offer in offers),
    )


def _conflict(one: Facts, other: Facts) -> bool:
    # Among many that are alike, a slightly different price or area is the one next door.
    rounding, cut = (
        (0.5, 0.0) if one.one_of_many or other.one_of_many else (max(1, 0.015 * one.area), _PRICE_CUT)
    )
    if one.area and other.area and abs(one.area - other.area) > rounding:
        return True
    if one.price and other.price and not _prices_meet(one, other, cut):
        return True
    if one.frontage and other.frontage and abs(one.frontage - other.frontage) > 0.25:
        return True
    if one.floors and other.floors and abs(one.floors - other.floors) >= 1:
        return True
    if one.kind and other.kind and one.kind != other.kind and not {one.kind, other.kind} <= _BUILDINGS:
        return True
    pairs = (
        (one.street, other.street),
        (one.district, other.district),
        (one.ward, other.ward),
        (one.bedrooms, other.bedrooms),
        (one.deal, other.deal),
        (one.province, other.province),
        (one.direction, other.direction),
        (one.storey, other.storey),
    )
    return any(mine and theirs and mine != theirs for mine, theirs in pairs)


def _evidence(listing: Listing, earlier: Listing, corpus: _Corpus) -> float:
    """Points for what two ads without a conflict have in common. They were set by reading scraped ads."""
    one, other = listing.facts, earlier.facts
    agreeing = np.frombuffer(listing.sketch, np.uint16) == np.frombuffer(earlier.sketch, np.uint16)
    similarity = int(np.count_nonzero(agreeing)) / SKETCH_SIZE
    if similarity >= SIMILARITY:
        return 100 * similarity  # more than any values can give
    if not (one.area and other.area and one.price and other.price) and similarity < 0.5:
        return 0
    shared = set(memoryview(listing.headline).cast("I")).intersection(memoryview(earlier.headline).cast("I"))
    rare_pairs = len(shared - corpus.common_pairs)
    same_street = bool(one.street and other.street)
    if not (same_street or rare_pairs >= 2 or similarity >= 0.4):
        return 0
    points = _agreement(one, other) + 0.5 * min(rare_pairs, 4) + 4 * min(similarity, 0.5)
    if same_street:
        # The more that is on offer in a street, the likelier two of its properties are to agree by chance.
        points += 2 - 0.5 * log2(max(corpus.offers[one.district, one.street] / _QUIET_STREET, 1))
    if not set(listing.phones).isdisjoint(earlier.phones):
        points += 1
    if one.kind in UNITS:
        points -= 2
    elif one.one_of_many or other.one_of_many:
        points -= 1
    return points


def _agreement(one: Facts, other: Facts) -> float:
    """Points for the numbers. A round one says less: many houses are 40 m², and few are 41.3."""
    points = 0.0
    if one.price and other.price:
        if one.price == one.price_max == other.price == other.price_max:
            points += 2
        elif _prices_meet(one, other, _PRICE_CUT / 2):
            points += 1
    if one.area and other.area:
        if one.area != other.area:
            points += 0.5
        elif one.area % 1:
            points += 3
        else:
            points += 2 if one.area % 5 else 1
    if one.frontage and other.frontage:
        if one.frontage != other.frontage:
            points -= 0.5
        else:
            points += 1 if one.frontage % 1 else 0.5
    if one.floors and other.floors:
        points += 0.5
    if one.bedrooms and other.bedrooms:
        points += 0.5
    if one.bathrooms and other.bathrooms:
        points += 0.5 if one.bathrooms == other.bathrooms else -1
    return points


def _prices_meet(one: Facts, other: Facts, cut: float) -> bool:
    """A vague price, `5.x tỷ`, is a range."""
    return max(one.price, other.price) * (1 - cut) <= min(one.price_max, other.price_max)


def _merged(known: Facts, new: Facts) -> Facts:
    return known if known == new else Facts._make(old or added for old, added in zip(known, new, strict=True))
