"""Telling an ad's asking price from its rent, its price per m² and the other amounts in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.deals import is_lease, title_end
from spanloom.core.extraction.money import BILLION, MILLION, THOUSAND, Amount, Per, read_amount
from spanloom.core.extraction.parsers import MOST_RIVALS
from spanloom.core.extraction.spelling import lenient
from spanloom.core.text.spans import Span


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
    rf"\b(?:(?:giảm|hạ)(?:[ ]\w+){{0,2}}[ ]từ|giá (?:cũ|ban đầu)|ban đầu|trước (?:đây|kia|bán|chào"
    rf"|rao)|từng (?:rao|chào|bán)|chào cũ){_FILLERS}"
)
_OUTDATED = lenient(
    r"^\W*(?:(?:nay|giờ|đã)[ ])?(?:giảm|hạ|xuống|chỉ còn|còn)(?:\W+(?:còn|xuống|chỉ|giá|chào|sốc|sâu"
    r"|mạnh))*\W*\d"
)
_OTHER = lenient(
    rf"""\b(?:giảm|hạ|(?<!giá[ ]bán[ ])lỗ|bớt|(?<!thể[ ])rẻ hơn|thấp hơn|chi phí(?:[ ]\w+){{0,4}}
    |cọc|voucher|trị giá|định giá|thẩm định|chiết khấu
    |hoa hồng|trả trước|góp|thanh toán(?:[ ]trước)?|vốn(?:[ ]tự có|[ ]ban đầu)?|lãi|lợi nhuận
    |xây(?:[ ]dựng)?[ ]hết
    |sửa hết|(?:ngân hàng|bank)[ ]hỗ trợ|gửi xe|tổng (?:mức|vốn) đầu tư|tiết kiệm){_FILLERS}"""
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
_ABOVE = lenient(r"\b(?:nhỉnh|nhĩnh|hơn|trên)\W*$")
_ABOVE_AFTER = lenient(r"[ ]*(?:hơn|nhỉnh|lẻ)\b")
_FEE = lenient(
    r"""\b(?:điện|nước|rác|xe(?:[ ]máy)?|ô tô|wifi|net|internet|mạng|cáp|dịch vụ|dv|pdv|quản lý|ql|pql|vệ sinh
    |giặt|phụ thu|thêm(?:[ ]\w+){0,2})[ :=(]*$"""
)
_GIFT = lenient(r"\b(?:tặng|(?<!miễn[ ])phí)\b")
_NEW_CLAUSE = lenient(r"[,–-][ ]*(?:giá|chỉ|bán)\b")
_TAKEOVER = lenient(r"\b(?:sang(?:[ ](?:lại|nhượng|quán))?|doanh thu)\W*$")
_LEAST_RENT, _MOST_FEE, _MOST_RENT = 400 * THOUSAND, 1600 * THOUSAND, 500 * MILLION
_LEAST_PRICE, _SMALL_PRICE = 50 * MILLION, 200 * MILLION


@dataclass(frozen=True, slots=True)
class Quote:
    mention: Mention
    amount: Amount
    role: Role
    weight: int  # how plainly the ad says that this is the one
    rough: bool


def quotes_in(ad: Ad, mentions: Sequence[Mention]) -> tuple[list[Quote], list[Mention]]:
    """What the mentions quote, with the two ends of a range as one, and those that cannot be read."""
    quotes, unread = list[Quote](), list[Mention]()
    for mention in mentions[:MOST_RIVALS]:
        amount = read_amount(mention.words, mention.after)
        if not amount:
            unread.append(mention)
            continue
        last = quotes[-1].amount if quotes and mention.ends_a_range else None
        if last and last.low < amount.low < 10 * last.low and last.per in (amount.per, Per.WHOLE):
            mention, amount = quotes.pop().mention, replace(amount, low=last.low, high=amount.low)
        quotes.append(_quote(ad, mention, amount))
    return quotes, unread


def _quote(ad: Ad, mention: Mention, amount: Amount) -> Quote:
    before = mention.before
    reduced, asking = bool(_REDUCED.search(before)), bool(_ASKING.search(before))
    only = bool(_ONLY.search(before))
    rough = bool(amount.high or _ROUGH.search(before) or _ROUGH_AFTER.match(mention.after))
    role = _role(ad, mention, amount, reduced, asking)
    if role is Role.PRICE and amount.low < _SMALL_PRICE and not (asking or only or reduced):
        # So small a sum is more often the furniture or a fee, unless the title or a person gives it.
        titled = mention.mark.start < title_end(ad.text) and amount.low >= 2 * _LEAST_PRICE
        role = role if titled or isinstance(mention.mark, Span) else Role.OTHER
    whole_billions = rough and not amount.high and amount.low % BILLION == 0
    if whole_billions and (_ABOVE.search(before) or _ABOVE_AFTER.match(mention.after)):
        amount = replace(amount, high=amount.low + BILLION)  # nhỉnh 5 tỷ is how agents say 5,x tỷ
    return Quote(mention, amount, role, 4 * reduced + 2 * asking + only - 3 * rough, rough)


def _role(ad: Ad, mention: Mention, amount: Amount, reduced: bool, asking: bool) -> Role:
    before = mention.before
    if amount.per is Per.OTHER:
        return Role.OTHER
    if not reduced:
        if _OLD.search(before):
            return Role.OLD
        if _is_beside(ad, mention, amount):
            return Role.OTHER
    if amount.per is Per.SQUARE_METRE:
        return Role.OTHER if is_lease(ad) or "/th" in mention.words + mention.after[:4] else Role.RATE
    if amount.low < _LEAST_RENT or (amount.low < _MOST_FEE and _FEE.search(before)):
        return Role.OTHER
    if _OUTDATED.match(mention.after):
        return Role.OLD
    if amount.per is Per.MONTH:
        return Role.RENT
    if amount.low < _MOST_RENT:
        if is_lease(ad):
            return Role.OTHER if _TAKEOVER.search(before) else Role.RENT
        if _RENT.search(before) and not (asking and amount.low >= 2 * _LEAST_PRICE):
            # With no period, a large income is as likely to be a year's as a month's.
            return Role.RENT if amount.low < 2 * _LEAST_PRICE else Role.OTHER
    return Role.PRICE if amount.low >= _LEAST_PRICE else Role.OTHER


def _is_beside(ad: Ad, mention: Mention, amount: Amount) -> bool:
    """A deposit, a discount, a loan, a gift or the neighbour's price."""
    before = mention.before
    if (cue := _OTHER.search(before)) and not _NEW_CLAUSE.search(cue[0]):
        return True
    if not _BESIDE.search(before):
        return False
    if amount.low < MILLION:
        return True
    # In a lease the furniture has no price, so `full nội thất 7tr` is the rent.
    return amount.per is Per.WHOLE and not (is_lease(ad) and not _GIFT.search(before))
