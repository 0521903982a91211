"""Finding the ads that offer the same property again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spanloom.core.extraction.parsers import Value


class Listing(NamedTuple):
    """What is kept of an ad, to compare it with all the others."""

    number: int


def listing_of(number: int, text: str, values: Mapping[str, Value]) -> Listing:
    return Listing(number)


def first_ads(listings: Sequence[Listing]) -> dict[int, int]:
    """For each ad that repeats an earlier one, the number of the first for its property."""
    return {}
