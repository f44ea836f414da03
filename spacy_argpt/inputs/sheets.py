"""Read the essays of a sheet with a header row: a CSV file, or a worksheet."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice, pairwise

from ..text.paragraphs import ends_sentence
from .columns import ROLES, Columns
from .delimited import DELIMITERS, SAMPLE_ROW_COUNT, TableRow, describe_ragged, read_rows
from .header import (
    find_header,
    has_essay,
    infer_header,
    is_prose,
    is_single_header,
    is_subheader,
    rank_sample,
)
from .limits import InputError
from .source import Source, check_decoded
from .submission import Submission

logger = logging.getLogger(__name__)

# A table with one column has no delimiter, so its commas need no quotes.
_NO_DELIMITER = "\x1f"


def read_csv(source: Source, columns: Columns) -> Iterator[Submission]:
    """Yield one essay for each row of a CSV or TSV file."""
    rank_rows = partial(rank_sample, columns=columns)
    rows = read_rows(source.name, source.iter_lines(), rank_rows, _NO_DELIMITER + DELIMITERS)
    return read_sheet(source.name, rows, columns, is_delimited=True)


def read_sheet(
    name: str, rows: Iterator[TableRow], columns: Columns, *, is_delimited: bool = False
) -> Iterator[Submission]:
    """Find the header in `rows`, and yield one essay for each row below it.

    Args:
        name: The sheet's name, for ids and messages.
        rows: The non-empty rows.
        columns: The column options.
        is_delimited: Whether the rows come from text, in which a missing quote can split a cell.
    """
    if not (sample := list(islice(rows, SAMPLE_ROW_COUNT))):
        return
    titles, headers, below, columns = _split_sample(name, sample, columns)
    columns.check_header(name, headers)
    text_index = columns.find_indices("text", headers)[0]
    for row in titles:
        is_note = len(row.strings) == 1 < len(headers)
        if has_essay(row, text_index) and not is_note:
            advice = "Move it below the header if it is an essay, or else delete it."
            error = f"{row.location} is above the header and has prose. {advice}"
            yield Submission(f"{name}:{row.number}", None, error=error)
    first_rows = [row for row in below[:3] if not is_subheader(headers, row.strings)]
    # Concatenated tables repeat their header.
    data = (row for row in chain(first_rows, below[3:], rows) if row.strings != headers)
    for row, next_row in pairwise(chain(data, [TableRow(0, "", [])])):
        if is_delimited:
            row = row._replace(error=_find_row_error(row, next_row, len(headers), text_index))
        default_id = f"{name}:{row.number}"
        yield columns.to_submission(default_id, row.location, headers, row.values, row.error)


def _split_sample(
    name: str, sample: list[TableRow], columns: Columns
) -> tuple[list[TableRow], list[str], list[TableRow], Columns]:
    """Return the title rows, the headers, the data rows, and `columns` for those headers."""
    if inferred := infer_header(sample, columns):
        index, text_index = inferred.row_index, inferred.text_index
        logger.warning("Reading column %d of %r: only it has essays.", text_index + 1, name)
        if headers := inferred.headers:
            columns = replace(columns, text=headers[text_index])
            return sample[:index], headers, sample[index + 1 :], columns
        width = len(sample[index].strings)
        headers = ["text" if i == text_index else "" for i in range(width)]
        return sample[:index], headers, sample[index:], columns
    index = find_header(name, sample, columns)
    headers, below = sample[index].strings, sample[index + 1 :]
    check_decoded(name, "".join(headers))
    has_role = any(columns.find_indices(role, headers) for role in ROLES)
    if len(headers) == 1 and not (has_role or columns.text):
        if not is_single_header(name, [row.strings[0] for row in sample[index:] if row.strings]):
            headers, below = ["text"], sample[index:]
        columns = replace(columns, text=headers[0])
    return sample[:index], headers, below, columns


def _find_row_error(row: TableRow, next_row: TableRow, width: int, text_index: int) -> str | None:
    """Return an error if `row` is undecodable, or if a missing quote may have cut its essay."""
    try:
        check_decoded(row.location, "".join(row.values))
    except InputError as error:
        return str(error)
    if row.error or len(row.values) <= text_index:
        return row.error or describe_ragged(row, width)
    text, following = row.values[text_index].strip(), row.values[text_index + 1 :]
    is_complete = ends_sentence(text)
    if len(row.strings) > width:
        is_cut = not (is_complete and is_prose(text)) or any(map(is_prose, following))
    elif following:
        is_cut = len(row.values) < width and not is_complete and following[0].startswith(" ")
    else:
        is_cut = _may_continue(next_row, width, text_index)
    if is_cut and not following:
        return (
            f"{row.location}: the essay may continue on the next line. Put a cell in quotes if it "
            "holds a line break, and keep the separators of empty cells."
        )
    return describe_ragged(row, width) if is_cut else None


def _may_continue(next_row: TableRow, width: int, text_index: int) -> bool:
    """Return whether `next_row` looks like the rest of an essay with an unquoted line break."""
    cells = next_row.strings
    if width == 1 or not cells or not is_prose(cells[0]):
        return False
    # With the essay in the first column, a continuation and a row cannot be told apart.
    return text_index == 0 or len(next_row.values) < width
