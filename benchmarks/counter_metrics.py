"""Metrics of a counter. A row has the premises, conclusion, counter and references."""

from functools import cache

import sacrebleu
import spacy
import torch
from torch.nn import functional

from spacy_argpt.runtime.hub import find_model, get_fast_dtype, hash_model, load_model
from spacy_argpt.stages.generation.concepts import find_concepts
from spacy_argpt.stages.generation.filters import CandidateFilter
from spacy_argpt.text.layout import build_layout
from spacy_argpt.text.lexical import compute_overlap, find_words, get_stems, split_sentences

#: Independent of the generator and the ranker.
NLI_MODEL = "facebook/bart-large-mnli"
# The model and layer that the authors of BERTScore recommend at this size.
EMBEDDER, LAYER = "FacebookAI/roberta-base", 10


@cache
def _load_model(name: str, auto_class: str) -> tuple:
    return load_model(name, hash_model(find_model(name)), auto_class, get_fast_dtype())


@cache
def _get_stance_pipe():
    return spacy.blank("en").add_pipe("argpt_stance")


@torch.no_grad()
def compute_opposition(counter: str, conclusions: list[str]) -> list[float]:
    """P(contradiction) - P(entailment) of each conclusion, given the counter."""
    model, tokenizer = _load_model(NLI_MODEL, "AutoModelForSequenceClassification")
    inputs = tokenizer([counter] * len(conclusions), conclusions, padding=True, return_tensors="pt")
    probabilities, labels = model(**inputs).logits.float().softmax(1), model.config.label2id
    return (
        probabilities[:, labels["contradiction"]] - probabilities[:, labels["entailment"]]
    ).tolist()


@torch.no_grad()
def compute_bert_score(counter: str, reference: str) -> float:
    """F1 of greedy matching between subword tokens, without weights or rescaling."""
    model, tokenizer = _load_model(EMBEDDER, "AutoModel")
    states = (
        model(**tokenizer(text, return_tensors="pt"), output_hidden_states=True).hidden_states
        for text in (counter, reference)
    )
    a, b = (functional.normalize(layers[LAYER][0, 1:-1].float(), dim=1) for layers in states)
    precision, recall = (a @ b.T).amax(1).mean(), (a @ b.T).amax(0).mean()
    return (2 * precision * recall / (precision + recall)).item()


def compute_stance_metrics(counter: str, conclusion: str) -> dict[str, float]:
    """Compute the paper's two metrics. They use the ranker, so they favor its selections.

    The target is the conclusion's main concept, and the difference in stance is in [0, 2].
    """
    doc = _get_tokenizer()(f"about {conclusion}")
    concepts = find_concepts(doc, build_layout(doc))
    claim = f"{concepts[0].capitalize()} is good." if concepts else conclusion
    pairs = [(counter, conclusion), (counter, claim), (conclusion, claim)]
    contrastiveness, counter_stance, conclusion_stance = _get_stance_pipe().stage.predict_stances(
        pairs
    )
    return {
        "contrastiveness": contrastiveness,
        "target stance": abs(counter_stance - conclusion_stance),
    }


@cache
def _get_tokenizer() -> spacy.Language:
    return spacy.blank("en")


def compute_implicitness(row: dict) -> float:
    """1 minus the conclusion's greatest overlap with one sentence of the premises."""
    stems = get_stems(find_words(row["conclusion"]))
    return 1 - max(
        compute_overlap(stems, get_stems(find_words(s))) for s in split_sentences(row["premises"])
    )


def compute_metrics(row: dict, other: dict) -> dict[str, float]:
    """`other` is another argument. A row without a counter scores 0 throughout."""
    counter, references = row["counter"], row["references"]
    names = ["lift", "opposition", "contrastiveness", "target stance"]
    names += ["BLEU", "BERTScore"] * bool(references)
    if not counter:
        return dict.fromkeys(names, 0.0)
    opposition, unrelated = compute_opposition(counter, [row["conclusion"], other["conclusion"]])
    metrics = {"lift": opposition - unrelated, "opposition": opposition}
    metrics |= compute_stance_metrics(counter, row["conclusion"])
    if references:
        metrics["BLEU"] = max(sacrebleu.sentence_bleu(counter, [r]).score / 100 for r in references)
        metrics["BERTScore"] = max(
            compute_bert_score(counter, reference) for reference in references
        )
    return metrics | {
        "copied": CandidateFilter(row["premises"]).compute_copy_ratio(counter),
        "words": len(counter.split()),
    }
