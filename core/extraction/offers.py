"""Finding what an ad says about properties other than its first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from spanloom.core.extraction.ad import LONGEST, Ad, Mention
from spanloom.core.extraction.areas import Size, sizes_in
from spanloom.core.extraction.deals import is_lease, title_end
from spanloom.core.extraction.money import read_amount
from spanloom.core.extraction.quotes import Quote, Role, quotes_in
from spanloom.core.extraction.spelling import lenient
from spanloom.core.messages import Message
from spanloom.core.text.spans import Span

Stretch = tuple[int, int]

_UNIT = r"(?:căn(?:[ ]hộ)?|lô|nền|nhà|phòng|sản phẩm|sp|mẫu|loại|bđs)"
_MORE = lenient(rf"[ ](?:nhiều|các|những|một số|vài|quỹ)[ ]{_UNIT}\b")
_AGENT = lenient(
    r"""\b(?:(?:ngoài ra|bên (?:em|mình|tôi|e)|chúng tôi|công ty|em|mình)\W+(?:(?:hiện|đang|vẫn|cũng)[ ])*
    (?:còn|có|đang bán|chuyên)|còn)(?:[ ](?:có|rất|sẵn|thêm))*$"""
)
_ELSE = lenient(r"(?:[ ]\w+){0,2}[ ]khác\b")
_SENTENCE_END = re.compile(r"\n|[.!] |$")
_LIST_FOLLOWS = lenient(r"(?::|như sau)\W*$")
_HEADING = lenient(
    rf"(?:^|(?<=[.;,\n]))[^\w\n]{{0,8}}(?:{_UNIT}[ ](?:số[ ]|thứ[ ])?\w?\d|\d\d?[.)/][ ](?!\d))"
)
_KIND = lenient(r"\b(?:(\d)[ ]?(?:pn|phòng ngủ|ngủ|n)\b|studio|duplex|penthouse)")
_LEAD = 300  # the most characters by which a property's description comes before its price


@dataclass(frozen=True, slots=True)
class _Offer:
    """A price with what tells its property from the next. Positions are in the ad's forms."""

    quote: Quote
    size: Decimal | None
    kind: str | None  # its bedrooms, or a word such as studio
    start: int
    end: int
    listed: bool  # whether it has a heading, or says all on one line


def other_offers(
    ad: Ad, prices: Sequence[Mention], areas: Sequence[Mention]
) -> tuple[list[Stretch], list[Message]]:
    """The stretches of the ad's text to leave unread, and a note if it is for several properties."""
    marks = [mention.mark for mention in (*prices, *areas)]
    if not marks:
        return [], []
    confirmed = [mark.start for mark in marks if isinstance(mark, Span)]
    hidden = _agents_stock(ad, min(mark.start for mark in marks))
    hidden = [stretch for stretch in hidden if not any(_holds(stretch, start) for start in confirmed)]
    prices, areas = (
        [
            one
            for one in mentions
            if one.mark.end < LONGEST and not any(_holds(stretch, one.mark.start) for stretch in hidden)
        ]
        for mentions in (prices, areas)
    )
    others = _other_properties(ad, prices, areas, confirmed)
    if not others:
        return hidden, []
    return hidden + others, [Message("the ad is for several properties, and the values are of one")]


def _agents_stock(ad: Ad, first_figure: int) -> list[Stretch]:
    """`Bên em còn nhiều căn khác từ 2 tỷ`, and any list that it leads."""
    text, stretches, done = ad.plain, list[Stretch](), 0
    for more in _MORE.finditer(text, ad.position(first_figure)):
        agent = _AGENT.search(text, max(more.start() - 40, done), more.start())
        if not agent or (agent[0].startswith(("còn", "con")) and not _ELSE.match(text, more.end())):
            continue
        stop = _SENTENCE_END.search(text, more.end())
        done = stop.start() if stop and not _LIST_FOLLOWS.search(text[: stop.start()][-20:]) else len(text)
        stretches.append(_in_text(ad, agent.start(), done))
    return stretches


def _other_properties(
    ad: Ad, prices: Sequence[Mention], areas: Sequence[Mention], confirmed: Sequence[int]
) -> list[Stretch]:
    amounts = {amount.low for one in prices if (amount := read_amount(one.words, one.after))}
    if not any(higher < 10 * lower for lower, higher in pairwise(sorted(amounts))):
        return []
    role = Role.RENT if is_lease(ad) else Role.PRICE
    quotes = [quote for quote in quotes_in(ad, prices)[0] if quote.role is role]
    if len({quote.amount.low for quote in quotes}) < 2:
        return []
    sizes = [size for size in sizes_in(ad, areas)[0] if not size.part]
    offers = _offers(ad, quotes, sizes)
    # A title sums up the ad, often in rounder figures, so it is compared only if there is nothing else.
    heading = ad.plain[: title_end(ad.plain)]
    body = [one for one in offers if ad.plain[one.start : one.end].strip() not in heading] or offers
    if not _are_several(body):
        return []
    kept = _the_one_meant(ad, body, quotes[0], sizes[:1], confirmed)
    stretches = [_in_text(ad, one.start, one.end) for one in body if not _is_repeat(one, kept)]
    # A figure outside the list cannot be told to be this property's, unless it agrees.
    strays = [one.mention.mark for one in quotes if not _same_price(one, kept.quote)]
    strays += [one.mention.mark for one in sizes if not _same_size(one.area.size, kept.size)]
    return stretches + [(mark.start, mark.end) for mark in strays if not isinstance(mark, Span)]


def _offers(ad: Ad, quotes: Sequence[Quote], sizes: Sequence[Size]) -> list[_Offer]:
    """Each price takes the words since the price before, and the rest of its line if it is the last there."""
    text, offers = ad.plain, list[_Offer]()
    places = [(ad.position(one.mention.mark.start), ad.position(one.mention.mark.end)) for one in quotes]
    sized = [(ad.position(one.mention.mark.start), one.area.size) for one in sizes]
    since, title = 0, title_end(text)
    for index, (quote, (at, after)) in enumerate(zip(quotes, places, strict=True)):
        line_end = len(text) if (stop := text.find("\n", after)) < 0 else stop
        shares_line = index + 1 < len(places) and places[index + 1][0] < line_end
        end = after if shares_line else line_end
        since = max(since, at - _LEAD, title if at > title else 0)
        if shares_line and not any(since <= place < at for place, _ in sized):
            # 3 tỷ 50m2; 4 tỷ 70m2
            following = (place + 1 for place, _ in sized if after <= place < places[index + 1][0])
            end = next(following, end)
        line = max(text.rfind("\n", since, at) + 1, since)
        headings = [found.start() for found in _HEADING.finditer(text, since, at)]
        start = min(headings[-1], line) if headings else line
        own = [size for place, size in sized if start <= place < end]
        kind = _KIND.search(text, start, end)
        listed = bool(own or kind or headings)
        if not own and not headings and (above := [one for one in sized if since <= one[0] < start]):
            start, own = max(text.rfind("\n", since, above[-1][0]) + 1, since), [above[-1][1]]
        if own or kind:
            offers.append(
                _Offer(quote, own[0] if own else None, kind and (kind[1] or kind[0]), start, end, listed)
            )
        since = end
    return offers


def _are_several(offers: Sequence[_Offer]) -> bool:
    """Two could be one property with a slip in its figures, so they must be listed, or far apart."""
    distinct = list[_Offer]()
    for offer in offers:
        if all(_differ(offer, other) for other in distinct):
            distinct.append(offer)
    if len(distinct) != 2:
        return len(distinct) > 2
    low, high = sorted(one.quote.amount.low for one in distinct)
    return all(one.listed for one in distinct) or high > 1.3 * low


def _differ(one: _Offer, other: _Offer) -> bool:
    if _same_price(one.quote, other.quote):
        return False
    if one.size and other.size:
        return not _same_size(one.size, other.size)
    return bool(one.kind and other.kind and one.kind != other.kind)


def _same_price(one: Quote, other: Quote) -> bool:
    lower, higher = sorted((one.amount, other.amount), key=lambda amount: amount.low)
    return higher.low == lower.low or higher.low < (lower.high or 0)


def _is_repeat(one: _Offer, kept: _Offer) -> bool:
    return _same_size(one.size, kept.size) and _same_price(one.quote, kept.quote)


def _same_size(one: Decimal | None, other: Decimal | None) -> bool:
    return not (one and other) or abs(one - other) <= other / 25


def _the_one_meant(
    ad: Ad, offers: Sequence[_Offer], price: Quote, sizes: Sequence[Size], confirmed: Sequence[int]
) -> _Offer:
    """The one that a person marked, or that has the ad's first price or area, or else the first."""

    def standing(offer: _Offer) -> tuple[bool, bool, bool]:
        stretch = _in_text(ad, offer.start, offer.end)
        marked = any(_holds(stretch, start) for start in confirmed)
        titled = price.mention.mark.start < title_end(ad.text) and offer.quote.amount.low == price.amount.low
        return marked, titled, any(size.area.size == offer.size for size in sizes)

    return max(offers, key=standing)


def _in_text(ad: Ad, start: int, end: int) -> Stretch:
    mark = ad.mention(start, end).mark
    return mark.start, mark.end


def _holds(stretch: Stretch, position: int) -> bool:
    return stretch[0] <= position < stretch[1]
