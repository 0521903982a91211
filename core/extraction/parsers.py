"""The table of value parsers, which any label can be given."""

from core.messages import Message

PARSERS = {
    "money": Message("Money in đồng"),
    "area": Message("Area in m²"),
    "phone": Message("Phone number"),
    "address": Message("Vietnamese address"),
}
