"""`argpt_discourse`: segment an essay into the elements that teachers name."""

from collections.abc import Sequence

from ..models.discourse import decode_elements
from ..passages import DISCOURSE_LABELS
from .base import Stage
from .state import EssayState


class DiscourseStage(Stage):
    """Decodes the encoder's discourse head. It is skipped for an encoder without task heads."""

    factory = "argpt_discourse"
    outputs = ("discourse",)
    labels = DISCOURSE_LABELS

    def is_annotated(self, state: EssayState) -> bool:
        return state.discourse is not None or not self.bundle.has_task_heads

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        for state in states:
            state.discourse = ()
        selected = [state for state in states if state.layout.has_statement]
        for state, scores in zip(selected, self.get_task_scores(selected), strict=True):
            state.discourse = tuple(decode_elements(scores, state.layout))
