"""A reported metric with its sample size, confidence interval and trivial baseline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy

_RESAMPLE_COUNT = 2000
# The number of essay indices in one batch of resamples, which bounds the memory use.
_BATCH_ELEMENTS = 2**18


@dataclass(frozen=True)
class Figure:
    """A metric over `n` essays with its 95% interval. All values are multiplied by 100."""

    name: str
    value: float
    low: float
    high: float
    baseline: float
    n: int
    model_labelled: bool

    def __str__(self) -> str:
        return (
            f"| {self.name} | {self.n} | {self.value} | {self.low}-{self.high} | {self.baseline} |"
        )


def estimate(
    name: str,
    statistic: Callable[..., Any],
    columns: Sequence[Any],
    baseline: float,
    model_labelled: bool = False,
    *,
    vectorized: bool = False,
) -> Figure:
    """Compute a statistic with its seeded percentile bootstrap interval.

    Args:
        statistic: Receives one array for each of `columns`.
        columns: Sequences with one entry for each essay, which are resampled together.
        vectorized: Whether `statistic` accepts a leading resample axis, as those of `metrics` do.
    """
    from scipy.stats import bootstrap

    arrays, n = [numpy.asarray(column) for column in columns], len(columns[0])
    low = high = value = statistic(*arrays)
    if n > 1:
        low, high = bootstrap(
            (numpy.arange(n),),
            lambda indices, axis=-1: statistic(*(array[indices] for array in arrays)),
            n_resamples=_RESAMPLE_COUNT,
            batch=max(_BATCH_ELEMENTS // n, 1),
            vectorized=vectorized,
            method="percentile",
            random_state=numpy.random.default_rng(0),
        ).confidence_interval
    return _build_figure(name, (value, low, high, baseline), n, model_labelled)


def share(name: str, hits: Sequence[bool], baseline: float, model_labelled: bool = False) -> Figure:
    """Compute the fraction of true `hits` with Wilson's interval, which has a width at 0 and 1."""
    from scipy.stats import binomtest

    result = binomtest(int(sum(hits)), len(hits))
    values = result.statistic, *result.proportion_ci(method="wilson"), baseline
    return _build_figure(name, values, len(hits), model_labelled)


def _build_figure(name: str, fractions: Sequence[float], n: int, model_labelled: bool) -> Figure:
    # Adding 0 turns -0.0 into 0.0.
    value, low, high, baseline = (round(100 * float(fraction), 1) + 0 for fraction in fractions)
    return Figure(name, value, low, high, baseline, n, model_labelled)
