import json

import networkx
import pytest
from hypothesis import given

from spacy_argpt import ArgGraph, Component, Relation
from tests.samples import MARKED, make_essay
from tests.strategies import annotated_texts


def get_texts(components):
    return [c.text for c in components]


def test_views():
    lamps, soup, chess = (make_essay(body).graph for body in MARKED)
    thesis = lamps.major_claims[0]
    assert get_texts(lamps.attackers(thesis)) == ["lamps disturb the bats"]
    assert get_texts(lamps.supporters(thesis)) == [
        "people walk home through it at night",
        "the paths should be lit",
    ]
    assert lamps.unlinked == lamps.contradictions == ()
    assert get_texts(soup.unlinked) == ["My aunt keeps geese"]
    assert [r.source.text for r in chess.contradictions] == ["chess is only a pastime"]


@given(annotated_texts())
def test_json_round_trip(case):
    _, graph = case
    assert ArgGraph.from_dict(json.loads(json.dumps(graph.to_dict()))) == graph


@given(annotated_texts())
def test_unlinked_agrees_with_networkx(case):
    _, graph = case
    network = graph.to_networkx()
    assert graph.unlinked == tuple(
        c
        for c in graph.components
        if not any(networkx.has_path(network, c.id, claim.id) for claim in graph.major_claims)
    )


def test_bad_graphs_are_refused():
    a, b = Component(0, 0, 1, "a", "PREMISE"), Component(1, 2, 3, "b", "PREMISE")
    with pytest.raises(ValueError, match="unique component ids"):
        ArgGraph([a, a])
    with pytest.raises(ValueError, match="not in `components`"):
        ArgGraph([a], [Relation(a, b, "SUPPORT")])
    with pytest.raises(ValueError, match="no component has"):
        ArgGraph.from_dict({"components": [], "relations": [{"source": 0, "target": 1}]})
    with pytest.raises(ValueError, match="Upgrade"):
        ArgGraph.from_dict({"format": 2, "components": [], "relations": []})
