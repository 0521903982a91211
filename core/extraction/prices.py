"""Choosing an ad's price, rent and price per m² among the amounts that it quotes."""

from collections.abc import Sequence

from spanloom.core.extraction.money import BILLION, Per
from spanloom.core.extraction.parsers import Marked, Parsed
from spanloom.core.extraction.quotes import Quote, Role, quotes_in
from spanloom.core.messages import Message

_COLUMNS = {Role.PRICE: "price_vnd", Role.RATE: "price_per_m2_vnd", Role.RENT: "rent_vnd_per_month"}


def parse(marked: Marked) -> Parsed:
    parsed = Parsed()
    quotes, unread = quotes_in(marked.ad, marked.mentions)
    for mention in unread:
        parsed.unread(mention)
    for role, column in _COLUMNS.items():
        if rivals := [quote for quote in quotes if quote.role is role]:
            _choose(rivals, column, parsed)
    if not parsed.values:
        for quote in quotes[:3]:
            parsed.notes.append(
                Message("“{text}” is not clearly a price or a rent", text=quote.mention.written)
            )
    return parsed


def _choose(rivals: Sequence[Quote], column: str, parsed: Parsed) -> None:
    """The plainest wins, then the most repeated. A figure far below the rest is seldom the price."""
    top = max(rivals, key=lambda quote: quote.amount.low)

    def standing(quote: Quote) -> tuple[bool, int, bool, int, int]:
        low = quote.amount.low
        repeats = sum(other.amount.low == low for other in rivals)
        rounded = low % BILLION == 0 and any(0 < other.amount.low - low < BILLION / 10 for other in rivals)
        plausible = low * (10 if quote.weight >= 2 else 3) > top.amount.low
        plausible |= low >= BILLION and quote.weight > top.weight and top.weight <= 0
        return (
            plausible,
            quote.weight - quote.amount.computed,
            not rounded,
            repeats,
            low if quote.rough and quote.role is Role.PRICE else 0,
        )

    best = max(rivals, key=standing)
    amount, text = best.amount, best.mention.written
    parsed.values[column] = amount.low, best.mention
    if amount.high and best.role is Role.PRICE:
        parsed.values["price_max_vnd"] = amount.high, best.mention
    if best.rough:
        parsed.notes.append(Message("{column} is vague: “{text}”", column=column, text=text))
    if amount.computed:
        parsed.notes.append(Message("{column} is computed from “{text}”", column=column, text=text))
    if best.role is Role.RENT and amount.per is Per.WHOLE:
        parsed.notes.append(Message("“{text}” names no period, and is taken as monthly", text=text))
    for other in rivals:
        if abs(other.amount.low - amount.low) > amount.low * (0.3 if other.rough else 0.001):
            parsed.notes.append(
                Message("{column} conflicts with “{text}”", column=column, text=other.mention.written)
            )
