"""Write and read an annotation project's rubric sheet, which has one row for each essay."""

import csv
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...export.table import escape_formula
from ...inputs.columns import normalize_header
from ...rubric import BAD, GOOD, UGLY, EssayScore, Rubric, get_minor_points
from ..essay import Essay
from ..tables import Row, read_table

_COLUMNS = "file", "theme", "quality"


def get_sheet_columns(rubric: Rubric) -> list[str]:
    """Return the sheet's column names, normalized by `normalize_header`."""
    columns = [*_COLUMNS, *map(normalize_header, get_minor_points(rubric))]
    if len(set(columns)) < len(columns):
        raise ValueError(f"The rubric sheet would have a column twice in {columns}. Rename it.")
    return columns


def write_sheet(path: Path, essays: Mapping[str, Essay], rubric: Rubric) -> None:
    """Write the marks of `essays`, keyed by file name, below a row of maximum marks."""
    points = get_minor_points(rubric)
    # Excel needs the byte order mark, and would turn a name without its suffix into a number.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["Top mark", None, f"{GOOD}, {BAD} or {UGLY}", *points.values()])
        writer.writerow(map(escape_formula, [*_COLUMNS, *points]))
        for name, essay in essays.items():
            marks = [essay.score and essay.score.minor[criterion] for criterion in points]
            writer.writerow([f"{name}.txt", escape_formula(essay.theme), essay.quality, *marks])


def read_sheet(path: Path, rubric: Rubric, problems: list[str]) -> dict[str, dict[str, Any]]:
    """Return the theme, quality and score by file name, and append errors to `problems`."""
    entries: dict[str, dict[str, Any]] = {}
    texts = {text.name for text in path.parent.glob("*.txt")}
    for row in read_table(path, *get_sheet_columns(rubric)):
        name, theme, quality = (row[column].strip() for column in _COLUMNS)
        if name not in texts:
            problems.append(
                f"{row.location}: there is no text {name!r}. Restore it, or delete this."
            )
        elif name in entries:
            problems.append(f"{row.location}: an earlier line is for {name!r} too.")
        if quality.upper() not in ("", GOOD, BAD, UGLY):
            problems.append(f"{row.location}: quality is {GOOD}, {BAD} or {UGLY}, not {quality!r}.")
        entries[name] = {
            "theme": (theme[1:] if escape_formula(theme[1:]) == theme else theme) or None,
            "quality": quality.upper() or None,
            "score": _parse_score(row, rubric, problems),
        }
    return entries


def _parse_score(row: Row, rubric: Rubric, problems: list[str]) -> EssayScore | None:
    """Parse the marks of `row`, which must have all of them or none."""
    points, marks = get_minor_points(rubric), {}
    if not any(row[normalize_header(name)].strip() for name in points):
        return None
    for name, max_points in points.items():
        try:
            if not 0 <= (mark := row.get_number(normalize_header(name))) <= max_points:
                raise ValueError(
                    f"{row.location}: {name} runs from 0 to {max_points:g}, but is {mark:g}."
                )
            marks[name] = mark
        except ValueError as error:
            problems.append(str(error))
    return EssayScore.from_marks(marks, rubric) if len(marks) == len(points) else None
