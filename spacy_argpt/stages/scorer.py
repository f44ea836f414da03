"""`argpt_scorer`: mark an essay by a rubric, and give feedback."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from spacy.tokens import Doc
from torch import Tensor

from ..doc.extensions import read_source
from ..graph import ArgGraph
from ..models.calibration import Calibration, build_calibration_inputs
from ..models.essay_heads import ScoreTarget
from ..models.holistic import MAX_HOLISTIC, MIN_HOLISTIC
from ..rubric import TOO_SHORT, EssayScore, Rubric, get_minor_points
from ..runtime.shim import get_shim
from .base import Annotate
from .discourse_feedback import generate_discourse_feedback
from .feature_stage import FeatureStage, get_fold, has_words
from .feedback import generate_feedback
from .state import EssayState
from .topic import compute_off_topic_probability


class ScorerStage(FeatureStage):
    """Predicts the score and the feedback. A flagged text gets no score and empty feedback."""

    factory = "argpt_scorer"
    architecture = "spacy-argpt.ScoreHead.v1"
    outputs = ("score", "feedback")

    @property
    def rubric(self) -> Rubric:
        """The rubric that the weights were trained on, or are about to be."""
        shim = get_shim(self.model)
        return (self.model.attrs["settings"] if shim.is_empty else shim.settings)["rubric"]

    def is_annotated(self, state: EssayState) -> bool:
        return state.score is not None or bool(state.flags and state.feedback is not None)

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        for state in states:
            state.feedback, state.quality = (), None
            if not len(state.layout):
                state.flags = state.flags or (TOO_SHORT,)
        if selected := [state for state in states if not state.flags]:
            for state in selected:
                state.off_topic_probability = compute_off_topic_probability(self, state)
            outputs = self.network(self.build_inputs(selected)).mean(1)
            for state, output in zip(selected, outputs, strict=True):
                state.score = self._add_holistic_scores(state, self.decode_score(output))
                if self.uses_task_heads and state.discourse is not None:
                    self._add_discourse_feedback(state, state.score)
                else:
                    graph = state.graph or ArgGraph()
                    findings = generate_feedback(
                        graph, state.layout, state.score, state.is_off_topic
                    )
                    state.feedback = tuple(findings)

    def _add_holistic_scores(self, state: EssayState, score: EssayScore) -> EssayScore:
        if (features := state.features) is None:
            return score
        if self.network.settings.get("has_holistic"):
            holistic = self.network.holistic.predict_scores([features])
            holistic = holistic.clamp(MIN_HOLISTIC, MAX_HOLISTIC).item()
            score = replace(score, holistic=round(holistic, 2))
        if settings := self.network.settings.get("calibration"):
            calibration = Calibration(**settings)
            mark = calibration.predict_marks(build_calibration_inputs(features, score))
            score = replace(score, mark=float(mark), scale=calibration.scale)
        return score

    def _add_discourse_feedback(self, state: EssayState, score: EssayScore) -> None:
        """Set the feedback. An off-topic essay gets that finding, and loses `on_theme`."""
        scores = self.get_task_scores([state])[0]
        state.feedback = generate_discourse_feedback(state, scores, state.off_topic_probability)
        if "on_theme" in score.minor and any(f.kind == "off_theme" for f in state.feedback):
            state.score = score.replace_marks({"on_theme": 0.0}, self.rubric)

    def decode_score(self, output: Tensor) -> EssayScore:
        """Convert one member's output, or the mean of all members, to a score."""
        *marks, margin, _ = output.tolist()
        rubric = self.rubric
        points = get_minor_points(rubric)
        minor = {k: min(round(m, 2), points[k]) for k, m in zip(points, marks, strict=True)}
        return EssayScore.from_marks(minor, rubric, round(margin, 2))

    def has_gold_annotation(self, state: EssayState) -> bool:
        source = read_source(state.reference)
        is_marked = source.get("rank") or source.get("harmed") or state.reference._.essay_score
        # With task heads, the theme is not an input of the network.
        is_unchanged = source.get("corruption") == "swap_theme" and self.uses_task_heads
        return bool(is_marked) and not is_unchanged and has_words(state.reference)

    def get_task_settings(self, sample: Sequence[EssayState]) -> dict[str, Any]:
        has_holistic = any(_read_holistic(state.reference) for state in sample)
        return super().get_task_settings(sample) | {"has_holistic": has_holistic}

    def initialize_head(
        self, states: Iterable[EssayState], labels: list[str] | None, annotate: Annotate
    ) -> None:
        sample = self.sample_states(states)
        super().initialize_head(sample, labels, annotate)
        if marks := [m for state in sample if (m := self.read_marks(state.reference))]:
            self.network.initialize_bias(marks)

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        for state in states:
            is_swapped = read_source(state.reference).get("corruption") == "swap_theme"
            state.off_topic_probability = float(is_swapped)
        scores = self.network(inputs := self.build_inputs(states))
        references = [state.reference for state in states]
        indices = {
            source.get("text_hash"): i for i, source in enumerate(map(read_source, references))
        }
        targets = [self._build_target(reference, indices) for reference in references]
        for state, target, output in zip(states, targets, scores.detach(), strict=True):
            if target.verdict:
                # A verdict that trains after this pipe is calibrated on these held-out scores.
                state.doc._.essay_score = self.decode_score(output[target.fold])
        loss = self.network.compute_loss(scores, targets)
        if any(target.holistic for target in targets):
            loss = loss + self.network.compute_holistic_loss(inputs, targets)
        return loss

    def _build_target(self, reference: Doc, indices: dict[Any, int]) -> ScoreTarget:
        source, quality = read_source(reference), reference._.arg_quality
        is_derived = source.get("metadata", {}).get("marks") == "derived"
        return ScoreTarget(
            get_fold(reference),
            bool(source.get("by_model") or source.get("rank") or is_derived),
            self.read_marks(reference),
            quality and quality.label,
            source.get("rank"),
            indices.get(source.get("original_hash", "")),
            source.get("harmed", ()),
            _read_holistic(reference) if self.uses_task_heads else None,
            is_derived,
        )

    def read_marks(self, reference: Doc) -> list[float] | None:
        """Return the gold marks of `reference` in the rubric's order, or None."""
        if (score := reference._.essay_score) is None:
            return None
        return list(EssayScore.from_marks(score.minor, self.rubric).minor.values())


def _read_holistic(reference: Doc) -> float | None:
    """Return the gold holistic score, unless the essay was marked on a scale of its own."""
    source = read_source(reference)
    return None if source.get("rank") else source.get("holistic")
