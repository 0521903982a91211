"""How far each name in an ad can be trusted to say where the property is."""

import re

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.places.context import Bearing, agents_parts, signature_start
from spanloom.core.extraction.places.gazetteer import Level, gazetteer
from spanloom.core.extraction.places.names import Name, is_everyday, lies_in, linked, unit_names
from spanloom.core.extraction.places.streets import with_streets

_WEIGHTS = {
    Bearing.STATED: 1.3,
    Bearing.PLAIN: 1.0,
    Bearing.LOOSE: 0.5,
    Bearing.LANDMARK: 0.4,
    Bearing.NEAR_LANDMARK: 0.2,
    Bearing.NEARBY: 0.12,
    Bearing.PERSON: 0.0,
}
_IN_SIGNATURE = 0.5
_FADING = 250  # characters; far down an ad, a place is more often a neighbour
_AFTER_A_NEIGHBOUR = 0.6  # gần chợ Bà Chiểu, Bình Thạnh
_STEPS_AWAY = 0.4
_METRES = r"(?<![\d.,])(?:1\d\d|\d\d?) ?m\b"
_STEPS_BEFORE = re.compile(rf"(?:{_METRES}|buoc(?: chan)?) (?:la )?ra\b|(?:gan|sat) (?:mat tien|mt)\b")
_STEPS_AFTER = re.compile(rf" (?:chi |khoang |tam )?(?:{_METRES}|vai buoc)")


def weighed_names(ad: Ad, confirmed: bool = False) -> list[Name]:
    """In order. `confirmed` says that the whole text is an address."""
    names = linked(ad, with_streets(ad, unit_names(ad)))
    if confirmed or not names:
        return names
    agents, signature = agents_parts(ad), signature_start(ad)
    for name in names:
        name.proper = all(word[0].isupper() for word in ad.tidy[name.start : name.end].split()[-2:])
        name.weight = _in_run(ad, name) * _by_spelling(ad, name) * (0.5 + 0.5 / (1 + name.start / _FADING))
        if name.start > signature:
            name.weight *= _IN_SIGNATURE
        if any(start <= name.start < end for start, end in agents):
            name.weight = 0
    return [name for name in names if name.weight]


def _in_run(ad: Ad, name: Name) -> float:
    """A run of names is an address if each lies in the next, or else a list with one bearing."""
    previous = name.previous
    if name.street and name.bearing in (Bearing.NEARBY, Bearing.LOOSE) and _is_steps_away(ad, name):
        name.unsure = True
        return _STEPS_AWAY
    if not previous or (")" in ad.plain[previous.end : name.start] and name.street):
        return _WEIGHTS[name.bearing]
    if previous.bearing in (Bearing.PLAIN, Bearing.STATED):
        name.bearing = previous.bearing
    elif _encloses(name, previous):
        name.bearing = Bearing.PLAIN if not previous.places or previous.street else previous.bearing
        return _AFTER_A_NEIGHBOUR
    elif (
        previous.bearing is Bearing.NEAR_LANDMARK and name.street and name.next and _encloses(name.next, name)
    ):
        return _AFTER_A_NEIGHBOUR
    elif previous.bearing is not Bearing.PERSON:
        name.bearing = previous.bearing
    return _WEIGHTS[name.bearing]


def _is_steps_away(ad: Ad, street: Name) -> bool:
    """A house in an alley has the address of the street that the alley leaves."""
    return bool(
        _STEPS_BEFORE.search(ad.bare, max(street.start - 32, 0), street.start + len("mat tien"))
        or (street.street > 1 and street.next and street.next.levels == (Level.WARD,))
        or (street.street > 1 and _STEPS_AFTER.match(ad.bare, street.end))
    )


def _encloses(name: Name, previous: Name) -> bool:
    if name.street:
        return False
    if previous.street or not previous.places:
        return bool(previous.street) or name.levels != (Level.WARD,)
    return lies_in(previous, name)


def _by_spelling(ad: Ad, name: Name) -> float:
    if name.levels or (name.street > 1 and name.proper and name.surely_a_street):
        return 1
    before = name.previous
    in_order = name.next and _encloses(name.next, name) and not name.street
    if " " not in name.key and len(name.key) < 3:  # initials such as TB or BD mean other things elsewhere
        return 0.8 if before and before.weight and _encloses(name, before) else 0.5 * (name.key == "hn")
    if is_everyday(name):
        listed = name.key in gazetteer().streets and ad.bare.startswith("duong", name.start)
        return 1 if listed or (name.next and _encloses(name.next, name)) else 0
    if in_order or name.street > 1 or (before and before.weight and before.street):
        return 1
    if name.key == "sai gon":  # also in the names of countless buildings and firms
        return 0.4
    if not name.proper and all(place.level is Level.WARD for place in name.places):
        return 0.8
    return 1
