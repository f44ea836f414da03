"""Batching, caching, error handling and expiry of results, on a tiny trained bundle."""

import gc
import json
from dataclasses import replace
from functools import partial

import pytest
import spacy
import torch
from spacy.tokens import DocBin

from spacy_argpt import ArgGraph, EssayScore
from spacy_argpt.chat import ChatError
from spacy_argpt.extras import MissingExtraError
from spacy_argpt.pipeline import base, bundle
from spacy_argpt.pipeline.architectures import build_encoder, build_score_head
from spacy_argpt.pipeline.bundle import describe_model
from spacy_argpt.rubric import CRITERIA, get_minor_points
from spacy_argpt.runtime.bundle import ModelBundle
from spacy_argpt.runtime.encoder import Encoder
from spacy_argpt.runtime.shim import get_shim
from spacy_argpt.stages.scorer import ScorerStage
from spacy_argpt.stages.screener import ScreenerStage
from spacy_argpt.stages.spans import SpanStage
from spacy_argpt.stages.state import EssayState
from tests.mock_chat import serve_chat
from tests.samples import ESSAY, MARKED, ROOT, get_graph_structure, make_essay, make_examples

TINY_DIRECTORY = ROOT / "tests/compatibility/0.3.1"
GRAPH_FACTORIES = ["argpt_spans", "argpt_components", "argpt_relations"]
FACTORIES = [*GRAPH_FACTORIES, "argpt_screener", "argpt_scorer", "argpt_quality"]
TEXTS = [ESSAY, "", *(make_essay(body).text for body in MARKED), ESSAY * 2, "Yes."]


@pytest.fixture(autouse=True)
def tiny_models(monkeypatch, on_torch):
    monkeypatch.setenv("ARGPT_MODELS", str(TINY_DIRECTORY / "models"))


def create_pipeline(*factories, **settings):
    nlp = spacy.blank("en")
    for factory in factories:
        judge = {} if factory in GRAPH_FACTORIES[:2] else {"judge": None}
        config = {"pretrained": str(TINY_DIRECTORY / "bundle"), **judge, **settings}
        nlp.add_pipe(factory, config=config)
    return nlp


def record_batches(monkeypatch, owner, method_name):
    """Return the list that receives the size of each batch passed to the method."""
    sizes, method = [], getattr(owner, method_name)

    def record(self, batch, **options):
        sizes.append(len(batch))
        return method(self, batch, **options)

    monkeypatch.setattr(owner, method_name, record)
    return sizes


def get_results(doc):
    return doc._.arg_graph, doc._.essay_flags, doc._.essay_score, doc._.arg_quality


def analyze_unscreened(nlp):
    doc = nlp.make_doc(ESSAY)
    doc._.essay_flags = []
    return nlp(doc)


@pytest.mark.parametrize(("batch_size", "expected"), [(1, [1] * 7), (3, [3, 3, 1]), (50, [7])])
def test_pipe_honors_batch_size(monkeypatch, batch_size, expected):
    sizes = record_batches(monkeypatch, base.EssayPipe, "predict")
    docs = create_pipeline("argpt_spans").pipe(TEXTS, batch_size=batch_size)
    assert [doc.text for doc in docs] == TEXTS
    assert sizes == expected


def test_batch_ends_at_token_limit_without_reading_ahead(monkeypatch):
    monkeypatch.setattr(base, "_MAX_BATCH_TOKENS", 5)
    stream = iter(["ab", "cde", "fghijk", "", "l"])
    batches = base.minibatch_docs(stream, 10)
    assert (next(batches), next(stream), list(batches)) == (["ab", "cde"], "fghijk", [["", "l"]])


def test_cpu_results_equal_single_results():
    nlp = create_pipeline("argpt_quality")
    assert list(map(get_results, nlp.pipe(TEXTS))) == [get_results(nlp(text)) for text in TEXTS]
    separate = create_pipeline(*FACTORIES).pipe(TEXTS, batch_size=2)
    assert list(map(get_results, separate)) == list(map(get_results, nlp.pipe(TEXTS)))


def test_padded_batch_matches_single_results(monkeypatch):
    """On a GPU, `predict` passes the whole batch to `annotate_states`."""
    nlp = create_pipeline("argpt_quality")
    batched, singles = ([EssayState(nlp.make_doc(t), flags=()) for t in TEXTS] for _ in range(2))
    pipe = nlp.get_pipe("argpt_quality")
    for state in singles:
        pipe.annotate_states([state], "argpt_quality")
    sizes = record_batches(monkeypatch, Encoder, "forward")
    pipe.annotate_states(batched, "argpt_quality")
    assert sizes[0] == 5 and batched[0].graph.relations
    for actual, expected in zip(batched, singles, strict=True):
        assert get_graph_structure(actual.graph) == get_graph_structure(expected.graph)
        if expected.doc.text:
            assert actual.score.overall == pytest.approx(expected.score.overall, abs=0.011)
            assert actual.quality.label == expected.quality.label


@pytest.mark.parametrize("factories", [FACTORIES[-1:], FACTORIES])
def test_encoder_runs_once_per_doc(monkeypatch, factories):
    monkeypatch.setattr("spacy_argpt.runtime.bundle.CACHE_SIZE", 1000)
    monkeypatch.setattr(base, "_MAX_BATCH_TOKENS", 500)
    sizes = record_batches(monkeypatch, Encoder, "forward")
    docs = list(create_pipeline(*factories).pipe([ESSAY] * 8))
    assert sum(sizes) == len(docs) == 8
    lengths = sorted(map(len, ModelBundle.cache._vectors))
    assert 0 < sum(lengths[:-1]) <= 1000
    del docs
    gc.collect()
    assert not ModelBundle.cache._vectors


@pytest.fixture(params=["sequential", "threads", "padded"])
def batch_mode(request, monkeypatch):
    """Select each branch of `EssayPipe.predict`. The tensors stay on the CPU."""
    if request.param == "threads":
        monkeypatch.setattr(base, "count_workers", lambda: 2)
        monkeypatch.setattr(ModelBundle, "is_int8", True)
    elif request.param == "padded":
        monkeypatch.setattr(base, "get_torch_default_device", lambda: torch.device("cuda"))


def test_failed_doc_does_not_affect_batch(monkeypatch, batch_mode):
    nlp, failures, predict_batch = create_pipeline("argpt_spans"), [], SpanStage.predict_batch
    expected = [nlp(text)._.arg_graph for text in TEXTS if "Soup" not in text]

    def fail_on_soup(stage, states):
        has_soup = any("Soup" in state.doc.text for state in states)
        return 1 / 0 if has_soup else predict_batch(stage, states)

    monkeypatch.setattr(SpanStage, "predict_batch", fail_on_soup)
    with pytest.raises(ZeroDivisionError):
        list(nlp.pipe(TEXTS))
    nlp.set_error_handler(lambda name, pipe, docs, error: failures.append([d.text for d in docs]))
    assert [doc._.arg_graph for doc in nlp.pipe(TEXTS, batch_size=5)] == expected
    assert failures == [[TEXTS[3]]]


@pytest.mark.parametrize("error_type", [MissingExtraError, OSError])
def test_setup_error_bypasses_error_handler(monkeypatch, batch_mode, error_type):
    def raise_error(stage, states):
        raise error_type("unavailable")

    monkeypatch.setattr(SpanStage, "predict_batch", raise_error)
    nlp = create_pipeline("argpt_spans")
    nlp.set_error_handler(lambda *arguments: None)
    with pytest.raises(error_type):
        list(nlp.pipe(TEXTS))


def create_linked_docs(nlp):
    docs = [make_essay(body).to_doc(nlp) for body in MARKED]
    assert all(doc._.essay_flags == () for doc in docs)
    return docs


ALL_TRUE = json.dumps(dict.fromkeys(range(1, 21), "true"))


def test_failed_doc_repeats_no_fact_check(monkeypatch, batch_mode):
    write_annotation = EssayState.write_annotation

    def fail_on_theme(state, doc):
        return 1 / 0 if state.theme == "Invalid" else write_annotation(state, doc)

    monkeypatch.setattr(EssayState, "write_annotation", fail_on_theme)
    with serve_chat(ALL_TRUE) as (setting, requests):
        nlp = create_pipeline("argpt_scorer", facts=setting)
        nlp.set_error_handler(lambda *arguments: None)
        *docs, invalid_doc = create_linked_docs(nlp)
        invalid_doc._.essay_theme = "Invalid"
        assert list(nlp.pipe([*docs, invalid_doc])) == docs
    contents = [request["messages"][1]["content"] for request in requests]
    assert len(contents) == len(set(contents)) == len(MARKED)


def test_failing_endpoint_stops_after_first_doc():
    with serve_chat(500) as (setting, requests):
        nlp = create_pipeline("argpt_scorer", facts=setting | {"retries": 0})
        nlp.set_error_handler(lambda *arguments: None)
        with pytest.raises(ChatError):
            list(nlp.pipe(create_linked_docs(nlp)))
    assert len(requests) == 1


def test_quality_checks_facts_on_rubric_of_scorer():
    rubric = {"coherence": {"logic": 10}, "truthfulness": {"true_or_plausible": 8}}
    with serve_chat(ALL_TRUE) as (setting, _):
        nlp = create_pipeline("argpt_quality", facts=setting)
        heads = nlp.get_pipe("argpt_quality").bundle.heads
        heads["argpt_scorer"] = build_score_head(build_encoder(), rubric)
        doc = create_linked_docs(nlp)[0]
        doc._.essay_score = EssayScore.from_marks({"logic": 9, "true_or_plausible": 1}, rubric)
        assert nlp(doc)._.essay_score.minor == {"logic": 9, "true_or_plausible": 8}


def test_discourse_factory_limits_chunk_length():
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_discourse")
    assert len(nlp.make_doc("!" * 300)) == 1


def test_judge_receives_bundle_and_batch_of_pairs():
    nlp, calls = create_pipeline("argpt_relations"), []
    pipe = nlp.get_pipe("argpt_relations")
    pipe.bundle.judge = lambda *arguments: calls.append(arguments) or [1.0, 0.0]
    states = [EssayState(nlp.make_doc(e.text), graph=e.graph) for e in map(make_essay, MARKED)]
    pipe.annotate_states(states, "argpt_relations")
    first_pair = "the park needs lamps", "the paths should be lit"
    assert calls == [(pipe.bundle, [first_pair, ("Chess is a sport", "chess is only a pastime")])]
    assert [len(state.graph.contradictions) for state in states] == [1, 0, 0]


@pytest.mark.parametrize("change", ["nothing", "theme", "graph"])
def test_score_is_predicted_again_after_input_change(monkeypatch, change):
    nlp = create_pipeline("argpt_quality")
    stored = DocBin(docs=[analyze_unscreened(nlp)]).to_bytes()
    (doc,) = DocBin().from_bytes(stored).get_docs(nlp.vocab)
    if change == "theme":
        doc._.essay_theme = "Is nuclear power safe?"
    elif change == "graph":
        doc._.arg_graph = ArgGraph(doc._.arg_graph.components[:1])
    scorer_calls = record_batches(monkeypatch, ScorerStage, "predict_batch")
    screener_calls = record_batches(monkeypatch, ScreenerStage, "predict_batch")
    assert nlp(doc)._.arg_quality and doc._.essay_flags == ()
    assert (scorer_calls, screener_calls) == ([] if change == "nothing" else [1], [])


def test_graph_pipe_removes_expired_results():
    doc = analyze_unscreened(create_pipeline("argpt_quality"))
    assert create_pipeline("argpt_relations")(doc)._.arg_quality
    create_pipeline("argpt_spans")(doc)
    assert (doc._.essay_score, doc._.essay_feedback, doc._.arg_quality) == (None, None, None)


def test_user_score_survives_input_change():
    nlp = create_pipeline("argpt_quality")
    doc = analyze_unscreened(nlp)
    score = doc._.essay_score = EssayScore.from_marks(get_minor_points(CRITERIA))
    doc._.essay_theme = "Is nuclear power safe?"
    assert nlp(doc)._.essay_score == score
    doc._.essay_score = replace(score, major=score.major | {"coherence": 0})
    assert nlp(doc)._.arg_quality.label == "BAD"


@pytest.mark.parametrize("factory", ["argpt_spans", "argpt_quality", "argpt_stance"])
def test_factory_writes_ignored_passages(factory):
    nlp = spacy.blank("en")
    judge = {"judge": None} if factory == "argpt_quality" else {}
    nlp.add_pipe(factory, config={"pretrained": str(TINY_DIRECTORY / "bundle"), **judge})
    references = "References\n\nSmith, J. (2019). Sleep and school. Sleep Review, 4(2), 1-9."
    (passage,) = nlp(f"{ESSAY}\n\n{references}")._.ignored_passages
    assert (passage.kind, passage.text) == ("references", references)


def test_model_hash_covers_weights_runtime_settings_and_version(monkeypatch):
    def hash_pipeline(**settings):
        return describe_model(create_pipeline("argpt_quality", **settings))

    endpoint = {"url": "http://localhost:1/v1", "model": "a"}
    hashes = [hash_pipeline(), hash_pipeline(judge={}), hash_pipeline(judge={"threshold": 1.0})]
    for change in {}, {"model": "b"}, {"url": "http://localhost:2/v1"}:
        hashes.append(hash_pipeline(facts=endpoint | change))
    assert hash_pipeline() == hashes[0]
    assert hash_pipeline(facts=endpoint | {"key_variable": "MY_KEY"}) == hashes[3]
    nlp = create_pipeline("argpt_quality")
    with get_shim(nlp.get_pipe("argpt_quality").bundle.tok2vec).enable_training() as encoder:
        before = describe_model(nlp)
        torch.nn.init.ones_(next(iter(encoder.get_trainable_parameters().values())))
    assert describe_model(nlp) != before
    monkeypatch.setenv("ARGPT_RUNTIME", "int8")
    hashes.append(hash_pipeline())
    monkeypatch.setattr(bundle, "__version__", "9")
    hashes.append(hash_pipeline())
    assert len(set(hashes)) == len(hashes)


@pytest.mark.parametrize("factories", [FACTORIES[3:], FACTORIES[5:]])
def test_training_on_frozen_base_encodes_only_in_first_epoch(monkeypatch, factories):
    nlp = create_pipeline(*factories, pretrained=None, base=str(TINY_DIRECTORY / "bundle"))
    score = EssayScore.from_marks(get_minor_points(CRITERIA))
    get_examples = partial(make_examples, nlp, flags=(), score=score, quality="GOOD")
    optimizer = nlp.initialize(get_examples)
    first_losses = nlp.update(get_examples(), sgd=optimizer)
    sizes = record_batches(monkeypatch, Encoder, "forward")
    for _ in range(10):
        losses = nlp.update(get_examples(), sgd=optimizer)
    assert not sizes and all(losses[name] < first_losses[name] for name in factories)
    with nlp.select_pipes(enable=factories[-2:]):  # Ten steps do not train the screener.
        assert analyze_unscreened(nlp)._.arg_quality
