"""What is kept of an ad to compare it with all the others: its values, and fingerprints of its words."""

import re
import string
import sys
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

import numpy as np

from spanloom.core.extraction.ad import LONGEST
from spanloom.core.extraction.parsers import Value
from spanloom.core.text.repeats import SKETCH_SIZE

HEADLINE = 24
"""The pairs of words that are kept from the start of an ad, where it names its place."""

UNITS = frozenset(["apartment", "room"])

_DEVELOPMENT = (
    "chủ đầu tư",
    "cđt",
    "mở bán",
    "chiết khấu",
    "compound",
    "chỉ từ",
    "giá từ",
    "/căn",
    "/ căn",
    "mỗi căn",
)
_STOREY = re.compile(r"(?:tầng|lầu|tang|lau) 0?([0-9]{1,2})\b")
_PUNCTUATION = bytes.maketrans(string.punctuation.encode(), b" " * len(string.punctuation))
_PERMUTATIONS = np.array([[crc32(b"%d" % place) | 1] for place in range(SKETCH_SIZE)], np.uint32)


class Facts(NamedTuple):
    """0 or an empty string where the ad does not say."""

    deal: str
    kind: str
    province: str
    district: str
    ward: str
    street: str
    direction: str
    price: float  # or the rent, where there is no price
    price_max: float
    area: float
    bedrooms: float
    bathrooms: float
    floors: float
    frontage: float
    storey: str  # that an apartment or a room is on
    one_of_many: bool  # in a block or a development, where others are much the same


class Listing(NamedTuple):
    number: int
    facts: Facts
    phones: tuple[str, ...]
    sketch: bytes  # a MinHash of its pairs of words, in 16-bit places
    headline: bytes  # 32-bit hashes of its first pairs


def listing_of(number: int, text: str, values: Mapping[str, Value]) -> Listing:
    def name(column: str) -> str:
        return sys.intern(str(values.get(column, "")))

    def size(column: str) -> float:
        value = values.get(column, 0)
        return 0 if isinstance(value, str) else value

    words = unicodedata.normalize("NFC", text)[:LONGEST].lower()
    is_unit = name("property_type") in UNITS
    storey = _STOREY.search(words) if is_unit else None
    price = size("price_vnd") or size("rent_vnd_per_month")
    facts = Facts(
        deal=name("deal"),
        kind=name("property_type"),
        province=name("province"),
        district=name("district"),
        ward=name("ward"),
        street=name("street"),
        direction=name("direction"),
        price=price,
        price_max=max(size("price_max_vnd"), price),
        area=size("area_m2"),
        bedrooms=size("bedrooms"),
        bathrooms=size("bathrooms"),
        floors=size("floors"),
        frontage=size("frontage_m"),
        storey=storey[1] if storey else "",
        one_of_many=is_unit or any(sign in words for sign in _DEVELOPMENT),
    )
    phones = tuple(str(values.get("phones", "")).replace(";", " ").replace(",", " ").split()[:3])
    return Listing(number, facts, phones, *_fingerprints(words))


def _fingerprints(text: str) -> tuple[bytes, bytes]:
    """`repeats.sketch` is made for many texts at once, and takes several times as long for one."""
    words = [b"", *text.encode(errors="replace").translate(_PUNCTUATION).split(), b""]
    hashes = np.fromiter(map(crc32, words), np.uint32, len(words))
    pairs = hashes[:-1] * np.uint32(0x9E3779B1) + hashes[1:]
    pairs ^= pairs >> 15
    sketch = (_PERMUTATIONS * pairs).min(axis=1).astype(np.uint16)
    return sketch.tobytes(), pairs[1:-1][:HEADLINE].tobytes()
