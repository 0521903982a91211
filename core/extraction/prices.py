"""Telling an ad's asking price from its rent, its price per m² and the other amounts in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from spanloom.core.extraction.ad import Mention
from spanloom.core.extraction.money import BILLION, MILLION, Amount, Per, read_amount
from spanloom.core.extraction.parsers import MOST_RIVALS, Marked, Parsed
from spanloom.core.extraction.spelling import lenient
from spanloom.core.messages import Message


class Role(Enum):
    PRICE = auto()
    RATE = auto()
    RENT = auto()
    OLD = auto()
    OTHER = auto()


_FILLERS = (
    r"(?:\W+(?:ngay|thêm|gần|hơn|khoảng|tầm|tới|đến|lên|chỉ|từ|trên|được|là|đã|sốc|sâu|mạnh|khủng|chào"
    r"|giá|gấp|bán|nhanh|liền|luôn|tiếp|thẳng))*\W*$"
)
_REDUCED = lenient(
    r"\b(?:còn|xuống|giá mới|giờ bán|nay bán)(?:\W+(?:chỉ|có|lại|giá|bán|đúng|nhỉnh|hơn))*\W*$"
)
_OLD = lenient(
    rf"\b(?:(?:giảm|hạ)(?:[ ]\w+){{0,2}}[ ]từ|giá (?:gốc|cũ|ban đầu)|ban đầu|trước (?:đây|kia|bán|chào"
    rf"|rao)|từng (?:rao|chào|bán)|chào cũ){_FILLERS}"
)
_OUTDATED = lenient(
    r"^\W*(?:(?:nay|giờ|đã)[ ])?(?:giảm|hạ|xuống|chỉ còn|còn)(?:\W+(?:còn|xuống|chỉ|giá|chào|sốc|sâu"
    r"|mạnh))*\W*\d"
)
_OTHER = lenient(
    rf"""\b(?:giảm|hạ|(?<!giá[ ]bán[ ])lỗ|bớt|rẻ hơn|thấp hơn|cọc|trị giá|định giá|thẩm định|chiết khấu
    |hoa hồng|trả trước|góp|thanh toán(?:[ ]trước)?|vốn(?:[ ]tự có|[ ]ban đầu)?|lãi|lợi nhuận
    |xây(?:[ ]dựng)?[ ]hết
    |sửa hết|(?:ngân hàng|bank)[ ]hỗ trợ|tiền điện|tiền nước|gửi xe|wifi){_FILLERS}"""
)
# These lead an amount only within their own clause: after a comma, or after chỉ, the price follows.
_BESIDE = lenient(
    r"""\b(?:(?:vay|nợ|tặng|phí|hàng xóm|xung quanh|bên cạnh|thị trường|phân khúc)(?:[ ](?!chỉ|giá)\w+){0,4}
    |nội thất(?:[ ](?:xịn|cao cấp|nhập|gỗ|hết|gần|hơn|trên|đã|cả|tiền))*)[ ]*[:(]?[ ]*$"""
)
_ASKING = lenient(
    rf"\b(?:giá|gía|chào|chốt|bán)(?:[ ](?:bán|chốt|có|cần|tốt|rẻ|nhỉnh|hiện tại|công khai"
    rf"|hạt dẻ))*{_FILLERS}"
)
_ONLY = lenient(r"\b(?:chỉ|nhỉnh)(?:[ ]\w+)?\W*$")
_RENT = lenient(r"\b(?:thuê|dòng tiền|doanh thu|thu nhập|hđt|khai thác|thu về)\b(?!.*\b(?:bán|sổ)\b)")
_ROUGH = lenient(
    r"\b(?:nhỉnh|nhĩnh|hơn|trên|dưới|gần|khoảng|tầm|từ|chưa (?:tới|đến)|quanh|loanh quanh|xấp xỉ)\W*$"
    r"|[~<>][ ]*$"
)
_ROUGH_AFTER = lenient(r"[ ]*(?:hơn|nhỉnh|lẻ|trở (?:lên|xuống))\W*(?:$|[,.-])")
_TO_LET, _FOR_SALE = (
    lenient(r"\b(?:cho thuê|phòng trọ|ở ghép)\b"),
    lenient(r"\b(?:bán|sổ (?:hồng|đỏ)|shr|nhượng)\b"),
)
_LEAST_PRICE, _MOST_RENT = 50 * MILLION, 500 * MILLION


@dataclass(frozen=True, slots=True)
class Offer:
    mention: Mention
    amount: Amount
    role: Role
    weight: int  # how plainly the ad says that this is the one
    rough: bool


def parse(marked: Marked) -> Parsed:
    parsed, offers = Parsed(), list[Offer]()
    mentions = marked.mentions[:MOST_RIVALS]
    whole = marked.ad.plain[:2000]
    letting = _TO_LET.search(whole)
    selling = _FOR_SALE.search(whole)
    to_let = bool(letting and (not selling or letting.start() < min(selling.start(), 20)))
    amounts = [read_amount(mention.words, mention.after) for mention in mentions]
    to_let &= not any(amount and amount.per is Per.WHOLE and amount.low >= BILLION for amount in amounts)
    for mention, amount in zip(mentions, amounts, strict=True):
        if amount:
            last = offers[-1] if offers and mention.ends_a_range else None
            if (
                last
                and last.amount.low < amount.low < 10 * last.amount.low
                and last.amount.per in (amount.per, Per.WHOLE)
            ):
                mention, amount = offers.pop().mention, replace(amount, low=last.amount.low, high=amount.low)
            offers.append(_offer(mention, amount, to_let))
        else:
            parsed.unread(mention)
    for role, column in (
        (Role.PRICE, "price_vnd"),
        (Role.RATE, "price_per_m2_vnd"),
        (Role.RENT, "rent_vnd_per_month"),
    ):
        if rivals := [offer for offer in offers if offer.role is role]:
            _choose(rivals, column, parsed)
    if not parsed.values:
        for offer in offers[:3]:
            parsed.notes.append(
                Message("“{text}” is not clearly a price or a rent", text=offer.mention.written)
            )
    return parsed


def _offer(mention: Mention, amount: Amount, to_let: bool) -> Offer:
    before = mention.before
    reduced, asking = bool(_REDUCED.search(before)), bool(_ASKING.search(before))
    rough = bool(amount.high or _ROUGH.search(before) or _ROUGH_AFTER.match(mention.after))
    weight = 4 * reduced + 2 * asking + bool(_ONLY.search(before)) - 3 * rough
    return Offer(mention, amount, _role(mention, amount, to_let, reduced, asking), weight, rough)


def _role(mention: Mention, amount: Amount, to_let: bool, reduced: bool, asking: bool) -> Role:
    before = mention.before
    if amount.per is Per.OTHER:
        return Role.OTHER
    if not reduced:
        if _OLD.search(before):
            return Role.OLD
        if _OTHER.search(before) or (
            _BESIDE.search(before) and (amount.per is Per.WHOLE or amount.low < MILLION)
        ):
            return Role.OTHER
    if amount.per is Per.SQUARE_METRE:
        return Role.OTHER if to_let or "/th" in mention.words + mention.after[:4] else Role.RATE
    if amount.per is Per.MONTH:
        return Role.RENT
    if _OUTDATED.match(mention.after):
        return Role.OLD
    if amount.low < _MOST_RENT and (
        to_let or (_RENT.search(before) and not (asking and amount.low >= 2 * _LEAST_PRICE))
    ):
        # With no period, a large income is as likely to be a year's as a month's.
        return Role.RENT if to_let or amount.low < 2 * _LEAST_PRICE else Role.OTHER
    return Role.PRICE if amount.low >= _LEAST_PRICE else Role.OTHER


def _choose(rivals: Sequence[Offer], column: str, parsed: Parsed) -> None:
    """The plainest wins, then the most repeated. A figure far below the rest is seldom the price."""
    top = max(offer.amount.low for offer in rivals)

    def standing(offer: Offer) -> tuple[bool, int, int, int]:
        repeats = sum(other.amount.low == offer.amount.low for other in rivals)
        plausible = offer.amount.low * (10 if offer.weight >= 2 else 3) > top
        return (
            plausible,
            offer.weight - offer.amount.computed,
            repeats,
            offer.amount.low if offer.rough else 0,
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
