"""A record's values as the window words them."""

from math import floor, log10

from spanloom.core.extraction.parsers import OWN_COLUMN
from spanloom.core.extraction.records import Recorder
from spanloom.core.messages import Message
from spanloom.gui.shell.figures import number_text, with_local_marks
from spanloom.gui.shell.language import say

CHOICES = {
    "sale": Message("for sale"),
    "rent": Message("for rent"),
    "wanted": Message("wanted"),
    "house": Message("house"),
    "apartment": Message("apartment"),
    "land": Message("land"),
    "villa": Message("villa"),
    "room": Message("room"),
    "commercial": Message("commercial"),
    "north": Message("north"),
    "north-east": Message("north-east"),
    "east": Message("east"),
    "south-east": Message("south-east"),
    "south": Message("south"),
    "south-west": Message("south-west"),
    "west": Message("west"),
    "north-west": Message("north-west"),
    "certificate": Message("certificate"),
    "shared-certificate": Message("shared certificate"),
    "contract": Message("sale contract"),
    "pending": Message("certificate pending"),
    "informal": Message("informal papers"),
}
"""The values that the built-in parsers choose from."""


def choice_titles(recorder: Recorder, column: str) -> dict[str, str]:
    """A user's own values are shown as they are."""
    if recorder.keys[column][1] == OWN_COLUMN:
        return {}
    return {one: say(CHOICES[one]) for one in recorder.values[column].choices}


def figure(number: float) -> str:
    """Decimals are left out of a large number, which they would only make harder to read."""
    if abs(number) >= 100_000:
        return number_text(number, ",.0f")
    # Four significant digits under 1, and no exponent, which could not be typed back.
    decimals = 3 - floor(log10(abs(number))) if 0 < abs(number) < 1 else 2
    return with_local_marks(format(number, f",.{decimals}f").rstrip("0").rstrip("."))
