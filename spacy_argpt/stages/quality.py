"""`argpt_quality`: the verdict GOOD, BAD or UGLY."""

from collections.abc import Sequence
from typing import Any

import torch
from thinc.api import get_torch_default_device
from torch import Tensor
from torch.nn import functional

from ..doc.graph_storage import get_text
from ..models.essay_heads import VERDICTS
from ..rubric import BAD, CRITERIA, GOOD, EssayScore, Quality
from ..runtime.bundle import ModelBundle
from .base import Annotate, HeadStage
from .feature_stage import has_words
from .feedback_messages import BAD_CAUSES, BAD_REASON, UGLY_REASON
from .scorer import ScorerStage
from .state import EssayState

VERDICT_CRITERIA = "coherence", "truthfulness"


class QualityStage(HeadStage):
    """Predicts the verdict from the score. An essay without a score gets none."""

    factory = "argpt_quality"
    architecture = "spacy-argpt.QualityHead.v1"
    outputs = ("quality",)
    reads_vectors = False

    def __init__(self, bundle: ModelBundle) -> None:
        super().__init__(bundle)
        # The scores that a frozen scorer gives the training texts, by text and theme.
        self._training_scores: dict[tuple[str, str | None], EssayScore | None] = {}

    @property
    def labels(self) -> tuple[str, ...]:
        return VERDICTS

    def build_inputs(self, states: Sequence[EssayState]) -> Any:
        """Return the head's input for `states`, which each have a score: (essays, 2)."""
        rows = [_get_criteria(state.score) for state in states]
        return torch.tensor(rows, device=get_torch_default_device())

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        if selected := [state for state in states if state.score]:
            # MPS has no float64.
            rows = self.network(self.build_inputs(selected)).cpu().double().softmax(1).tolist()
            for state, row in zip(selected, rows, strict=True):
                label = VERDICTS[row.index(max(row))]
                state.quality = Quality(
                    label, dict(zip(VERDICTS, row, strict=True)), explain_verdict(label, state)
                )

    def has_gold_annotation(self, state: EssayState) -> bool:
        return state.reference._.arg_quality is not None and has_words(state.reference)

    def prepare_states(self, states: Sequence[EssayState], annotate: Annotate) -> None:
        for state in states:
            key = get_text(state.reference), state.theme
            state.flags, state.score = (), state.doc._.essay_score or self._training_scores.get(key)
            if state.score is None:
                annotate([state], ScorerStage.factory)
                self._training_scores[key] = state.score

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        scores = self.network(self.build_inputs(states))
        classes = [VERDICTS.index(state.reference._.arg_quality.label) for state in states]
        return functional.cross_entropy(scores, torch.tensor(classes, device=scores.device))


def explain_verdict(label: str, state: EssayState) -> str | None:
    """Return the reason for the verdict `label`, from the score and the feedback of `state`."""
    if label == GOOD or (score := state.score) is None:
        return None
    if label != BAD:
        return UGLY_REASON.format_map(score.major)
    causes = [finding.kind for finding in state.feedback or () if finding.kind in BAD_CAUSES]
    causes += sorted(
        sorted(CRITERIA["coherence"].keys() & score.minor), key=score.minor.__getitem__
    )
    return BAD_REASON.format(**score.major, cause=BAD_CAUSES[causes[0]] if causes else "").strip()


def _get_criteria(score: Any) -> list[float]:
    if not score.major.keys() >= set(VERDICT_CRITERIA):
        raise ValueError(
            f"'argpt_quality' needs the major criteria {VERDICT_CRITERIA}, but the score has "
            f"{tuple(score.major)}. Leave this pipe out with a rubric that lacks them."
        )
    return [float(score.major[name]) for name in VERDICT_CRITERIA]
