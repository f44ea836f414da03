"""The essays of each training source, and the samples that are derived from them."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy
import torch
from spacy.util import minibatch
from thinc.api import get_torch_default_device
from torch.nn import functional

from ...corpora.essay import Essay
from ...corpora.formats import Format, read_corpus
from ...corpora.readers.persuade import is_held_out
from ...models.task_heads import PADDING_PENALTY
from ...passages import POSITION, DiscourseElement
from ...runtime.hub import find_model, hash_model, load_model
from ...text.layout import build_text_layout
from ...text.lexical import split_sentences
from ..augmenters import drop_title, join_paragraphs, reverse_conclusion
from .samples import Sample

_AUGMENTATIONS = {drop_title: 0.3, join_paragraphs: 0.05, reverse_conclusion: 0.25}
_AUGMENTED_COPY_COUNT = 4
_SENTENCE_GAP = re.compile(r"(?<=[.!?])\s+|\n+")
_PARAGRAPH_GAP = re.compile(r"\n+|$")


def read_sources(paths: Mapping[str, str | None]) -> dict[str, list[Essay]]:
    """Read the training split of each corpus in `paths`, and return the essays by source name.

    A corpus whose path is None is left out.
    """

    def read_split(key: str, format: Format) -> list[Essay]:
        path = paths[key]
        essays = read_corpus(Path(path), format, sample=False).essays if path else []
        return [essay for essay in essays if essay.split == "train"]

    rng = random.Random(0)
    graphs = [
        _augment_essay(essay, rng)
        for essay in read_split("graphs", Format.spacy) * _AUGMENTED_COPY_COUNT
    ]
    persuade = [
        replace(essay, discourse=None, holistic=None) if is_held_out(essay) else essay
        for essay in read_split("persuade", Format.persuade)
    ]
    asap, prose = read_split("asap", Format.asap), read_split("prose", Format.prose)
    return {
        "human_graphs": [e for e in graphs if "components" not in e.model_labelled],
        "model_graphs": [e for e in graphs if "components" in e.model_labelled],
        "persuade": persuade,
        "asap": [e for e in asap if not e.flags] + read_split("scored", Format.lists),
        "arguana": [_shorten_point(e, rng) for e in read_split("arguana", Format.arguana)],
        "prose": [_truncate_essay(e, rng) for e in prose + [e for e in asap if e.flags][::2]],
        "other": read_split("other", Format.lists),
    }


def _augment_essay(essay: Essay, rng: random.Random) -> Essay:
    for augment, probability in _AUGMENTATIONS.items():
        essay = augment(essay) if rng.random() < probability else essay
    return essay


def _truncate_essay(essay: Essay, rng: random.Random) -> Essay:
    """End a long text at a sentence, so that length does not tell it from an essay."""
    gap = _SENTENCE_GAP.search(essay.text, rng.randint(300, 4000))
    return replace(essay, text=essay.text[: gap.start()]) if gap else essay


def _shorten_point(point: Essay, rng: random.Random) -> Essay:
    """Make a short argument of a debate point, with its conclusion as the Position."""
    conclusion, _, body = point.text.partition("\n")
    conclusion, sentences = conclusion.rstrip(". ") + ".", split_sentences(body)
    premises = " ".join(sentences[: rng.randint(1, 6)])
    before, after = "", f" {premises}"
    if rng.random() < 0.4:
        cue = rng.choice(["Therefore, ", "So ", "That is why ", "This shows that ", "In short, "])
        before, after = f"{premises} ", ""
        conclusion = cue + conclusion[0].lower() + conclusion[1:]
    position = DiscourseElement(len(before), len(before + conclusion), conclusion, POSITION)
    return replace(point, text=before + conclusion + after, discourse=(position,))


def build_padded_sample(
    samples: Sequence[Sample], others: Sequence[str], filler: Sequence[str], seed: int
) -> Sample:
    """Insert irrelevant sentences into one of `samples`, and mark them as irrelevant.

    others: Texts that are not arguments. Sentences come from these, from `filler`, from essays on
        another theme, or from the essay itself.
    """
    rng = random.Random(seed)
    (sample, other), kind = rng.choices(samples, k=2), rng.random()
    if kind < 0.25:
        sentences = rng.sample(filler, min(rng.randint(1, 9), len(filler)))
    else:
        is_unrelated = kind < 0.6 and other.theme != sample.theme
        text = other.text if is_unrelated else rng.choice(others) if kind < 0.9 else sample.text
        sentences = _sample_sentences(text, rng, 10)
    text, is_inserted = sample.text.rstrip(), [False] * len(sample.text.rstrip())
    is_scattered = rng.random() < 0.25
    is_paragraph = not is_scattered and rng.random() < 0.6
    for passage in sentences if is_scattered else [" ".join(sentences)]:
        gaps = (_PARAGRAPH_GAP if is_paragraph else _SENTENCE_GAP).finditer(text)
        offset = rng.choice([*(gap.start() for gap in gaps), len(text)])
        insertion = ("\n\n" if is_paragraph else " ") + passage
        text = text[:offset] + insertion + text[offset:]
        is_inserted[offset:offset] = [True] * len(insertion)
    relevance = 1 - numpy.array(is_inserted, "float32")[build_text_layout(text).starts]
    holistic = sample.targets["holistic"] - PADDING_PENALTY * (1 - relevance.mean())
    return Sample(text, targets={"relevance": relevance, "holistic": holistic})


def build_statement_samples(essays: Sequence[Essay], claims: Sequence[str]) -> list[Sample]:
    """Return themes, `claims` and excerpts as samples, so that short texts get a topic too."""
    rng = random.Random(0)
    themes = [essay.theme for essay in essays if essay.theme]
    excerpts = [" ".join(_sample_sentences(essay.text, rng, 4)) for essay in essays]
    texts = dict.fromkeys([*themes, *claims, *excerpts])
    return [Sample(text) for text in texts if 5 < len(text) < 1000 and text[0].isalpha()]


def _sample_sentences(text: str, rng: random.Random, max_count: int) -> list[str]:
    sentences = split_sentences(" ".join(text.split()))
    start = rng.randrange(max(len(sentences) - 2, 1))
    return sentences[start : start + rng.randint(1, max_count)]


@torch.no_grad()
def add_topic_targets(samples: Sequence[Sample], name: str) -> None:
    """Set each sample's topic to its mean-pooled embedding by the sentence encoder `name`."""
    model, tokenizer = load_model(name, hash_model(find_model(name)), "AutoModel")
    model.to(get_torch_default_device())
    for batch in minibatch(samples, 64):
        texts = [sample.text for sample in batch]
        inputs = tokenizer(
            texts, padding=True, truncation=True, max_length=256, return_tensors="pt"
        ).to(model.device)
        sums = (model(**inputs)[0] * inputs["attention_mask"][..., None]).sum(1)
        for sample, topic in zip(batch, functional.normalize(sums).cpu().numpy(), strict=True):
            sample.targets["topic"] = topic[None]
