import pickle

import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Adam, fix_random_seed
from thinc.compat import has_gpu
from typer.testing import CliRunner

from spacy_argpt.cli import app
from spacy_argpt.pipeline.bundle import write_bundle
from spacy_argpt.runtime.shim import get_shim
from spacy_argpt.text.windows import make_piece_spans
from tests.samples import MARKED, ROOT, get_graph_structure, make_essay, make_examples

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("on_torch")]

STEPS = ["argpt_spans", "argpt_components", "argpt_relations"]


def load_config_pipeline(name, overrides):
    overrides |= {"training.optimizer.learn_rate": 0.003}
    config = spacy.util.load_config(ROOT / "configs" / name, overrides, interpolate=True)
    config["components"]["argpt_relations"]["judge"] = None
    return spacy.util.load_model_from_config(config, auto_fill=True)


def create_joint_pipeline(tiny_model):
    model = "components.argpt_encoder.model"
    return load_config_pipeline(
        "bundled.cfg", {f"{model}.name": str(tiny_model), f"{model}.masking": 0}
    )


def create_single_pipeline(name, tok2vec):
    nlp = spacy.blank("en")
    config = {"pretrained": None, "model": {"tok2vec": tok2vec}}
    nlp.add_pipe(name, config=config | ({"judge": None} if name == "argpt_relations" else {}))
    return nlp


def train_pipeline(nlp, data, steps, **options):
    fix_random_seed(0)
    nlp.initialize(lambda: data)
    optimizer, losses = Adam(0.003, use_averages=False), {}
    for _ in range(steps):
        nlp.update(data, sgd=optimizer, losses=losses, **options)
    return losses


def get_weights(nlp, name):
    return get_shim(nlp.get_pipe(name).model).to_bytes()


@pytest.fixture(scope="module")
def trained(tiny_model):
    nlp = create_joint_pipeline(tiny_model)
    train_pipeline(nlp, make_examples(nlp), 120)
    return nlp


def assert_predicts_samples(nlp):
    for sample in map(make_essay, MARKED):
        assert get_graph_structure(nlp(sample.text)._.arg_graph) == get_graph_structure(
            sample.graph
        )


def test_overfit_then_reload(trained, tmp_path):
    assert_predicts_samples(trained)
    scores = trained.evaluate(make_examples(trained))
    assert scores["arg_spans_f"] == scores["spans_arg_f"] == scores["arg_attacks_f"] == 1
    trained.to_disk(tmp_path / "saved")
    write_bundle(trained, tmp_path / "bundle")
    assert_predicts_samples(spacy.load(tmp_path / "saved"))
    bundled = spacy.blank("en")
    config = {"pretrained": str(tmp_path / "bundle"), "judge": None}
    bundled.add_pipe("argpt_relations", config=config)
    assert_predicts_samples(bundled)
    assert_predicts_samples(pickle.loads(pickle.dumps(trained)))


def test_training_does_not_change_shared_weights(trained, tmp_path):
    trained.to_disk(tmp_path)
    trained_copy, other_copy = spacy.load(tmp_path), spacy.load(tmp_path)
    text = make_essay(MARKED[0]).text
    before = other_copy(text)._.arg_graph
    assert trained_copy(text)._.arg_graph == before
    for _ in range(3):
        trained_copy.update(
            make_examples(trained_copy, ["{P1: I think the park} needs lamps."]), sgd=Adam(0.05)
        )
    assert trained_copy(text)._.arg_graph != before
    assert other_copy(text)._.arg_graph == before


def test_error_names_missing_pipe(trained, tmp_path):
    trained.to_disk(tmp_path)
    for missing in "argpt_encoder", "argpt_spans", "argpt_components":
        with pytest.raises(ValueError, match=missing):
            spacy.load(tmp_path, exclude=[missing])(make_essay(MARKED[0]).text)


def test_replace_listeners(trained, tmp_path):
    trained.to_disk(tmp_path / "joint")
    nlp = spacy.load(tmp_path / "joint")
    for name in STEPS:
        nlp.replace_listeners("argpt_encoder", name, ["model.tok2vec"])
    nlp.remove_pipe("argpt_encoder")
    nlp.to_disk(tmp_path / "separate")
    assert_predicts_samples(spacy.load(tmp_path / "separate"))


@pytest.mark.parametrize("name", STEPS)
def test_each_step_trains_alone_on_misaligned_tokens(name, tiny_model):
    nlp = create_single_pipeline(name, {"name": str(tiny_model), "masking": 0})
    data = make_examples(nlp)
    for eg in data:
        eg.reference = make_essay(MARKED[data.index(eg)]).to_doc(spacy.blank("xx"))
        with eg.reference.retokenize() as retokenizer:
            retokenizer.merge(eg.reference[2:9])
    train_pipeline(nlp, data, 100)
    sample = make_essay(MARKED[0])
    doc = nlp.make_doc(sample.text) if name == "argpt_spans" else sample.to_doc(nlp)
    actual = nlp(doc)._.arg_graph
    assert [c.text for c in actual.components] == [c.text for c in sample.graph.components]
    if name != "argpt_spans":
        assert get_graph_structure(actual)[0] == get_graph_structure(sample.graph)[0]
    if name == "argpt_relations":
        assert get_graph_structure(actual)[1] == get_graph_structure(sample.graph)[1]


def test_labels_are_inferred_from_examples(tiny_model):
    nlp = create_joint_pipeline(tiny_model)
    data = make_examples(nlp)
    for eg in data:
        group = eg.reference.spans["arg"]
        group[1] = eg.reference.char_span(group[1].start_char, group[1].end_char, "CLAIM")
    train_pipeline(nlp, data, 1)
    assert nlp.get_pipe("argpt_components").labels == ("CLAIM", "MAJOR_CLAIM", "PREMISE")
    assert nlp.get_pipe("argpt_relations").labels == ("ATTACK", "SUPPORT")


@pytest.mark.parametrize("frozen", [[], ["argpt_relations"]])
def test_encoder_gets_gradient_without_last_head(tiny_model, frozen):
    nlp = create_joint_pipeline(tiny_model)
    train_pipeline(nlp, make_examples(nlp), 0)
    before = {name: get_weights(nlp, name) for name in nlp.pipe_names}
    batch = make_examples(nlp, linked=bool(frozen))
    batch += [Example(nlp.make_doc(text), nlp.make_doc(text)) for text in ("", "Not annotated.")]
    for _ in range(2):
        losses = nlp.update(batch, exclude=frozen)
    assert not losses.get("argpt_relations")
    changed = [name for name in nlp.pipe_names if get_weights(nlp, name) != before[name]]
    assert changed == ["argpt_encoder", "argpt_spans", "argpt_components"]


def test_full_fine_tuning_through_spacy_transformers(tiny_model, tmp_path):
    nlp = load_config_pipeline("transformer.cfg", {"vars.model": str(tiny_model)})
    train_pipeline(nlp, make_examples(nlp), 0)
    before = nlp.get_pipe("transformer").model.to_bytes()
    for _ in range(2):
        nlp.update(make_examples(nlp, linked=False), sgd=Adam(0.01))
    assert nlp.get_pipe("transformer").model.to_bytes() != before
    train_pipeline(nlp, make_examples(nlp), 120)
    nlp.to_disk(tmp_path)
    assert_predicts_samples(spacy.load(tmp_path))
    assert nlp("")._.arg_graph.components == ()


def test_piece_spans_cover_every_word(tiny_model):
    doc = spacy.blank("en")("Zwölf Boxkämpfer jagen " * 80 + "x9" * 500 + " the park needs lamps")
    (spans,) = make_piece_spans(str(tiny_model), 100)([doc])
    covered = {token.i for span in spans for token in span}
    assert [token.text for token in doc if token.i not in covered] == ["x9" * 500]
    assert max(len(span.text) for span in spans) < 200


def test_invalid_examples_raise_errors(tiny_model):
    nlp = create_joint_pipeline(tiny_model)
    with pytest.raises(ValueError, match="No training example has labels for 'argpt_relations'"):
        nlp.initialize(lambda: make_examples(nlp, linked=False))
    train_pipeline(nlp, make_examples(nlp, MARKED[1:2]), 0)
    with pytest.raises(ValueError, match="'ATTACK' is not among"):
        nlp.update(make_examples(nlp))
    reference = make_essay(MARKED[1]).to_doc(nlp)
    with pytest.raises(ValueError, match="same text"):
        nlp.update([Example(Doc(nlp.vocab, [t.text for t in reference]), reference)])


def test_encoder_serves_stock_component(tiny_model):
    nlp = spacy.blank("en")
    encoder = {"@architectures": "spacy-argpt.Encoder.v1", "name": str(tiny_model), "masking": 0}
    tagger = nlp.add_pipe("tagger", config={"model": {"tok2vec": encoder}})
    doc = Doc(nlp.vocab, ["Lamps", "\n", "help.walkers"])
    examples = [Example.from_dict(doc, {"tags": ["N", "_SP", "V"]})]
    train_pipeline(nlp, examples, 0)
    before = get_shim(tagger.model.get_ref("tok2vec")).to_bytes()
    optimizer = Adam(0.01)
    for _ in range(30):
        nlp.update(examples, sgd=optimizer)
    assert get_shim(tagger.model.get_ref("tok2vec")).to_bytes() != before
    assert [token.tag_ for token in nlp(doc)][::2] == ["N", "V"]


@pytest.mark.skipif(has_gpu, reason="requires a machine without a GPU")
@pytest.mark.parametrize("command", ["train", "evaluate"])
def test_device_gpu_fails_without_gpu(command, tmp_path):
    result = CliRunner().invoke(app, [command, "missing", str(tmp_path), "--device", "gpu"])
    assert result.exit_code == 1 and "GPU" in result.output
