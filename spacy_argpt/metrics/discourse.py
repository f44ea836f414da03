"""Score discourse elements, and the argument graph, against gold discourse elements."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy
from spacy.training import Example

from ..doc.graph_storage import get_text, read_graph
from ..graph import ArgGraph, Component
from ..passages import COUNTERCLAIM, DISCOURSE_LABELS, POSITION, DiscourseElement
from .baseline import build_paragraph_discourse, build_sentence_graph
from .counts import OVERLAP, compute_pooled_f1, match_ranges
from .figure import Figure, estimate, share
from .marks import compute_kappa, divide_or_zero

Elements = Sequence[DiscourseElement]

_estimate = partial(estimate, vectorized=True)
_EFFECTIVENESS_LEVELS = numpy.arange(3)


class _Prediction(NamedTuple):
    text: str
    gold: Elements
    discourse: Elements | None
    graph: ArgGraph | None


def match_discourse(
    text: str, predicted: Elements, gold: Elements
) -> list[tuple[DiscourseElement, DiscourseElement]]:
    """Pair predicted and gold elements one to one, by the rule of the Feedback Prize.

    A pair has one label, and shares at least half of each element's whitespace-delimited words.
    """
    words = [word.span() for word in re.finditer(r"\S+", text)]
    starts, ends = [start for start, _ in words], [end for _, end in words]

    def get_word_ranges(elements: Elements) -> list[tuple[int, int]]:
        return [
            (bisect_right(ends, e.start_char), bisect_left(starts, e.end_char)) for e in elements
        ]

    pairs = []
    for label in DISCOURSE_LABELS:
        a, b = _filter_label(predicted, label), _filter_label(gold, label)
        matches = match_ranges(get_word_ranges(a), get_word_ranges(b), overlap=OVERLAP)
        pairs += [(a[i], b[j]) for i, j in matches.items()]
    return pairs


def count_discourse(text: str, predicted: Elements, gold: Elements) -> numpy.ndarray:
    """Return the numbers of correct, predicted and gold elements, with shape (labels, 3)."""
    layers = [element for element, _ in match_discourse(text, predicted, gold)], predicted, gold
    return numpy.array(
        [[len(_filter_label(x, label)) for x in layers] for label in DISCOURSE_LABELS]
    )


def compute_discourse_f1(counts: numpy.ndarray) -> Any:
    """Compute macro-F1 over the labels with gold elements, from shape (..., essays, labels, 3)."""
    by_label = counts.swapaxes(-2, -3)
    return divide_or_zero(compute_pooled_f1(by_label).sum(-1), by_label[..., 2].any(-1).sum(-1))


def report_discourse(examples: Sequence[Example]) -> Iterator[Figure]:
    """Yield figures over the examples with gold elements, for each layer that was predicted."""
    essays = []
    for eg in examples:
        if (gold := eg.reference._.discourse_elements) is not None:
            layers = eg.predicted._.discourse_elements, read_graph(eg.predicted)
            essays.append(_Prediction(get_text(eg.reference), gold, *layers))
    if any(essay.discourse is not None for essay in essays):
        yield from _report_elements(essays)
        yield from _report_effectiveness(essays)
    if any(essay.graph is not None for essay in essays):
        yield from _report_thesis(essays)
        yield from _report_objections(essays)


def _report_elements(essays: list[_Prediction]) -> Iterator[Figure]:
    counts = numpy.array([count_discourse(e.text, e.discourse or (), e.gold) for e in essays])
    trivial = numpy.array(
        [count_discourse(e.text, build_paragraph_discourse(e.text), e.gold) for e in essays]
    )
    baseline = compute_discourse_f1(trivial)
    yield _estimate("discourse macro-F1, 50% overlap", compute_discourse_f1, [counts], baseline)
    for i, label in enumerate(DISCOURSE_LABELS):
        if counts[:, i, 2].any():
            name, baseline = label.lower().replace("_", " "), compute_pooled_f1(trivial[:, i])
            yield _estimate(f"discourse F1, {name}", compute_pooled_f1, [counts[:, i]], baseline)


def _report_effectiveness(essays: list[_Prediction]) -> Iterator[Figure]:
    """Compare the rounded effectiveness of matched elements. The baselines are constant."""
    tables = numpy.zeros((len(essays), 3, 3), dtype=int)
    for table, essay in zip(tables, essays, strict=True):
        for predicted, gold in match_discourse(essay.text, essay.discourse or (), essay.gold):
            if predicted.effectiveness is not None and gold.effectiveness is not None:
                table[round(2 * predicted.effectiveness), round(2 * gold.effectiveness)] += 1
    if len(tables := tables[tables.any((1, 2))]):
        weights = numpy.subtract.outer(_EFFECTIVENESS_LEVELS, _EFFECTIVENESS_LEVELS) ** 2
        yield _estimate("effectiveness, QWK", partial(compute_kappa, weights=weights), [tables], 0)
        columns = [tables.trace(axis1=1, axis2=2), tables.sum((1, 2))]
        majority = tables.sum((0, 1)).max() / tables.sum()
        yield _estimate("effectiveness, accuracy", _compute_ratio, columns, majority)


def _report_thesis(essays: list[_Prediction]) -> Iterator[Figure]:
    """Count a missing major claim as an error. The baseline is the first sentence."""
    hits, trivial_hits = [], []
    for essay in essays:
        if positions := _filter_label(essay.gold, POSITION):
            hits.append(_is_thesis_covered(essay.graph or ArgGraph(), positions))
            trivial_hits.append(_is_thesis_covered(build_sentence_graph(essay.text), positions))
    if hits:
        yield share("first major claim lies in the Position", hits, sum(trivial_hits) / len(hits))


def _report_objections(essays: list[_Prediction]) -> Iterator[Figure]:
    """Compare objections with Counterclaims. The baseline reports every sentence."""
    counts, trivial = [], []
    for essay in essays:
        gold = _filter_label(essay.gold, COUNTERCLAIM)
        counts.append(_count_objections((essay.graph or ArgGraph()).objections, gold))
        trivial.append(_count_objections(build_sentence_graph(essay.text).components, gold))
    columns, trivial_columns = numpy.array(counts).T, numpy.array(trivial).T
    statistics: dict[str, Callable[..., Any]] = {
        "precision": lambda *terms: _compute_ratio(*terms[:2]),
        "recall": lambda *terms: _compute_ratio(*terms[2:]),
        "F1": _compute_objection_f1,
    }
    for name, statistic in statistics.items() if columns[3].any() else ():
        title = f"objections against Counterclaims, {name}"
        yield _estimate(title, statistic, list(columns), statistic(*trivial_columns))


def _count_objections(objections: Sequence[Component], gold: Elements) -> tuple[int, int, int, int]:
    """Return the terms of precision and recall. One Counterclaim can contain several objections."""
    correct = sum(any(_is_covered_by(c, element) for element in gold) for c in objections)
    recalled = sum(any(_is_covered_by(c, element) for c in objections) for element in gold)
    return correct, len(objections), recalled, len(gold)


def _compute_objection_f1(*terms: numpy.ndarray) -> Any:
    precision, recall = _compute_ratio(*terms[:2]), _compute_ratio(*terms[2:])
    return divide_or_zero(2 * precision * recall, precision + recall)


def _compute_ratio(numerators: numpy.ndarray, denominators: numpy.ndarray) -> Any:
    return divide_or_zero(numerators.sum(-1), denominators.sum(-1))


def _is_thesis_covered(graph: ArgGraph, positions: Elements) -> bool:
    thesis = min(graph.major_claims, key=lambda c: c.start_char, default=None)
    return thesis is not None and any(_is_covered_by(thesis, position) for position in positions)


def _is_covered_by(component: Component, element: DiscourseElement) -> bool:
    """Return whether `element` covers at least half of the characters of `component`."""
    start, end = component.start_char, component.end_char
    return min(end, element.end_char) - max(start, element.start_char) >= OVERLAP * (end - start)


def _filter_label(elements: Elements, label: str) -> list[DiscourseElement]:
    return [element for element in elements if element.label == label]
