import pytest
import spacy
from spacy.tokens import Doc

from tests.samples import ESSAY

pytestmark = pytest.mark.slow
HEADING = "Jane Doe\nMs. Lee\nEnglish 9\n14 March 2026"
REFERENCES = "Works Cited\n" + "\n".join(
    f'Lee, Ann. "Sleep Study {n}." School Press, 2019.' for n in range(12)
)


@pytest.fixture(scope="module")
def pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_quality")
    return nlp


def get_results(doc):
    graph = doc._.arg_graph
    edges = [(r.source.id, r.target.id, r.label) for r in graph.relations]
    findings = [finding.kind for finding in doc._.essay_feedback]
    return [c.label for c in graph.components], edges, doc._.essay_score, findings


def test_surrounding_text_and_formatting_do_not_change_results(pipeline):
    body = ESSAY.replace(". ", ".").replace(" ", "\u200c ").replace("fi", "\ufb01")
    doc = pipeline(f"{HEADING}\n\n{body}\n\n{REFERENCES}")
    assert [passage.text for passage in doc._.ignored_passages] == [HEADING, REFERENCES]
    assert get_results(doc) == get_results(pipeline(ESSAY))


def test_user_spans_in_ignored_passages_are_kept(pipeline):
    doc = pipeline.make_doc(f"{HEADING}\n\n{ESSAY}\n\nWord count: 230")
    doc.spans["arg"] = spans = [doc[0:2], doc[3:5], doc[20:28], doc[-4:]]
    components = pipeline(doc)._.arg_graph.components
    assert [c.text for c in components] == [span.text for span in spans]


def test_pipeline_restores_graph_after_json_round_trip(pipeline):
    doc = pipeline(ESSAY)
    restored = pipeline(Doc(pipeline.vocab).from_json(doc.to_json()))
    assert get_results(restored)[:2] == get_results(doc)[:2]


def test_long_punctuation_run_is_one_token(pipeline):
    text = f"{ESSAY} {'!' * 100_000}"
    (doc,) = pipeline.pipe([text])
    assert doc.text == text and len(doc[-1]) == 100_000
    assert doc._.arg_graph.major_claims
