"""Compute group means and their differences, with bootstrap intervals paired by theme."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from statistics import fmean

import numpy

from .figure import estimate

#: A measure's value for each essay, by group and then by theme.
Values = Mapping[str, Mapping[str, Sequence[float]]]


@dataclass(frozen=True)
class Mean:
    """A group's mean over `themes`, minus the mean of the group `minus` if it is set."""

    group: str
    minus: str | None
    value: float
    low: float
    high: float
    themes: int


def compute_paired_means(values: Values, max_value: float) -> Iterator[Mean]:
    """Yield means and differences with 95% intervals, weighting each shared theme equally."""
    shared = sorted(set.intersection(*map(set, values.values())))
    # A single theme would give a zero-width interval.
    if len(shared) < 2:
        return
    means = {g: numpy.array([fmean(v[theme]) for theme in shared]) for g, v in values.items()}
    for group in means:
        yield _estimate_mean(group, None, means[group], max_value)
    for first, second in combinations(means, 2):
        yield _estimate_mean(second, first, means[second] - means[first], max_value)


def _estimate_mean(
    group: str, minus: str | None, by_theme: numpy.ndarray, max_value: float
) -> Mean:
    f = estimate(group, partial(numpy.mean, axis=-1), [by_theme / max_value], 0, vectorized=True)
    value, low, high = (round(x * max_value / 100, 6) for x in (f.value, f.low, f.high))
    return Mean(group, minus, value, low, high, f.n)
