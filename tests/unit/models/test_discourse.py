"""The discourse decoder, and the constraints that make the graph agree with it."""

from itertools import pairwise

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt import Component, DiscourseElement
from spacy_argpt.models.discourse import decode_elements, encode_elements
from spacy_argpt.models.discourse_constraints import constrain_edges, constrain_labels
from spacy_argpt.models.edges import decode_edges
from spacy_argpt.models.head_batch import HeadInput
from spacy_argpt.models.task_heads import TaskScores
from spacy_argpt.passages import DISCOURSE_LABELS
from spacy_argpt.text.layout import build_text_layout

SENTENCE = "Trees cool the whole street on hot days in the summer."
SEEDS = st.integers(0, 10_000)


def make_input(labels):
    """Return an essay with one sentence, element and component for each of `labels`."""
    layout = build_text_layout(" ".join([SENTENCE] * len(labels)))
    elements, components = [], []
    for index, label in enumerate(labels):
        start = index * (len(SENTENCE) + 1)
        passage = start, start + len(SENTENCE), SENTENCE
        elements += [DiscourseElement(*passage, label, effectiveness=0.5)] if label else []
        components += [Component(index, *passage, "MAJOR_CLAIM" if label == "POSITION" else "")]
    return HeadInput(layout, components, elements)


def make_scores(discourse, boundary):
    return TaskScores(discourse, boundary, torch.zeros(len(boundary)), *[None] * 4)


@given(st.lists(st.sampled_from([*DISCOURSE_LABELS, None]), min_size=1, max_size=8))
def test_decode_inverts_encode(labels):
    essay = make_input(labels)
    targets = encode_elements(essay.elements, essay.layout)
    logits = (torch.tensor(40 * targets[task] - 20) for task in ("discourse", "boundary"))
    assert decode_elements(make_scores(*logits), essay.layout) == essay.elements


@given(SEEDS)
def test_decoded_elements_are_ordered_and_disjoint(seed):
    torch.manual_seed(seed)
    layout = make_input([None] * 5).layout
    scores = make_scores(9 * torch.randn(len(layout), 8), 4 * torch.randn(len(layout)))
    elements = decode_elements(scores, layout)
    assert all(a.end_char <= b.start_char for a, b in pairwise(elements))
    assert all(layout.text[e.start_char : e.end_char] == e.text != "" for e in elements)


@given(SEEDS)
def test_constraints_override_any_scores(seed):
    torch.manual_seed(seed)
    essay = make_input(["LEAD", "POSITION", "CLAIM", "EVIDENCE", "COUNTERCLAIM", "REBUTTAL"])
    labels = constrain_labels(torch.randn(6, 2), ["MAJOR_CLAIM", "PREMISE"], essay, strength=30)
    assert labels.argmax(1).tolist() == [1, 0, 1, 1, 1, 1]
    scores = torch.randn(6, 6, 4).clamp(max=2)
    scores = constrain_edges(scores, ["ATTACK", "SUPPORT"], essay, strength=30)
    scores[0, 0, 0] = 30  # The Lead has no target.
    edges = decode_edges(scores, essay.candidates, essay.is_major, link_major_claims=True)
    actual = [(edge.source, edge.target, edge.labels[0] > 0.5) for edge in edges]
    assert actual == [(2, 1, False), (3, 2, False), (4, 1, True), (5, 4, True)]


@pytest.mark.parametrize(("copies", "repeated_count"), [(1, 0), (2, 12)])
def test_only_later_copy_is_marked_repeated(copies, repeated_count):
    is_repeated = make_input([None] * copies).is_repeated
    assert is_repeated.tolist() == [0] * 12 + [1] * repeated_count
