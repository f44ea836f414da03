"""Dispatch each input path to the reader of its format."""

import logging
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from os.path import realpath
from pathlib import Path

from ..extras import MissingExtraError
from .columns import Columns
from .directories import is_directory, walk_directory
from .documents.html import read_html
from .documents.markdown import read_markdown
from .documents.opendocument import read_odt
from .documents.pdf import read_pdf
from .documents.plain import read_plain_text
from .documents.rtf import read_rtf
from .documents.word import read_word
from .excel import read_excel
from .limits import InputError
from .outputs import is_own_output
from .records import read_json, read_jsonl, read_parquet
from .sheets import read_csv
from .source import Source
from .submission import Submission, check_essay, to_json

logger = logging.getLogger(__name__)

_DOCUMENT_READERS: dict[str, Callable[[Source], str]] = {
    "txt": read_plain_text,
    **dict.fromkeys(["md", "markdown"], read_markdown),
    **dict.fromkeys(["docx", "docm"], read_word),
    **dict.fromkeys(["html", "htm"], read_html),
    "odt": read_odt,
    "rtf": read_rtf,
    "pdf": read_pdf,
}
_TABLE_READERS: dict[str, Callable[[Source, Columns], Iterator[Submission]]] = {
    **dict.fromkeys(["csv", "tsv"], read_csv),
    **dict.fromkeys(["xlsx", "xlsm"], read_excel),
    **dict.fromkeys(["jsonl", "ndjson"], read_jsonl),
    "json": read_json,
    "parquet": read_parquet,
}
_FORMATS = *_DOCUMENT_READERS, *_TABLE_READERS
_UNSUPPORTED_FORMAT_ADVICE = {
    **dict.fromkeys(["doc", "pages", "wps"], "Save it as .docx."),
    **dict.fromkeys(["xls", "xlsb", "ods", "numbers"], "Save it as .xlsx."),
    **dict.fromkeys(["gdoc", "gsheet", "icloud"], "Download the document that it stands for."),
    **dict.fromkeys(["zip", "gz", "7z", "rar"], "Unpack it."),
    **dict.fromkeys(["jpg", "jpeg", "png", "heic"], "Run text recognition (OCR) on it."),
}
_STDIN = Path("-")


def read_inputs(
    paths: Sequence[Path],
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    theme_column: str | None = None,
    encoding: str | None = None,
    stdin_format: str = "txt",
    skip: Collection[Path] = (),
) -> Iterator[Submission]:
    """Yield the essays in `paths` lazily, in a fixed order and with unique ids.

    A file or row that cannot be read yields a `Submission` with an `error`.

    Args:
        paths: Files, directories, and `-` for standard input.
        text_column: The header of a table's essay column. If None, a default header is used.
        id_column: The same for the ids.
        theme_column: The same for the themes.
        encoding: The encoding of text files. If None, a byte order mark's, or else UTF-8.
        stdin_format: The format of standard input, as a suffix without its dot.
        skip: Files and directories to leave out.
    """
    reader = _Reader(Columns(text_column, id_column, theme_column), encoding, stdin_format.lower())
    skipped_paths = set(map(realpath, skip))
    return _make_ids_unique(s for path in paths for s in reader.read_path(path, skipped_paths))


def list_input_files(paths: Sequence[Path]) -> Iterator[Path]:
    """Yield each file that `read_inputs` would try to read for `paths`."""
    for path in paths:
        if is_directory(path):
            yield from (file for file in walk_directory(path) if not is_own_output(file))
        elif path != _STDIN:
            yield path


@dataclass(frozen=True)
class _Reader:
    columns: Columns
    encoding: str | None
    stdin_format: str

    def read_path(self, path: Path, skipped_paths: set[str]) -> Iterator[Submission]:
        # A shell's *.docx also matches Word's lock files.
        if path.name.startswith("~$") or realpath(path) in skipped_paths:
            return
        if path == _STDIN or not is_directory(path):
            yield from self._read_or_report(path, is_explicit=True)
            return
        is_empty = True
        for file in walk_directory(path, skipped_paths):
            if is_own_output(file):
                logger.warning("Skipped %r: it is an output of spacy-argpt.", str(file))
            else:
                is_empty = False
                yield from self._read_or_report(file, is_explicit=False)
        if is_empty:
            yield Submission(str(path), None, error=f"{path} holds no essays.")

    def _read_or_report(self, path: Path, *, is_explicit: bool) -> Iterator[Submission]:
        """Yield at least one submission for the file `path`, with an error if it has no essay."""
        try:
            submission = None
            for submission in self._read_file(path, is_explicit):
                yield submission
            if submission is None:
                raise InputError(f"{path} holds no essays.")
        except MissingExtraError:
            raise
        except Exception as error:  # The libraries raise errors of every kind for a damaged file.
            yield Submission(str(path), None, error=_describe_error(path, error))

    def _read_file(self, path: Path, is_explicit: bool) -> Iterator[Submission]:
        suffix = path.suffix.lower().removeprefix(".")
        if is_explicit and path == _STDIN:
            if self.stdin_format not in _FORMATS:
                raise InputError(f"stdin_format={self.stdin_format!r} is not one of {_FORMATS}.")
            source = Source("-", sys.stdin.buffer, self.encoding)
            yield from self._read_source(source, self.stdin_format)
        elif is_directory(path):
            raise InputError(f"The directory {path} cannot be listed. Check its permissions.")
        elif suffix in _UNSUPPORTED_FORMAT_ADVICE or not (is_explicit or suffix in _FORMATS):
            advice = _UNSUPPORTED_FORMAT_ADVICE.get(suffix, "If it is text, add .txt to its name.")
            raise InputError(f"{path} is of a type that cannot be read. {advice}")
        elif not (is_explicit or path.is_file()):
            raise InputError(f"{path} is a broken link or a device, not a file.")
        else:
            with path.open("rb") as file:
                yield from self._read_source(Source(str(path), file, self.encoding), suffix)

    def _read_source(self, source: Source, format_: str) -> Iterator[Submission]:
        if format_ in _TABLE_READERS:
            yield from _TABLE_READERS[format_](source, self.columns)
        else:
            text = _DOCUMENT_READERS.get(format_, read_plain_text)(source)
            yield Submission(source.name, to_json(check_essay(source.name, text)))


def _make_ids_unique(submissions: Iterator[Submission]) -> Iterator[Submission]:
    """Append " (2)", " (3)" and so on to repeated ids, and log the first repeat of each."""
    counts: dict[str, int] = {}
    for submission in submissions:
        # A file name need not be valid Unicode.
        id_ = original = to_json(submission.id)
        if original in counts:
            number = next(n for n in count(counts[original] + 1) if f"{id_} ({n})" not in counts)
            id_ = f"{original} ({number})"
            if counts[original] == 1:
                logger.warning("The id %r is repeated. The second essay is %r.", original, id_)
            counts[original] = number
        counts[id_] = 1
        yield replace(submission, id=id_, error=to_json(submission.error))


def _describe_error(path: Path, error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{path}: {error.strerror}."
    if isinstance(error, UnicodeError) or type(error) is LookupError:
        return f"{path} cannot be decoded ({error}). Name its encoding with --encoding."
    return f"{path} is damaged, or not what its suffix says ({error}). Open it and save it again."
