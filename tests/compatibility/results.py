"""Compute results as plain data through the documented API. Runs on 0.3.1 and on later releases."""

from dataclasses import asdict

import torch

from spacy_argpt import Counter

STANCE_INPUT = [
    Counter("The park is safer with lamps.", "The park needs lamps."),
    Counter(
        "Few people cross the park after dark, so new lamps would waste money that the council "
        "needs for schools.",
        "The park needs lamps.",
    ),
]
# spaCy's own data is 160 KB per pipeline, so only one frozen pipeline includes it.
SPACY_DATA = ["tokenizer", "vocab"]
_get_capabilities = torch.cpu.get_capabilities


def get_baseline_capabilities():
    """Hide bfloat16 and VNNI, so that every processor takes the same numeric path."""
    return dict(_get_capabilities()) | dict.fromkeys(
        ("avx512_bf16", "avx512_vnni", "avx_vnni"), False
    )


def describe_doc(doc):
    """Return all annotation on `doc`."""
    graph, score, quality = doc._.arg_graph, doc._.essay_score, doc._.arg_quality
    feedback, counters = doc._.essay_feedback, doc._.counter_arguments
    return {
        "text": doc.text,
        "theme": doc._.essay_theme,
        "graph": graph and graph.to_dict(),
        "flags": doc._.essay_flags,
        "score": score and asdict(score),
        "quality": quality and asdict(quality),
        "feedback": feedback and [asdict(finding) for finding in feedback],
        "counters": counters and [asdict(counter) for counter in counters],
    }


def make_input_doc(nlp, text, theme):
    """Return an unanalysed Doc. A pipeline that only ranks counters gets some to rank."""
    doc = nlp.make_doc(text)
    doc._.essay_theme = theme
    if nlp.pipe_names == ["argpt_stance"]:
        doc._.counter_arguments = STANCE_INPUT
    return doc


def describe_predictions(doc):
    """Return the annotation that the weights determine. Feedback comes from rules in the code."""
    return {key: value for key, value in describe_doc(doc).items() if key != "feedback"}
