"""Parse JSON Lines, and append to a JSON Lines log that survives an interrupted write."""

import gzip
import json
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, AnyStr

Record = dict[str, Any]


class JsonlError(ValueError):
    """A line is not a JSON object, or lacks a required key."""


def parse_line(line: str | bytes, location: str) -> Record:
    """Parse `line` as a JSON object, or raise a `JsonlError` that starts with `location`."""
    try:
        if isinstance(record := json.loads(line), dict):
            return record
        reason = f"it is a {type(record).__name__}"
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", str(error))
    raise JsonlError(
        f"{location} is not a JSON object ({reason}): it starts with {line.strip()[:40]!r}. "
        "JSONL has one object on each line."
    )


def parse_lines(lines: Iterable[AnyStr], name: str | Path) -> Iterator[tuple[str, Record]]:
    """Yield the location ("`name`, line 3") and the record of each non-blank line."""
    for line_number, line in enumerate(lines, 1):
        if line.strip():
            yield (location := f"{name}, line {line_number}"), parse_line(line, location)


def read_jsonl(path: Path, *keys: str) -> Iterator[tuple[str, Record]]:
    """Yield the locations and records of a UTF-8 or .gz file. Each record must have `keys`."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        for location, record in parse_lines(file, path):
            if missing := [key for key in keys if key not in record]:
                raise JsonlError(f"{location} lacks the keys {missing}. It has {list(record)}.")
            yield location, record


@dataclass(frozen=True)
class JsonlLog:
    """An append-only JSONL file. Iteration yields locations and records, as `read_jsonl` does.

    Attributes:
        path: The file.
        prefix: The bytes that start every line. An unterminated, invalid last line counts as a
            partial write only if it matches them, so that an unrelated file is never truncated.
    """

    path: Path
    prefix: bytes = b"{"

    def __iter__(self) -> Iterator[tuple[str, Record]]:
        with self.path.open("rb") as file:
            yield from parse_lines((line for line in file if not self._is_partial(line)), self.path)

    def resume(self, keep: Callable[[Record], bool] | None = None) -> int:
        """Create the file or remove a partial last line, and return the number of records kept.

        Args:
            keep: Called on each record in order. The file is truncated at the first record that it
                rejects, or at the first invalid line. If None, an invalid line raises `JsonlError`.
        """
        record_count, size, last_line = 0, 0, b"\n"
        with self.path.open("a+b") as file:
            file.seek(0)
            for line_number, line in enumerate(file, 1):
                if line.strip():
                    try:
                        record = parse_line(line, f"{self.path}, line {line_number}")
                    except JsonlError:
                        if keep or self._is_partial(line):
                            break
                        raise
                    if keep and not keep(record):
                        break
                    record_count += 1
                size, last_line = size + len(line), line
            file.truncate(size)
            if not last_line.endswith(b"\n"):
                file.write(b"\n")
        return record_count

    def append(self, records: Iterable[Record], *, sync: bool = False) -> None:
        """Write one ASCII line for each of `records`. If `sync` is True, also call `os.fsync`."""
        with self.path.open("ab") as file:
            file.writelines(json.dumps(record).encode() + b"\n" for record in records)
            if sync:
                file.flush()
                os.fsync(file.fileno())

    def _is_partial(self, line: bytes) -> bool:
        if line.endswith(b"\n") or not self.prefix.startswith(line[: len(self.prefix)]):
            return False
        try:
            parse_line(line, "")
        except JsonlError:
            return True
        return False
