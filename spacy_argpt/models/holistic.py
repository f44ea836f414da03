"""The holistic score: a linear correction of the encoder's estimate."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .ensemble import EssayFeatures, stack_task_measures

MIN_HOLISTIC, MAX_HOLISTIC = 1.0, 6.0
#: The measure "holistic" is the encoder's estimate minus this value.
HOLISTIC_CENTER = 3.2
_INPUTS = (
    *("holistic", "word_count", "stem_count", "word_length", "effectiveness"),
    *("irrelevant_fraction", "repeated_fraction", "min_relevance"),
)
# Acts as a higher learning rate than the ensemble's, which has far more parameters.
_OUTPUT_SCALE = 4
# A padded copy must score lower than its original by this much.
_PADDING_MARGIN = 0.1


class HolisticLayer(nn.Linear):
    """Its few inputs do not identify the prompt, so that it transfers to unseen ones."""

    def __init__(self) -> None:
        super().__init__(len(_INPUTS), 1)
        nn.init.zeros_(self.weight)
        nn.init.zeros_(self.bias)

    def predict_scores(self, features: Sequence[EssayFeatures]) -> Tensor:
        """Return the unclamped holistic scores: (essays,)."""
        measures = stack_task_measures(features, *_INPUTS)
        return HOLISTIC_CENTER + measures[:, 0] + _OUTPUT_SCALE * self(measures)[:, 0]


def compute_concordance_loss(predicted: Tensor, gold: Tensor) -> Tensor:
    """Return 1 minus the continuous QWK. Unlike the squared error, it does not shrink the range."""
    if len(gold) < 2:
        return predicted.new_zeros(())
    chance_error = (predicted[:, None] - gold).square().mean()
    return (predicted - gold).square().mean() / chance_error.clamp(min=1e-3)


def compute_padding_loss(padded: Tensor, original: Tensor) -> Tensor:
    """Return the mean hinge loss for the scores of padded copies that are not clearly lower."""
    return torch.relu(padded - original + _PADDING_MARGIN).sum() / max(len(padded), 1)
