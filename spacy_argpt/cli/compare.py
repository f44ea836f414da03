"""`argpt compare`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console, Group

from .messages import handle_user_errors


def compare(
    paths: Annotated[list[Path], typer.Argument(help="Rows of `argpt analyze --format jsonl`.")],
    by: Annotated[list[str], typer.Option(help="The column to group by. It can be repeated.")],
    theme_column: Annotated[str, typer.Option(help="The column to pair essays by.")] = "theme",
    plot: Annotated[Path | None, typer.Option(help="A .png, .svg or .pdf file to draw.")] = None,
    overwrite: Annotated[bool, typer.Option(help="Replace the plot if it exists.")] = False,
) -> None:
    """Compare groups of analysed essays, with bootstrap intervals paired by theme."""
    from ..corpora.compare import compare_groups
    from ..export.rows import read_rows
    from .plot import save_plot
    from .summaries import build_comparison_tables

    # A name may have characters that the terminal's encoding lacks.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    with handle_user_errors():
        rows = (row for path in paths for row in read_rows(path))
        comparison = compare_groups(rows, by, theme_column)
        Console().print(Group(*build_comparison_tables(comparison)))
        if plot:
            save_plot(comparison, plot, overwrite=overwrite)
