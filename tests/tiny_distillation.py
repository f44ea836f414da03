"""Tiny models and corpora for `argpt distill`."""

import gzip
import json
import re
import string

import torch
import transformers

from tests.samples import ESSAY

PARAGRAPHS = ESSAY.strip().split("\n\n")
LABELS = "Position", "Claim", "Evidence", "Counterclaim", "Concluding Statement"


def write_bert(directory, model_class=transformers.BertModel, **config):
    """Save a random two-layer BERT whose vocabulary has the example essay's words."""
    characters = string.ascii_lowercase + string.punctuation + "¶"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters]
    pieces += [f"##{c}" for c in string.ascii_lowercase] + re.findall(r"\w\w+", ESSAY.lower())
    vocabulary = {piece: index for index, piece in enumerate(dict.fromkeys(pieces))}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(directory)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(vocabulary), intermediate_size=64, **sizes, **config
    )
    model_class(config).save_pretrained(directory)
    return str(directory)


def build_overrides(directory):
    """Write tiny models under `directory`, and return the overrides for configs/distill.cfg."""
    encoder = write_bert(directory / "bert")
    labels = dict(enumerate(["contradiction", "entailment", "neutral"]))
    nli = write_bert(directory / "nli", transformers.BertForSequenceClassification, id2label=labels)
    return {
        **dict.fromkeys(["teacher.name", "student.name", "labels.topic_model"], encoder),
        "labels.nli_model": nli,
    }


def write_persuade(directory, count):
    """Write `count` copies of the example essay, one element per paragraph, and two for test."""
    spans = [
        {"start": (start := ESSAY.index(text)), "end": start + len(text), "label": label}
        for text, label in zip(PARAGRAPHS, LABELS, strict=True)
    ]
    prompts = ["School hours"] * count + ["Community service"] * 2
    records = (
        {"id": f"essay-{i}", "prompt": prompt, "score": 4, "text": ESSAY, "spans": spans}
        for i, prompt in enumerate(prompts)
    )
    directory.mkdir(parents=True)
    with gzip.open(directory / "train.jsonl.gz", "wt") as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
