import pytest
import spacy
from spacy.training import Example

from spacy_argpt.metrics.baseline import build_sentence_graph
from spacy_argpt.metrics.counts import compute_prf, count_matches
from spacy_argpt.metrics.report import build_report
from spacy_argpt.metrics.scorers import score_graphs
from tests.samples import MARKED, get_graph_structure, make_essay, make_examples

GOLD = "{M1: Tea is best}. {P1 +M1: It is cheap}. Still, {P2 -P1: some tea is dear}."
PREDICTED = "{M1: Tea is best}. {P1 -M1: It is cheap}. {P2 -P1: Still, some tea is dear}."


@pytest.mark.parametrize(
    ("metric", "exact", "overlapping"),
    [
        ("spans", (2, 3, 3), (3, 3, 3)),
        ("major_claims", (1, 1, 1), (1, 1, 1)),
        ("edges", (0, 2, 2), (1, 2, 2)),
        ("premise_edges", (0, 1, 1), (1, 1, 1)),
        ("attacks", (0, 2, 1), (1, 2, 1)),
    ],
)
def test_count_matches(metric, exact, overlapping):
    graphs = make_essay(PREDICTED).graph, make_essay(GOLD).graph
    assert count_matches(metric, *graphs) == exact
    assert count_matches(metric, *graphs, overlap=0.5) == overlapping


def test_prf_is_micro_averaged():
    assert compute_prf([(1, 1, 4), (1, 3, 4)]) == pytest.approx((0.5, 0.25, 1 / 3))
    assert compute_prf([]) == (0, 0, 0)


def test_unannotated_layer_is_not_scored():
    scores = score_graphs(["spans", "edges"], make_examples(spacy.blank("en"), linked=False))
    assert (scores["arg_spans_f"], scores["arg_edges_f"]) == (0, None)


def test_sentence_baseline_links_paragraphs():
    expected = make_essay("{M1: A a}. {P1 +M1: B b}.\n{P2 +M1: C c}! {P3 +P2: D d}.")
    assert get_graph_structure(build_sentence_graph(expected.text)) == get_graph_structure(
        expected.graph
    )


def test_report_has_intervals_and_provenance():
    nlp = spacy.blank("en")
    predictions = [MARKED[0].replace("M2 +M1", "M2 -M1"), *MARKED[1:]]
    pairs = [
        Example(
            make_essay(predicted).to_doc(nlp),
            make_essay(gold, model_labelled=("relations",)).to_doc(nlp),
        )
        for predicted, gold in zip(predictions, MARKED, strict=True)
    ]
    figures = {figure.name: figure for figure in build_report(pairs)}
    spans, edges = figures["spans F1, exact"], figures["edges F1, exact"]
    assert (spans.value, spans.model_labelled, edges.model_labelled) == (100, False, True)
    assert (edges.low, edges.value, edges.high, edges.n) == (75, 88.9, 100, 3)
    alarms = figures["contradictions, false alarms"]
    assert (alarms.low, alarms.value, alarms.high, alarms.n, alarms.baseline) == (
        9.5,
        50,
        90.5,
        2,
        0,
    )
    assert figures["contradictions, recall"].value == 100
