"""A file being read, on disk or in a ZIP: its text, how far the reader is, and where a fault lies."""

import codecs
import io
import lzma
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO

import chardet

from spanloom.core.io.limits import MAX_ROW, check_length
from spanloom.core.io.report import Report, include
from spanloom.core.messages import Message, UserError

File = Path | zipfile.Path

ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1258", "cp1256", "cp1252")
"""Those of the languages that Spanloom serves. A user may name any other."""

_DETECTED = (*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32")
_SAMPLE = 200_000


@dataclass
class Source:
    file: File
    report: Report
    chosen_encoding: str | None = None
    line: int = 0  # where the reader is; 0 for the file as a whole
    fraction: float = 0.0  # of the file that has been read
    sheet: str = ""

    @property
    def name(self) -> str:
        return f"{self.file} [{self.sheet}]" if self.sheet else str(self.file)

    @property
    def suffix(self) -> str:
        return self.file.suffix.lower()

    @cached_property
    def size(self) -> int:
        if isinstance(self.file, Path):
            return self.file.stat().st_size
        return self.file.root.getinfo(self.file.at).file_size

    @cached_property
    def encoding(self) -> str:
        if self.chosen_encoding:
            return _known(self.chosen_encoding)
        with self.file.open("rb") as stream:
            found = chardet.detect(stream.read(_SAMPLE), include_encodings=_DETECTED, no_match_encoding=None)
        if not found["encoding"]:
            raise UserError("This is not a text file. Save it as UTF-8 text, or name its --encoding.")
        return _known(found["encoding"])

    def note(self, what: Message, detail: str = "") -> None:
        """Report a change at the reader's place."""
        place = f"{self.file.name}:{self.line}" if self.line else self.file.name
        self.report.add(what, f"{place} {detail}".rstrip())

    def pieces(self, size: int, newline: str | None = None) -> Iterator[str]:
        """The text a line at a time, longer lines in parts of `size`. By default every line ends in LF."""
        include(self.report.encodings, self.encoding)
        # Windows-1258 has no code for most Vietnamese letters, and spells them with a separate accent.
        compose = self.encoding == "cp1258"
        with self.file.open("rb") as stream, io.TextIOWrapper(stream, self.encoding, newline=newline) as text:
            ended = 0
            try:
                piece = text.readline(size).removeprefix("\ufeff")
                while piece:
                    yield unicodedata.normalize("NFC", piece) if compose else piece
                    ended += piece[-1] == "\n"
                    if ended % 64 == 0:
                        self._advance(stream)
                    piece = text.readline(size)
            except UnicodeError as error:
                before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
                self.line = ended + before.count(b"\n") + 1
                raise UserError(
                    "This is not {encoding} text. Save the file as UTF-8, or name its --encoding.",
                    encoding=self.encoding,
                ) from error

    def lines(self) -> Iterator[str]:
        """Each line without its end, keeping count in `line`."""
        for number, line in enumerate(self.pieces(MAX_ROW + 1), 1):
            self.line = number
            if len(line) > MAX_ROW:
                check_length(len(line))
            yield line.removesuffix("\n")

    def text(self, newline: str | None = None, limit: int = MAX_ROW) -> str:
        whole = io.StringIO(newline="")
        for piece in self.pieces(limit + 1, newline):
            whole.write(piece)
            check_length(whole.tell(), limit)
        return whole.getvalue()

    @cached_property
    def head(self) -> list[str]:
        """The first lines, without their ends, by which a format is recognised."""
        lines, size = [], 0
        for piece in self.pieces(_SAMPLE):
            lines.append(piece.removesuffix("\n"))
            size += len(piece)
            if size >= _SAMPLE or len(lines) == 500:
                break
        return lines

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put the file's name and the reader's line on whatever goes wrong."""
        try:
            try:
                yield
            except (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
                raise UserError(
                    "It cannot be read ({reason}). Check its name, and that it is whole and yours to read.",
                    reason=getattr(error, "strerror", None) or str(error),
                ) from error
        except UserError as problem:
            if self.line:
                raise UserError(
                    "{file}, line {line}: {problem}", file=self.name, line=self.line, problem=problem
                ) from problem
            raise UserError("{file}: {problem}", file=self.name, problem=problem) from problem

    def _advance(self, stream: IO[bytes]) -> None:
        self.fraction = stream.tell() / self.size


def read_text(path: Path, encoding: str | None = None) -> str:
    """A whole text file, such as a word list or a template, with LF line ends."""
    source = Source(path, Report(), encoding)
    with source.blamed():
        return source.text()


def _known(encoding: str) -> str:
    try:
        "".encode(encoding)  # unlike a look-up, this refuses codecs that are not for text
    except (LookupError, ValueError) as error:
        raise UserError(
            "There is no encoding “{name}”. Try one of: {choices}.",
            name=encoding,
            choices=", ".join(ENCODINGS),
        ) from error
    return codecs.lookup(encoding).name
