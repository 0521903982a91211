"""A file being read, on disk or in a ZIP: its text, how far the reader is, and where a fault lies."""

import codecs
import io
import lzma
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import IO, cast

import chardet

from spanloom.core.io.faults import Fault
from spanloom.core.io.limits import MAX_ROW, check_row
from spanloom.core.io.report import Report, include
from spanloom.core.messages import Message, UserError

File = Path | zipfile.Path

ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "cp1258", "cp1256", "cp1252")
"""Those of the languages that Spanloom serves. A user may name any other."""

_SURE = 0.1  # chardet gives a sound line or two more than this, and damaged or unknown text 0.01
_SAMPLE = 200_000
_FAULTS = (UserError, OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
_BAD = "\udcff"  # stands for bytes that do not decode: no sound text holds half a surrogate pair
codecs.register_error("mark", lambda error: (_BAD, cast(UnicodeDecodeError, error).end))


@dataclass
class Source:
    file: File
    report: Report
    chosen_encoding: str | None = None
    line: int = 0  # where the reader is; 0 for the file as a whole
    fraction: float = 0.0  # of the file that has been read
    sheet: str = ""
    _encoding: str = ""
    _noted: set[tuple[str, object]] = field(default_factory=set)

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

    @property
    def encoding(self) -> str:
        self._encoding = self._encoding or _known(self.chosen_encoding or self._detected())
        return self._encoding

    def _detected(self) -> str:
        content = self.file.read_bytes()
        found = chardet.detect(content, max_bytes=len(content) + 1)
        if found["encoding"] and found["confidence"] >= _SURE:
            return found["encoding"]
        try:
            content.decode()
        except UnicodeDecodeError as error:
            self.line = content.count(b"\n", 0, error.start) + 1
            raise UserError(
                "This line is not UTF-8, and the file’s encoding is unclear. Save it as UTF-8, or name its"
                " --encoding: utf-8 reads on past damaged bytes, and counts them."
            ) from error
        raise UserError("This is not a text file. Save it as UTF-8 text, or name its --encoding.")

    def again(self) -> "Source":
        """The same file for a first look, of which nothing is reported."""
        return replace(self, report=Report(), line=0, _noted=set())

    def note(self, what: Message, detail: str = "") -> None:
        """Report a change at the reader's place."""
        place = f"{self.file.name}:{self.line}" if self.line else self.file.name
        self.report.add(what, f"{place} {detail}".rstrip())

    def note_once(self, what: Message, detail: str = "") -> None:
        """Report something about the file that many of its rows would show."""
        if self._is_first(what.template, detail):
            self.note(what, detail)

    def reject(self, problem: Message) -> None:
        """Record that what is at the reader's place cannot be read."""
        self.report.faults.add(self.name, self.line, problem)

    @contextmanager
    def skipping(self) -> Iterator[None]:
        """Around the work on one row or file: if that is faulty, it is rejected and the rest is read."""
        try:
            yield
        except _FAULTS as error:
            self.reject(_problem(error))

    def pieces(self, size: int, newline: str | None = None) -> Iterator[str]:
        """The text a line at a time, longer lines in parts of `size`. By default every line ends in LF."""
        include(self.report.encodings, self.encoding)
        # Windows-1258 has no code for most Vietnamese letters, and spells them with a separate accent.
        compose = self.encoding == "cp1258"
        with self.file.open("rb") as stream, io.TextIOWrapper(stream, self.encoding, "mark", newline) as text:
            ended = 0
            try:
                piece = text.readline(size).removeprefix("\ufeff")
                while piece:
                    if _BAD in piece:
                        piece = self._mended(piece, ended + 1)
                    yield unicodedata.normalize("NFC", piece) if compose else piece
                    ended += piece[-1] == "\n"
                    if ended % 64 == 0:
                        self._advance(stream)
                    piece = text.readline(size)
            except UnicodeError as error:  # UTF-16 with no mark of its byte order
                raise _not_in(self.encoding) from error

    def lines(self) -> Iterator[str]:
        """Each line without its end, keeping count in `line`."""
        for number, line in enumerate(self.pieces(MAX_ROW + 1), 1):
            self.line = number
            check_row(len(line))
            yield line.removesuffix("\n")

    def text(self, newline: str | None = None) -> str:
        whole = io.StringIO(newline="")
        for piece in self.pieces(MAX_ROW + 1, newline):
            whole.write(piece)
            check_row(whole.tell())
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
            yield
        except _FAULTS as error:
            raise Fault(self.name, _problem(error), [self.line] if self.line else []).error() from error

    def _is_first(self, kind: str, detail: object) -> bool:
        first = (kind, detail) not in self._noted
        self._noted.add((kind, detail))
        return first

    def _mended(self, piece: str, line: int) -> str:
        if self._is_first(_BAD, line):  # a file's opening is read more than once
            what = Message("Bytes that are not in the encoding, replaced by �")
            self.report.add(what, f"{self.file.name}:{line}", piece.count(_BAD))
        return piece.replace(_BAD, "\ufffd")

    def _advance(self, stream: IO[bytes]) -> None:
        self.fraction = stream.tell() / self.size


def _problem(error: BaseException) -> UserError:
    if isinstance(error, UserError):
        return error
    return UserError(
        "It cannot be read ({reason}). Check its name, and that it is whole and yours to read.",
        reason=getattr(error, "strerror", None) or str(error),
    )


def read_text(path: Path, encoding: str | None = None) -> str:
    """A whole text file, such as a word list or a template, with LF line ends."""
    source = Source(path, Report(), encoding)
    with source.blamed():
        text = source.text()
        if source.report.changes:  # bytes were replaced, and there is no report here to say so
            source.line = text.count("\n", 0, text.index("\ufffd")) + 1
            raise _not_in(source.encoding)
    return text


def _not_in(encoding: str) -> UserError:
    return UserError(
        "This is not {encoding} text. Save the file as UTF-8, or name its --encoding.", encoding=encoding
    )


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
