"""Read the CSV and TSV files of a corpus, with any delimiter and title rows."""

import io
import re
from itertools import dropwhile
from pathlib import Path

from ..inputs.columns import normalize_header
from ..inputs.delimited import TableRow, describe_ragged, read_rows
from ..inputs.source import read_text

# A comma before three digits could separate thousands or decimals.
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+|\d+,(?:\d{1,2}|\d{4,}))(?:[eE][+-]?\d{1,2})?")


class Row(dict[str, str]):
    """A row's cells by column name, and its `location` in the file, for messages."""

    location = ""

    def get_number(self, column: str) -> float:
        """Parse the cell in `column` as a number with a decimal point or comma."""
        if not _NUMBER.fullmatch(cell := self[column].strip()):
            raise ValueError(f"{self.location}: {column} must be a plain number, but is {cell!r}.")
        return float(cell.replace(",", "."))


def read_table(path: Path, *columns: str) -> list[Row]:
    """Read the rows below the header that has `columns`, compared after `normalize_header`."""

    def is_header(row: TableRow) -> bool:
        return set(columns) <= set(map(normalize_header, row.values))

    def has_header(rows: list[TableRow]) -> bool:
        return any(map(is_header, rows))

    text = read_text(path)
    rows = read_rows(str(path), io.StringIO(text, newline=""), has_header)
    rows = dropwhile(lambda row: not is_header(row), rows)
    if not (first := next(rows, None)):
        start = text.lstrip()[:200].splitlines()[:1]
        raise ValueError(f"{path} lacks the columns {list(columns)}. Its first line is {start}.")
    header = [normalize_header(cell) for cell in first.values]
    if duplicates := [name for name in columns if header.count(name) > 1]:
        raise ValueError(f"{path} has the columns {duplicates} more than once.")
    return [_to_row(header, cells) for cells in rows]


def _to_row(header: list[str], cells: TableRow) -> Row:
    if cells.error or any(map(str.strip, cells.values[len(header) :])):
        raise ValueError(cells.error or describe_ragged(cells, len(header)))
    row = Row(zip(header, cells.values + [""] * len(header), strict=False))
    row.location = cells.location
    return row
