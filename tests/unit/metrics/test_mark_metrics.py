import pytest

from spacy_argpt.metrics.marks import compute_macro_f1, compute_qwk, compute_spearman


def test_metrics_match_worked_examples():
    assert compute_qwk([1, 2, 3], [1, 2, 3.1]) == 1
    assert compute_qwk([2, 2, 2], [1, 2, 3]) == 0
    assert compute_qwk([1, 2, 4], [1, 3, 3]) == pytest.approx(8 / 11)
    assert compute_macro_f1(list("aaab"), list("aabc")) == pytest.approx(0.8 / 3)
    assert compute_spearman([1, 2, 3, 4], [1, 30, 20, 40]) == pytest.approx(0.8)
    assert compute_spearman([1, 2, 3, 4], [1, 30, 20, 40], fixed=[5, 6, 7, 8]) == 0
