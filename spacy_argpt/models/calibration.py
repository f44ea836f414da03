"""A ridge regression from an essay's scores and measures to a teacher's own scale."""

from dataclasses import dataclass

import numpy
from numpy.typing import NDArray

from ..rubric import EssayScore
from .ensemble import EssayFeatures

# The first input is the model's own score. Its coefficient is penalized this much less.
_SCORE_PRIOR_SCALE = 8.0
_PENALTIES = numpy.geomspace(10, 10_000, 13)
_STEPS = 1.0, 0.5, 0.25, 0.1, 0.01
_FOLD_COUNT = 10


@dataclass(frozen=True)
class Calibration:
    """A linear map to marks that are multiples of `step` within `scale`. Stored as JSON."""

    weights: list[float]
    bias: float
    scale: tuple[float, float]
    step: float

    def predict_marks(self, inputs: NDArray) -> NDArray:
        """Map `inputs` (..., features) to marks (...)."""
        steps = ((inputs @ self.weights + self.bias) / self.step).round()
        return (steps * self.step).round(2).clip(*self.scale)


def build_calibration_inputs(features: EssayFeatures, score: EssayScore) -> NDArray:
    """Return the input vector for an essay with `features` and the uncalibrated `score`."""
    measures = features.measures if features.task_measures is None else features.task_measures
    return numpy.array([score.holistic or score.overall, *measures.tolist()])


def fit_calibration(inputs: NDArray, marks: NDArray, scale: tuple[float, float]) -> Calibration:
    """Fit `marks` (essays,) from `inputs` (essays, features), whose first column is preferred.

    The penalty minimizes the leave-one-out error. The predictions are then rescaled to the
    variance of `marks`, because a regression alone would never give the highest or lowest mark.
    """
    means, scales = inputs.mean(0), numpy.ones(inputs.shape[1])
    scales[0] = _SCORE_PRIOR_SCALE / (inputs[:, 0].std() or 1)
    x, y = (inputs - means) * scales, marks - marks.mean()
    u, singular_values, vt = numpy.linalg.svd(x, full_matrices=False)
    shrinkage = singular_values**2 / (singular_values**2 + _PENALTIES[:, None])
    residuals = y - (shrinkage * (y @ u)) @ u.T
    leverages = shrinkage @ u.T**2 + 1 / len(y)
    penalty = _PENALTIES[((residuals / (1 - leverages)) ** 2).mean(1).argmin()]
    weights = (singular_values / (singular_values**2 + penalty) * (y @ u)) @ vt
    weights *= scales * y.std() / ((x @ weights).std() or 1)
    step = next((s for s in _STEPS if numpy.allclose(marks / s, (marks / s).round())), _STEPS[-1])
    return Calibration(weights.tolist(), float(marks.mean() - means @ weights), scale, step)


def cross_validate_calibration(
    inputs: NDArray, marks: NDArray, scale: tuple[float, float]
) -> NDArray:
    """Predict each mark from a fit without its fold. The folds are stratified by mark."""
    folds, predicted = marks.argsort(kind="stable").argsort() % _FOLD_COUNT, numpy.empty(len(marks))
    for fold in numpy.unique(folds):
        calibration = fit_calibration(inputs[folds != fold], marks[folds != fold], scale)
        predicted[folds == fold] = calibration.predict_marks(inputs[folds == fold])
    return predicted
