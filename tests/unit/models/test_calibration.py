import numpy
import pytest
import torch

from spacy_argpt.metrics.marks import compute_qwk
from spacy_argpt.models.calibration import cross_validate_calibration, fit_calibration
from spacy_argpt.models.holistic import compute_concordance_loss, compute_padding_loss

INPUTS = numpy.random.default_rng(0).normal(size=(100, 12))


@pytest.mark.parametrize("step", [1, 0.5])
def test_calibration_recovers_marks_on_a_scale_from_10(step):
    marks = ((15 + 2 * INPUTS[:, 0] - INPUTS[:, 3]) / step).round().clip(
        10 / step, 20 / step
    ) * step
    assert compute_qwk(cross_validate_calibration(INPUTS, marks, (10, 20)), marks, step) > 0.95
    calibration = fit_calibration(INPUTS, marks, (10, 20))
    assert calibration.step == step
    assert set(calibration.predict_marks(1000 * INPUTS[:4])) <= {10, 20}


def test_cross_validation_finds_no_agreement_with_random_marks():
    marks = numpy.random.default_rng(1).integers(1, 7, 30).astype(float)
    assert compute_qwk(cross_validate_calibration(INPUTS[:30], marks, (1, 6)), marks, 1) < 0.25


def test_concordance_loss_is_one_minus_qwk():
    predicted, gold = torch.tensor([1.0, 2, 4]), torch.tensor([1.0, 3, 3])
    assert compute_concordance_loss(predicted, gold).item() == pytest.approx(3 / 11)


def test_padding_loss_is_zero_only_for_lower_copies():
    assert compute_padding_loss(torch.tensor([2.0]), torch.tensor([3.0])) == 0
    assert compute_padding_loss(torch.tensor([3.0]), torch.tensor([3.0])) > 0
