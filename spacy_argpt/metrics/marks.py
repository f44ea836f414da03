"""Agreement between predicted and gold scores or labels.

Essays are on the last axis. A function returns a float, or an array if there are leading axes.
"""

from typing import Any

import numpy
from numpy.typing import ArrayLike


def divide_or_zero(numerator: Any, denominator: Any) -> Any:
    """Divide elementwise, with 0 where `denominator` is 0. Scalars give a float."""
    is_zero = numpy.equal(denominator, 0)
    result = numpy.where(is_zero, 0.0, numerator / numpy.where(is_zero, 1, denominator))
    return result if result.ndim else float(result)


def compute_qwk(predicted: ArrayLike, gold: ArrayLike, step: float = 0.25) -> Any:
    """Compute Cohen's kappa with quadratic weights, after rounding to multiples of `step`."""
    a, b = (numpy.round(numpy.asarray(marks) / step) for marks in (predicted, gold))
    expected_error = a.var(-1) + b.var(-1) + (a.mean(-1) - b.mean(-1)) ** 2
    return 1 - divide_or_zero(((a - b) ** 2).mean(-1), expected_error)


def compute_kappa(tables: numpy.ndarray, weights: numpy.ndarray | None = None) -> Any:
    """Compute Cohen's kappa from confusion matrices of shape (..., essays, labels, labels).

    Args:
        weights: The cost of each confusion, with shape (labels, labels). By default all are equal.
    """
    observed = tables.sum(-3)
    weights = 1 - numpy.eye(observed.shape[-1]) if weights is None else weights
    expected = observed.sum(-1, keepdims=True) * observed.sum(-2, keepdims=True)
    error = (weights * observed).sum((-1, -2)) * observed.sum((-1, -2))
    return 1 - divide_or_zero(error, (weights * expected).sum((-1, -2)))


def compute_smd(predicted: ArrayLike, gold: ArrayLike) -> Any:
    """Divide the difference of the means by the pooled standard deviation, or by 1 if that is 0.

    The result is negative if `predicted` is lower than `gold`.
    """
    a, b = numpy.asarray(predicted), numpy.asarray(gold)
    deviation = ((a.var(-1, ddof=1) + b.var(-1, ddof=1)) / 2) ** 0.5
    return (a.mean(-1) - b.mean(-1)) / numpy.where(deviation > 1e-9, deviation, 1)


def compute_f1(predicted: ArrayLike, gold: ArrayLike) -> Any:
    """Compute the F1 of two boolean sequences."""
    a, b = numpy.asarray(predicted, dtype=bool), numpy.asarray(gold, dtype=bool)
    return divide_or_zero(2 * (a & b).sum(-1), a.sum(-1) + b.sum(-1))


def compute_macro_f1(predicted: ArrayLike, gold: ArrayLike) -> Any:
    """Compute the mean F1 of the labels that occur in `gold`."""
    a, b = numpy.asarray(predicted), numpy.asarray(gold)
    labels = numpy.unique(b)
    total = sum(compute_f1(a == label, b == label) for label in labels)
    return divide_or_zero(total, sum((b == label).any(-1) for label in labels))


def compute_spearman(a: ArrayLike, b: ArrayLike, fixed: ArrayLike | None = None) -> Any:
    """Compute the rank correlation of `a` and `b`, controlling for `fixed` if it is given."""
    x, y = _center_ranks(a), _center_ranks(b)
    if fixed is not None:
        z = _center_ranks(fixed)
        slopes = (divide_or_zero((v * z).sum(-1), (z * z).sum(-1)) for v in (x, y))
        x, y = (
            (v - numpy.expand_dims(slope, -1) * z).round(9)
            for v, slope in zip((x, y), slopes, strict=True)
        )
    return divide_or_zero((x * y).sum(-1), ((x * x).sum(-1) * (y * y).sum(-1)) ** 0.5)


def _center_ranks(values: ArrayLike) -> numpy.ndarray:
    from scipy.stats import rankdata

    ranks = rankdata(values, axis=-1)
    return ranks - ranks.mean(-1, keepdims=True)
