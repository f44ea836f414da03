"""Summarize the per-word predictions of a multi-task encoder by sentence and by essay."""

import math
from typing import NamedTuple

import numpy
import torch
from torch import Tensor

from ..models.ensemble import TASK_MEASURES
from ..models.essay_heads import FLAG_SCALE
from ..models.holistic import HOLISTIC_CENTER
from ..models.subwords import mean_pool
from ..models.task_heads import FLAG_LABELS, TaskScores
from ..passages import DISCOURSE_LABELS
from ..text.layout import Floats
from ..text.lexical import Sentences

# A sentence is relevant from this probability on.
_RELEVANCE_THRESHOLD = 0.5


class SentenceScores(NamedTuple):
    """Mean probabilities over each sentence's words. Each array has the shape (sentences,)."""

    relevance: Floats
    effectiveness: Floats
    labels: dict[str, Floats]


def pool_sentence_scores(scores: TaskScores, sentences: Sentences) -> SentenceScores:
    """Average the probabilities of `scores` over each of `sentences`."""
    binary = torch.stack([scores.relevance, scores.effectiveness], dim=1).sigmoid()
    words = torch.cat([binary, scores.discourse.softmax(1)[:, 1:]], dim=1)
    relevance, effectiveness, *labels = mean_pool(words, sentences.first, sentences.stop).numpy().T
    return SentenceScores(
        relevance, effectiveness, dict(zip(DISCOURSE_LABELS, labels, strict=True))
    )


def compute_task_measures(scores: TaskScores, sentences: Sentences) -> Tensor:
    """Return `TASK_MEASURES`, each scaled to a standard deviation of roughly 1.

    Irrelevant and repeated sentences do not count towards length or vocabulary.
    """
    pooled, repeats = pool_sentence_scores(scores, sentences), sentences.compute_repeat_fractions()
    lengths = sentences.stop - sentences.first
    weights = lengths * pooled.relevance * (1 - repeats) + 1e-6
    relevant = numpy.flatnonzero(pooled.relevance >= _RELEVANCE_THRESHOLD)
    stems = frozenset().union(*(sentences.stems[i] for i in relevant))
    words = {word for i in relevant for word in sentences.words[i]}
    log_odds = (scores.flags[1:] - scores.flags[0]) / FLAG_SCALE
    measures = {
        "holistic": scores.holistic.item() - HOLISTIC_CENTER,
        "word_count": 2 * min(math.log((1 + weights.sum()) / 400), 1),
        "stem_count": 2 * min(math.log((1 + len(stems)) / 90), 1),
        "word_length": 2 * (sum(map(len, words)) / (len(words) or 1) - 5.3),
        "effectiveness": 5 * numpy.average(pooled.effectiveness, weights=weights) - 2.5,
        "irrelevant_fraction": 5 * numpy.average(1 - pooled.relevance, weights=lengths),
        "repeated_fraction": 5 * numpy.average(repeats**2, weights=lengths),
        "min_relevance": 2 * (pooled.relevance.min() - 1),
        **{label.lower(): 2 * p.max() - 1 for label, p in pooled.labels.items()},
        **dict(zip(FLAG_LABELS, log_odds.tolist(), strict=True)),
    }
    return torch.tensor([float(measures[name]) for name in TASK_MEASURES]).clamp(-5, 5)
