"""Read an open file as bytes, text, lines or a ZIP archive, within the size limits."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from .limits import MAX_BYTES, MAX_ROW_CHARACTERS, MAX_UNPACKED_BYTES, InputError, check_limit

_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")
# No decoder yields this lone surrogate, so it can mark a line that was truncated.
_TRUNCATION_MARK = "\ud800"
_ENCODING_ADVICE = "Save it as UTF-8, or name its encoding with --encoding (cp1252, utf-16-le)."
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_CP1252_ERRORS = "spacy_argpt.cp1252"


def _decode_as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "surrogateescape"), error.end


# UnicodeDammit.detwingle does not do this: it takes a lone 0xE9 (é) for the start of UTF-8.
codecs.register_error(_CP1252_ERRORS, _decode_as_cp1252)


@dataclass(frozen=True)
class Source:
    """An open binary `file` or pipe, its `name` for messages, and the user's `encoding` option."""

    name: str
    file: BinaryIO
    encoding: str | None = None

    def read(self) -> bytes:
        """Return all the bytes, or raise `InputError` if there are more than `MAX_BYTES`."""
        data = self.file.read(MAX_BYTES + 1)
        check_limit(self.name, len(data), MAX_BYTES, "bytes")
        return data

    def read_text(self) -> str:
        """Return all the text with its line endings unchanged, so that offsets index the file."""
        return _decode_text(self.name, self.read(), self.encoding)

    def iter_lines(self) -> Iterator[str]:
        """Yield the lines unchecked, so that `check_decoded` can fail one row and not the file."""
        buffer = io.BufferedReader(self.file)  # type: ignore[type-var]
        with io.TextIOWrapper(buffer, *_get_codec(buffer.peek(), self.encoding), "") as file:
            while line := file.readline(MAX_ROW_CHARACTERS + 1):
                if len(line) > MAX_ROW_CHARACTERS:
                    line = _truncate_line(line, file)
                yield line.removeprefix("\ufeff")

    def open_office_file(self, xml_limit: int = MAX_UNPACKED_BYTES) -> BinaryIO:
        """Return a zipped office file in memory, if its XML unpacks to at most `xml_limit`."""
        if (data := self.read()).startswith(_OLE_SIGNATURE):
            raise InputError(
                f"{self.name} has a password, or is in the format of Office 2003. "
                "Save it again as .docx or .xlsx, without a password."
            )
        # ZipFile never unpacks more than the size that a part declares.
        parts = ZipFile(file := io.BytesIO(data)).infolist()
        xml_size = sum(p.file_size for p in parts if p.filename.lower().endswith((".xml", ".rels")))
        check_limit(self.name, xml_size, xml_limit, "bytes of unpacked XML")
        size = sum(part.file_size for part in parts)
        check_limit(self.name, size, MAX_UNPACKED_BYTES, "unpacked bytes")
        return file


def read_text(path: Path) -> str:
    """Return the text of the file `path`, which may have any size."""
    return _decode_text(str(path), path.read_bytes())


def check_decoded(location: str, text: str) -> None:
    """Raise `InputError` if `text` is binary, has undecoded bytes or is a truncated line."""
    if _TRUNCATION_MARK in text:
        check_limit(location, MAX_ROW_CHARACTERS + 1, MAX_ROW_CHARACTERS, "characters")
    if "\0" in text:
        raise InputError(f"{location} has null bytes, so it is not plain text. {_ENCODING_ADVICE}")
    if _UNDECODED_BYTE.search(text):
        raise InputError(f"{location} has bytes that do not fit its encoding. {_ENCODING_ADVICE}")


def _decode_text(name: str, data: bytes, encoding: str | None = None) -> str:
    text = data.decode(*_get_codec(data, encoding))
    check_decoded(name, text)
    return text.removeprefix("\ufeff")


def _get_codec(start: bytes, encoding: str | None) -> tuple[str, str]:
    """Return the encoding and the error handler for a file that begins with `start`."""
    from bs4.dammit import EncodingDetector

    if encoding:
        return encoding, "surrogateescape"
    return EncodingDetector.strip_byte_order_mark(start[:4])[1] or "utf-8", _CP1252_ERRORS


def _truncate_line(start: str, file: io.TextIOWrapper) -> str:
    """Consume the rest of an overlong line, and return its first characters with a mark."""
    quote_count, chunk = start.count('"', 200), start
    while not chunk.endswith(("\n", "\r")) and (chunk := file.readline(MAX_ROW_CHARACTERS)):
        quote_count += chunk.count('"')
    # The parity of the quotes tells a CSV parser whether the cell continues on the next line.
    return start[:200] + _TRUNCATION_MARK + '"' * (quote_count % 2) + "\n"
