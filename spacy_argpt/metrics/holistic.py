"""Report the agreement with human scores, overall and for groups of writers."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy
from numpy.typing import ArrayLike
from spacy.training import Example

from ..doc.extensions import read_source
from ..doc.graph_storage import get_text
from ..rubric import BAD
from .baseline import predict_from_length
from .figure import Figure, estimate, share
from .marks import compute_qwk, compute_smd, compute_spearman

_estimate = partial(estimate, vectorized=True)
_MIN_HIGH_SCORE = 5


class _ScoredEssay(NamedTuple):
    predicted: float
    gold: float
    word_count: int
    group: str | None = None


def report_group_differences(
    predicted: ArrayLike, gold: ArrayLike, groups: Sequence[str | None], baseline: ArrayLike
) -> Iterator[Figure]:
    """Yield the standardized mean difference (`compute_smd`) of each group of 2 or more essays.

    Args:
        predicted: One score for each essay, on the scale of `gold`.
        gold: The human scores.
        groups: Each essay's group. Essays with None or an empty string are skipped.
        baseline: The scores of a trivial predictor, such as `predict_from_length`.
    """
    scores = numpy.array([predicted, gold, baseline], dtype=float)
    for name in sorted(set(filter(None, groups))):
        model, human, trivial = scores[:, [group == name for group in groups]]
        if len(human) > 1:
            title = f"standardised mean difference, {name}"
            yield _estimate(title, compute_smd, [model, human], compute_smd(trivial, human))


def report_holistic(
    examples: Sequence[Example], group_column: str | None = None
) -> Iterator[Figure]:
    """Yield figures over the essays with a human score that were not declined.

    Args:
        group_column: A key of `Essay.metadata`, by which to report group differences.
    """
    essays: list[_ScoredEssay] = []
    scales: dict[str, list[_ScoredEssay]] = {}
    for example in examples:
        if score := example.predicted._.essay_score:
            source = read_source(example.reference)
            word_count = len(get_text(example.reference).split())
            if score.holistic is not None and (gold := source.get("holistic")) is not None:
                group = source["metadata"].get(group_column)
                group_name = group and f"{group_column}={group}"
                essays.append(_ScoredEssay(score.holistic, gold, word_count, group_name))
            if rank := source.get("rank"):
                value = score.overall if score.holistic is None else score.holistic
                scales.setdefault(rank[0], []).append(_ScoredEssay(value, rank[1], word_count))
    if essays:
        predicted, gold, word_counts, groups = zip(*essays, strict=True)
        by_length, qwk = predict_from_length(word_counts, gold), partial(compute_qwk, step=1)
        yield _estimate("holistic, QWK", qwk, [predicted, gold], qwk(by_length, gold))
        yield from _report_spearman("holistic", essays)
        yield from report_group_differences(predicted, gold, groups, by_length)
    for name, ranked in scales.items():
        yield from _report_spearman(name, ranked)
    yield from _report_bad_verdicts(examples)


def _report_spearman(name: str, essays: list[_ScoredEssay]) -> Iterator[Figure]:
    predicted, gold, word_counts, _ = zip(*essays, strict=True)
    baseline, columns = compute_spearman(word_counts, gold), [predicted, gold, word_counts]
    yield _estimate(f"{name}, Spearman", compute_spearman, columns[:2], baseline)
    yield _estimate(f"{name}, Spearman at fixed length", compute_spearman, columns, 0)


def _report_bad_verdicts(examples: Sequence[Example]) -> Iterator[Figure]:
    """Use the rate of BAD over all scores as the baseline, as for a verdict unrelated to them."""
    verdicts = [
        (gold, quality.label == BAD)
        for eg in examples
        if (gold := read_source(eg.reference).get("holistic"))
        and (quality := eg.predicted._.arg_quality)
    ]
    if hits := [is_bad for gold, is_bad in verdicts if gold >= _MIN_HIGH_SCORE]:
        baseline = sum(is_bad for _, is_bad in verdicts) / len(verdicts)
        yield share("BAD among essays marked 5 or 6", hits, baseline)
