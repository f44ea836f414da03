"""Find the header among the first rows of a sheet, from what the rows below it contain."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from .columns import ROLES, Columns, to_header_key
from .delimited import TableRow
from .limits import InputError

_MAX_HEADER_LENGTH = 300
_MIN_ESSAY_WORD_COUNT = 8
# A column that no header identifies needs stronger evidence: this many words in several cells.
_MIN_UNNAMED_ESSAY_WORD_COUNT = 30
_NUMBER = re.compile(r"[\d.,:/ -]+")
# Headers without a role, which tell a header from a title row such as "Assignment,Essay".
_COMMON_HEADER = re.compile(
    "(student|pupil|full|first|last|sur|user)?name|student|pupil|author|writer|email(address)?"
    "|class|group|grade|mark|score|date|timestamp|title"
)
# The first cell of a title row whose value may be prose.
_NOTE_LABEL = re.compile(
    "(essay)?(prompt|theme|topic|question|assignment|task|title)|notes?|instructions?|description"
)
# The header of a column whose prose is about an essay.
_REMARK_HEADER = re.compile("feedback|comment|note|remark|review|summary|instruction|description")


class InferredHeader(NamedTuple):
    """The first row of a table, its essay column, and its `headers` unless that row is data."""

    row_index: int
    text_index: int
    headers: list[str] | None


def is_prose(cell: str) -> bool:
    """Return whether `cell` looks like running text, as opposed to a header or a short value."""
    if len(cell) > _MAX_HEADER_LENGTH:
        return True
    return len(cell.split()) >= (3 if cell.endswith((".", "!")) else _MIN_ESSAY_WORD_COUNT)


def has_essay(row: TableRow, index: int) -> bool:
    """Return whether `row`, which may be a title row, has an essay in the column `index`."""
    is_note = _NOTE_LABEL.fullmatch(to_header_key(_get_cell(row, 0).partition(":")[0]))
    return len(_get_cell(row, index).split()) >= _MIN_ESSAY_WORD_COUNT and not is_note


def rank_sample(rows: list[TableRow], columns: Columns) -> tuple[bool, bool, bool, bool, int]:
    """Score how much `rows`, as one delimiter splits them, look like a table of essays."""
    widths = [len(rows[i].strings) for i in _find_candidates(rows, columns)]
    is_tabular = any(map(_starts_table, rows, rows[1:]))
    max_width = 1 if _is_unquoted_prose(rows) else max(map(_get_header_width, rows), default=0)
    has_unnamed_column = infer_header(rows, columns) is not None
    is_named_table = max(widths, default=0) > 1
    return is_named_table, has_unnamed_column, is_tabular, bool(widths), max(widths or [max_width])


def infer_header(rows: list[TableRow], columns: Columns) -> InferredHeader | None:
    """Identify the essay column of a table with several columns by its content.

    A form's header is its question, and a sheet may have no header. Returns None if a header or
    `columns` names the essay column, or if the column or the header row is ambiguous.
    """
    if columns.text or _find_candidates(rows, columns):
        return None
    if len(indices := _find_essay_columns(rows)) != 1:
        return None
    (text_index,) = indices
    row_indices = [
        i for i, row in enumerate(rows) if len(row.strings) > 1 and _get_cell(row, text_index)
    ]
    if not row_indices or _is_split_sentence(rows[row_indices[0]]):
        return None
    row_index = row_indices[0]
    first = rows[row_index].strings
    below = [rows[i].strings for i in row_indices[1:] if not is_subheader(first, rows[i].strings)]
    if not below or not is_prose(below[0][text_index]):
        return None  # The first row may be a title, and the second the header.
    if _has_unique_header(first, below, columns):
        is_other = _is_other_prose_header(first[text_index], columns)
        return None if is_other else InferredHeader(row_index, text_index, first)
    # The columns of a table have the same kind of value in each row.
    is_data = _get_digit_mask(first, text_index) in (_get_digit_mask(c, text_index) for c in below)
    if is_data and _is_first_essay([cells[text_index] for cells in [first, *below]]):
        return InferredHeader(row_index, text_index, None)
    return None


def find_header(name: str, rows: list[TableRow], columns: Columns) -> int:
    """Return the index of the header in `rows`, or raise `InputError` if two rows may be it."""
    if not (candidates := _find_candidates(rows, columns)):
        index = max(range(len(rows)), key=lambda i: _get_header_width(rows[i]))
        cells = rows[index].strings
        if not columns.text and columns.find_indices("text", cells) and any(map(is_prose, cells)):
            raise InputError(
                f"{name}: row {rows[index].number} may be the header or an essay's row. Add a "
                "header row, or name the essay column with --text-column."
            )
        return index
    for upper, lower in pairwise(candidates):
        title, cells = rows[upper].strings, rows[lower].strings
        text_index = columns.find_indices("text", title)[0]
        if cells == title or any(has_essay(row, text_index) for row in rows[upper + 1 : lower]):
            return upper
        if is_subheader(title, cells):
            return upper
        has_gap = rows[lower].number > rows[lower - 1].number + 1
        if not (has_gap or len(cells) > len(title) or _count_known_headers(cells, columns) > 1):
            raise InputError(
                f"{name}: both row {rows[upper].number} {title[:9]} and row {rows[lower].number} "
                f"{cells[:9]} may be the header. Delete the rows above the header, or give the "
                "essay column a unique name and pass it as --text-column."
            )
    return candidates[-1]


def is_subheader(headers: list[str], cells: list[str]) -> bool:
    """Return whether `cells` is a repeated header, or a survey tool's additional header row."""
    if any(c.startswith('{"ImportId":') or c == "Open-Ended Response" for c in cells):
        return True
    matches = [
        to_header_key(header) == to_header_key(cell)
        for header, cell in zip(headers, cells, strict=False)
        if header and cell
    ]
    return cells == headers or (sum(matches) >= 2 and sum(matches) >= len(matches) / 4)


def is_single_header(name: str, cells: list[str]) -> bool:
    """Return whether the first of the `cells` of a one-column sheet is a header or an essay.

    Raises `InputError` if it may be either, as a question or an instruction may.
    """
    first, others = cells[0], cells[1:]
    is_label = len(first.split()) <= 4 and not is_prose(first)
    if is_label and (not others or any(map(is_prose, others))):
        return True
    if _is_first_essay(cells):
        return False
    raise InputError(
        f"{name}: the first row {first[:60]!r} may be a header or an essay. Pass it as "
        "--text-column if it is a header, or else add a header row such as 'essay'."
    )


def _is_first_essay(cells: list[str]) -> bool:
    """Return whether the first of a column's `cells` is an essay, and cannot be a question."""
    first = cells[0]
    is_comparable = len(first) > _MAX_HEADER_LENGTH or 4 * len(first) >= median(map(len, cells))
    is_long = len(first.split()) >= _MIN_ESSAY_WORD_COUNT
    return is_long and is_comparable and not first.endswith(("?", ":"))


def _find_essay_columns(rows: list[TableRow]) -> list[int]:
    """Return the indices of the columns with several different cells of an essay's length."""
    essays = {
        (i, cell)
        for row in rows
        for i, cell in enumerate(row.strings)
        if len(cell.split()) >= _MIN_UNNAMED_ESSAY_WORD_COUNT
    }
    return [i for i, count in Counter(i for i, _ in essays).items() if count > 1]


def _has_unique_header(cells: list[str], below: list[list[str]], columns: Columns) -> bool:
    """Return whether one of `cells` is a known header that is not a value in the rows `below`."""
    values = {value for row in below for value in row}
    return any(
        _count_known_headers([cell], columns) and not columns.find_indices("text", [cell])
        for cell in set(cells) - values
    )


def _is_other_prose_header(header: str, columns: Columns) -> bool:
    is_remark = not is_prose(header) and _REMARK_HEADER.search(to_header_key(header))
    return bool(is_remark or columns.find_indices("theme", [header]))


def _get_digit_mask(cells: list[str], text_index: int) -> list[bool]:
    return [any(map(str.isdigit, cell)) for i, cell in enumerate(cells) if i != text_index]


def _find_candidates(rows: list[TableRow], columns: Columns) -> list[int]:
    """Return the indices of the rows that name a text column and have its essays below them."""
    return [i for i, row in enumerate(rows) if _is_candidate(row, rows[i + 1 :], columns)]


def _is_candidate(row: TableRow, below: list[TableRow], columns: Columns) -> bool:
    cells = row.strings
    if not (indices := columns.find_indices("text", cells)):
        return False
    if len(cells) == 1 and any(map(_starts_table, below[:5], below[1:])):
        return False  # A title above a wider table.
    if not columns.text:
        # A form's headers may be sentences, but then its rows line up with them.
        is_aligned = 2 * sum(len(r.values) == len(row.values) for r in below) >= len(below)
        if _NUMBER.fullmatch(cells[0]) or (any(map(is_prose, cells)) and not is_aligned):
            return False
    prose_indices = {i for r in below for i, cell in enumerate(r.strings) if is_prose(cell)}
    if prose_indices:
        return not prose_indices.isdisjoint(indices)
    return bool(columns.text) or not any(map(is_prose, cells))


def _starts_table(row: TableRow, next_row: TableRow) -> bool:
    """Return whether `row` has several short cells, and `next_row` has as many cells."""
    cells = row.strings
    is_aligned = len(cells) > 1 and len(row.values) == len(next_row.values)
    return is_aligned and not _is_split_sentence(row) and not any(map(is_prose, cells))


def _is_split_sentence(row: TableRow) -> bool:
    """Return whether a space follows a delimiter in `row`, as it follows a sentence's comma."""
    return any(str(value).startswith(" ") for value in row.values[1:])


def _is_unquoted_prose(rows: list[TableRow]) -> bool:
    """Return whether `rows` are lines of prose, split at their own punctuation."""
    lines = [row.values for row in rows if is_prose("".join(map(str, row.values)))]
    split_count = sum(len(line) == 1 or str(line[1]).startswith(" ") for line in lines)
    # Short first cells throughout are a column of names or ids.
    has_clause = any(len(str(line[0]).split()) > 4 for line in lines)
    return has_clause and 4 * split_count >= 3 * len(rows)


def _get_cell(row: TableRow, index: int) -> str:
    cells = row.strings
    return cells[index] if index < len(cells) else ""


def _get_header_width(row: TableRow) -> int:
    """Return the row's width. A row with prose counts as wider than a title and no more."""
    cells = row.strings
    return min(len(cells), 2) if any(map(is_prose, cells)) else len(cells)


def _count_known_headers(cells: list[str], columns: Columns) -> int:
    role_count = sum(bool(columns.find_indices(role, cells)) for role in ROLES)
    return role_count + sum(bool(_COMMON_HEADER.fullmatch(to_header_key(c))) for c in cells)
