"""What kind of property an ad is for, and what it says of it."""

import re
from collections.abc import Iterable

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.attributes.counts import counts_in
from spanloom.core.extraction.attributes.directions import direction_of
from spanloom.core.extraction.attributes.floors import floors_of
from spanloom.core.extraction.attributes.frontages import frontage_of
from spanloom.core.extraction.attributes.kinds import type_implied, type_named, type_offered
from spanloom.core.extraction.attributes.papers import papers_of
from spanloom.core.extraction.attributes.rooms import rooms_of
from spanloom.core.extraction.attributes.statements import Statement, lead
from spanloom.core.extraction.deals import deal_of
from spanloom.core.extraction.parsers import MOST_RIVALS, Marked, Parsed, Value
from spanloom.core.text.spans import Span

_STANDING = re.compile(r"\b(?:nha|hien trang|ket cau)\b")  # on land, other floors are a plan


def parse(marked: Marked) -> Parsed:
    ad, parsed = marked.ad, Parsed()
    if deal := deal_of(ad):
        parsed.values["deal"] = deal
    counts = counts_in(ad)
    floors = floors_of(ad, counts)
    if found := _type(marked, floors):
        parsed.values["property_type"] = found
    kind = found[0] if found else None
    is_unit = kind in ("apartment", "room")  # floors and a frontage would be those of its building
    if is_unit or (kind == "land" and floors and not _STANDING.search(lead(ad.bare, floors.start))):
        floors = None
    bedrooms, bathrooms = rooms_of(
        ad, counts, storeyed=not is_unit, is_home=kind in ("house", "villa", "apartment")
    )
    statements = {
        "bedrooms": bedrooms,
        "bathrooms": bathrooms,
        "floors": floors,
        "frontage_m": None if is_unit else frontage_of(ad, is_land=kind == "land"),
        "direction": direction_of(ad),
        "legal": papers_of(ad),
    }
    parsed.values |= {column: _placed(one, ad) for column, one in statements.items() if one}
    return parsed


def _type(marked: Marked, floors: Statement | None) -> tuple[Value, Mention] | None:
    """A model with few examples marks any `nhà` or `đất`, so what the text makes plain comes before it."""
    ad, mentions = marked.ad, marked.mentions[:MOST_RIVALS]
    if confirmed := _first_named((one for one in marked.mentions if isinstance(one.mark, Span)), ad):
        return confirmed
    rejected = [(ad.position(span.start), ad.position(span.end)) for span in marked.rejected]
    if offered := type_offered(ad, rejected, has_floors=floors is not None):
        kind, mention = _placed(offered, ad)
        # A suggestion in the same place gives the cell its confidence.
        start, end = mention.mark.start, mention.mark.end
        return kind, next((one for one in mentions if one.mark.start < end and start < one.mark.end), mention)
    if implied := floors._replace(value="house") if floors else type_implied(ad, rejected):
        return _placed(implied, ad)
    return _first_named(mentions, ad)


def _first_named(mentions: Iterable[Mention], ad: Ad) -> tuple[Value, Mention] | None:
    return next(((kind, one) for one in mentions if (kind := type_named(one.words, ad))), None)


def _placed(statement: Statement, ad: Ad) -> tuple[Value, Mention]:
    return statement.value, ad.mention(statement.start, statement.end)
