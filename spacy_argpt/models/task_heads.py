"""The heads that are trained and stored with a multi-task encoder, besides the graph heads."""

from typing import NamedTuple

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..passages import DISCOURSE_LABELS
from ..rubric import NOT_ARGUMENT, NOT_ENGLISH
from ..text.layout import N_FEATURES
from .bilstm import BiLSTMEncoder
from .head_batch import HeadBatch
from .network import Network
from .subwords import mean_pool

#: The classes of `TaskScores.flags` after the first, which is an English argument.
FLAG_LABELS = NOT_ARGUMENT, NOT_ENGLISH
#: The holistic score falls by this much times the fraction of repeated or irrelevant words.
PADDING_PENALTY = 3.0
#: The contradiction head's logit is (an NLI model's log-odds - center) / temperature.
CONTRADICTION_CENTER, CONTRADICTION_TEMPERATURE = 5.5, 2.0
_MEAN_HOLISTIC, _TYPICAL_WORD_COUNT = 3.2, 450


class TaskScores(NamedTuple):
    """The output of `TaskHeads`. The first four have a row per word, the others per essay."""

    discourse: Tensor  # logits of no element and of each of DISCOURSE_LABELS
    boundary: Tensor  # the logit that an element starts at the word or ends before it
    effectiveness: Tensor  # the logit of the effectiveness of the word's element
    relevance: Tensor  # the logit that the word is not filler or a digression
    holistic: Tensor  # on the scale of 1 to 6, unclamped
    flags: Tensor  # logits of an English argument and of each of FLAG_LABELS
    topic: Tensor  # a unit vector that approximates a sentence embedding of the text

    def split_by_essay(self, batch: HeadBatch) -> list["TaskScores"]:
        """Return each essay's scores on the CPU, without the essay axis."""
        columns = [scores.cpu().split(batch.word_counts) for scores in self[:4]]
        columns += [scores.cpu().unbind() for scores in self[4:]]
        return [TaskScores(*scores) for scores in zip(*columns, strict=True)]


class TaskHeads(Network):
    """Predicts discourse elements, the holistic score, flags, the topic and contradictions."""

    def __init__(self, *, width: int, hidden: int, topic_width: int) -> None:
        super().__init__(width=width, hidden=hidden, topic_width=topic_width)
        label_count = 1 + len(DISCOURSE_LABELS)
        self.context = BiLSTMEncoder(width, N_FEATURES + 1, hidden, dropout=0.1, stride=8)
        self.words = nn.Linear(hidden, label_count + 3)
        self.essay = nn.Sequential(
            nn.Linear(hidden + label_count + 1, hidden),
            nn.GELU(),
            nn.Linear(hidden, 2 + len(FLAG_LABELS)),
        )
        self.length_weight = nn.Parameter(torch.ones(()))
        self.topic = nn.Linear(width, topic_width)
        #: Maps the first vector of an encoded pair of claims to the logit of a contradiction.
        self.contradiction = nn.Linear(width, 1)

    def forward(self, words: Tensor, batch: HeadBatch) -> TaskScores:
        """Score the essays of `batch`, whose vectors `words` have the shape (words, width)."""
        is_repeated = numpy.concatenate([item.is_repeated for item in batch.inputs])
        features = words.new_tensor(numpy.column_stack([batch.word_features, is_repeated]))
        x = self.context(words, features, batch.word_counts)
        discourse, other = self.words(x).split([1 + len(DISCOURSE_LABELS), 3], dim=1)
        boundary, effectiveness, relevance = other.unbind(1)

        stops = numpy.cumsum(batch.word_counts)
        bounds = stops - batch.word_counts, stops
        # Repeated and irrelevant words are left out of the pooling, so that they earn nothing.
        weights = relevance.detach().sigmoid()[:, None] * (1 - features[:, -1:])
        weighted = torch.cat([x, discourse.detach().softmax(1)], dim=1) * weights
        fraction = mean_pool(weights, *bounds).clamp(min=1e-3)
        means, label_fractions = (mean_pool(weighted, *bounds) / fraction).split(x.shape[1], dim=1)
        word_counts = fraction * words.new_tensor(batch.word_counts)[:, None]
        log_length = (word_counts / _TYPICAL_WORD_COUNT).log().clamp(-3, 1)
        label_lengths = (label_fractions * word_counts / 30).log1p().clamp(max=4)
        output = self.essay(torch.cat([means, label_lengths, log_length], dim=1))
        length_term = self.length_weight * log_length - PADDING_PENALTY * (1 - fraction)
        return TaskScores(
            discourse,
            boundary,
            effectiveness,
            relevance,
            holistic=_MEAN_HOLISTIC + output[:, 0] + length_term[:, 0],
            flags=output[:, 1:],
            topic=functional.normalize(self.topic(mean_pool(words, *bounds))),
        )
