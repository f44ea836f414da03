"""Tables whose rows name their fields: JSON, JSONL and Parquet files."""

import io
import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from ..extras import require_extra
from ..jsonl import parse_line
from .columns import Columns
from .limits import MAX_BYTES, MAX_ROW_CHARACTERS, InputError, check_limit
from .source import Source, check_decoded
from .submission import Submission


def read_json(source: Source, columns: Columns) -> Iterator[Submission]:
    """Yield the essays of a JSON array, of one object, or of the only array in an object."""
    return _read_document(source.name, source.read_text(), columns)


def read_jsonl(source: Source, columns: Columns) -> Iterator[Submission]:
    """Yield one essay for each non-blank line, or for each item if the file is one JSON array."""
    lines = source.iter_lines()
    first_line = next(lines, "")
    if not first_line.lstrip().startswith("["):
        return _read_lines(source.name, chain([first_line], lines), columns)
    buffer = io.StringIO()
    for line in chain([first_line], lines):
        buffer.write(line)
        check_limit(source.name, buffer.tell(), MAX_BYTES, "characters in a JSON array")
    check_decoded(source.name, text := buffer.getvalue())
    return _read_document(source.name, text, columns)


def read_parquet(source: Source, columns: Columns) -> Iterator[Submission]:
    """Yield one essay for each row."""
    with require_extra("parquet"):
        from pyarrow.parquet import ParquetFile  # type: ignore[import-untyped]

    if not source.file.seekable():
        raise InputError("Parquet cannot be read from a pipe. Name the file instead.")
    # Without a buffer size a whole row group is read at once, and that may be the whole file.
    file = ParquetFile(source.file, buffer_size=2**20, pre_buffer=False)
    headers = file.schema_arrow.names
    columns.check_header(source.name, headers)
    for group in map(file.metadata.row_group, range(file.num_row_groups)):
        mean = group.total_byte_size // max(group.num_rows, 1)
        check_limit(f"A row of {source.name}", mean, MAX_ROW_CHARACTERS, "unpacked bytes")
    batches = file.iter_batches(batch_size=64, use_threads=False)
    rows = (row for b in batches for row in zip(*(c.to_pylist() for c in b.columns), strict=True))
    for number, values in enumerate(rows, 1):
        default_id, location = f"{source.name}:{number}", f"{source.name}, row {number}"
        yield columns.to_submission(default_id, location, headers, values)


def _read_lines(name: str, lines: Iterable[str], columns: Columns) -> Iterator[Submission]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        default_id, location = f"{name}:{number}", f"{name}, line {number}"
        try:
            check_decoded(location, line)
            record = parse_line(line, location)
            yield columns.to_submission(default_id, location, list(record), list(record.values()))
        except ValueError as error:
            yield Submission(default_id, None, error=str(error))


def _read_document(name: str, text: str, columns: Columns) -> Iterator[Submission]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise InputError(f"{name} is not valid JSON: {error}.") from error
        yield from _read_lines(name, text.split("\n"), columns)
    else:
        yield from _read_items(name, _find_items(name, data, columns), columns)


def _find_items(name: str, data: Any, columns: Columns) -> list[Any]:
    """Return the records of a JSON document, which an object such as {"essays": [...]} may wrap."""
    if isinstance(data, list):
        # Moodle wraps each table in an array of its own.
        return [row for item in data for row in (item if _is_table(item) else [item])]
    if not isinstance(data, dict):
        return [data]
    keys = [
        key
        for key, items in data.items()
        if isinstance(items, list)
        and any(isinstance(i, dict) and columns.find_indices("text", list(i)) for i in items)
    ]
    if keys and len(keys) + bool(columns.find_indices("text", list(data))) > 1:
        raise InputError(
            f"{name} has several fields that may hold the essays, among them {keys}. "
            "Save the essays as one array."
        )
    return data[keys[0]] if keys else [data]


def _is_table(item: Any) -> bool:
    return isinstance(item, list) and any(isinstance(row, dict) for row in item)


def _read_items(name: str, items: list[Any], columns: Columns) -> Iterator[Submission]:
    for number, item in enumerate(items, 1):
        record = item if isinstance(item, dict) else {columns.text or "text": item}
        default_id, location = f"{name}:{number}", f"{name}, item {number}"
        yield columns.to_submission(default_id, location, list(record), list(record.values()))
