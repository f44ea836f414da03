from pathlib import Path

import pytest
import spacy
import torch
import transformers
from hypothesis import settings
from thinc.compat import has_gpu
from tokenizers import ByteLevelBPETokenizer

from tests.samples import ESSAY, MARKED

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, database=None
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not has_gpu:
        pytest.skip("requires a GPU")


@pytest.fixture(scope="session")
def nlp():
    """Return a pipeline with `argpt_relations` and the bundled weights."""
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_relations")
    return nlp


@pytest.fixture
def on_torch(monkeypatch):
    """Select the torch runtime, which avoids the int8 export of each model that a test trains."""
    monkeypatch.setenv("ARGPT_RUNTIME", "torch")


@pytest.fixture(scope="session")
def graph(nlp):
    graph = nlp(ESSAY)._.arg_graph
    assert graph.major_claims and graph.relations
    return graph


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory) -> Path:
    """Return the directory of a random one-layer RoBERTa."""
    directory = tmp_path_factory.mktemp("tiny")
    bpe = ByteLevelBPETokenizer()
    special_tokens = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    bpe.train_from_iterator(MARKED, 600, 1, show_progress=False, special_tokens=special_tokens)
    bpe.save_model(str(directory))
    tokenizer = transformers.RobertaTokenizer.from_pretrained(directory, model_max_length=512)
    tokenizer.save_pretrained(directory)
    config = transformers.RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=514,
    )
    torch.manual_seed(0)
    transformers.RobertaModel(config).save_pretrained(directory)
    return directory


@pytest.fixture(scope="session")
def models(tiny_model, tmp_path_factory):
    """Return a directory of tiny random models, the models by name, and their tokenizer."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_model)
    ids = {"vocab_size": len(tokenizer), "bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 64}
    bart_sizes = {f"{side}coder_{key}": v for side in ("en", "de") for key, v in sizes.items()}
    torch.manual_seed(0)
    labels = dict(enumerate(["contradiction", "entailment", "neutral"]))
    models_by_name = {
        "nli": transformers.RobertaForSequenceClassification(
            transformers.AutoConfig.from_pretrained(tiny_model, id2label=labels)
        ),
        "bart": transformers.BartForConditionalGeneration(
            transformers.BartConfig(d_model=48, init_std=0.15, **bart_sizes, **ids)
        ),
        "t5": transformers.T5ForConditionalGeneration(
            transformers.T5Config(
                d_model=48, d_ff=64, num_layers=1, num_heads=2, decoder_start_token_id=1, **ids
            )
        ),
        "llama": transformers.LlamaForCausalLM(
            transformers.LlamaConfig(
                hidden_size=48,
                intermediate_size=64,
                num_hidden_layers=2,
                num_attention_heads=4,
                num_key_value_heads=2,
                initializer_range=0.15,
                **ids,
            )
        ),
    }
    directory = tmp_path_factory.mktemp("generators")
    for name, model in models_by_name.items():
        model.eval().save_pretrained(directory / name)
        tokenizer.save_pretrained(directory / name)
    return directory, models_by_name, tokenizer
