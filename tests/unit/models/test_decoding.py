from itertools import pairwise, product

import networkx
import numpy
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.models import crf
from spacy_argpt.models.edges import EDGE, LINK, decode_edges, find_candidates
from spacy_argpt.text.windows import plan_windows

SEEDS = st.integers(0, 10_000)


def make_scores(seed, *size):
    return 3 * torch.randn(*size, generator=torch.Generator().manual_seed(seed))


@given(SEEDS, st.integers(1, 5))
def test_crf_matches_exhaustive_search(seed, length):
    scores = make_scores(seed, length, 3, 3)
    valid = [
        numpy.array(tags)
        for tags in product(range(3), repeat=length)
        if (crf.OUTSIDE, crf.INSIDE) not in pairwise((crf.OUTSIDE, *tags))
    ]
    totals = torch.stack(
        [(scores * torch.tensor(crf.encode_transitions(tags))).sum() for tags in valid]
    )
    assert crf.compute_log_partition(scores, [length]).item() == pytest.approx(
        totals.logsumexp(0).item(), abs=1e-4
    )
    spans = crf.decode_spans(scores)
    first, last = (numpy.array([span[i] for span in spans], dtype=int) for i in (0, 1))
    assert crf.encode_tags(length, first, last).tolist() == valid[totals.argmax()].tolist()
    assert all(0 < probability < 1.001 for _, _, probability in spans)


@given(SEEDS, st.lists(st.booleans(), min_size=1, max_size=12), st.booleans())
def test_edges_have_no_cycle_and_link_the_major_claims(seed, is_major, link):
    candidates = find_candidates(is_major)
    scores = make_scores(seed, *candidates.shape, 4)
    edges = decode_edges(scores, candidates, is_major, link_major_claims=link)
    network = networkx.DiGraph([(edge.source, edge.target) for edge in edges])
    assert networkx.is_directed_acyclic_graph(network)
    assert network.number_of_edges() == len(edges)
    majors = numpy.flatnonzero(is_major).tolist()
    if link:
        assert all(networkx.has_path(network, claim, majors[0]) for claim in majors[1:])
        assert all(is_major[edge.target] for edge in edges if is_major[edge.source])
    else:
        assert not any(is_major[edge.source] and is_major[edge.target] for edge in edges)


def test_decode_edges_handles_roots_extra_edges_and_cycles():
    scores = torch.zeros(4, 4, 4)
    scores[..., EDGE] = -5
    for source, target, score in [(0, 1, 9), (1, 0, 5), (1, 1, 3), (2, 0, 9), (3, 3, 9)]:
        scores[source, target, LINK] = score
    scores[2, 1, EDGE], scores[2, 3, EDGE] = 5, 1
    edges = decode_edges(scores, find_candidates([False] * 4), [False] * 4, link_major_claims=True)
    assert [(edge.source, edge.target) for edge in edges] == [(0, 1), (2, 0), (2, 1)]


def test_candidates_are_bounded_and_include_first_major_claim():
    candidates = find_candidates([i % 7 == 0 for i in range(3000)])
    assert candidates.shape[1] < 100
    assert (candidates == 0).any(axis=1).all()


@given(st.integers(0, 5000), st.integers(8, 510))
def test_windows_keep_every_piece_once(length, size):
    pieces, windows = list(range(length)), list(plan_windows(length, size))
    assert [piece for window, keep in windows for piece in pieces[window][keep]] == pieces
    assert all(len(pieces[window]) <= size for window, _ in windows)
