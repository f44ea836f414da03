import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

from spacy_argpt import ArgGraph, Component, DiscourseElement, EssayScore, Finding, IgnoredPassage
from spacy_argpt.corpora.essay import build_graph
from spacy_argpt.doc.graph_storage import is_linked, read_graph
from tests.samples import FIXTURES, MARKED, make_essay
from tests.strategies import annotated_texts

BLANK = spacy.blank("en")


@given(annotated_texts())
def test_graph_survives_serialization(case):
    text, graph = case
    doc = BLANK(text)
    doc._.arg_graph = graph
    (from_bin,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(BLANK.vocab)
    from_bytes = Doc(BLANK.vocab).from_bytes(doc.to_bytes())
    for copy in doc, from_bin, from_bytes, doc.copy():
        assert copy._.arg_graph == graph


@given(annotated_texts(), st.data())
def test_graph_and_spans_survive_token_merge(case, data):
    text, graph = case
    doc = BLANK(text + "The end.")
    doc._.arg_graph = graph
    start = data.draw(st.integers(0, len(doc) - 2))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[start : data.draw(st.integers(start + 2, len(doc)))])
    (from_bin,) = DocBin(docs=[doc]).get_docs(BLANK.vocab)
    for copy in doc, from_bin, doc.copy(), Doc(BLANK.vocab).from_bytes(doc.to_bytes()):
        for span, component in zip(copy.spans["arg"], graph.components, strict=True):
            assert component.text in span.text
        assert copy._.arg_graph == graph


def test_graph_survives_pickle_then_merge_then_edit():
    essay = make_essay(MARKED[0])
    doc = pickle.loads(pickle.dumps(essay.to_doc(BLANK)))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:6])
    assert doc._.arg_graph == essay.graph
    assert [span.text for span in doc.spans["arg"]] == [c.text for c in essay.graph.components]
    doc.spans["arg"].append(Span(doc, 0, 2, "PREMISE"))
    assert doc._.arg_graph.components[0].text == "I think"
    assert doc._.arg_graph.relations == essay.graph.relations


def test_graph_survives_token_split():
    text = "Stay home.some roads are icy"
    graph = build_graph(text, {(0, 9): "MAJOR_CLAIM", (10, 28): "PREMISE"}, [])
    doc = BLANK(text)
    doc._.arg_graph = graph
    assert [span.text for span in doc.spans["arg"]] == ["Stay home.some", "roads are icy"]
    assert doc._.arg_graph == graph
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[1], ["home", ".", "some"], heads=[(doc[1], 0)] * 3)
    assert doc._.arg_graph == graph


def test_user_spans_survive_token_merge():
    doc = BLANK("New York City is loud, so we left")
    doc.spans["arg"] = [doc[7:9]]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:3])
    assert [c.text for c in doc._.arg_graph.components] == ["we left"]


@pytest.mark.parametrize(
    "copy_doc",
    [lambda doc: Doc.from_docs([doc, doc]), lambda doc: Doc(doc.vocab).from_json(doc.to_json())],
)
def test_copy_without_attrs_reports_missing_graph(copy_doc):
    essay = make_essay(MARKED[0])
    doc = BLANK(essay.text)
    doc._.arg_graph = essay.graph
    copy = copy_doc(doc)
    copy._.essay_theme = "Lamps"
    with pytest.warns(UserWarning, match="drop the relations"):
        assert copy._.arg_graph is None
    assert read_graph(copy).major_claims and not is_linked(copy)
    copy._.arg_graph = essay.graph
    assert copy._.arg_graph == essay.graph


def test_assigning_spans_erases_only_relations():
    doc = make_essay(MARKED[0]).to_doc(BLANK)
    doc.spans["arg"] = list(doc.spans["arg"])[:2]
    assert (len(doc._.arg_graph.components), doc._.arg_graph.relations) == (2, ())


def test_discourse_elements_and_span_group_stay_synchronized():
    doc = BLANK("Plant trees. Shade is good.")
    position = DiscourseElement(0, 12, "Plant trees.", "POSITION", 0.7, 0.5)
    doc._.discourse_elements = [position]
    assert [(s.text, s.label_) for s in doc.spans["arg_discourse"]] == [(position.text, "POSITION")]
    doc.spans["arg_discourse"].append(Span(doc, 3, 7, "CLAIM"))
    expected = position, DiscourseElement(13, 27, "Shade is good.", "CLAIM")
    (stored,) = DocBin(docs=[doc]).get_docs(BLANK.vocab)
    assert doc._.discourse_elements == stored._.discourse_elements == expected
    doc._.discourse_elements = None
    assert "arg_discourse" not in doc.spans and doc._.discourse_elements is None


def test_ignored_passages_round_trip():
    doc = BLANK("Page 1")
    doc._.ignored_passages = passages = (IgnoredPassage(0, 6, "Page 1", "page_number"),)
    (stored,) = DocBin(docs=[doc]).get_docs(BLANK.vocab)
    assert stored._.ignored_passages == passages
    with pytest.raises(TypeError, match="takes a list"):
        doc._.ignored_passages = passages[0]


def test_results_in_format_1_load_and_are_upgraded_on_write():
    doc = BLANK("Plant trees.")
    doc.spans["argpt"] = []
    score = {"overall": 5.0, "interval": [4.0, 6.0], "major": {}, "minor": {}}
    doc.spans["argpt"].attrs.update(format=1, essay_score=score)
    assert doc._.essay_score == EssayScore(5.0, (4.0, 6.0), {}, {})
    doc._.essay_feedback = [Finding("strength", "A clear position.", score=0.9)]
    assert doc.spans["argpt"].attrs["format"] == 2
    assert doc._.essay_score.overall == 5.0


def test_not_annotated_differs_from_annotated_as_none():
    doc = BLANK("Nothing to see.")
    assert doc._.arg_graph is None
    doc.spans["arg"] = []
    assert doc._.arg_graph == ArgGraph() and not is_linked(doc)
    doc._.arg_graph = ArgGraph()
    assert is_linked(doc)


def test_span_group_edits_update_graph():
    doc = make_essay(MARKED[0]).to_doc(BLANK)
    doc.spans["arg"][2] = Span(doc, 0, 2, "PREMISE")
    graph = doc._.arg_graph
    assert [c.id for c in graph.components] == [5, 0, 1, 3, 4]
    assert [(r.source.id, r.target.id) for r in graph.relations] == [(1, 0), (4, 0)]


def test_graph_must_match_doc_text():
    doc = BLANK("Cats are tidy.")
    with pytest.raises(ValueError, match="does not hold 'Dogs'"):
        doc._.arg_graph = ArgGraph([Component(0, 0, 4, "Dogs", "PREMISE")])
    with pytest.raises(TypeError, match="dict"):
        doc._.arg_graph = {}
    assert doc._.arg_graph is None


def test_later_format_is_rejected():
    doc = make_essay(MARKED[0]).to_doc(BLANK)
    doc.spans["arg"].attrs["format"] += 1
    with pytest.raises(ValueError, match="Upgrade"):
        _ = doc._.arg_graph


def test_format_1_doc_loads():
    (doc,) = DocBin().from_disk(FIXTURES / "format-1.spacy").get_docs(BLANK.vocab)
    assert doc._.arg_graph == make_essay(MARKED[0]).graph
    assert is_linked(doc)
