"""Candidate edges, and the decoding of their scores into an acyclic graph."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy
from torch import Tensor

from ..graph import traverse_graph
from ..text.layout import Ints

#: Indices into a candidate's scores: LINK competes in a softmax over the candidates, EDGE is an
#: independent logit, and the label logits start at LABELS.
LINK, EDGE, LABELS = range(3)

# Candidates are the components within this distance, and this many major claims from the start of
# the text and from either side of the source. That keeps the cost linear in the text's length.
_MAX_EDGE_DISTANCE, _MAJOR_CLAIM_COUNT = 40, 4
_EXTRA_EDGE_THRESHOLD = 0.9


class Edge(NamedTuple):
    """An edge between the components at two indices."""

    source: int
    target: int
    labels: list[float]  # the probability of each label
    probability: float  # of the edge, whatever its label


def find_candidates(is_major: Sequence[bool]) -> Ints:
    """List each component's candidate targets and itself, padded with -1: (components, slots)."""
    majors = numpy.flatnonzero(is_major)
    rows = []
    for i, rank in enumerate(majors.searchsorted(numpy.arange(len(is_major))).tolist()):
        near = range(max(i - _MAX_EDGE_DISTANCE, 0), min(i + _MAX_EDGE_DISTANCE + 1, len(is_major)))
        around = majors[max(rank - _MAJOR_CLAIM_COUNT, 0) : rank + _MAJOR_CLAIM_COUNT]
        rows.append(sorted({*near, *majors[:_MAJOR_CLAIM_COUNT].tolist(), *around.tolist()}))
    slots = max(map(len, rows), default=0)
    padded = [row + [-1] * (slots - len(row)) for row in rows]
    return numpy.array(padded, dtype="int64").reshape(len(rows), slots)


def decode_edges(
    scores: Tensor, candidates: Ints, is_major: Sequence[bool], *, link_major_claims: bool
) -> list[Edge]:
    """Greedily give each component its most probable target that closes no cycle, or none.

    Then add each further edge with a high EDGE probability. `scores` is (components, slots, ...).
    """
    scores = scores.cpu()
    allowed = _build_candidate_mask(candidates, numpy.array(is_major), link_major_claims)
    choice = scores[..., LINK].masked_fill(scores.new_tensor(~allowed).bool(), -numpy.inf)
    choice_p, edge_p = choice.softmax(1).numpy(), scores[..., EDGE].sigmoid().numpy()
    label_p = scores[..., LABELS:].softmax(-1).numpy()
    targets: dict[int, list[int]] = {}
    edges = []

    def add_edge(source: int, slot: int, probability: float) -> None:
        target = int(candidates[source, slot])
        closes_cycle = any(node == source for node, _ in traverse_graph(targets, [target]))
        if target not in targets.get(source, ()) and not closes_cycle:
            targets.setdefault(source, []).append(target)
            edges.append(Edge(source, target, label_p[source, slot].tolist(), float(probability)))

    for source, slot in _sort_by_probability(choice_p, allowed):
        if source not in targets:
            if candidates[source, slot] == source:
                targets[source] = []
            else:
                add_edge(source, slot, choice_p[source, slot])
    for source, slot in _sort_by_probability(edge_p, allowed & (edge_p > _EXTRA_EDGE_THRESHOLD)):
        add_edge(source, slot, edge_p[source, slot])
    return sorted(edges)


def _build_candidate_mask(
    candidates: Ints, is_major: numpy.ndarray, link_major_claims: bool
) -> numpy.ndarray:
    """Either each later major claim points at an earlier one, or none points at another."""
    allowed = candidates >= 0
    for rank, i in enumerate(numpy.flatnonzero(is_major)):
        row = candidates[i]
        if link_major_claims:
            allowed[i] &= is_major[row] & (row < i) if rank else row == i
        else:
            allowed[i] &= ~is_major[row] | (row == i)
    return allowed


def _sort_by_probability(probabilities: numpy.ndarray, mask: numpy.ndarray) -> list[list[int]]:
    return numpy.argwhere(mask)[numpy.argsort(-probabilities[mask], kind="stable")].tolist()
