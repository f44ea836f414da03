"""An encoder with every head, trained as a whole, and its losses."""

import torch
from tokenizers import normalizers
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from ...graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT
from ...models.heads import ComponentHead, RelationHead, SpanHead
from ...models.subwords import mean_pool
from ...models.task_heads import TaskHeads, TaskScores
from ...runtime.encoder import encode_padded_windows
from ...runtime.hub import disable_truncation, find_model, hash_model, load_model
from .samples import GRAPH_TASKS, SampleBatch

_MASKING_RATE = 0.06
# Per-word weights of no element and of each discourse label. Short and rare elements count more.
_DISCOURSE_WEIGHTS = 1.0, 1.0, 2.0, 1.5, 0.7, 3.0, 3.0, 1.0
# Each loss is summed over its words, components, essays or pairs, and then multiplied by these.
_LOSS_WEIGHTS = {
    "spans": 0.1,
    "components": 0.15,
    "relations": 0.1,
    "discourse": 0.008,
    "boundary": 0.06,
    "effectiveness": 0.002,
    "relevance": 0.005,
    "holistic": 1.5,
    "flags": 0.5,
    "topic": 2.0,
    "contradiction": 0.5,
}


class MultiTaskNetwork(nn.Module):
    """The Hugging Face encoder `name` with the graph heads and the task heads."""

    def __init__(self, name: str, topic_width: int) -> None:
        super().__init__()
        self.base, tokenizer = load_model(name, hash_model(find_model(name)), "AutoModel")
        self.base.requires_grad_(True).pooler = None
        self.mask_id = tokenizer.mask_token_id
        self.tokenizer = disable_truncation(tokenizer.backend_tokenizer)
        # WordPiece and SentencePiece tokenizers drop line ends, which mark the paragraphs.
        steps = normalizers.Replace("\n", " ¶ "), self.tokenizer.normalizer
        self.tokenizer.normalizer = normalizers.Sequence([s for s in steps if s is not None])
        width = self.base.config.hidden_size
        self.task_heads = TaskHeads(width=width, hidden=256, topic_width=topic_width)
        self.spans = SpanHead(width=width, hidden=192, dropout=0.1, stride=4)
        self.components = ComponentHead(
            width=width, hidden=192, dropout=0.15, labels=[MAJOR_CLAIM, PREMISE]
        )
        self.relations = RelationHead(
            width=width,
            hidden=256,
            dropout=0.15,
            labels=[ATTACK, SUPPORT],
            label_weights={ATTACK: 1.5},
            links_major_claims=True,
        )

    def encode_words(self, batch: SampleBatch) -> Tensor:
        """Return the batch's word vectors: (words, width). In training some pieces are masked."""
        ids = batch.ids
        if self.training:
            masked = torch.as_tensor(batch.pieces)[torch.rand(len(batch.pieces)) < _MASKING_RATE]
            ids = ids.flatten().index_fill(0, masked, self.mask_id).view_as(ids)
        if self.base.device.type == "cpu":
            # On a CPU padding costs more than a batch saves.
            rows = [encode_padded_windows(self.base, row[row >= 0][None])[0] for row in ids]
            hidden = pad_sequence(rows, batch_first=True)
        else:
            hidden = encode_padded_windows(self.base, ids)
        return mean_pool(hidden.flatten(0, 1)[batch.pieces], *batch.word_bounds)

    def compute_losses(self, batch: SampleBatch) -> dict[str, Tensor]:
        """Return the weighted loss of each task that `batch` has targets for."""
        words, losses = self.encode_words(batch), {}
        task_scores: TaskScores = self.task_heads(words, batch.head_batch)
        for task, array in batch.targets.items():
            targets = words.new_tensor(array)
            if task in GRAPH_TASKS:
                head, graphs = getattr(self, task), batch.graph_batch
                scores = head(words[: sum(graphs.word_counts)], graphs)
                loss = head.compute_target_loss(scores, graphs, targets)
            else:
                loss = _compute_task_loss(task, getattr(task_scores, task), targets)
            losses[task] = _LOSS_WEIGHTS[task] * loss
        return losses

    def compute_pair_loss(self, ids: Tensor, probabilities: Tensor) -> Tensor:
        """Return the weighted loss of the contradiction head for padded pairs of claims."""
        logits = self.task_heads.contradiction(encode_padded_windows(self.base, ids)[:, 0])[:, 0]
        return _LOSS_WEIGHTS["contradiction"] * _compute_task_loss(
            "contradiction", logits, probabilities.to(logits)
        )


def _compute_task_loss(task: str, scores: Tensor, targets: Tensor) -> Tensor:
    """Sum the loss over the rows whose target is not NaN."""
    is_known = ~targets.isnan().view(len(targets), -1).any(1)
    targets = targets.nan_to_num()
    if task == "discourse":
        # Adding the log-weights to the logits keeps the head's own probabilities calibrated.
        weights = scores.new_tensor(_DISCOURSE_WEIGHTS)
        losses = functional.cross_entropy(
            scores + weights.log(), targets, weights, reduction="none"
        )
    elif task == "flags":
        losses = functional.cross_entropy(scores, targets, reduction="none")
    elif task == "topic":
        losses = 1 - (scores * targets).sum(1)
    elif task == "holistic":
        losses = functional.smooth_l1_loss(scores, targets, reduction="none")
    else:
        losses = functional.binary_cross_entropy_with_logits(scores, targets, reduction="none")
    return (losses * is_known).sum()
