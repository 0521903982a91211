"""Sizes far above real use, past which a file is refused before it can exhaust memory."""

from zipfile import ZipFile

from spanloom.core.messages import UserError

MAX_CHARACTERS = 5_000_000  # in a document
MAX_ROW = 50_000_000  # characters in a line or a JSON row, which holds escapes and spans besides its text
MAX_UNPACKED = 1 << 30  # bytes in a ZIP or a workbook
MAX_NESTING = 100  # levels of JSON


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise UserError(
            "The text is too long: a document may have {limit:,} characters. Split it into smaller ones.",
            limit=MAX_CHARACTERS,
        )


def check_row(characters: int) -> None:
    if characters > MAX_ROW:
        raise UserError(
            "The row is too long: it may have {limit:,} characters. Split it into smaller ones.",
            limit=MAX_ROW,
        )


def check_unpacked(archive: ZipFile) -> None:
    """The declared sizes can be trusted, since `zipfile` reads no member past its own."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise UserError(
            "It unpacks to more than {limit} GB. Unpack it, or save it as CSV, and import that.",
            limit=MAX_UNPACKED >> 30,
        )
