"""Read the essays that are visible in an Excel workbook."""

import logging
import warnings
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from .columns import Columns
from .delimited import SAMPLE_ROW_COUNT, TableRow
from .documents.visibility import is_invisible
from .header import is_prose
from .limits import InputError
from .sheets import read_sheet
from .source import Source
from .submission import Submission

logger = logging.getLogger(__name__)

# A sheet without an essay column is an error if a cell has this many words.
_MIN_PROSE_WORD_COUNT = 20


class _Sheet(NamedTuple):
    name: str
    rows: Iterator[TableRow]
    has_column: bool
    has_prose: bool


def read_excel(source: Source, columns: Columns) -> Iterator[Submission]:
    """Yield one essay for each visible row of each visible sheet that has essays."""
    import openpyxl  # type: ignore[import-untyped]

    # Its warnings concern styles and features that would be lost on saving.
    warnings.filterwarnings("ignore", module="openpyxl")
    file = source.open_office_file()
    workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, rich_text=True)
    sheets = list(_iter_visible_sheets(source.name, workbook, columns))
    any_has_column = any(sheet.has_column for sheet in sheets)
    # Sheets of marks or short notes are skipped, unless there is no other.
    for name, rows, has_column, _ in [s for s in sheets if s.has_column or s.has_prose] or sheets:
        try:
            if any_has_column and not has_column:
                raise InputError(
                    f"{name} has prose, but not the essay column of the other sheets. Give it the "
                    "same header, name its column with --text-column, or hide the sheet."
                )
            yield from read_sheet(name, rows, columns)
        except InputError as error:
            yield Submission(name, None, error=str(error))


def _iter_visible_sheets(file_name: str, workbook: Any, columns: Columns) -> Iterator[_Sheet]:
    for sheet in workbook.worksheets:
        name = file_name if len(workbook.worksheets) == 1 else f"{file_name}:{sheet.title}"
        if sheet.sheet_state != "visible":
            logger.warning("Skipped the hidden sheet %r.", name)
            continue
        rows = _iter_visible_rows(name, sheet, columns)
        sample = list(islice(rows, SAMPLE_ROW_COUNT))
        has_column = any(columns.find_indices("text", row.strings) for row in sample)
        word_counts = (len(cell.split()) for row in sample for cell in row.strings)
        has_prose = max(word_counts, default=0) >= _MIN_PROSE_WORD_COUNT
        yield _Sheet(name, chain(sample, rows), has_column, has_prose)


def _iter_visible_rows(name: str, sheet: Any, columns: Columns) -> Iterator[TableRow]:
    """Yield the non-empty visible rows, and last an error row if a filter hides any."""
    from openpyxl.worksheet._reader import WorkSheetParser  # type: ignore[import-untyped]

    # Only the parser both streams and reports hidden rows, hidden columns and rich text.
    workbook = sheet.parent
    date_options = workbook.epoch, workbook._date_formats, workbook._timedelta_formats
    parser = WorkSheetParser(sheet._get_source(), sheet._shared_strings, True, *date_options, True)
    hidden_rows: list[int] = []
    hidden_columns: set[int] | None = None
    for number, cells in parser.parse():
        if hidden_columns is None:
            ranges = filter(_is_hidden, parser.column_dimensions.values())
            hidden_columns = {i for c in ranges for i in range(int(c["min"]), int(c["max"]) + 1)}
        values = {
            c["column"]: _get_visible_value(sheet, c) for c in cells if c["value"] is not None
        }
        is_hidden = _is_hidden(parser.row_dimensions.pop(str(number), {}))
        if is_hidden and values:
            hidden_rows.append(number)
        elif values:
            hidden_columns -= {
                i for i in hidden_columns & set(values) if _is_kept(values[i], columns)
            }
            indices = range(1, max(values) + 1)
            visible = [None if i in hidden_columns else values.get(i) for i in indices]
            if (row := TableRow(number, f"{name}, row {number}", visible)).strings:
                yield row
    # A filter is a temporary view, so its rows may or may not be meant for analysis.
    # The filter of a table is stored in the table's own part.
    has_filter = getattr(getattr(parser, "auto_filter", None), "filterColumn", None)
    if hidden_rows and (has_filter or parser.tables.tablePart):
        error = (
            f"{name}: a filter hides {len(hidden_rows)} of the rows, which were not read. "
            "Clear the filter to analyse them, or delete them."
        )
        yield TableRow(hidden_rows[0], name, [], error)
    elif hidden_rows:
        logger.warning("Skipped the hidden rows of %r: %d in all.", name, len(hidden_rows))


def _is_hidden(dimension: dict[str, str]) -> bool:
    size = dimension.get("ht") or dimension.get("width") or 1
    return dimension.get("hidden") in ("1", "true") or float(size) == 0


def _is_kept(value: Any, columns: Columns) -> bool:
    """Return whether a hidden column with this header is read: an id, or named by the user."""
    roles = ["id", *(role for role in ("text", "theme") if getattr(columns, role))]
    return any(columns.find_indices(role, [str(value)]) for role in roles)


def _get_visible_value(sheet: Any, cell: dict[str, Any]) -> Any:
    """Return the cell's value without the text that is struck out or has its fill's color."""
    from openpyxl.cell.read_only import ReadOnlyCell  # type: ignore[import-untyped]
    from openpyxl.utils.escape import unescape  # type: ignore[import-untyped]

    if not isinstance(value := cell["value"], str | list):
        return value
    style = ReadOnlyCell(sheet, **cell)
    is_filled = getattr(style.fill, "patternType", True)
    fill = _get_color(getattr(style.fill, "fgColor", None)) if is_filled else "FFFFFF"
    pieces = []
    for run in [value] if isinstance(value, str) else value:
        font = getattr(run, "font", style.font)
        # A table style can fill a header's cells, so the color of a short value says nothing.
        color = _get_color(font.color) if is_prose(str(value)) else None
        if not (font.strike or is_invisible(color, fill, font.sz)):
            pieces.append(str(run))
    return unescape("".join(pieces))


def _get_color(color: Any) -> str | None:
    """Return an openpyxl color in hexadecimal RGB, or None if it depends on the theme."""
    if color is None or color.tint:
        return None
    if color.type == "rgb":
        return color.rgb[-6:]
    is_white = (color.type, color.value) in (("theme", 0), ("indexed", 1), ("indexed", 9))
    return "FFFFFF" if is_white else None
