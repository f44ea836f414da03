from functools import partial

import numpy
import pytest
import spacy
from spacy.training import Example

from spacy_argpt import EssayScore
from spacy_argpt.corpora.essay import Essay
from spacy_argpt.metrics import marks
from spacy_argpt.metrics.figure import estimate
from spacy_argpt.metrics.report import build_report, check_group_column

NLP = spacy.blank("en")


def make_example(predicted, gold, word_count, quality="GOOD", **metadata):
    text, score = "word " * word_count, EssayScore(5, (0, 10), {}, {}, predicted)
    reference = Essay("x", "test", text, holistic=gold, metadata=metadata).to_doc(NLP)
    return Example(Essay("x", "test", text, score=score, quality=quality).to_doc(NLP), reference)


def test_report_compares_holistic_scores_with_length_and_by_group():
    examples = [
        make_example(0.6, 1, 4, "BAD", ell="yes"),
        make_example(2.6, 3, 3, "BAD", ell="yes"),
        make_example(5.2, 5, 2, "BAD", ell="no"),
        make_example(5.8, 6, 1),
    ]
    figures = {f.name: (f.value, f.baseline, f.n) for f in build_report(examples, "ell")}
    assert figures["holistic, QWK"] == (100, -96.6, 4)
    assert figures["holistic, Spearman"] == (100, -100, 4)
    assert figures["BAD among essays marked 5 or 6"] == (50, 75, 2)
    # -0.4 / sqrt(2), and (5.5 - 2) / sqrt(1.25) for length.
    assert figures["standardised mean difference, ell=yes"] == (-28.3, 313.0, 2)
    assert "standardised mean difference, ell=no" not in figures


def test_weights_without_holistic_head_give_no_holistic_figures():
    names = [figure.name for figure in build_report([make_example(None, 3, 5)] * 2)]
    assert names == ["essays declined"]


def test_unknown_group_column_error_lists_available_keys():
    with pytest.raises(ValueError, match=r"one of \['ell'\], got 'grade'"):
        check_group_column([make_example(3, 3, 5, ell="no")], "grade")


@pytest.mark.parametrize(
    ("statistic", "column_count"),
    [
        (partial(marks.compute_qwk, step=1), 2),
        (marks.compute_macro_f1, 2),
        (marks.compute_smd, 2),
        (marks.compute_spearman, 3),
    ],
)
def test_vectorized_bootstrap_equals_loop(statistic, column_count):
    columns = numpy.random.default_rng(0).integers(1, 5, (column_count, 8))
    expected = estimate("x", statistic, columns, 0)
    assert estimate("x", statistic, columns, 0, vectorized=True) == expected
    assert expected.low < expected.value < expected.high
