"""Render figures, corpus statistics and group comparisons as terminal tables."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import TYPE_CHECKING

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from ..export.terminal import sanitize_terminal_text

if TYPE_CHECKING:
    from ..corpora.compare import Comparison
    from ..corpora.stats import Stat
    from ..metrics.figure import Figure
    from ..metrics.paired import Mean


def build_figures_table(figures: Iterable["Figure"]) -> Table:
    """Tabulate each figure with its interval, baseline and sample size."""
    table = _create_table([""], ["%", "95% interval", "Baseline", "Essays", ""])
    for f in figures:
        remark = "model-labelled" if f.model_labelled else ""
        _add_row(table, f.name, f.value, f"{f.low} to {f.high}", f.baseline, f.n, remark)
    return table


def build_stats_table(stats: Iterable["Stat"]) -> Table:
    """Tabulate each statistic with its sample size."""
    table = _create_table([""], ["Value", "Essays", "Model-labelled"])
    for stat in stats:
        if stat.value is None:
            _add_row(table, stat.name, "not annotated")
        else:
            value = f"{stat.value:,}" if isinstance(stat.value, int) else f"{stat.value:,.2f}"
            _add_row(table, stat.name, value, stat.n, stat.model_labelled or "")
    return table


def build_comparison_tables(comparison: "Comparison") -> Iterator[RenderableType]:
    """Yield the table of essay counts, the table of means and differences, and the notes."""
    table = _create_table(["Group"], ["Essays", "Failed", "Declined", "Unpaired", "Compared"])
    for letter, group in zip(ascii_uppercase, comparison.groups, strict=False):
        compared = sum(group.theme_counts[theme] for theme in comparison.themes)
        counts = group.essays, group.failed, group.declined, group.theme_counts.total() - compared
        _add_row(table, f"{letter}: {group.name}", *counts, compared)
    yield table
    table = _create_table(["Measure", "Group"], ["Mean", "95% interval", "Themes"])
    for measure, means in comparison.means.items():
        for mean in means:
            style = f"{'+' if mean.minus else ''}.{1 if measure.max_value == 100 else 2}f"
            figures = f"{mean.value:{style}}", f"{mean.low:{style}} to {mean.high:{style}}"
            name = measure.name if mean is means[0] else ""
            _add_row(table, name, format_group_letters(comparison, mean), *figures, mean.themes)
        table.add_section()
    yield table
    yield from (Text(sanitize_terminal_text(note)) for note in comparison.notes)


def format_group_letters(comparison: "Comparison", mean: "Mean") -> str:
    """Abbreviate a group as `A` and a difference as `B - A`, since model names are long."""
    names = [group.name for group in comparison.groups]
    return " - ".join(ascii_uppercase[names.index(n)] for n in (mean.group, mean.minus) if n)


def _create_table(names: list[str], numbers: list[str]) -> Table:
    left = (Column(header, overflow="fold") for header in names)
    right = (Column(header, justify="right", overflow="fold") for header in numbers)
    return Table(*left, *right, box=box.SIMPLE)


def _add_row(table: Table, *cells: object) -> None:
    table.add_row(*(Text(sanitize_terminal_text(str(cell))) for cell in cells))
