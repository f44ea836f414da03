"""Measure inter-annotator agreement, and list the disagreements."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy

from ..graph import ArgGraph, Component
from ..rubric import EssayScore
from .baseline import build_sentence_graph
from .counts import MATCHES, OVERLAP, compute_pooled_f1, count_matches, match_components
from .figure import Figure, estimate
from .marks import compute_kappa, compute_qwk

#: The two annotators' label for each item of one essay.
_LabelPairs = Iterable[tuple[str | None, str | None]]


class Annotation(NamedTuple):
    """One annotator's labels for one essay. A layer that is not annotated is None."""

    graph: ArgGraph | None
    score: EssayScore | None
    quality: str | None
    #: The layers that still equal the model's output, named as in `Essay.model_labelled`.
    model_labelled: tuple[str, ...] = ()


class AnnotationPair(NamedTuple):
    """Two annotations of one essay."""

    name: str
    text: str
    a: Annotation
    b: Annotation

    def is_human_labelled(self, layer: str) -> bool:
        """Return whether both annotators changed the model's output for `layer`."""
        return layer not in self.a.model_labelled + self.b.model_labelled


def agreement(pairs: Sequence[AnnotationPair]) -> Iterator[Figure]:
    """Yield each defined figure, over the essays in which both annotators edited its layer."""
    graphs = [
        (p.text, p.a.graph, p.b.graph)
        for p in pairs
        if p.a.graph and p.b.graph and p.is_human_labelled("components")
    ]
    yield from _estimate_f1("spans", graphs)
    yield from _estimate_kappa("spans, kappa over words", [_tag_words(*item) for item in graphs])
    yield from _estimate_kappa("labels, kappa", [_pair_labels(a, b) for _, a, b in graphs])
    yield from _estimate_f1("edges", graphs)
    yield from _estimate_kappa(
        "edges, kappa over pairs", [_pair_relations(a, b) for _, a, b in graphs]
    )
    marked = [(p.a, p.b) for p in pairs if p.is_human_labelled("marks")]
    scores = [(a.score, b.score) for a, b in marked if a.score and b.score]
    yield from _estimate_qwk("score", [(a.overall, b.overall) for a, b in scores])
    for name in scores[0][0].major if scores else ():
        yield from _estimate_qwk(name, [(a.major[name], b.major[name]) for a, b in scores])
    verdicts = [[(a.quality, b.quality)] for a, b in marked if a.quality and b.quality]
    yield from _estimate_kappa("verdict, kappa", verdicts)


def _estimate_f1(metric: str, graphs: list[tuple[str, ArgGraph, ArgGraph]]) -> Iterator[Figure]:
    """Use the trivial graph's F1 against both annotators as the baseline."""
    trivial = [(build_sentence_graph(text), graph) for text, *both in graphs for graph in both]
    for kind, overlap in MATCHES.items():
        counts = [count_matches(metric, a, b, overlap=overlap) for _, a, b in graphs]
        if any(map(any, counts)):
            trivial_counts = [count_matches(metric, *pair, overlap=overlap) for pair in trivial]
            baseline = compute_pooled_f1(numpy.array(trivial_counts))
            yield estimate(f"{metric}, F1, {kind}", compute_pooled_f1, [counts], baseline)


def _estimate_kappa(name: str, essays: Sequence[_LabelPairs]) -> Iterator[Figure]:
    """Yield Cohen's kappa if there are two or more labels. The bootstrap resamples essays."""
    counters = [counts for counts in map(Counter, essays) if counts]
    labels = list({label for counts in counters for choice in counts for label in choice})
    if len(labels) > 1:
        tables = [[[counts[a, b] for b in labels] for a in labels] for counts in counters]
        yield estimate(name, compute_kappa, [tables], 0)


def _estimate_qwk(name: str, marks: list[tuple[float, float]]) -> Iterator[Figure]:
    if len({mark for both in marks for mark in both}) > 1:
        yield estimate(f"{name}, QWK", compute_qwk, list(zip(*marks, strict=True)), 0)


def _tag_words(text: str, a: ArgGraph, b: ArgGraph) -> _LabelPairs:
    """Return both annotators' BIO tag for each word."""
    words = [word.span() for word in re.finditer(r"\w+", text)]
    starts, ends = numpy.array(words, dtype=int).reshape(-1, 2).T
    tags = numpy.full((2, len(words)), "O")
    for row, graph in zip(tags, (a, b), strict=True):
        for c in graph.components:
            inside = row[ends.searchsorted(c.start_char, "right") : starts.searchsorted(c.end_char)]
            inside[:1], inside[1:] = "B", "I"
    return zip(*tags.tolist(), strict=True)


def _pair_labels(a: ArgGraph, b: ArgGraph) -> _LabelPairs:
    return [(left.label, right.label) for left, right in match_components(a, b, OVERLAP).items()]


def _pair_relations(a: ArgGraph, b: ArgGraph) -> _LabelPairs:
    """Yield both relation labels, or None, for each ordered pair of matched components."""
    left, right, matches = _index_edges(a), _index_edges(b), match_components(a, b, OVERLAP)
    for source, target in permutations(matches, 2):
        yield left.get((source, target)), right.get((matches[source], matches[target]))


def _index_edges(graph: ArgGraph) -> dict[tuple[Component, Component], str]:
    return {(r.source, r.target): r.label for r in graph.relations}


class Disagreement(NamedTuple):
    """Both annotators' values for one item. None means that the annotator omitted it."""

    subject: str
    a: str | float | None
    b: str | float | None


def disagreements(a: Annotation, b: Annotation) -> list[Disagreement]:
    """List the differences between `a` and `b`, in the layers that both have."""
    items = list(_compare_graphs(a.graph, b.graph)) if a.graph and b.graph else []
    if a.score and b.score:
        items += [Disagreement(k, mark, b.score.minor[k]) for k, mark in a.score.minor.items()]
    if a.quality and b.quality:
        items.append(Disagreement("verdict", a.quality, b.quality))
    return [item for item in items if item.a != item.b]


def _compare_graphs(a: ArgGraph, b: ArgGraph) -> Iterator[Disagreement]:
    # A matched component is identified by its offsets and text in `a`.
    to_a = match_components(b, a, OVERLAP)
    to_b = {in_a: in_b for in_b, in_a in to_a.items()}
    for c in a.components:
        if match := to_b.get(c):
            yield Disagreement("boundaries", _format_span(c), _format_span(match))
            yield Disagreement(f"label of {_format_span(c)}", c.label, match.label)
        else:
            yield Disagreement("span", _format_span(c), None)
    yield from (Disagreement("span", None, _format_span(c)) for c in b.components if c not in to_a)
    a_edges = _index_edges(a)
    b_edges = {(to_a.get(s, s), to_a.get(t, t)): label for (s, t), label in _index_edges(b).items()}
    for ends in a_edges | b_edges:
        subject = f"edge from {_format_span(ends[0])} to {_format_span(ends[1])}"
        yield Disagreement(subject, a_edges.get(ends), b_edges.get(ends))


def _format_span(c: Component) -> str:
    return f'{c.start_char}:{c.end_char} "{c.text}"'
