"""Whether an ad offers a property for sale or to let, or asks for one."""

from spanloom.core.extraction.ad import Ad, Mention


def deal_of(ad: Ad) -> tuple[str, Mention] | None:
    return None
