"""The int8 runtime against torch, its threads, and what a new process imports or writes."""

import os
import threading
from dataclasses import replace

import pytest
import spacy
import torch
from typer.testing import CliRunner

from spacy_argpt.cli import app
from spacy_argpt.pipeline.bundle import load_pipeline
from spacy_argpt.runtime.cache import get_cache_directory
from spacy_argpt.runtime.encoder import Encoder, Int8Encoder
from spacy_argpt.runtime.onnx_backend import OnnxBackend, is_x86
from spacy_argpt.stages.spans import SpanStage
from spacy_argpt.text.layout import build_layout
from tests.samples import ESSAY, MARKED, ROOT, make_essay, make_examples, run_python

pytestmark = pytest.mark.slow

TEXTS = [ESSAY, "", *(make_essay(body).text for body in MARKED), ESSAY * 9, "Yes."]


@torch.no_grad()
def encode_texts(encoder):
    return torch.cat(encoder([build_layout(doc) for doc in spacy.blank("en").pipe(TEXTS)]))


def compute_distance(actual, expected):
    return ((actual - expected) / expected.std(0)).square().mean().sqrt()


def test_trained_encoder_is_quantized_for_either_processor(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setenv("ARGPT_CACHE", str(cache_directory := tmp_path / "cache"))
    nlp = spacy.blank("en")
    model = {"tok2vec": {"name": str(tiny_model)}}
    pipe = nlp.add_pipe("argpt_spans", config={"pretrained": None, "model": model})
    nlp.initialize(lambda: make_examples(nlp))
    untrained = encode_texts(pipe.bundle.encoder)
    for parameter in pipe.bundle.encoder.get_trainable_parameters().values():
        parameter.data.normal_(std=0.2)
    nlp.to_disk(saved := tmp_path / "pipeline")
    result = CliRunner().invoke(app, ["download", "--model", str(saved), "--no-counters"])
    assert result.exit_code == 0
    paths = sorted(cache_directory.glob("*.onnx"))
    int8_encoder = spacy.load(saved).get_pipe("argpt_spans").bundle.encoder
    actual = encode_texts(int8_encoder)
    expected = encode_texts(Encoder.from_bytes(pipe.bundle.encoder.to_bytes()))
    assert compute_distance(actual, expected) < 0.05 < compute_distance(untrained, expected)
    if is_x86():
        unsigned = OnnxBackend(replace(int8_encoder.backend.quantization, unsigned=True))
        int8_encoder = Int8Encoder(unsigned)
        int8_encoder.set_tokenizer(unsigned.tokenizer, unsigned.quantization.window, unsigned.width)
        assert compute_distance(encode_texts(int8_encoder), actual) < 1e-3
        assert len(paths) == 2
    assert sorted(cache_directory.glob("*.onnx")) == paths


def test_threaded_stream_equals_single_calls(monkeypatch, request):
    nlp, original_count = load_pipeline(), torch.get_num_threads()
    request.addfinalizer(lambda: torch.set_num_threads(original_count))
    torch.set_num_threads(2)
    expected = [(doc._.arg_graph, doc._.essay_score) for doc in map(nlp, TEXTS)]
    workers, predict_batch = set(), SpanStage.predict_batch

    def record_worker(stage, states):
        workers.add((threading.get_ident(), torch.get_num_threads()))
        predict_batch(stage, states)

    monkeypatch.setattr(SpanStage, "predict_batch", record_worker)
    assert [(doc._.arg_graph, doc._.essay_score) for doc in nlp.pipe(TEXTS)] == expected
    assert [thread_count for _, thread_count in workers] == [1, 1]
    counts = [torch.get_num_threads()]
    thread = threading.Thread(target=lambda: counts.append(torch.get_num_threads()))
    thread.start()
    thread.join()
    assert counts == [2, 2]


def test_warm_cache_needs_no_network_and_writes_no_telemetry(graph, tmp_path):
    environment = {key: value for key, value in os.environ.items() if "TELEMETRY" not in key}
    environment |= {"XDG_CACHE_HOME": str(tmp_path), "ARGPT_CACHE": str(get_cache_directory())}
    environment |= {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}
    arguments = "analyze", ROOT / "examples/essay.txt", "--output", tmp_path / "rows.jsonl"
    run_python("-m", "spacy_argpt", *arguments, env=environment)
    assert "MAJOR_CLAIM" in (tmp_path / "rows.jsonl").read_text(encoding="utf-8")
    assert not (tmp_path / "Microsoft").exists()


def test_blank_pipeline_imports_few_modules():
    code = """
import sys, spacy
doc = spacy.blank("en")("Text.")
assert doc._.arg_graph is None and doc._.essay_score is None
modules = [name for name in sys.modules if name.startswith("spacy_argpt")]
assert len(modules) < 15, modules
"""
    run_python("-c", code)


def test_entry_points_import_no_extra():
    # Without spacy.blank, which loads spacy-transformers' entry points too.
    code = """
import importlib.metadata, sys
for entry_point in importlib.metadata.distribution("spacy-argpt").entry_points:
    entry_point.load()
print({"transformers", "onnxruntime", "networkx"} & set(sys.modules))
"""
    assert run_python("-c", code).stdout == "set()\n"
