"""Split CSV and TSV text into rows, with the delimiter that gives the best header."""

import csv
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, count, islice
from typing import Any, NamedTuple

from .limits import MAX_ROW_CHARACTERS, InputError

DELIMITERS = ",;\t|"
#: The number of non-empty rows in which the header is searched.
SAMPLE_ROW_COUNT = 40
_SAMPLE_LINE_COUNT = 400


class TableRow(NamedTuple):
    """A row, numbered as a spreadsheet shows it."""

    number: int
    location: str
    values: list[Any]
    error: str | None = None

    @property
    def strings(self) -> list[str]:
        """The values as stripped strings, without the trailing empty cells."""
        cells = ["" if value is None else str(value).strip() for value in self.values]
        return cells[: max((i + 1 for i, cell in enumerate(cells) if cell), default=0)]


def read_rows(
    name: str,
    lines: Iterator[str],
    rank_rows: Callable[[list[TableRow]], Any],
    delimiters: str = DELIMITERS,
) -> Iterator[TableRow]:
    """Yield the non-empty rows of a table.

    Args:
        name: The file's name, for messages.
        lines: The lines, with their line endings.
        rank_rows: Scores the first rows as one delimiter splits them. The highest score wins.
        delimiters: The candidates, of which the earlier wins a tie.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    start = list(islice(lines, _SAMPLE_LINE_COUNT))
    samples = {
        delimiter: list(islice(_split_rows(name, iter(start), delimiter), SAMPLE_ROW_COUNT))
        for delimiter in delimiters
    }
    delimiter = max(samples, key=lambda delimiter: rank_rows(samples[delimiter]))
    prefixes = [{cell[:1] for cell in row.values[1:]} for row in samples[delimiter]]
    spaced = {" "} in prefixes and all(prefix <= {" ", ""} for prefix in prefixes)
    return _split_rows(name, chain(start, lines), delimiter, spaced)


def describe_ragged(row: TableRow, column_count: int) -> str:
    """Return the error message for a `row` that does not have `column_count` cells."""
    return (
        f"{row.location} has {len(row.values)} cells under {column_count} columns. "
        "Put a cell in quotes if it holds the separator or a line break."
    )


def _split_rows(
    name: str, lines: Iterator[str], delimiter: str, spaced: bool = False
) -> Iterator[TableRow]:
    """Yield the non-empty rows. If `spaced` is True, skip the space after each delimiter."""
    consumed: list[str] = []
    pushed_back: deque[str] = deque()

    def iter_lines() -> Iterator[str]:
        while text := pushed_back.popleft() if pushed_back else next(lines, ""):
            consumed.append(text)
            yield text

    line, repeats = 1, 0
    for number in count(1):
        location = f"{name}, line {line}"
        reader = csv.reader(iter_lines(), delimiter=delimiter, skipinitialspace=spaced, strict=True)
        try:
            values = next(reader, None)
        except csv.Error as error:
            yield TableRow(number, location, [], f"{location}: {error}. Check its quotes.")
            # An unclosed quote consumed the next rows. Parse them again, in bounded total time.
            repeats += len(consumed)
            if repeats > 1_000_000 + line:
                raise InputError(f"{location}: too many stray quotes to read further.") from error
            pushed_back.extendleft(reversed(consumed[1:]))
            del consumed[1:]
        else:
            if values is None:
                return
            if any(map(str.strip, values)):
                yield TableRow(number, location, values)
        line += len(consumed)
        consumed.clear()
