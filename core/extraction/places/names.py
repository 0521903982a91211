"""Finding the names of units and streets in an ad, each with every place that it may stand for."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise

from ahocorasick_rs import BytesAhoCorasick, Implementation

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.places.context import Bearing, bearing, vocabulary, words_before
from spanloom.core.extraction.places.gazetteer import AdminUnit, Level, gazetteer
from spanloom.core.extraction.spelling import tone_placings

MOST_NAMES = 80
"""An address is among an ad's first names, and a list of places is no address."""

_SPACED = bytes(byte if chr(byte).isalnum() else ord(" ") for byte in range(256))
_WARD, _DISTRICT, _PROVINCE = (Level.WARD,), (Level.DISTRICT,), (Level.PROVINCE,)
_UNITS = {
    word: levels
    for words, levels in {
        "phường, p, f, xã, x, thị trấn, tt, đặc khu": _WARD,
        "quận, q, huyện, h, thị xã, tx": _DISTRICT,
        "thành phố, tp": (Level.PROVINCE, Level.DISTRICT),
        "tỉnh": _PROVINCE,
    }.items()
    for word in vocabulary(words)
}
_SHORT_UNITS = {"p": "phường", "f": "phường", "q": "quận", "h": "huyện", "x": "xã", "tx": "thị xã"}
_UNIT = re.compile(
    rf"[ .:]{{0,3}}({'|'.join(word[::-1] for word in sorted(_UNITS, key=len)[::-1])})(?![^\W\d_])"
)
_NUMBERED = re.compile(
    r"""(?<![^\W\d])(?: (ph[ưu][ờo]ng|[pf]) | qu[ậa]n | q | district ) [ ]?[.:]?[ ]? 0?([1-9]\d?)
    (?! [^\W_qp] | p[^\W\d] | [.,]\d[ ]?[tm]
      | [ ](?:t[ỷỉy]|ng[ủu]|pn|wc|vs|m|m2|tr|triệu|phút|người|ph[òo]ng[ ]ng[ủu])\b )""",
    re.VERBOSE,
)
_JOINT = re.compile(r"(?:[^\w\n]|_){0,5}(?:(?:cũ|mới|thuộc)[^\w\n]{1,4})?")
_UNLISTED = re.compile(r"\b(?:phường|xã|thị trấn|p\.) ?((?:[^\W\d_]+ ){1,2}[^\W\d_]+) ?[-–,]? ?$")
_NEVER_WORDS = ("hue", "hanoi", "danang", "daklak", "dakao")
_MISSPELT = 0.5
_MOST_MATCHES = 600
_PARTED = re.compile(r"[,\n;(]")
_EVERYDAY = vocabulary(
    """trung tâm, an ninh, an cư, an sinh, thành công, yên tĩnh, đông nam, tây nam, tây bắc, đông bắc,
    văn minh, phú quý, hưng thịnh, thịnh vượng, tài lộc, bình yên, hòa bình, hoà bình, thuận lợi,
    văn phòng, cao tốc, lộc phát, an khang, an lành, tân gia, đại lộ, sơn thủy, phong thủy, phong phú,
    chính nghĩa, an toàn, cư an, hợp đồng, hoàng kim, thiết kế, định cư, chiến lược, vĩnh viễn, độc lập,
    thống nhất, song hành, đất mới, giải phóng, chiến thắng, tân tiến, tiên tiến, hưởng lộc, đông đúc,
    tự do, tự nhiên, hiệp lực, liên hoàn, thiện chí, hợp lý, nội thất, mặt tiền, đại học, liên hệ,
    tân cổ, thanh bình, quang cảnh, đồng bộ"""
)


@dataclass(slots=True, eq=False)
class Name:
    start: int  # with its word for a unit or a street
    end: int
    key: str
    places: dict[AdminUnit, float] = field(default_factory=dict)  # each with how well its spelling fits
    levels: tuple[Level, ...] = ()  # those that a word such as quận allows
    title: str = ""  # its own spelling, for a street and for a unit that is not listed
    street: float = 0  # how much it looks like a street
    lane: str = ""  # a house number or a lane, before a street
    bearing: Bearing = Bearing.PLAIN
    previous: "Name | None" = None  # in the same run of names
    next: "Name | None" = None
    weight: float = 1
    proper: bool = True  # whether it has the capitals of a name
    unsure: bool = False

    @property
    def surely_a_street(self) -> bool:
        return self.street > 1.5 or (self.street > 0 and self.key in gazetteer().streets)


def unit_names(ad: Ad) -> list[Name]:
    """The listed names and the numbered units, in order. They may overlap."""
    found = sorted([*_listed(ad), *_numbered(ad)], key=_order)[: 2 * MOST_NAMES]
    return sorted([*found, *_unlisted(ad, found)], key=_order)


def _order(name: Name) -> tuple[float, ...]:
    return name.start, -name.end, -name.street


def linked(ad: Ad, names: list[Name]) -> list[Name]:
    """The first and longest of those that overlap, each with its neighbours and its bearing."""
    kept: list[Name] = []
    for name in sorted(_unambiguous(ad, names), key=_order):
        if kept and name.start < kept[-1].end:
            continue
        name.bearing = bearing(words_before(ad, name.start))
        if kept and _adjoins(ad, kept[-1], name):
            name.previous, kept[-1].next = kept[-1], name
        kept.append(name)
    return kept[:MOST_NAMES]


def _unambiguous(ad: Ad, names: list[Name]) -> list[Name]:
    """Without those that cut across a unit and its parent, as An Phú Thuận does in `An Phú Thuận An`."""
    ordered = sorted(names, key=lambda name: name.start)
    crossing = set()
    overlapping = {
        at + step
        for at, (one, other) in enumerate(pairwise(ordered))
        if other.start < one.end
        for step in (0, 1)
    }
    for at in overlapping:
        name, around = ordered[at], ordered[max(at - 3, 0) : at + 5]
        outer = next((one for one in around if _adjoins(ad, name, one) and lies_in(name, one)), None)
        if outer:
            crossing |= {
                one
                for one in around
                if not one.street
                and (one.start < name.end < one.end or one.start < name.start < one.end <= name.end - 2)
            }
    return [name for name in ordered if name not in crossing]


def _adjoins(ad: Ad, first: Name, second: Name) -> bool:
    return first.end <= second.start and bool(_JOINT.fullmatch(ad.plain, first.end, second.start))


def lies_in(inner: Name, outer: Name) -> bool:
    return any(above in outer.places for place in inner.places for above in place.above)


def spelling_of(name: Name) -> str:
    """That of the listed place that fits it best."""
    best = max(name.places, key=name.places.__getitem__, default=None)
    return best.name if best and len(best.name) == len(name.key) else name.key.title()


def is_everyday(name: Name) -> bool:
    return name.key in _EVERYDAY


def unit_before(ad: Ad, start: int) -> tuple[int, tuple[Level, ...]]:
    """Where a word such as phường or Q. begins, and the levels that it allows."""
    unit = _UNIT.match(ad.plain[max(start - 14, 0) : start][::-1])
    if not unit:
        return start, ()
    word, begins = unit[1][::-1], start - unit.end()
    if word in ("x", "h", "p") and ad.plain[begins - 1 : begins].isdigit():  # 5p, 24h
        return start, ()
    return begins, _UNITS[word]


@cache
def _automaton() -> tuple[BytesAhoCorasick, list[str]]:
    keys = [*{**gazetteer().places, **gazetteer().streets}]
    patterns = [f" {key} ".encode() for key in keys]
    return BytesAhoCorasick(patterns, implementation=Implementation.NoncontiguousNFA), keys


def _listed(ad: Ad) -> Iterator[Name]:
    automaton, keys = _automaton()
    spaced = f" {ad.bare} ".encode("ascii", "replace").translate(_SPACED)
    for index, start, padded_end in automaton.find_matches_as_indexes(spaced, overlapping=True)[
        :_MOST_MATCHES
    ]:
        key, end = keys[index], padded_end - 2
        written = ad.plain[start:end]
        if (key[-1].isdigit() and key.startswith(("phuong ", "quan "))) or _PARTED.search(written):
            continue
        places, street_fit = _readings(key, written)
        begins, levels = unit_before(ad, start)
        if allowed := {place: fit for place, fit in places.items() if place.level in levels}:
            # Communes become wards, so another kind of unit counts only a little against a place.
            unit = ad.plain[begins:start].strip(" .:")
            unit = _SHORT_UNITS.get(unit, unit)
            if any(place.kind.lower() == unit and not place.new for place in allowed):
                other_kind = 0.7 if unit == "thị trấn" else 0.9
                allowed = {
                    one: fit * (1 if one.kind.lower() == unit else other_kind) for one, fit in allowed.items()
                }
            yield Name(begins, end, key, allowed, levels)
            continue
        places = {place: fit for place, fit in places.items() if fit > _MISSPELT}
        # Đường Hồng is a commune, and đường Hồng Hà a street.
        if written.startswith(("đường ", "phố ")) or (" " not in key and not _is_short_form(key)):
            places = {}
        if street_fit > _MISSPELT:
            yield Name(start, end, key, places, title=gazetteer().streets[key], street=street_fit)
        elif places:
            yield Name(start, end, key, places)


@cache
def _is_short_form(key: str) -> bool:
    """One syllable alone is a word, unless it is HCM, Huế or the like."""
    names = {name for name, _ in gazetteer().places.get(key, ())}
    return key in _NEVER_WORDS or any(name.isupper() for name in names)


@lru_cache(8192)
def _readings(key: str, written: str) -> tuple[dict[AdminUnit, float], float]:
    places: dict[AdminUnit, float] = {}
    for spelling, place in gazetteer().places.get(key, ()):
        places[place] = max(_fit(written, spelling), places.get(place, 0))
    street = gazetteer().streets.get(key)
    return places, _fit(written, street) if street else 0


def _fit(written: str, spelling: str) -> float:
    """Accents may be left out, and a tone may sit on either vowel, but other accents make another word."""
    ours, theirs = (
        sorted(re.sub(r"[ '.-]", "", unicodedata.normalize("NFD", one.replace("đ", "d\u0335"))))
        for one in (written, spelling.lower())
    )
    if ours == theirs:
        return 1
    if written.isascii():
        return 0.8
    words = zip(written.split(), spelling.lower().split(), strict=False)
    return 0.7 if all(word.isascii() or word == listed for word, listed in words) else _MISSPELT


def _unlisted(ad: Ad, listed: list[Name]) -> Iterator[Name]:
    """A ward that was merged away long ago, where the ad calls it a ward and goes on to its district."""
    for outer in listed:
        if any(place.level is Level.DISTRICT for place in outer.places):
            found = _UNLISTED.search(ad.plain, max(outer.start - 32, 0), outer.start)
            if not found or any(found.start() <= one.start < found.end(1) for one in listed):
                continue
            if (written := ad.tidy[found.start(1) : found.end(1)]).istitle():
                title = tone_placings(written.lower())[0].title()
                yield Name(found.start(), found.end(1), title.lower(), levels=_WARD, title=title)


def _numbered(ad: Ad) -> Iterator[Name]:
    for found in _NUMBERED.finditer(ad.plain):
        start, end, number = *found.span(), int(found[2])
        if not found[1]:
            key = f"quan {number}"
            if entries := gazetteer().places.get(key):
                yield Name(start, end, key, {place: 1 for _, place in entries}, _DISTRICT)
        elif number <= 28 and not (found[1] == "p" and ad.plain[start - 1 : start].isdigit()):
            yield Name(start, end, f"phuong {number}", levels=_WARD, title=f"Phường {number}")
