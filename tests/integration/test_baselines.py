"""The paper's baselines, through their configs, on a tiny model."""

import pytest
import spacy
import torch
from spacy.training.initialize import init_nlp

from spacy_argpt.baselines.rocha import TextClassifier
from spacy_argpt.corpora.essay import Corpus
from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.runtime.hub import hash_model
from tests.samples import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    essays = [e for e in read_essays(ROOT / "corpus/essays").essays if e.split == "train"]
    selected = [next(e for e in essays if e.quality == verdict) for verdict in ("GOOD", "BAD")]
    Corpus(selected).save(spacy.blank("en"), directory := tmp_path_factory.mktemp("data"), "own")
    return str(directory / "train")


@pytest.mark.parametrize(
    ("task", "score"),
    [
        ("spans", "arg_spans_f"),
        ("components", "spans_arg_f"),
        ("relations", "arg_edges_f"),
        ("score", "essay_qwk"),
        ("quality", "arg_quality_macro_f"),
    ],
)
def test_baseline_learns_and_reloads(tiny_model, data, tmp_path, monkeypatch, task, score):
    if task == "spans":
        monkeypatch.setenv("ARGPT_RUNTIME", "torch")
    overrides = {"vars.model": str(tiny_model), "paths.train": data, "paths.dev": data}
    overrides["training.optimizer.learn_rate"] = 0.005
    nlp = init_nlp(spacy.util.load_config(ROOT / f"configs/paper/{task}.cfg", overrides=overrides))
    (corpus,) = spacy.util.resolve_dot_names(nlp.config.interpolate(), ["corpora.train"])
    examples, optimizer = list(corpus(nlp))[:10], nlp.create_optimizer()
    before = nlp.evaluate([eg.copy() for eg in examples])[score]
    for _ in range(120):
        nlp.update(examples, sgd=optimizer)
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path).evaluate(examples)[score] > max(before, 0.8)


def test_classifier_reads_long_text_without_truncation(tiny_model):
    network = TextClassifier(name=str(tiny_model), checksum=hash_model(tiny_model), rank=0).eval()
    long = "The park needs lamps. " * 300
    with torch.no_grad():
        first, second = network([("Lamps", long + "Yes."), ("Lamps", long + "Geese fly. " * 30)])
    assert not torch.equal(first, second)
    with pytest.raises(ValueError, match="word pieces"):
        network([(long, "Lamps")])
