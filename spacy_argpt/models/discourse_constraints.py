"""Bias the graph heads' scores towards a graph that agrees with the discourse elements.

The Position holds the thesis, a Counterclaim attacks it, a Rebuttal attacks the Counterclaim, and
Evidence supports a Claim. Distillation applies these rules with human elements to correct the
teacher's graphs, and prediction applies them with predicted elements.
"""

from collections.abc import Sequence

import numpy
from torch import Tensor

from ..graph import ATTACK, MAJOR_CLAIM
from ..passages import (
    CLAIM,
    CONCLUDING_STATEMENT,
    COUNTERCLAIM,
    EVIDENCE,
    POSITION,
    REBUTTAL,
)
from ..text.layout import Ints
from .edges import EDGE, LABELS, LINK
from .head_batch import HeadInput


def assign_elements(head_input: HeadInput) -> Ints:
    """Return the index of the element that holds each component's midpoint, or -1."""
    elements = head_input.elements
    midpoints = numpy.array([(c.start_char + c.end_char) / 2 for c in head_input.components])
    indices = numpy.searchsorted([e.start_char for e in elements], midpoints, "right") - 1
    ends = numpy.array([*(e.end_char for e in elements), 0])
    return numpy.where(midpoints < ends[indices], indices, -1)


def constrain_labels(
    scores: Tensor,
    labels: Sequence[str],
    head_input: HeadInput,
    strength: float,
) -> Tensor:
    """Favour one major claim in each Position, and none outside it and the conclusion.

    scores: One essay's label logits, (components, labels).
    strength: The bias in log-odds for an element with a score of 1.
    """
    if MAJOR_CLAIM not in labels or not head_input.elements:
        return scores
    major, scores = labels.index(MAJOR_CLAIM), scores.cpu().clone()
    probabilities = scores.softmax(1)[:, major].numpy()
    assignments = assign_elements(head_input)
    for index, element in enumerate(head_input.elements):
        members = numpy.flatnonzero(assignments == index)
        if element.label == POSITION and len(members):
            scores[members[probabilities[members].argmax()], major] += strength * element.score
        elif element.label != CONCLUDING_STATEMENT:
            scores[members, major] -= strength * element.score
    return scores


def constrain_edges(
    scores: Tensor,
    labels: Sequence[str],
    head_input: HeadInput,
    strength: float,
) -> Tensor:
    """Penalize the edges and labels that the elements rule out.

    scores: One essay's output of `RelationHead`, (components, slots, LINK + EDGE + labels).
    strength: The bias in log-odds for an element with a score of 1.
    """
    if ATTACK not in labels or not head_input.elements:
        return scores
    scores, candidates = scores.cpu().clone(), head_input.candidates
    assignments, is_major = assign_elements(head_input), numpy.array(head_input.is_major)
    link_probabilities = scores[..., LINK].softmax(1).numpy()
    link_bias, attack_bias = numpy.zeros((2, *candidates.shape), "float32")
    is_self = candidates == numpy.arange(len(candidates))[:, None]
    thesis = numpy.flatnonzero(is_major)[:1]
    # The components of the latest Counterclaim, and of the latest element that can have Evidence.
    counterclaim, claim = thesis[:0], thesis[:0]
    for index, element in enumerate(head_input.elements):
        members = numpy.flatnonzero((assignments == index) & ~is_major)
        if not len(members):
            continue
        weight, targets = strength * element.score, candidates[members]
        is_internal = numpy.isin(targets, members) & ~is_self[members]
        if element.label == COUNTERCLAIM or (element.label == REBUTTAL and len(counterclaim)):
            opposed = thesis if element.label == COUNTERCLAIM else counterclaim
            # The member that least supports another carries the attack, and the rest support it.
            root = (link_probabilities[members] * is_internal).sum(1).argmin()
            is_allowed, is_opposed = is_internal, numpy.isin(targets[root], opposed)
            is_allowed[root] = is_opposed if len(opposed) else is_self[members[root]]
            link_bias[members] -= weight * ~is_allowed
            attack_bias[members[root]] += weight * is_opposed
            counterclaim = members[root : root + 1] if element.label == COUNTERCLAIM else opposed
        else:
            attack_bias[members] -= weight * is_major[targets]
            if element.label == EVIDENCE and len(claim):
                link_bias[members] -= weight * ~(is_internal | numpy.isin(targets, claim))
                attack_bias[members] -= weight * ~is_internal
            elif element.label == CLAIM and len(thesis):
                link_bias[members] -= weight * ~(is_internal | is_major[targets])
        if element.label in (CLAIM, COUNTERCLAIM, REBUTTAL):
            claim = members
    scores[..., [LINK, EDGE]] += scores.new_tensor(link_bias)[..., None]
    scores[..., LABELS + labels.index(ATTACK)] += scores.new_tensor(attack_bias)
    return scores
