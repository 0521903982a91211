"""Finding what an ad says about properties other than its first."""

from collections.abc import Sequence

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.messages import Message


def other_offers(
    ad: Ad, prices: Sequence[Mention], areas: Sequence[Mention]
) -> tuple[list[tuple[int, int]], list[Message]]:
    """The stretches of the ad's text to leave unread, and a note if it is for several properties."""
    return [], []
