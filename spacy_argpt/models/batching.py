"""Run a model on padded batches of sequences of similar length."""

from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

_GPU_BATCH_PIECES = 16_384


def map_by_length(
    run_batch: Callable[[list[int]], Sequence[Tensor] | Tensor],
    lengths: list[int],
    device: torch.device,
    cpu_batch_pieces: int,
) -> Iterator[Tensor]:
    """Return each sequence's output, in the original order.

    Args:
        run_batch: Maps the indices of a batch to one output for each.
        lengths: The number of word pieces in each sequence.
        device: The model's device.
        cpu_batch_pieces: The maximum padded size of a batch of several sequences on a CPU.
    """
    limit = cpu_batch_pieces if device.type == "cpu" else _GPU_BATCH_PIECES
    batches: list[list[int]] = []
    for i in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not batches or (len(batches[-1]) + 1) * lengths[i] > limit:
            batches.append([])
        batches[-1].append(i)
    outputs = {i: row for batch in batches for i, row in zip(batch, run_batch(batch), strict=True)}
    return map(outputs.pop, range(len(lengths)))
