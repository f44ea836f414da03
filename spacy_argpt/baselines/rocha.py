"""The five separate models of Rocha et al. (2023), as heads for our own components."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..graph import ArgGraph
from ..models import crf
from ..models.edges import Edge
from ..models.ensemble import N_FOLDS
from ..models.essay_heads import VERDICTS, RubricModule, ScoreTarget
from ..models.head_batch import HeadBatch, HeadInput
from ..models.heads import get_label_index
from ..models.network import Network
from ..rubric import Rubric
from ..runtime.pair_classifier import PairClassifier

Texts = tuple[str, ...]


class Tagger(Network):
    """Tags each word independently."""

    def __init__(self, *, width: int) -> None:
        super().__init__(width=width)
        self.tags = nn.Linear(width, crf.TAG_COUNT)

    def forward(self, words: Tensor, batch: HeadBatch) -> Tensor:
        """Return (words, previous tag, tag), which is constant over the previous tag."""
        return self.tags(words)[:, None].repeat(1, crf.TAG_COUNT, 1)

    def split_scores(self, scores: Tensor, batch: HeadBatch) -> list[Tensor]:
        """Split the output of `forward` by essay."""
        return list(scores.split(batch.word_counts))

    def compute_loss(self, scores: Tensor, batch: HeadBatch, graphs: Sequence[ArgGraph]) -> Tensor:
        """Sum each essay's mean cross-entropy."""
        losses = []
        for rows, x, graph in zip(
            self.split_scores(scores, batch), batch.inputs, graphs, strict=True
        ):
            tags = crf.encode_tags(len(rows), *x.layout.locate(graph.components))
            losses.append(
                functional.cross_entropy(rows[:, 0], torch.as_tensor(tags).to(rows.device))
            )
        return torch.stack(losses).sum()


class TextClassifier(PairClassifier):
    """Predicts the verdict from the essay alone."""

    def __init__(self, n_labels: int = len(VERDICTS), **settings: Any) -> None:
        super().__init__(n_labels, **settings)

    def forward(self, inputs: Sequence[Texts]) -> Tensor:
        """Return the logits (inputs, labels)."""
        return self.classify_texts(inputs)


class _PairHead(PairClassifier):
    """Has the interface of a `GraphHead`, but classifies text pairs and ignores the vectors."""

    def build_pairs(self, head_input: HeadInput) -> list[Texts]:
        """Return one essay's text pairs."""
        raise NotImplementedError

    def build_classes(self, head_input: HeadInput, graph: ArgGraph) -> list[int]:
        """Return the gold class of each pair, or -1 where it is unknown."""
        raise NotImplementedError

    def forward(self, words: Tensor, batch: HeadBatch) -> Tensor:
        """Return the logits (pairs, classes)."""
        if pairs := [pair for x in batch.inputs for pair in self.build_pairs(x)]:
            return self.classify_texts(pairs)
        return words.new_zeros(0, self.base.config.num_labels, requires_grad=self.training)

    def split_scores(self, scores: Tensor, batch: HeadBatch) -> list[Tensor]:
        """Split the output of `forward` by essay."""
        return list(scores.split([len(self.build_pairs(x)) for x in batch.inputs]))

    def compute_loss(self, scores: Tensor, batch: HeadBatch, graphs: Sequence[ArgGraph]) -> Tensor:
        """Sum the cross-entropy over the pairs."""
        classes = [c for row in map(self.build_classes, batch.inputs, graphs) for c in row]
        targets = torch.tensor(classes, dtype=torch.long, device=scores.device)
        return functional.cross_entropy(scores, targets, ignore_index=-1, reduction="sum")


class ComponentClassifier(_PairHead):
    """Classifies each component paired with the whole essay."""

    def __init__(self, *, labels: list[str], **settings: Any) -> None:
        super().__init__(len(labels), labels=labels, **settings)
        self.labels = labels

    def build_pairs(self, head_input: HeadInput) -> list[Texts]:
        return [(c.text, head_input.layout.body) for c in head_input.components]

    def build_classes(self, head_input: HeadInput, graph: ArgGraph) -> list[int]:
        labels = [c.label for c in head_input.components]
        return [get_label_index(self.labels, label) if label else -1 for label in labels]


class RelationClassifier(_PairHead):
    """Classifies each ordered pair of components. Class 0 means no edge."""

    def __init__(self, *, labels: list[str], **settings: Any) -> None:
        super().__init__(1 + len(labels), labels=labels, **settings)
        self.labels = labels

    def build_pairs(self, head_input: HeadInput) -> list[Texts]:
        return list(permutations([c.text for c in head_input.components], 2))

    def build_classes(self, head_input: HeadInput, graph: ArgGraph) -> list[int]:
        classes = {
            (r.source, r.target): 1 + get_label_index(self.labels, r.label) for r in graph.relations
        }
        return [classes.get((a, b), 0) for a, b in permutations(head_input.components, 2)]

    def decode_edges(self, scores: Tensor, head_input: HeadInput) -> list[Edge]:
        """Return every pair whose most probable class is an edge, even if that closes a cycle."""
        pairs = permutations(range(len(head_input.components)), 2)
        rows = zip(pairs, scores.softmax(1).tolist(), strict=True)
        return [
            Edge(source, target, [p / sum(labels) for p in labels], sum(labels))
            for (source, target), (no_edge, *labels) in rows
            if max(labels) > no_edge
        ]


class Regressor(PairClassifier, RubricModule):
    """Predicts the overall score alone, and gives every criterion that fraction of its points."""

    def __init__(self, *, rubric: Rubric, **settings: Any) -> None:
        super().__init__(1, rubric=rubric, **settings)
        self.set_rubric(rubric)
        self.mean = nn.Parameter(torch.zeros(1))

    @torch.no_grad()
    def initialize_bias(self, marks: list[list[float]]) -> None:
        """Set the bias to the mean overall score of `marks`."""
        self.mean.copy_(self.compute_overall(self.points.new_tensor(marks)).mean())

    def forward(self, inputs: Sequence[Texts]) -> Tensor:
        """Return the shape of a `ScoreHead`'s output, with an interval of width 0."""
        marks = ((self.mean + self.classify_texts(inputs)) / 10).clamp(0, 1) * self.points
        return functional.pad(marks, (0, 2))[:, None].repeat(1, N_FOLDS, 1)

    def compute_loss(self, scores: Tensor, targets: Sequence[ScoreTarget]) -> Tensor:
        """Return the mean squared error of the overall score."""
        rows = [i for i, target in enumerate(targets) if target.marks]
        gold = scores.new_tensor([targets[i].marks for i in rows]).reshape(-1, len(self.points))
        return self.compute_overall(scores[rows, 0, :-2] - gold).square().sum() / len(targets)
