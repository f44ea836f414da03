"""`argpt distill` on tiny models, and the compact bundle that it writes."""

import pickle

import pytest
import spacy
import torch
from thinc.api import Adam

from spacy_argpt.corpora.essay import Corpus, Essay
from spacy_argpt.rubric import CRITERIA, EssayScore, get_minor_points
from spacy_argpt.runtime.encoder import Encoder, Int8Encoder, TorchEncoder
from spacy_argpt.text.layout import build_text_layout
from spacy_argpt.training.distillation import trainer
from spacy_argpt.training.distillation.network import MultiTaskNetwork
from spacy_argpt.training.distillation.run import Distillation, write_compact_bundle
from spacy_argpt.weights import ENCODER, read_weights
from tests.samples import ESSAY, MARKED, ROOT, make_essay
from tests.tiny_distillation import LABELS, PARAGRAPHS, build_overrides, write_persuade

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def distillation(tmp_path_factory):
    directory = tmp_path_factory.mktemp("distillation")
    Corpus([make_essay(body) for body in MARKED]).save(spacy.blank("en"), directory, "graphs")
    write_persuade(directory / "persuade", count=3)
    unused = "asap", "arguana", "prose", "scored"
    overrides = build_overrides(directory) | {f"paths.{name}": None for name in unused}
    overrides |= {
        "paths.graphs": str(directory / "train"),
        "paths.persuade": str(directory / "persuade"),
        "paths.stance": str(directory),
        "paths.other": str(ROOT / "corpus/other"),
        "paths.filler": str(ROOT / "corpus/filler.txt"),
    }
    config = spacy.util.load_config(ROOT / "configs/distill.cfg", overrides)
    batch = {"human_graphs": 2, "persuade": 1}
    config["teacher"] |= {"steps": 40, "learn_rate": 0.003, "batch": batch}
    config["student"] |= {"steps": 60, "learn_rate": 0.003, "pairs": 4}
    config["student"]["batch"] = batch | {"padded": 1, "statements": 1}
    distillation = Distillation(config, directory / "output")
    write_compact_bundle(distillation.train_student(), distillation.directory)
    return distillation


@pytest.fixture(scope="module")
def nlp(distillation):
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_relations", config={"pretrained": str(distillation.directory)})
    return nlp


def test_student_learns_discourse_and_corrected_graph(nlp):
    doc = nlp(ESSAY)
    expected = [label.upper().replace(" ", "_") for label in LABELS]
    assert [(e.label, e.text) for e in doc._.discourse_elements] == [
        *zip(expected, PARAGRAPHS, strict=True)
    ]
    assert [span.label_ for span in doc.spans["arg_discourse"]] == expected
    # No training graph covers this essay, so these edges come from the corrections alone.
    thesis = doc._.arg_graph.major_claims[0]
    (objection,) = (c for c in doc._.arg_graph.attackers(thesis) if c.label == "PREMISE")
    assert thesis.text in PARAGRAPHS[0] and objection.text in PARAGRAPHS[3]


def test_int8_runtime_matches_torch(distillation, monkeypatch):
    data = read_weights(str(distillation.directory), ENCODER)
    int8_encoder = Encoder.load_for_prediction(data)
    monkeypatch.setenv("ARGPT_RUNTIME", "torch")
    torch_encoder = Encoder.load_for_prediction(data)
    assert (type(int8_encoder), type(torch_encoder)) == (Int8Encoder, TorchEncoder)
    layouts = [build_text_layout(text) for text in (ESSAY, ESSAY * 4, "Yes.")]
    with torch.no_grad():
        actual, expected = (torch.cat(e(layouts)) for e in (int8_encoder, torch_encoder))
    assert (actual - expected).norm() < 0.03 * expected.norm()


def test_compact_pipeline_survives_storage(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    expected = nlp(ESSAY)
    for copy in spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp)):
        assert copy(ESSAY)._.arg_graph == expected._.arg_graph
        assert copy(ESSAY)._.discourse_elements == expected._.discourse_elements


def test_finished_run_is_not_repeated(distillation, monkeypatch, tmp_path):
    monkeypatch.setattr(MultiTaskNetwork, "encode_words", None)
    repeated = Distillation(distillation.config, distillation.directory)
    write_compact_bundle(repeated.train_student(), tmp_path)
    assert read_weights(str(tmp_path), ENCODER) == read_weights(str(repeated.directory), ENCODER)


def test_interrupted_training_resumes_with_same_weights(distillation, monkeypatch, tmp_path):
    name = distillation.config["student"]["name"]
    config = trainer.TrainingConfig(name, 4, {"human_graphs": 2}, 0.003)
    sources = [("human_graphs", distillation.get_samples("human_graphs"))]
    save_checkpoint = trainer._save_checkpoint

    def train_new_network(path):
        torch.manual_seed(0)
        network = MultiTaskNetwork(name, 32)
        trainer.train_network(network, config, sources, [], path)
        return network.state_dict()

    def save_and_interrupt(*arguments):
        save_checkpoint(*arguments)
        raise KeyboardInterrupt

    expected = train_new_network(tmp_path / "whole")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "_CHECKPOINT_INTERVAL_SECONDS", 0)
        patch.setattr(trainer, "_save_checkpoint", save_and_interrupt)
        train_new_network(tmp_path / "interrupted")
    torch.testing.assert_close(train_new_network(tmp_path / "interrupted"), expected)


def test_scorer_on_compact_base_learns_holistic_and_uses_discourse(distillation):
    nlp = spacy.blank("en")
    base = {"pretrained": None, "base": str(distillation.directory)}
    for factory in "argpt_screener", "argpt_scorer":
        nlp.add_pipe(factory, config=base)
    score = EssayScore.from_marks(get_minor_points(CRITERIA))
    texts = {5.0: ESSAY, 2.0: "\n\n".join(PARAGRAPHS[:2])}
    essays = [Essay("", "train", text, score=score, holistic=h) for h, text in texts.items()]
    examples = [essay.to_example(nlp) for essay in essays]
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.01, use_averages=False)
    for _ in range(60):
        nlp.update(examples, sgd=optimizer)
    for holistic, text in texts.items():
        doc = nlp.make_doc(text)
        doc._.essay_flags = []
        doc = nlp.get_pipe("argpt_scorer")(doc)
        assert doc._.essay_score.holistic == pytest.approx(holistic, abs=0.5)
        assert doc._.essay_feedback[0].kind == "strength"
