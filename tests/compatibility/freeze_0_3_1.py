"""Write the directory `0.3.1`: what that release stores, and the results that it computes.

This script imports release 0.3.1, so run it with a checkout of commit 21166ba on PYTHONPATH:

    PYTHONPATH=CHECKOUT python tests/compatibility/freeze_0_3_1.py OUTPUT_DIRECTORY

The committed files stand for users' data. Never regenerate them to make a test pass.
"""

import contextlib
import json
import os
import shutil
import sys
import tempfile
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import spacy
import torch
import transformers
from results import (
    SPACY_DATA,
    STANCE_INPUT,
    describe_doc,
    describe_predictions,
    get_baseline_capabilities,
    make_input_doc,
)
from spacy.tokens import DocBin
from thinc.api import Adam, fix_random_seed
from tokenizers import ByteLevelBPETokenizer
from typer.testing import CliRunner

from spacy_argpt import Counter, EssayScore, weights
from spacy_argpt.cli import app
from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.markup import parse_marked
from spacy_argpt.ml.hub import hash_model
from spacy_argpt.pipeline.bundle import write_bundle
from spacy_argpt.rubric import CRITERIA, minor_points
from tests.mock_chat import serve

MARKED_ESSAYS = {
    "GOOD": "I think {M1: the park needs lamps}, because {P1 +M1: people walk home through it at "
    "night}. The council can pay for them this year.\n\nGranted, {P2 -M1: lamps disturb the bats}. "
    "But {P3 -P2: red light leaves them in peace}.\n\nSo {M2 +M1: the paths should be lit}.",
    "BAD": "In my view {M1: chess is a sport}, since {P1 +M1: players train for years}. There is a "
    "club in our street, and it meets on most days of the week.\n\nStill, {P2 +M2: nobody runs "
    "during a game}. In the end, {M2 -M1: chess is only a pastime}.",
    "UGLY": "It is well known that {P1 +M1: soup cures every illness}, because {P2 +P1: steam "
    "kills all germs}. Doctors have said so for a long time.\n\nBesides, {P3 +M1: it warms you up "
    "in winter}. Therefore {M1: the canteen should serve soup}.",
}
STORY = (
    "Last summer we drove to the coast. My brother slept all the way, and the dog looked out of "
    "the window. When we arrived it was raining, so we ate our sandwiches in the car and went home."
)
UNSEEN_ESSAY = (
    "In my view the canteen needs lamps, because people walk through it in winter. The council "
    "can pay for them.\n\nGranted, nobody runs at night. But red light warms you up. Therefore the "
    "canteen should be lit."
)
OWN_RUBRIC = {"content": {"ideas": 6, "evidence": 6}, "form": {"style": 4}}
ENCODER = {"name": "tiny-roberta", "rank": 2, "window": 64, "masking": 0}
LISTENER = {"@architectures": "spacy-argpt.EncoderListener.v1", "upstream": "argpt_encoder"}
GREEDY_SEARCH = {"use_graph": False, "concepts": 0, "candidates": 1, "top_k": 1}
GRAPH_FACTORIES = ["argpt_spans", "argpt_components", "argpt_relations"]
ESSAY_FACTORIES = ["argpt_screener", "argpt_scorer", "argpt_quality"]


def build_essays(rubric=CRITERIA):
    essays = []
    for (verdict, body), fraction in zip(MARKED_ESSAYS.items(), (0.9, 0.3, 0.7), strict=True):
        marked = parse_marked(f"theme: none\n---\n{body}")
        marks = {name: fraction * points for name, points in minor_points(rubric).items()}
        fields = {"score": EssayScore.from_marks(marks, rubric), "quality": verdict}
        theme = "Does the park need lamps?" if verdict == "GOOD" else None
        essays.append(Essay(verdict, "train", marked.text, marked.graph, theme=theme, **fields))
    return essays


ESSAYS = build_essays()
SCREENED_ESSAYS = [*ESSAYS, Essay("story", "train", STORY, flags=("not_argument",))]
COUNTERED_ESSAYS = [replace(ESSAYS[0], counters=(STANCE_INPUT[1],))]
INPUTS = [(essay.text, essay.theme) for essay in SCREENED_ESSAYS] + [(UNSEEN_ESSAY, None)]


def write_base_models():
    """Write four random models, which the weights refer to by name."""
    bpe = ByteLevelBPETokenizer()
    texts = [text for text, _ in INPUTS] + [counter.text for counter in STANCE_INPUT]
    special_tokens = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    bpe.train_from_iterator(texts, 480, 1, show_progress=False, special_tokens=special_tokens)
    with tempfile.TemporaryDirectory() as directory:
        bpe.save_model(directory)
        tokenizer = transformers.RobertaTokenizer.from_pretrained(directory, model_max_length=512)
    ids = {"vocab_size": len(tokenizer), "bos_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
    sizes = {"num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32, **ids}
    roberta = {"hidden_size": 16, "max_position_embeddings": 514, "initializer_range": 0.1, **sizes}
    labels = dict(enumerate(["contradiction", "entailment", "neutral"]))
    bart_sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 32}
    bart = {f"{side}coder_{key}": n for side in ("en", "de") for key, n in bart_sizes.items()}
    torch.manual_seed(0)
    models = {
        "tiny-roberta": transformers.RobertaModel(transformers.RobertaConfig(**roberta)),
        "tiny-nli": transformers.RobertaForSequenceClassification(
            transformers.RobertaConfig(id2label=labels, **roberta)
        ),
        "tiny-llama": transformers.LlamaForCausalLM(
            transformers.LlamaConfig(
                hidden_size=32, initializer_range=0.3, tie_word_embeddings=True, **sizes
            )
        ),
        "tiny-bart": transformers.BartForConditionalGeneration(
            transformers.BartConfig(
                d_model=32, init_std=0.3, max_position_embeddings=256, **bart, **ids
            )
        ),
    }
    for name, model in models.items():
        model.half().save_pretrained(f"models/{name}")
        tokenizer.save_pretrained(f"models/{name}")


def build_pipeline(configs):
    nlp = spacy.blank("en")
    judge = {"name": "tiny-nli", "checksum": hash_model(Path("models/tiny-nli")), "threshold": -1.0}
    for factory, config in configs.items():
        has_judge = factory in ("argpt_relations", "argpt_counter", *ESSAY_FACTORIES)
        nlp.add_pipe(factory, config=({"judge": judge} if has_judge else {}) | config)
    return nlp


def train_pipeline(configs, essays, step_count, learn_rate=0.02):
    untrained = {"pretrained": None}
    nlp = build_pipeline({f: c if "encoder" in f else untrained | c for f, c in configs.items()})
    examples = [essay.to_example(nlp) for essay in essays]
    fix_random_seed(0)
    nlp.initialize(lambda: examples)
    optimizer = Adam(learn_rate, use_averages=False)
    for _ in range(step_count):
        nlp.update(examples, sgd=optimizer)
    return nlp


def train_pipelines():
    """Yield a name and a pipeline for each kind. Later ones use the earlier ones' bundle."""
    shared = {"argpt_encoder": {"model": ENCODER}}
    shared |= {name: {"model": {"hidden": 8, "tok2vec": LISTENER}} for name in GRAPH_FACTORIES}
    yield "joint", (nlp := train_pipeline(shared, ESSAYS, 120))
    write_bundle(nlp, Path("bundle"))

    heads = {"argpt_screener": {"hidden": 2}, "argpt_scorer": {"hidden": 2}, "argpt_quality": {}}
    on_base = {name: {"base": "bundle", "model": head} for name, head in heads.items()}
    yield "scorer-on-base", (nlp := train_pipeline(on_base, SCREENED_ESSAYS, 80))
    write_bundle(nlp, Path("bundle"))

    stance = {"argpt_stance": {"model": {"name": "tiny-nli", "rank": 2}}}
    counters = (replace(STANCE_INPUT[0], stance=-1), STANCE_INPUT[1])
    yield "stance", (nlp := train_pipeline(stance, [replace(ESSAYS[0], counters=counters)], 40))
    write_bundle(nlp, Path("bundle"))

    for name, system in ("tiny-bart", "two-seq"), ("tiny-llama", "one-seq"):
        generator = {"name": name, "system": system, "rank": 4, "window": 192}
        counter = {"base": "bundle", "stance": "bundle", "model": generator, **GREEDY_SEARCH}
        nlp = train_pipeline({"argpt_counter": counter}, COUNTERED_ESSAYS, 120)
        yield f"counter-{system}", nlp
    write_bundle(nlp, Path("bundle"))

    # From here on, "bundled" resolves to the tiny weights, which no release ever shipped.
    weights.__file__ = "bundle/__init__.py"
    every_factory = {name: {} for name in GRAPH_FACTORIES + ESSAY_FACTORIES}
    every_factory |= {"argpt_counter": GREEDY_SEARCH, "argpt_stance": {}}
    yield "bundled-every-factory", build_pipeline(every_factory)
    yield "bundled-quality", build_pipeline({"argpt_quality": {}})
    yield "pretrained-directory", build_pipeline({"argpt_scorer": {"pretrained": "bundle"}})

    own_rubric = {"argpt_scorer": {"model": {"rubric": OWN_RUBRIC, "hidden": 2}}}
    yield "own-rubric", train_pipeline(own_rubric, build_essays(OWN_RUBRIC), 30)
    own_encoder = {"argpt_spans": {"model": {"hidden": 8, "tok2vec": ENCODER}}}
    yield "own-encoder", train_pipeline(own_encoder, ESSAYS, 40)
    for name, head in heads.items():
        shared[name] = {"base": None, "model": head | {"tok2vec": LISTENER}}
    yield "joint-scorer", train_pipeline(shared, SCREENED_ESSAYS, 60)

    tagger = {"tok2vec": ENCODER | {"@architectures": "spacy-argpt.Encoder.v1", "rank": 0}}
    classifier = {"name": "tiny-roberta"}
    on_graph = classifier | {"tok2vec": {"@architectures": "spacy-argpt.Encoder.v1"}}
    baselines = {
        "argpt_spans": ("Tagger", tagger),
        "argpt_components": ("ComponentClassifier", classifier),
        "argpt_relations": ("RelationClassifier", classifier),
        "argpt_scorer": ("Regressor", on_graph),
        "argpt_quality": ("VerdictClassifier", on_graph),
    }
    configs = {
        factory: {"model": {"@architectures": f"spacy-argpt.{architecture}.v1", **settings}}
        for factory, (architecture, settings) in baselines.items()
    }
    for name, factories in ("graph", GRAPH_FACTORIES), ("essay", ESSAY_FACTORIES[1:]):
        nlp = train_pipeline({f: configs[f] for f in factories}, ESSAYS, 150, learn_rate=0.005)
        yield f"baselines-{name}", nlp


def predict_docs(nlp, inputs=INPUTS):
    return [nlp(make_input_doc(nlp, text, theme)) for text, theme in inputs]


def write_json(path, data):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(json.dumps(data) + "\n", encoding="utf-8")


def write_predictions(name, nlp, inputs=INPUTS):
    write_json(f"expected/{name}.json", list(map(describe_predictions, predict_docs(nlp, inputs))))


def write_pipelines():
    Path("pipelines").mkdir()
    for name, nlp in train_pipelines():
        exclude = [] if name == "bundled-quality" else SPACY_DATA
        nlp.to_disk(f"pipelines/{name}", exclude=exclude)
        # On unseen texts these models give near-ties, which depend on rounding.
        inputs = INPUTS[:3] if name == "baselines-graph" else INPUTS
        inputs = INPUTS[:1] if "argpt_counter" in nlp.pipe_names else inputs
        write_predictions(name, spacy.load(f"pipelines/{name}", exclude=SPACY_DATA), inputs)
        print("Wrote", name, flush=True)
    with tempfile.TemporaryDirectory() as cache_directory:
        os.environ.update(ARGPT_RUNTIME="int8", ARGPT_CACHE=cache_directory)
        write_predictions("int8", spacy.load("pipelines/bundled-quality"), INPUTS[:3])
        assert any(Path(cache_directory).rglob("*.onnx"))
        os.environ.update(ARGPT_RUNTIME="torch")


def run_command(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def write_docs():
    nlp = spacy.load("pipelines/bundled-quality")
    docs = predict_docs(nlp)
    target = docs[0]._.arg_graph.components[1]
    docs[0]._.counter_arguments = [Counter("Few do.", "The park needs lamps.", 0.5, "Park", target)]
    DocBin(docs=docs).to_disk("docs.spacy")
    write_json("expected/docs.json", list(map(describe_doc, docs)))
    DocBin(docs=[essay.to_doc(nlp) for essay in SCREENED_ESSAYS]).to_disk("corpus.spacy")
    run_command("evaluate pipelines/bundled-quality corpus.spacy --output report.json")


def write_result_files():
    essays = [{"id": e.id, "text": e.text, "theme": e.theme or ""} for e in SCREENED_ESSAYS]
    Path("essays.jsonl").write_text("".join(f"{json.dumps(e)}\n" for e in essays), encoding="utf-8")
    run_command(
        "analyze essays.jsonl --model pipelines/bundled-quality --format jsonl --output rows.jsonl"
    )
    run_command("annotation export rows.jsonl annotation")
    corrected = Path("annotation/GOOD.ann")
    corrected.write_bytes(corrected.read_bytes().replace(b"SUPPORT", b"ATTACK", 1))
    run_command("annotation import annotation imported")
    vocab = spacy.blank("en").vocab
    imported = {
        path.parent.name: list(map(describe_doc, DocBin().from_disk(path).get_docs(vocab)))
        for path in Path("imported").glob("*/own.spacy")
    }
    write_json("expected/annotation.json", imported)
    shutil.rmtree("imported")

    Path("themes.txt").write_text("Explain why soup cures every illness\n", encoding="utf-8")
    replies = ["\n\n".join(essay.text for essay in essays) for essays in (ESSAYS, ESSAYS[::-1])]
    with serve("I cannot help with that.", *replies) as (endpoint, _):
        run_command(f"corpus generate themes.txt generated.jsonl --url {endpoint['url']} --model m")
    for path in Path().glob("*.lock"):
        path.unlink()


if __name__ == "__main__":
    assert version("spacy-argpt") == "0.3.1"
    torch.cpu.get_capabilities = get_baseline_capabilities
    os.environ.update(ARGPT_MODELS="models", ARGPT_RUNTIME="torch", HF_HUB_OFFLINE="1")
    Path(sys.argv[1]).mkdir()
    with contextlib.chdir(sys.argv[1]):
        write_base_models()
        write_pipelines()
        write_docs()
        write_result_files()
