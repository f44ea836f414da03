"""Match a predicted graph with the gold graph of the same text, and count the correct items."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy

from ..graph import ATTACK, MAJOR_CLAIM, ArgGraph, Component, Relation
from .marks import divide_or_zero

#: The fraction of the longer passage that an inexact match must cover.
OVERLAP = 0.5
#: The overlap of each kind of match, by its name in reports.
MATCHES = {"exact": 1.0, "50% overlap": OVERLAP}

Key = Callable[[Component], Hashable]


class Counts(NamedTuple):
    """The numbers of correct, predicted and gold items."""

    correct: int
    predicted: int
    gold: int


def compute_prf(counts: Iterable[Counts]) -> tuple[float, float, float]:
    """Compute micro-averaged precision, recall and F1."""
    correct, predicted, gold = map(sum, zip(Counts(0, 0, 0), *counts, strict=True))
    return correct / (predicted or 1), correct / (gold or 1), 2 * correct / (predicted + gold or 1)


def compute_pooled_f1(counts: numpy.ndarray) -> Any:
    """Compute micro-averaged F1 from `Counts` in an array of shape (..., essays, 3)."""
    totals = counts.sum(-2)
    return divide_or_zero(2 * totals[..., 0], totals[..., 1] + totals[..., 2])


def _get_edges(graph: ArgGraph, key: Key, keep: Callable[[Relation], bool]) -> set:
    return {(key(r.source), key(r.target), r.label) for r in graph.relations if keep(r)}


#: The tuples that each metric compares, given how to identify a component.
ITEMS: dict[str, Callable[[ArgGraph, Key], set]] = {
    "spans": lambda graph, key: set(map(key, graph.components)),
    "components": lambda graph, key: {(key(c), c.label) for c in graph.components},
    "major_claims": lambda graph, key: set(map(key, graph.major_claims)),
    "edges": lambda graph, key: _get_edges(graph, key, lambda r: True),
    "premise_edges": lambda graph, key: _get_edges(
        graph, key, lambda r: r.target.label != MAJOR_CLAIM
    ),
    "attacks": lambda graph, key: _get_edges(graph, key, lambda r: r.label == ATTACK),
}
EDGE_METRICS = ("edges", "premise_edges", "attacks")


def count_matches(
    metric: str, predicted: ArgGraph, gold: ArgGraph, *, overlap: float = 1.0
) -> Counts:
    """Count the items of `metric`, a key of `ITEMS`, matching components by `overlap`."""
    matches = match_components(predicted, gold, overlap)
    actual = ITEMS[metric](predicted, lambda c: matches.get(c, ("unmatched", c.id)))
    expected = ITEMS[metric](gold, lambda c: c)
    return Counts(len(actual & expected), len(actual), len(expected))


def match_components(
    predicted: ArgGraph, gold: ArgGraph, overlap: float
) -> dict[Component, Component]:
    """Map predicted components to gold components, by `match_ranges` on their characters."""
    ranges = ([(c.start_char, c.end_char) for c in graph.components] for graph in (predicted, gold))
    matches = match_ranges(*ranges, overlap=overlap)
    return {predicted.components[i]: gold.components[j] for i, j in matches.items()}


def match_ranges(
    predicted: Sequence[tuple[int, int]], gold: Sequence[tuple[int, int]], *, overlap: float
) -> dict[int, int]:
    """Map indices one to one where the intersection covers at least `overlap` of both ranges."""
    matches: dict[int, int] = {}
    for gold_index, (gold_start, gold_end) in enumerate(gold):
        for index, (start, end) in enumerate(predicted):
            shared = min(end, gold_end) - max(start, gold_start)
            if shared >= overlap * max(end - start, gold_end - gold_start) and index not in matches:
                matches[index] = gold_index
                break
    return matches
