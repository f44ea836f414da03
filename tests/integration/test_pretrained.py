"""The behavior of a bare add_pipe, with the bundled weights."""

import json
import os
import pickle
import textwrap

import pytest
import spacy
import torch
from spacy.tokens import Span

from spacy_argpt import ArgGraph
from spacy_argpt.corpora.readers.markup import read_essays
from tests.samples import (
    ESSAY,
    ROOT,
    get_graph_structure,
    make_examples,
    run_python,
)

pytestmark = pytest.mark.slow

PARAGRAPHS = ESSAY.strip().split("\n\n")
STEPS = ["argpt_spans", "argpt_components", "argpt_relations"]


def create_pipeline(*names):
    nlp = spacy.blank("en")
    for name in names:
        nlp.add_pipe(name)
    return nlp


def test_example_graph(graph):
    thesis, restatement = graph.major_claims
    assert thesis.text == "secondary schools should not begin lessons before nine"
    assert restatement in graph.supporters(thesis)
    (objection,) = graph.attackers(thesis)
    assert "clash with their working hours" in objection.text
    assert any("on their own" in c.text for c in graph.attackers(objection))
    assert not graph.contradictions


def test_judge_threshold_and_window(nlp):
    bundle = nlp.get_pipe("argpt_relations").bundle
    pairs = [("Cats purr " * 300, "Cats never purr"), ("Cats purr", "Cats never purr")]
    too_long, contradiction = bundle.judge(bundle, pairs)
    assert too_long is None and contradiction > 0.5
    other = spacy.blank("en")
    other.add_pipe("argpt_relations", config={"judge": {"threshold": -100.0}})
    assert len(other(ESSAY)._.arg_graph.contradictions) == 1


def test_reversed_thesis_is_contradiction(nlp):
    ending = "In conclusion, secondary schools should begin lessons well before nine."
    (contradiction,) = nlp("\n\n".join([*PARAGRAPHS[:-1], ending]))._.arg_graph.contradictions
    assert contradiction.source.text in ending


def test_each_step_works_alone_and_together(graph):
    assert create_pipeline(*STEPS)(ESSAY)._.arg_graph == graph
    assert create_pipeline("argpt_components")(ESSAY)._.arg_graph == ArgGraph(graph.components)
    doc = create_pipeline("argpt_spans")(ESSAY)
    spans = doc.spans["arg"]
    assert [(s.text, s.label_) for s in spans] == [(c.text, "") for c in graph.components]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes(graph, method, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        textwrap.dedent(f"""
        import json, multiprocessing, spacy, torch
        if __name__ == "__main__":
            multiprocessing.set_start_method({method!r})
            torch.set_num_threads(2)  # A fork can hang only if the parent has used several threads.
            nlp = spacy.blank("en")
            nlp.add_pipe("argpt_relations")
            nlp({ESSAY!r})
            docs = nlp.pipe([{ESSAY!r}] * 3, n_process=2, batch_size=1)
            print(json.dumps([doc._.arg_graph.to_dict() for doc in docs]))
        """)
    )
    assert json.loads(run_python(script).stdout) == [graph.to_dict()] * 3


def test_saved_pipeline_stores_weights(graph, tmp_path):
    create_pipeline("argpt_relations").to_disk(tmp_path)
    config = tmp_path / "config.cfg"
    config.write_text(config.read_text().replace('"bundled"', '"gone"'))
    code = "import spacy, sys, json; print(json.dumps(spacy.load(sys.argv[1])(sys.argv[2])._.arg_graph.to_dict()))"  # noqa: E501
    assert json.loads(run_python("-c", code, tmp_path, ESSAY).stdout) == graph.to_dict()


def test_pipeline_copies_give_same_graph(nlp, graph):
    sourced = spacy.blank("en")
    sourced.add_pipe("argpt_relations", source=nlp)
    from_bytes = create_pipeline("argpt_relations").from_bytes(nlp.to_bytes())
    for copy in sourced, from_bytes, pickle.loads(pickle.dumps(nlp)):
        assert copy(ESSAY)._.arg_graph == graph


def test_update_keeps_pretrained_weights(graph):
    nlp = create_pipeline(*STEPS, "senter")
    nlp.initialize()
    nlp.update(make_examples(nlp))
    assert nlp(ESSAY)._.arg_graph == graph


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(PARAGRAPHS),
        "\r\n".join(PARAGRAPHS),
        "\r\n\r\n".join(PARAGRAPHS) + "\r\n",
        "\n\n" + "\n".join(f"\t{p}  " for p in PARAGRAPHS),
        "\n\n".join(textwrap.fill(p, 72) for p in PARAGRAPHS),
        "\n".join(textwrap.fill(p, 50, initial_indent="    ") for p in PARAGRAPHS),
        ESSAY.replace(". ", "." + " " * 3000, 1).replace("\n\nSome", "\n" * 3000 + "Some"),
    ],
    ids=["lf", "crlf", "blank-crlf", "indented", "wrapped", "wrapped-indented", "runs"],
)
def test_graph_is_invariant_to_whitespace(nlp, graph, text):
    actual = nlp(text)._.arg_graph
    assert get_graph_structure(actual) == get_graph_structure(graph)
    assert [r.score for r in actual.relations] == [r.score for r in graph.relations]
    assert all(text[c.start_char : c.end_char] == c.text for c in actual.components)


@pytest.mark.parametrize("text", ["", " ", "\n\r\n\t", "Hello", "Yes!", " No.\n", "\ufeff \u200b"])
def test_trivial_text_gives_empty_graph(nlp, text):
    assert nlp(text)._.arg_graph == ArgGraph()


def test_long_token_does_not_truncate_text(nlp, graph):
    actual = nlp("qz7" * 5000 + "\n" + ESSAY)._.arg_graph
    assert get_graph_structure(actual)[0][-5:] == get_graph_structure(graph)[0][-5:]


def test_long_text_is_analyzed_to_end(nlp, graph):
    essays = [e.text for e in read_essays(ROOT / "corpus/essays").essays if e.split == "dev"]
    text = "\n\n".join([ESSAY, *essays[:60], ESSAY])
    assert len(text.split()) > 10_000
    actual = nlp(text)._.arg_graph
    start = {c for c in actual.components if c.end_char <= len(ESSAY)}
    end = {c for c in actual.components if c.start_char >= len(text) - len(ESSAY)}
    for part in start, end:
        assert len({c.text for c in part} & {c.text for c in graph.components}) >= 8
        assert len(part & {r.source for r in actual.relations}) >= 7


def test_user_spans_and_labels_are_kept(nlp):
    doc = nlp.make_doc("We should plant trees, because shade cools the street. Birds like them.")
    doc.spans["arg"] = [doc[6:10], Span(doc, 0, 4, "MAJOR_CLAIM"), Span(doc, 11, 14, "EVIDENCE")]
    actual = nlp(doc)._.arg_graph
    assert get_graph_structure(actual)[0] == [
        ("We should plant trees", "MAJOR_CLAIM"),
        ("shade cools the street", "PREMISE"),
        ("Birds like them", "EVIDENCE"),
    ]
    assert actual.components[1] in actual.supporters(actual.components[0])


def test_overlapping_spans_are_refused(nlp):
    doc = nlp.make_doc(ESSAY)
    doc.spans["arg"] = [doc[0:4], doc[3:6]]
    with pytest.raises(ValueError, match="must not overlap"):
        nlp(doc)


def test_other_pipes_are_unaffected(graph):
    if not spacy.util.is_package("en_core_web_sm") and not os.environ.get("CI"):
        pytest.skip("en_core_web_sm is not installed")
    nlp = spacy.load("en_core_web_sm")
    before = nlp(ESSAY)
    nlp.add_pipe("argpt_spans", after="tok2vec")
    nlp.add_pipe("argpt_relations")
    after = nlp(ESSAY)
    assert after._.arg_graph == graph
    assert (after.tensor == before.tensor).all()
    assert after.to_json() == before.to_json() | {"spans": after.to_json()["spans"]}


def test_inference_mode_and_rng_state(graph):
    state = torch.get_rng_state()
    with torch.inference_mode():
        assert create_pipeline("argpt_relations")(ESSAY)._.arg_graph == graph
    assert torch.equal(state, torch.get_rng_state())


def test_invalid_settings_raise_errors():
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_spans", config={"pretrained": "nowhere"})
    with pytest.raises(ValueError, match="no weights in 'nowhere'"):
        nlp(ESSAY)
    listener = {"@architectures": "spacy-argpt.EncoderListener.v1"}
    with pytest.raises(ValueError, match="set `pretrained` to null"):
        nlp.add_pipe("argpt_relations", config={"model": {"tok2vec": listener}})
