"""The cross-fitted ensemble that the essay-level heads are built on.

Each member excludes one fold of the training essays. The prediction is the members' mean, and their
out-of-fold errors calibrate it without a separate calibration set.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..passages import DISCOURSE_LABELS
from .network import Network

N_FOLDS = 5
N_SENTENCE_MEASURES, N_MEASURES = 12, 32
#: The measures that summarize a multi-task encoder's predictions. Weights depend on this order.
TASK_MEASURES = (
    *("holistic", "word_count", "stem_count", "word_length", "effectiveness"),
    *("irrelevant_fraction", "repeated_fraction", "min_relevance"),
    *(label.lower() for label in DISCOURSE_LABELS),
    *("not_argument", "not_english"),
)


@dataclass(frozen=True, eq=False)
class EssayFeatures:
    """Inputs of the essay-level heads. They are constant while the base pipeline is frozen."""

    sentences: Tensor  # (sentences, width)
    thesis: Tensor  # (width,)
    sentence_measures: Tensor  # (sentences, N_SENTENCE_MEASURES)
    measures: Tensor  # (N_MEASURES,)
    #: `TASK_MEASURES`, if the encoder has task heads.
    task_measures: Tensor | None = None


#: An essay's features, and whether it is off topic.
EssayHeadInput = tuple[EssayFeatures, bool]


class EnsembleLinear(nn.Module):
    """One linear layer per member: (batch, [members,] inputs) to (batch, members, outputs)."""

    def __init__(self, n_inputs: int, n_outputs: int, scale: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(
            torch.randn(N_FOLDS, n_inputs, n_outputs) * scale / n_inputs**0.5
        )
        self.bias = nn.Parameter(torch.zeros(N_FOLDS, n_outputs))

    def forward(self, x: Tensor) -> Tensor:
        equation = "bi,mio->bmo" if x.dim() == 2 else "bmi,mio->bmo"
        return torch.einsum(equation, x, self.weight) + self.bias


class Ensemble(Network):
    """A per-sentence MLP with pooling, plus a linear layer on the essay's mean vector.

    Human and model labels follow different distributions, so the linear layer is a gated mixture of
    one expert for each. With the setting `use_task_measures`, `TASK_MEASURES` are inputs too.
    """

    def __init__(
        self, n_outputs: int, *, width: int, hidden: int, ridge: float, **settings: Any
    ) -> None:
        super().__init__(width=width, hidden=hidden, ridge=ridge, **settings)
        self.use_task_measures = settings.get("use_task_measures", False)
        measure_count = N_MEASURES + self.use_task_measures * len(TASK_MEASURES)
        # Parameters so that they are serialized. Only `fit_scaler` updates them.
        self.centre, self.spread = nn.Parameter(torch.zeros(width)), nn.Parameter(torch.ones(width))
        self.dropout = nn.Dropout(0.1)
        self.sentence = EnsembleLinear(width + N_SENTENCE_MEASURES, hidden)
        self.mix = EnsembleLinear(5 * hidden + measure_count, hidden)
        self.output = EnsembleLinear(6 * hidden + measure_count, n_outputs, scale=0)
        self.whole = EnsembleLinear(2 * width, 2 * n_outputs, scale=0)
        self.gate = EnsembleLinear(width, 1, scale=0)

    @torch.no_grad()
    def fit_scaler(self, features: Sequence[EssayFeatures]) -> None:
        """Estimate the mean and standard deviation of the sentence vectors in `features`."""
        std, mean = torch.std_mean(torch.cat([f.sentences for f in features]), 0, correction=0)
        self.centre.copy_(mean)
        self.spread.copy_(std + std.mean() / 10 + 1e-3)

    def compute_logits(self, features: Sequence[EssayFeatures]) -> tuple[Tensor, Tensor]:
        """Return the output logits (essays, members, outputs) and gate logits (..., 1)."""
        vectors = self._scale_vectors(torch.cat([f.sentences for f in features]))
        theses = self._scale_vectors(torch.stack([f.thesis for f in features]))
        local = torch.cat([f.sentence_measures for f in features])
        measures = torch.stack([f.measures for f in features])
        if self.use_task_measures:
            measures = torch.cat([measures, stack_task_measures(features)], dim=1)
        measures = measures[:, None].expand(-1, N_FOLDS, -1)
        lengths = torch.tensor([len(f.sentences) for f in features], device=vectors.device)
        pool = partial(torch.segment_reduce, lengths=lengths)

        # The factors act as per-input learning rates: vectors overfit faster than measures.
        x = self.sentence(torch.cat([self.dropout(vectors) / 10, 2 * local], dim=1)).relu()
        ends, position = lengths.cumsum(0), local[:, :1, None]
        parts = [pool(x, "mean"), pool(x, "max") / 2, x[ends - lengths] / 2, x[ends - 1] / 2]
        pooled = torch.cat([*parts, 2 * pool(x * position, "mean"), measures], dim=2)
        logits = self.output(torch.cat([pooled, self.mix(pooled).relu()], dim=2))
        mean = pool(vectors, "mean")
        experts = self.whole(2 * torch.cat([mean, theses], dim=1)).chunk(2, dim=2)
        gate = self.gate(2 * mean)
        return logits + torch.lerp(experts[0], experts[1], gate.sigmoid()), gate

    def compute_penalty(self) -> Tensor:
        """Return the L2 penalty on the weights that are applied to vectors."""
        vector_weights = self.sentence.weight[:, :-N_SENTENCE_MEASURES]
        squares = self.whole.weight.square().sum() + vector_weights.square().sum() / 30
        return self.settings["ridge"] * squares / N_FOLDS

    def _scale_vectors(self, vectors: Tensor) -> Tensor:
        return (vectors - self.centre.detach()) / self.spread.detach()


def stack_task_measures(features: Sequence[EssayFeatures], *names: str) -> Tensor:
    """Return (essays, measures) with the `TASK_MEASURES` in `names`, or with all of them."""
    rows = [f.task_measures for f in features if f.task_measures is not None]
    if len(rows) < len(features):
        raise ValueError("This head was trained on an encoder with task heads, but got another.")
    return torch.stack(rows)[:, [TASK_MEASURES.index(name) for name in names or TASK_MEASURES]]


def build_fold_mask(scores: Tensor, folds: list[int]) -> Tensor:
    """Return (essays, members): 1 where a member trains on an essay, 0 where it is held out."""
    return 1 - functional.one_hot(torch.tensor(folds), N_FOLDS).to(scores)
