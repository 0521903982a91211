"""What kind of property an ad is for, and what it says of it."""

from spanloom.core.extraction.deals import deal_of
from spanloom.core.extraction.parsers import Marked, Parsed


def parse(marked: Marked) -> Parsed:
    parsed = Parsed()
    if deal := deal_of(marked.ad):
        parsed.values["deal"] = deal
    return parsed
