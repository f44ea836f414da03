"""The essay-level heads: screening, rubric marks and verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..rubric import BAD, GOOD, UGLY, Rubric, get_minor_points
from .ensemble import N_FOLDS, Ensemble, EssayHeadInput, build_fold_mask, stack_task_measures
from .holistic import HolisticLayer, compute_concordance_loss, compute_padding_loss
from .network import Network

COVERAGE = 0.8
#: The measures "not_argument" and "not_english" are log-odds divided by this value.
FLAG_SCALE = 5
VERDICTS = GOOD, BAD, UGLY
# The criteria that repeats, filler and digressions degrade.
_PADDING_CRITERIA = {"no_repetition", "direct"}


@dataclass(frozen=True)
class ScoreTarget:
    """Training targets for one essay. Fields set to None are excluded from the loss."""

    fold: int
    #: Whether the labels are model-labelled or on another scale than the rubric.
    is_model_labeled: bool = False
    marks: list[float] | None = None
    verdict: str | None = None
    #: A scale's name, and the essay's mark on it.
    rank: tuple[str, float] | None = None
    #: For a corrupted copy, the batch index of its original.
    original_index: int | None = None
    degraded_criteria: Sequence[str] = ()
    holistic: float | None = None
    #: Whether `marks` were derived from marks by another rubric, and so lack a marker's variance.
    is_derived: bool = False


class RubricModule(nn.Module):
    """Base class of the networks that predict marks by a rubric."""

    points: Tensor

    def set_rubric(self, rubric: Rubric) -> None:
        """Register the maximum mark of each minor criterion of `rubric` as `points`."""
        self.register_buffer(
            "points", torch.tensor(list(get_minor_points(rubric).values())).float()
        )

    def compute_overall(self, marks: Tensor) -> Tensor:
        """Sum `marks` along the last axis, and scale the result to the range 0 to 10."""
        return 10 * marks.sum(-1) / self.points.sum()


class ScreenHead(Ensemble):
    """Classifies a text as acceptable (class 0) or as one of the flags in `labels`."""

    def __init__(self, *, labels: list[str], **settings: Any) -> None:
        super().__init__(1 + len(labels), labels=labels, **settings)

    def forward(self, inputs: Sequence[EssayHeadInput]) -> Tensor:
        """Return logits of shape (essays, members, 1 + labels)."""
        features = [features for features, _ in inputs]
        logits = self.compute_logits(features)[0]
        if not self.use_task_measures:
            return logits
        # The ensemble is a correction of the encoder's log-odds.
        log_odds = FLAG_SCALE * stack_task_measures(features, *self.settings["labels"])
        return logits + functional.pad(log_odds, (1, 0))[:, None]

    def compute_loss(self, scores: Tensor, classes: list[int], folds: list[int]) -> Tensor:
        """Return the cross-entropy. Entries of -1 in `classes` are ignored."""
        targets = torch.tensor(classes, device=scores.device)[:, None].expand(-1, N_FOLDS)
        losses = functional.cross_entropy(
            scores.transpose(1, 2), targets, ignore_index=-1, reduction="none"
        )
        return (losses * build_fold_mask(scores, folds)).mean() + self.compute_penalty()


class ScoreHead(Ensemble, RubricModule):
    """Predicts each minor criterion, and a prediction interval for the overall score.

    With the setting `has_holistic` it predicts the holistic score too. With `use_task_measures` it
    ignores the theme, which the stage then compares with the essay's topic vector.
    """

    parts: Tensor

    def __init__(self, *, rubric: Rubric, **settings: Any) -> None:
        points = get_minor_points(rubric)
        super().__init__(len(points), rubric=rubric, **settings)
        self.criteria = list(points)
        self.set_rubric(rubric)
        parts = [[name in minor for minor in rubric.values()] for name in points]
        self.register_buffer("parts", torch.tensor(parts).float())
        self.theme = nn.Parameter(torch.zeros(N_FOLDS, len(points)))
        self.doubt = nn.Parameter(torch.zeros(2))
        self.holistic = HolisticLayer() if settings.get("has_holistic") else None

    @torch.no_grad()
    def initialize_bias(self, marks: list[list[float]]) -> None:
        """Set the output bias so that the untrained head predicts the mean of `marks`."""
        self.output.bias[:] = (self.points.new_tensor(marks).mean(0) / self.points).logit(0.05)

    def forward(self, inputs: Sequence[EssayHeadInput]) -> Tensor:
        """Return (essays, members, criteria + 2): marks, interval margin and gate logit."""
        mismatch = self.points.new_tensor(
            [is_off_topic and not self.use_task_measures for _, is_off_topic in inputs]
        )
        logits, gate = self.compute_logits([features for features, _ in inputs])
        # The theme term is a pure penalty, so a matching theme scores the same as no theme.
        fractions = (
            logits - functional.softplus(30 * self.theme - 3) * mismatch[:, None, None]
        ).sigmoid()
        # The error variance is lowest near either end of a criterion's range.
        variance = (
            self.compute_overall((fractions * (1 - fractions)).detach() * self.points)
            .clamp(min=0.05)
            .log()
        )
        margin = (10 * self.doubt[0] + 10 * self.doubt[1] * variance).exp()
        return torch.cat([fractions * self.points, margin[..., None], gate], dim=2)

    def compute_loss(self, scores: Tensor, targets: Sequence[ScoreTarget]) -> Tensor:
        """Return the mean of the mark, gate, verdict, ranking and corruption losses."""
        mask = build_fold_mask(scores, [target.fold for target in targets])
        marks, margin, gate = scores[..., :-2], scores[..., -2], scores[..., -1]
        is_model_labeled = scores.new_tensor([target.is_model_labeled for target in targets])[
            :, None
        ].expand_as(gate)
        total = self._compute_mark_loss(marks, margin, targets, mask)
        total += functional.binary_cross_entropy_with_logits(
            gate, is_model_labeled, mask, reduction="sum"
        )
        for compute_term in (
            self._compute_verdict_loss,
            self._compute_rank_loss,
            self._compute_corruption_loss,
        ):
            total = total + compute_term(marks, targets, mask)
        return total / mask.numel() + self.compute_penalty()

    def compute_holistic_loss(
        self, inputs: Sequence[EssayHeadInput], targets: Sequence[ScoreTarget]
    ) -> Tensor:
        """Return the loss of the holistic layer, which is 0 if the head has none."""
        if self.holistic is None:
            return self.points.new_zeros(())
        scores = self.holistic.predict_scores([features for features, _ in inputs])
        gold = {i: t.holistic for i, t in enumerate(targets) if t.holistic is not None}
        padded = {
            i: t.original_index
            for i, t in enumerate(targets)
            if t.original_index is not None and _PADDING_CRITERIA & set(t.degraded_criteria)
        }
        loss = compute_concordance_loss(scores[list(gold)], scores.new_tensor(list(gold.values())))
        return loss + compute_padding_loss(scores[list(padded)], scores[list(padded.values())])

    def _compute_mark_loss(
        self, marks: Tensor, margin: Tensor, targets: Sequence[ScoreTarget], mask: Tensor
    ) -> Tensor:
        rows = [i for i, target in enumerate(targets) if target.marks]
        gold = marks.new_tensor([targets[i].marks for i in rows]).reshape(-1, 1, len(self.points))
        errors = (marks[rows] - gold) * 40 / self.points.sum()
        residual = self.compute_overall(marks[rows] - gold)
        squares = (errors**2 * 2.5 / (self.points * 40 / self.points.sum())).sum(2)
        squares = squares + 0.5 * (errors @ self.parts).square().mean(2) + residual**2
        gap = residual.detach().abs() - margin[rows]
        pinball = torch.maximum(COVERAGE * gap, (COVERAGE - 1) * gap)
        weighted = squares * mask[rows] * _get_weights(marks, targets, rows)
        is_marked = marks.new_tensor([not targets[i].is_derived for i in rows])[:, None]
        return weighted.sum() + (pinball * is_marked * (1 - mask[rows])).sum()

    def _compute_verdict_loss(
        self, marks: Tensor, targets: Sequence[ScoreTarget], mask: Tensor
    ) -> Tensor:
        """Counteract the squared error, which shrinks coherence towards its mean."""
        rows = [i for i, target in enumerate(targets) if target.verdict]
        names = list(self.settings["rubric"])
        if not rows or not {"coherence", "truthfulness"} <= set(names):
            return marks.new_zeros(())
        major = marks[rows] @ self.parts / (self.points @ self.parts) * 10
        sound, true = (major[..., names.index(name)] for name in ("coherence", "truthfulness"))
        logits = compute_verdict_logits(1.5 * (sound - 8), 0.6 * (true - 5.5)).transpose(1, 2)
        classes = torch.tensor([VERDICTS.index(str(targets[i].verdict)) for i in rows])
        expected = classes.to(marks.device)[:, None].expand(-1, N_FOLDS)
        losses = functional.cross_entropy(logits, expected, reduction="none")
        return (losses * mask[rows] * _get_weights(marks, targets, rows)).sum()

    def _compute_rank_loss(
        self, marks: Tensor, targets: Sequence[ScoreTarget], mask: Tensor
    ) -> Tensor:
        ranks = [(i, *target.rank) for i, target in enumerate(targets) if target.rank]
        pairs = [(i, j) for i, a, x in ranks for j, b, y in ranks if a == b and x > y]
        better, worse = [i for i, _ in pairs], [j for _, j in pairs]
        losses = functional.softplus(2 * self.compute_overall(marks[worse] - marks[better]))
        weight = 3 * len(ranks) / max(len(pairs), 1)
        return weight * (losses * mask[better] * mask[worse]).sum()

    def _compute_corruption_loss(
        self, marks: Tensor, targets: Sequence[ScoreTarget], mask: Tensor
    ) -> Tensor:
        """Require lower degraded criteria, a lower overall score, and no higher criterion."""
        rows = [i for i, target in enumerate(targets) if target.original_index is not None]
        degraded = marks.new_tensor(
            [[c in targets[i].degraded_criteria for c in self.criteria] for i in rows]
        )
        degraded = degraded.reshape(-1, 1, len(self.criteria))
        before = marks[[targets[i].original_index or 0 for i in rows]]
        change = marks[rows] - before
        deficit = (
            change + 0.5 * before.detach() / degraded.sum(2, True).clamp(min=1).sqrt()
        ).relu()
        losses = (
            degraded * deficit**2 + (1 - degraded) * (change.relu() ** 2 + 0.1 * change**2)
        ).sum(2)
        losses = losses + functional.softplus(8 * self.compute_overall(change) + 1)
        return (losses * mask[rows]).sum()


class QualityHead(Network):
    """Maps coherence and truthfulness to verdict logits by Platt scaling."""

    def __init__(self) -> None:
        super().__init__()
        self.slopes = nn.Parameter(torch.zeros(2))
        self.shifts = nn.Parameter(torch.zeros(2))

    @property
    def thresholds(self) -> Tensor:
        """The minimum coherence to avoid BAD, and the minimum truthfulness to avoid UGLY."""
        return self.shifts.new_tensor([8, 5.5]) + 10 * self.shifts

    def forward(self, criteria: Tensor) -> Tensor:
        """Map `criteria` (essays, 2) to the logits of `VERDICTS` (essays, 3)."""
        return compute_verdict_logits(
            *((10 * self.slopes).exp() * (criteria - self.thresholds)).unbind(1)
        )


def compute_verdict_logits(sound: Tensor, true: Tensor) -> Tensor:
    """Return logits whose argmax is BAD if `sound` < 0, else UGLY if `true` < 0, else GOOD."""
    good, ugly = sound + true.clamp(max=0), sound - true.clamp(min=0)
    return torch.stack([good, torch.zeros_like(sound), ugly], dim=-1)


def _get_weights(like: Tensor, targets: Sequence[ScoreTarget], rows: list[int]) -> Tensor:
    """Return sample weights (rows, 1): 2 for human labels, 1 for model labels."""
    return like.new_tensor([1 if targets[i].is_model_labeled else 2 for i in rows])[:, None]
