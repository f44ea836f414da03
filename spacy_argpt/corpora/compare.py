"""Compare groups of analysed essays, such as those of several models, on the same themes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ..export.rows import Row
from ..graph import MAJOR_CLAIM, ArgGraph
from ..inputs.columns import normalize_header
from ..metrics.paired import Mean, compute_paired_means
from ..rubric import BAD, GOOD, UGLY

#: All pairs of groups are compared, so the table is quadratic in this limit.
MAX_GROUPS = 12
_MIN_RELIABLE_THEMES = 30


@dataclass(frozen=True)
class Measure:
    """A per-essay quantity from 0 to `max_value`."""

    name: str
    max_value: int = 100


@dataclass
class Group:
    """A group's essay counts, and the `values` of its scored essays by measure and theme."""

    name: str
    essays: int = 0
    declined: int = 0
    failed: int = 0
    #: The number of scored essays on each theme.
    theme_counts: Counter[str] = field(default_factory=Counter)
    values: dict[Measure, dict[str, list[float]]] = field(default_factory=dict)

    def add_row(self, row: Row, theme: str) -> None:
        """Count an essay, and record its values unless it failed or was declined."""
        self.essays += 1
        if row["error"]:
            self.failed += 1
        elif row["flags"]:
            self.declined += 1
        else:
            self.theme_counts[theme] += 1
            for measure, value in _get_measurements(row):
                self.values.setdefault(measure, defaultdict(list))[theme].append(value)


@dataclass(frozen=True)
class Comparison:
    """The groups, their shared themes, the means, and a note for each exclusion."""

    groups: list[Group]
    themes: set[str]
    means: dict[Measure, list[Mean]]
    notes: list[str]


def compare_groups(rows: Iterable[Row], by: Sequence[str], theme: str = "theme") -> Comparison:
    """Group rows by the columns `by` of their `meta`, and pair them by the column `theme`."""
    groups, themes, notes = _group_rows(rows, by, theme)
    shared = set.intersection(*(set(group.theme_counts) for group in groups))
    if len(shared) < 2:
        counts = {group.name: len(group.theme_counts) for group in groups}
        raise ValueError(
            f"Every group needs judged essays on the same two or more themes, but they share "
            f"{len(shared)}. Their numbers of themes are {counts}."
        )
    for group in groups:
        if missing := [name for name in themes if name not in group.theme_counts]:
            notes.append(
                f"{group.name} has no judged essay on {len(missing)} of {len(themes)} themes, such "
                f"as {missing[0]!r}. Those themes are left out for every group."
            )
    if len(shared) < _MIN_RELIABLE_THEMES:
        notes.append(
            f"With only {len(shared)} themes, the intervals are narrower than they should be."
        )
    means = {}
    for measure in dict.fromkeys(measure for group in groups for measure in group.values):
        by_group = {group.name: group.values.get(measure, {}) for group in groups}
        means[measure] = list(compute_paired_means(by_group, measure.max_value))
    notes += [f"Too few themes have a value for {m.name!r}." for m in means if not means[m]]
    return Comparison(groups, shared, {m: values for m, values in means.items() if values}, notes)


def _group_rows(
    rows: Iterable[Row], by: Sequence[str], theme: str
) -> tuple[list[Group], list[str], list[str]]:
    """Return the groups and the themes, in order of first occurrence, and notes."""
    groups: dict[str, Group] = {}
    themes: dict[str, str] = {}
    columns: set[str] = set()
    models, skipped_ids = set(), []
    for row in rows:
        cells = {
            normalize_header(name): " ".join(str(cell).split())
            for name, cell in ({"theme": row.get("theme")} | row["meta"]).items()
            if cell is not None
        }
        columns |= cells.keys()
        *names, topic = values = [cells.get(normalize_header(name), "") for name in (*by, theme)]
        if not all(values):
            skipped_ids.append(row["id"])
            continue
        name = " / ".join(names)
        group = groups.setdefault(name.casefold(), Group(name))
        if len(groups) > MAX_GROUPS:
            raise ValueError(
                f"The columns {list(by)} make more than the limit of {MAX_GROUPS} groups."
            )
        group.add_row(row, themes.setdefault(topic.casefold(), topic))
        models.add(row["versions"]["model"])
    if not groups:
        raise ValueError(
            f"No row has values in the columns {[*by, theme]}. The rows' `meta` has the columns "
            f"{sorted(columns)}: name them with --by and --theme-column."
        )
    notes = []
    if skipped_ids:
        notes.append(
            f"Left out {len(skipped_ids)} rows with no group or theme, such as {skipped_ids[0]!r}."
        )
    if len(models) > 1:
        notes.append(f"The rows come from {len(models)} pipelines, whose scores may differ.")
    return list(groups.values()), list(themes.values()), notes


def _get_measurements(row: Row) -> Iterator[tuple[Measure, float]]:
    for label in (GOOD, BAD, UGLY) if row["quality"] else ():
        yield Measure(f"{label.title()}, % of essays"), 100 * (row["quality"]["label"] == label)
    if score := row["score"]:
        yield Measure("Score", 10), score["overall"]
        for criterion, mark in score["major"].items():
            yield Measure(f"Score: {criterion}", 10), mark
    if row["graph"]:
        graph = ArgGraph.from_dict(row["graph"])
        yield Measure("Contradictions, % of essays"), 100 * bool(graph.contradictions)
        if premises := sum(c.label != MAJOR_CLAIM for c in graph.components):
            yield Measure("Unlinked, % of premises"), 100 * len(graph.unlinked) / premises
