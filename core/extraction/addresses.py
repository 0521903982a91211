"""A Vietnamese address, resolved from the whole ad against the hierarchy of places.

Suggested spans are no evidence here, so the columns are the same whatever the model has learned.
"""

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.parsers import MOST_RIVALS, Marked, Parsed, conflict
from spanloom.core.extraction.places.evidence import weighed_names
from spanloom.core.extraction.places.gazetteer import AdminUnit, Level, gazetteer
from spanloom.core.extraction.places.names import Name
from spanloom.core.extraction.places.resolution import STATES, Resolution, resolve, street_of
from spanloom.core.messages import Message
from spanloom.core.text.spans import Span

_CONFIRMED = 1_000  # outweighs all that the rest of an ad can say
_COLUMNS = {Level.WARD: "ward", Level.DISTRICT: "district", Level.PROVINCE: "province"}


def parse(marked: Marked) -> Parsed:
    confirmed = [one for one in marked.mentions if isinstance(one.mark, Span)][:MOST_RIVALS]
    if marked.complete and not confirmed:
        return Parsed()
    ad, spans = marked.ad, dict[Name, Mention]()
    for mention in confirmed:
        for name in weighed_names(Ad(mention.written), confirmed=True):
            name.weight *= _CONFIRMED
            spans[name] = mention
    unread = [*marked.rejected, *(one.mark for one in confirmed)]
    rest = Ad(ad.text, [*ad.hidden, *((one.start, one.end) for one in unread)]) if unread else ad
    names = [*spans, *weighed_names(rest)]

    def source(name: Name) -> Mention:
        return spans.get(name) or rest.mention(name.start, name.end)

    found = resolve(names)
    street = street_of(names, found)
    cells = _units(found) | _units_since_2025(found, names)
    if street:
        cells["street"] = street.title, street
    parsed = Parsed({column: (value, source(name)) for column, (value, name) in cells.items()})
    if confirmed:
        fullest = max(
            confirmed, key=lambda one: (one is spans.get(street) if street else False, len(one.written))
        )
        parsed.values["address"] = fullest.written, fullest
    elif cells:
        first = next(cells[one][1] for one in ("street", *_COLUMNS.values(), *cells) if one in cells)
        parsed.values["address"] = _address(cells, found), source(first)
    unsure = [_COLUMNS[level] for level in found.unsure] + (["street"] if street and street.unsure else [])
    for column in unsure:
        text = parsed.values[column][1].written
        parsed.notes.append(Message("{column} is inferred from “{text}”", column=column, text=text))
    if found.rival:
        parsed.notes.append(conflict("district", source(found.rival)))
    return parsed


def _units(found: Resolution) -> dict[str, tuple[str, Name]]:
    cells = {_COLUMNS[place.level]: (place.name, found.sources[place.level]) for place in found.path}
    if found.ward:
        cells["ward"] = found.ward, found.sources[Level.WARD]
    if (district := found.sources.get(Level.DISTRICT)) and found.path[Level.DISTRICT] in district.places:
        cells["district"] = gazetteer().former.get(district.key, cells["district"][0]), district
    return cells


def _units_since_2025(found: Resolution, names: list[Name]) -> dict[str, tuple[str, Name]]:
    """An old ward that was split settles nothing, unless the ad also names one of the new ones."""
    cells: dict[str, tuple[str, Name]] = {}
    old = found.path[Level.WARD] if found.path[Level.WARD :] else None
    if old and len(old.links) == 1 and Level.WARD not in found.unsure:
        cells["ward_2025"] = old.links[0].name, found.sources[Level.WARD]
        wards = [old.links[0]]
    else:
        named = {place: name for name in names for place in _new_wards(name, found)}
        wards = list(named)
        if len({ward.name for ward in wards}) == 1:
            cells["ward_2025"] = wards[0].name, named[wards[0]]
    if found.path:
        cells["province_2025"] = found.path[0].links[0].name, found.sources[Level.PROVINCE]
    elif len(wards) == 1:
        cells["province_2025"] = wards[0].above[0].name, cells["ward_2025"][1]
    return cells


def _new_wards(name: Name, found: Resolution) -> list[AdminUnit]:
    """Those that overlap the address. A name that was read as the old ward does not also name the new one."""
    if (
        name.weight < STATES
        or name.street
        or (found.path and found.path[-1] in name.places and found.path[2:])
    ):
        return []
    return [
        place
        for place in name.places
        if place.new
        and place.level is Level.WARD
        and (name.levels or (name is found.sources.get(Level.DISTRICT) and found.path[1] not in name.places))
        and any(old.path[: len(found.path)] == found.path for old in place.links)
    ]


def _address(cells: dict[str, tuple[str, Name]], found: Resolution) -> str:
    parts = []
    if "street" in cells:
        title, street = cells["street"]
        parts.append(f"{street.lane.lower()} {title}".strip())
    if ward := cells.get("ward") or cells.get("ward_2025"):
        # Its kind tells a ward from the street or the district of the same name.
        kind = found.path[Level.WARD].kind if found.path[Level.WARD :] else ""
        parts.append(ward[0] if ward[0].startswith(kind) else f"{kind} {ward[0]}")
    parts += [cells[column][0] for column in ("district", "province") if column in cells]
    return ", ".join(parts)
