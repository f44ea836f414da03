"""Plot a comparison of groups."""

import io
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

from ..export.terminal import sanitize_terminal_text
from ..extras import require_extra
from .summaries import format_group_letters

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from ..corpora.compare import Comparison
    from ..metrics.paired import Mean

# In inches.
_WIDTH, _LINE_HEIGHT, _MARGIN = 9, 0.22, 0.55


def save_plot(comparison: "Comparison", path: Path, *, overwrite: bool = False) -> None:
    """Write the plot in the format that the suffix names, such as .png, .svg or .pdf."""
    if path.exists() and not overwrite:
        raise FileExistsError(f"{path} exists. Name another file, or add --overwrite.")
    with require_extra("plot"):
        import matplotlib
    image = io.BytesIO()
    # Dollar signs in a group's name would otherwise start a formula.
    with matplotlib.rc_context({"text.parse_math": False, "text.usetex": False, "font.size": 9}):
        _draw_comparison(comparison).savefig(image, format=path.suffix[1:] or "png", dpi=120)
    path.write_bytes(image.getvalue())


def _draw_comparison(comparison: "Comparison") -> "Figure":
    """Draw one row for each measure, with means on the left and differences on the right."""
    from matplotlib.figure import Figure

    n = len(comparison.groups)
    height = len(comparison.means) * (_MARGIN + _LINE_HEIGHT * max(n, n * (n - 1) / 2))
    figure = Figure(figsize=(_WIDTH, height + _MARGIN), layout="constrained")
    figure.suptitle("Means and paired differences, with 95% bootstrap intervals over themes")
    grid = figure.subplots(len(comparison.means), min(n, 2), squeeze=False)
    for panels, (measure, means) in zip(grid, comparison.means.items(), strict=True):
        letters = [format_group_letters(comparison, mean) for mean in means]
        names = [f"{letters[i]}: {sanitize_terminal_text(means[i].group)}" for i in range(n)]
        _draw_intervals(panels[0], means[:n], [textwrap.fill(name, 45) for name in names])
        title = f"{sanitize_terminal_text(measure.name)} ({means[0].themes} themes)"
        panels[0].set_title(title, loc="left")
        if differences := means[n:]:
            _draw_intervals(panels[1], differences, letters[n:])
            panels[1].axvline(0, color="grey", linewidth=0.8, zorder=0)
            panels[1].set_title("Difference", loc="left")
    return figure


def _draw_intervals(axes: "Axes", means: list["Mean"], names: list[str]) -> None:
    positions = range(len(means))
    colors = ["black" if mean.minus else f"C{i}" for i, mean in enumerate(means)]
    axes.hlines(positions, [m.low for m in means], [m.high for m in means], colors=colors)
    axes.scatter([m.value for m in means], positions, s=18, c=colors)
    axes.set_yticks(positions, names)
    axes.set_ylim(len(means) - 0.5, -0.5)
    axes.spines[["top", "right"]].set_visible(False)
