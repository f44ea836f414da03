"""The three graph heads. Each maps a batch's word vectors to scores, and scores to a loss."""

from collections.abc import Mapping, Sequence

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..graph import ArgGraph
from ..text.layout import N_FEATURES, Floats, Ints
from . import crf
from .bilstm import BiLSTMEncoder
from .edges import EDGE, LABELS, LINK, Edge, decode_edges
from .head_batch import HeadBatch, HeadInput, concatenate_slots
from .network import Network
from .subwords import mean_pool

# Signed distances between components, and between their paragraphs, are clipped to these.
_MAX_DISTANCE, _MAX_PARAGRAPH_DISTANCE = 8, 2
# The number of source components scored at a time, which bounds the memory for a long text.
_BLOCK_SIZE = 1024


class GraphHead(Network):
    """A head that maps `words` of shape (words, width) and a `HeadBatch` to one score tensor.

    Its targets are probabilities, so that gold graphs and a teacher's output share one loss.
    """

    def split_scores(self, scores: Tensor, batch: HeadBatch) -> list[Tensor]:
        """Split the output of `forward` by essay."""
        return list(scores.split(batch.component_counts))

    def compute_loss(self, scores: Tensor, batch: HeadBatch, graphs: Sequence[ArgGraph]) -> Tensor:
        """Sum the loss over the essays of `batch`, whose gold graphs are `graphs`."""
        targets = concatenate_slots(map(self.build_targets, batch.inputs, graphs))
        return self.compute_target_loss(scores, batch, scores.new_tensor(targets))

    def build_targets(self, head_input: HeadInput, graph: ArgGraph) -> Floats:
        """Convert one essay's gold `graph` to targets, with a row for each row of its scores."""
        raise NotImplementedError

    def compute_target_loss(self, scores: Tensor, batch: HeadBatch, targets: Tensor) -> Tensor:
        """Sum the cross-entropy of `scores` against `targets`."""
        raise NotImplementedError


class ComponentEncoder(nn.Module):
    """Encodes each component from its words, its cue, its position and its neighbours."""

    def __init__(self, width: int, hidden: int, dropout: float, extra_count: int = 0) -> None:
        super().__init__()
        self.context = BiLSTMEncoder(4 * width, 2 * N_FEATURES + 2 + extra_count, hidden, dropout)

    def forward(self, words: Tensor, batch: HeadBatch, *extra_features: Tensor) -> Tensor:
        """Map (words, width) to (components, hidden)."""
        cue, first, last = batch.bounds
        parts = [words[first], words[last], mean_pool(words, first, last + 1)]
        vectors = torch.cat([*parts, mean_pool(words, cue, first)], dim=1)
        features = torch.cat([words.new_tensor(batch.component_features), *extra_features], dim=1)
        return self.context(vectors, features, batch.component_counts)


class SpanHead(GraphHead):
    """Scores BIO tags as a linear-chain CRF: (words, previous tag, tag)."""

    def __init__(self, *, width: int, hidden: int, dropout: float, stride: int = 1) -> None:
        super().__init__(width=width, hidden=hidden, dropout=dropout, stride=stride)
        self.context = BiLSTMEncoder(width, N_FEATURES, hidden, dropout, stride)
        self.tags = nn.Linear(hidden, crf.TAG_COUNT)
        self.moves = nn.Linear(hidden, crf.TAG_COUNT**2)

    def forward(self, words: Tensor, batch: HeadBatch) -> Tensor:
        x = self.context(words, words.new_tensor(batch.word_features), batch.word_counts)
        return self.tags(x)[:, None] + self.moves(x).unflatten(1, (crf.TAG_COUNT, crf.TAG_COUNT))

    def split_scores(self, scores: Tensor, batch: HeadBatch) -> list[Tensor]:
        return list(scores.split(batch.word_counts))

    def build_targets(self, head_input: HeadInput, graph: ArgGraph) -> Floats:
        layout = head_input.layout
        return crf.encode_transitions(
            crf.encode_tags(len(layout), *layout.locate(graph.components))
        )

    def compute_target_loss(self, scores: Tensor, batch: HeadBatch, targets: Tensor) -> Tensor:
        return crf.compute_log_partition(scores, batch.word_counts) - (scores * targets).sum()


class ComponentHead(GraphHead):
    """Scores each component's labels: (components, labels)."""

    def __init__(self, *, width: int, hidden: int, dropout: float, labels: list[str]) -> None:
        super().__init__(width=width, hidden=hidden, dropout=dropout, labels=labels)
        self.labels = labels
        self.context = ComponentEncoder(width, hidden, dropout)
        self.output = nn.Linear(hidden, len(labels))

    def forward(self, words: Tensor, batch: HeadBatch) -> Tensor:
        return self.output(self.context(words, batch))

    def build_targets(self, head_input: HeadInput, graph: ArgGraph) -> Floats:
        targets = numpy.zeros((len(head_input.components), len(self.labels)), "float32")
        for row, component in zip(targets, head_input.components, strict=True):
            if component.label:
                row[get_label_index(self.labels, component.label)] = 1
        return targets

    def compute_target_loss(self, scores: Tensor, batch: HeadBatch, targets: Tensor) -> Tensor:
        return functional.cross_entropy(scores, targets, reduction="sum")


class RelationHead(GraphHead):
    """Scores each component's candidate edges: (components, slots, LINK + EDGE + labels).

    A component that selects itself has no target.
    """

    def __init__(
        self,
        *,
        width: int,
        hidden: int,
        dropout: float,
        labels: list[str],
        label_weights: Mapping[str, float],
        links_major_claims: bool,
    ) -> None:
        super().__init__(
            width=width,
            hidden=hidden,
            dropout=dropout,
            labels=labels,
            label_weights=dict(label_weights),
            links_major_claims=links_major_claims,
        )
        self.labels = labels
        self.context = ComponentEncoder(width, hidden, dropout, extra_count=1)
        self.source, self.target = nn.Linear(hidden, 2 * hidden), nn.Linear(hidden, 2 * hidden)
        self.match = nn.Linear(hidden, hidden)
        self.distance = nn.Embedding(2 * _MAX_DISTANCE + 1, hidden)
        self.paragraphs = nn.Embedding(2 * _MAX_PARAGRAPH_DISTANCE + 1, hidden)
        self.output = nn.Linear(hidden, LABELS + len(labels))
        for embedding in (self.distance, self.paragraphs):
            nn.init.normal_(embedding.weight, std=0.3)

    def forward(self, words: Tensor, batch: HeadBatch) -> Tensor:
        # Use only `is_major` as a feature: the full label set propagates classification errors.
        is_major = words.new_tensor([flag for item in batch.inputs for flag in item.is_major])
        if self.training:
            # Predicted labels are noisy and gold labels are not, so drop the feature at random.
            is_major *= torch.rand_like(is_major) > 0.1
        x = self.context(words, batch, is_major[:, None])
        sources, targets = self.source(x), self.target(x)
        blocks = numpy.split(numpy.arange(len(x)), range(_BLOCK_SIZE, len(x), _BLOCK_SIZE))
        return torch.cat([self._score_block(sources, targets, batch, rows) for rows in blocks])

    def _score_block(
        self, sources: Tensor, targets: Tensor, batch: HeadBatch, rows: Ints
    ) -> Tensor:
        source_indices, is_padding = rows[:, None], batch.candidates[rows] < 0
        # Padding repeats the source: one shared index would serialize the backward pass on a GPU.
        target_indices = numpy.where(is_padding, source_indices, batch.candidates[rows])
        source, source_key = sources[source_indices].chunk(2, dim=-1)
        target, target_key = targets[target_indices].chunk(2, dim=-1)
        pairs = source + target + self.match(source_key * target_key)
        pairs = pairs + _embed_distances(self.distance, target_indices - source_indices)
        paragraph_distances = batch.paragraphs[target_indices] - batch.paragraphs[source_indices]
        pairs = pairs + _embed_distances(self.paragraphs, paragraph_distances)
        mask = torch.as_tensor(is_padding[..., None], device=pairs.device)
        return self.output(functional.gelu(pairs)).masked_fill(mask, -1e4)

    def split_scores(self, scores: Tensor, batch: HeadBatch) -> list[Tensor]:
        parts = zip(super().split_scores(scores, batch), batch.inputs, strict=True)
        return [part[:, : item.candidates.shape[1]] for part, item in parts]

    def decode_edges(self, scores: Tensor, head_input: HeadInput) -> list[Edge]:
        """Decode one essay's scores into the edges of an acyclic graph."""
        return decode_edges(
            scores,
            head_input.candidates,
            head_input.is_major,
            link_major_claims=self.settings["links_major_claims"],
        )

    def build_targets(self, head_input: HeadInput, graph: ArgGraph) -> Floats:
        """In the layout of the scores. The labels of a slot sum to its probability as an EDGE."""
        candidates = head_input.candidates
        rows = {c.id: row for row, c in enumerate(head_input.components)}
        targets = numpy.zeros((*candidates.shape, LABELS + len(self.labels)), "float32")
        for relation in graph.relations:
            row, label = rows[relation.source.id], get_label_index(self.labels, relation.label)
            targets[row, candidates[row] == rows[relation.target.id], LABELS + label] = 1
        is_edge = targets.sum(2) > 0
        is_self = candidates == numpy.arange(len(candidates))[:, None]
        is_choice = is_edge | (is_self & ~is_edge.any(1, keepdims=True))
        targets[..., LINK], targets[..., EDGE] = is_choice / is_choice.sum(1)[:, None], is_edge
        return targets

    def compute_target_loss(self, scores: Tensor, batch: HeadBatch, targets: Tensor) -> Tensor:
        weights = scores.new_tensor([self.settings["label_weights"].get(k, 1) for k in self.labels])
        link_loss = functional.cross_entropy(scores[..., LINK], targets[..., LINK], reduction="sum")
        edge_loss = functional.binary_cross_entropy_with_logits(
            scores[..., EDGE], targets[..., EDGE], reduction="sum"
        )
        label_loss = -(scores[..., LABELS:].log_softmax(2) * targets[..., LABELS:] * weights).sum()
        return link_loss + edge_loss / 4 + label_loss


def _embed_distances(embedding: nn.Embedding, distances: Ints) -> Tensor:
    limit = embedding.num_embeddings // 2
    indices = distances.clip(-limit, limit) + limit
    return embedding(torch.as_tensor(indices, device=embedding.weight.device))


def get_label_index(labels: list[str], label: str) -> int:
    """Return the index of `label` in `labels`, or raise an error that says how to add it."""
    if label not in labels:
        raise ValueError(
            f"The label {label!r} is not among {labels}, which were found at initialization. "
            "With max_epochs = -1 spaCy shows only 100 examples to it, so list every label "
            "as `labels` under [initialize.components.<name>]."
        )
    return labels.index(label)
