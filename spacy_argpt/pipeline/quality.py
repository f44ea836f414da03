"""The component class of `argpt_quality`."""

from ..stages.quality import VERDICT_CRITERIA
from .base import EssayPipe


class QualityPipe(EssayPipe):
    """Writes `doc._.arg_quality`, and its probabilities in `doc.cats`."""

    @property
    def thresholds(self) -> dict[str, float]:
        """An essay is BAD under this coherence, and otherwise UGLY under this truthfulness."""
        return dict(zip(VERDICT_CRITERIA, self.stage.network.thresholds.tolist(), strict=True))
