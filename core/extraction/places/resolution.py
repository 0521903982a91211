"""Choosing the one path through the hierarchy, and the street, that an ad's names support best."""

from collections import defaultdict
from dataclasses import dataclass, field

from spanloom.core.extraction.places.context import Bearing
from spanloom.core.extraction.places.gazetteer import AdminUnit, Level, gazetteer
from spanloom.core.extraction.places.names import Name, spelling_of

STATES = 0.35
"""The least weight with which a name says where the property is. Lighter ones only break ties."""

_TIE = 0.1  # paths that score this close are told apart by nothing
_IN_ORDER = 1.0  # for a unit that is followed by the one that it lies in
_AFTER_NUMBER = 2.0  # also stands in for the support of a numbered ward, which belongs to no one district
_REPEATED = 0.3  # the share that a place's further mentions add
_AS_STREET = 0.35  # a street often lies in the ward of the same name
_AS_NEW = 0.7  # most ads still use the units from before July 2025
_AS_BARE_WARD = 0.7  # so many wards have names that a name alone says less
_AS_REMOTE = 0.85
_OPENING = 120  # characters
_MARKETS = {
    "Hồ Chí Minh": 0.35,
    "Hà Nội": 0.35,
    "Đà Nẵng": 0.24,
    "Bình Dương": 0.22,
    **dict.fromkeys(("Đồng Nai", "Long An", "Khánh Hòa", "Hải Phòng", "Cần Thơ", "Lâm Đồng"), 0.11),
    "Bà Rịa - Vũng Tàu": 0.11,
}
"""Where most ads come from, for a name that several provinces have."""


@dataclass(slots=True)
class Support:
    """What the names say for one of the units from before July 2025."""

    score: float = 0
    strongest: float = 0
    name: Name | None = None  # the strongest
    in_order: float = 0


@dataclass(slots=True)
class Resolution:
    path: tuple[AdminUnit, ...] = ()
    sources: dict[Level, Name] = field(default_factory=dict)  # for each level, what states or implies it
    ward: str = ""  # one that is not on the path: it is not listed, or its district is not known
    unsure: set[Level] = field(default_factory=set)
    rival: Name | None = None  # a district stated nearly as firmly


def resolve(names: list[Name]) -> Resolution:
    support = _support(names)
    numbered = [name for name in names if name.title and name.levels and name.weight >= STATES]
    scores = {
        place: _score(place, support, bool(numbered)) for place in support if _is_stated(place, support)
    }
    found = Resolution()
    if scores:
        best = max(scores, key=scores.__getitem__)
        found.path = best.path
        tie = _tie(best, support[best])
        for place, score in scores.items():
            if score > scores[best] - tie and place not in best.above:
                found.path = _shared(found.path, place, best, support)
        source = support[best].name
        for place in reversed(found.path):
            own = support.get(place)
            source = own.name if own and own.strongest >= min(STATES, support[best].strongest) else source
            if source:
                found.sources[place.level] = source
        if len(found.path) > Level.WARD and support[found.path[-1]].strongest < STATES * 1.5:
            found.unsure.add(Level.WARD)
        found.rival = _rival(found, scores, support)
    _add_unlisted_ward(found, numbered)
    if Level.WARD not in found.sources and not found.path[Level.DISTRICT :]:
        _add_ambiguous_ward(found, names)
    return found


def agrees(name: Name, path: tuple[AdminUnit, ...]) -> bool:
    """Whether the units that follow a name in its run may lie on the path."""
    unit = name.next
    while unit and not unit.street and path:
        if unit.places and (unit.levels or any(place.level < Level.WARD for place in unit.places)):
            olds = (old for place in unit.places for old in (place.links if place.new else [place]))
            return any(old.path[:2] == path[: min(old.level + 1, 2)] or old.path[:1] == path for old in olds)
        unit = unit.next
    return True


def street_of(names: list[Name], found: Resolution) -> Name | None:
    scores, firsts = defaultdict[str, list[float]](list), dict[str, Name]()
    for name in names:
        score = _street_score(name, found)
        if score and agrees(name, found.path):
            if score > max(scores[name.key], default=0):
                firsts[name.key] = name
            scores[name.key].append(score)
    totals = {key: max(each) + _REPEATED * (sum(each) - max(each)) for key, each in scores.items()}
    best = max(totals, key=totals.__getitem__, default=None)
    if not best or max(scores[best]) < STATES:
        return None
    street = firsts[best]
    street.unsure = street.unsure or max(scores[best]) < 0.45
    street.title = street.title or spelling_of(street)
    return street


def _street_score(name: Name, found: Resolution) -> float:
    on_path = [place for place in found.path if place in name.places]
    score = name.street
    if on_path and on_path[0].level < Level.WARD and score <= 1:
        return 0
    if not score and not name.levels and on_path and on_path[0].kind == "Phường":
        # Nearly every ward of the capital is called after its main street.
        score = 0.65 if found.path[0].name == "Hà Nội" and not name.previous and name.weight > 0.6 else 0
    if not score and not name.levels and not name.previous and _is_elsewhere(name, found):
        score = 0.2  # Đồng Nai, Quận 10
    unit = name.next
    while unit and unit.street and unit.next:
        unit = unit.next
    if score and unit and (unit.levels or unit.places):
        score += 0.8
    return score * name.weight


def _is_elsewhere(name: Name, found: Resolution) -> bool:
    """Whether the name opens the address, though no place of that name is in its province."""
    opens = name.next is not None and name.next in found.sources.values() and found.path[1:]
    return bool(opens and " " in name.key and all(one.path[0] is not found.path[0] for one in name.places))


def _support(names: list[Name]) -> dict[AdminUnit, Support]:
    support = defaultdict[AdminUnit, Support](Support)
    for name in names:
        following = name.next.places if name.next and not name.next.street > 1 else {}
        if name.next and not name.next.places and name.next.levels and name.next.next:
            following = name.next.next.places
        after_number = name.previous is not None and name.previous.title.startswith("Phường ")
        for place, weight in _weights(name).items():
            namesakes = name.places.keys() & place.above
            if namesakes and name.levels != (Level.WARD,) and namesakes.isdisjoint(following):
                continue  # Bình Chánh alone is the district, and not its commune of the same name
            own = support[place]
            if following and not following.keys().isdisjoint(place.above):
                in_order = _IN_ORDER * min(name.weight, 2) * (0.3 if name.street else 1)
                own.in_order = max(own.in_order, in_order)
            elif after_number and place in gazetteer().numbered:
                own.in_order = max(own.in_order, _AFTER_NUMBER * min(name.weight, 2))
            own.score += _REPEATED * min(weight, own.strongest) + max(weight - own.strongest, 0)
            if weight > own.strongest:
                own.strongest, own.name = weight, name
    return dict(support)


def _weights(name: Name) -> dict[AdminUnit, float]:
    """A new unit stands for each of the old ones that it was made of."""
    weights: dict[AdminUnit, float] = {}
    for place, fit in name.places.items():
        weight = name.weight * fit * (2 if name.levels else 1)
        if name.surely_a_street and (name.street > 1 or place.level is Level.WARD):
            weight *= _AS_STREET if place.level is Level.WARD else _AS_STREET / 2
        elif name.street and place.path[0].name not in _MARKETS:
            weight *= _AS_STREET  # Điện Biên Phủ, Hậu Giang
        elif place.level is Level.WARD and not name.levels:
            weight *= _AS_BARE_WARD
        elif not name.levels and place.path[0].name not in _MARKETS:
            weight *= _AS_REMOTE
        if not place.new:
            weights[place] = weight
        elif (
            place.level is Level.PROVINCE
            or name.levels
            or (name.next and place.above[0] in name.next.places and not name.street)
        ):
            for old in place.links:
                weights.setdefault(old, weight * _AS_NEW)
    return weights


def _is_stated(place: AdminUnit, support: dict[AdminUnit, Support]) -> bool:
    own = support[place]
    if not own.name or own.strongest < STATES / 8:
        return False
    if place.level is Level.PROVINCE and place not in own.name.places:
        return False  # it is named only by the province that took it in
    if place.level is not Level.WARD or own.name.levels:
        return own.strongest >= STATES
    if any(one in support and support[one].strongest >= STATES for one in place.above[1:]):
        return own.strongest >= STATES / 2.5 or (own.in_order > 0 and own.name.bearing is not Bearing.NEARBY)
    in_province = place.above[0] in support and _is_stated(place.above[0], support)
    if own.name.key in gazetteer().streets:  # every town has a Trần Phú
        return False
    if in_province or (place.kind == "Phường" and _MARKETS.get(place.above[0].name, 0) > 0.2):
        return own.strongest >= STATES
    alone = sum(not one.new for one in own.name.places) == 1
    return own.strongest >= STATES and alone and _is_prominent(own.name)


def _is_prominent(name: Name) -> bool:
    """Whether a ward's name can be believed with nothing to bear it out."""
    placed = name.start < _OPENING or name.bearing is Bearing.STATED
    return name.proper and placed and not name.surely_a_street


def _score(place: AdminUnit, support: dict[AdminUnit, Support], numbered: bool) -> float:
    path = place.path
    score = _MARKETS.get(path[0].name, 0)
    score += sum(support[one].score + support[one].in_order for one in path if one in support)
    if numbered and len(path) > 1 and path[1] in gazetteer().numbered:
        score += 0.5
    return score


def _tie(best: AdminUnit, own: Support) -> float:
    """The more places share a name, the less the size of a market says for one of them."""
    namesakes = sum(one.level is best.level and not one.new for one in own.name.places) if own.name else 0
    return 2 * _TIE if namesakes > 5 else _TIE


def _shared(
    path: tuple[AdminUnit, ...], other: AdminUnit, best: AdminUnit, support: dict[AdminUnit, Support]
) -> tuple[AdminUnit, ...]:
    """Two readings of one name leave only what they share. Of two different names, the better stands."""
    if support[other].name is not support[best].name:
        return path
    return tuple(ours for ours, theirs in zip(path, other.path, strict=False) if ours is theirs)


def _rival(
    found: Resolution, scores: dict[AdminUnit, float], support: dict[AdminUnit, Support]
) -> Name | None:
    if len(found.path) <= Level.DISTRICT:
        return None
    enough = 0.85 * max(scores.values())
    for place, score in scores.items():
        name = support[place].name
        if (
            place.level is Level.DISTRICT
            and score >= enough
            and name
            and name.places.keys().isdisjoint(found.path)
        ):
            return name
    return None


def _add_ambiguous_ward(found: Resolution, names: list[Name]) -> None:
    """Several districts have a ward of this name, and the ad does not say which it means."""
    for name in names:
        olds = [place for place in name.places if not place.new]
        wards = {place.name for place in olds if place.above[: len(found.path)] == found.path}
        stated = name.weight >= 2 * STATES and (name.levels or _is_prominent(name))
        if stated and len(wards) == 1 and all(place.level is Level.WARD for place in olds):
            found.ward, found.sources[Level.WARD] = wards.pop(), name
            return


def _add_unlisted_ward(found: Resolution, numbered: list[Name]) -> None:
    """One with a number, or one that no list has: many were merged before July 2025, and stay in use."""
    if len(found.path) > Level.DISTRICT and found.path[Level.DISTRICT] not in gazetteer().numbered:
        numbered = [name for name in numbered if not name.key[-1].isdigit()]
    fitting = [name for name in numbered if agrees(name, found.path)]
    if not fitting:
        return
    best = max(fitting, key=lambda name: name.weight * (2 if name.next or name.previous else 1))
    named = found.sources.get(Level.WARD)
    if named and named.levels and named.weight >= best.weight:
        return
    if found.path[1:] or best.next or best.previous or best.end - best.start > len("P. 10"):
        found.path, found.ward = found.path[: Level.WARD], best.title
        found.sources[Level.WARD] = best
        found.unsure.discard(Level.WARD)
        for _, ward in gazetteer().places.get(best.key, ()):
            if ward.above == found.path and not ward.new:
                found.path = ward.path
