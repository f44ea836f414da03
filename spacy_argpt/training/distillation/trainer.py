"""The resumable optimization loop of a `MultiTaskNetwork`."""

import random
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy
import safetensors.torch
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from ...hashing import hash_key
from ...models.int8 import simulate_int8
from ...models.subwords import pad_windows
from .network import MultiTaskNetwork
from .samples import (
    ClaimPair,
    EncodedSample,
    Sample,
    SampleBatch,
    encode_sample,
    map_in_workers,
)

_CHECKPOINT_INTERVAL_SECONDS = 600
_LOG_INTERVAL = 100
_WARMUP_FRACTION = 0.05


@dataclass(frozen=True)
class TrainingConfig:
    """The settings of one training run. `batch` maps each source to its samples per step."""

    name: str
    steps: int
    batch: Mapping[str, int]
    learn_rate: float
    head_learn_rate: float = 0.001
    pairs: int = 0
    #: The final fraction of the steps, in which the encoder's int8 rounding is simulated.
    int8_fraction: float = 0.0
    seed: int = 0

    @property
    def checksum(self) -> str:
        """Identifies these settings, so that a run resumes only from its own checkpoint."""
        return f"{hash_key(repr(self)):08x}"


class _StepDataset(Dataset):
    """The batch of each step. It depends on the step alone, so a resumed run sees the same data."""

    def __init__(
        self,
        config: TrainingConfig,
        sources: Mapping[str, Sequence[EncodedSample]],
        pairs: Sequence[ClaimPair],
        network: MultiTaskNetwork,
    ) -> None:
        self.config, self.sources, self.pairs = config, sources, pairs
        self.tokenizer = network.tokenizer

    def __getitem__(self, step: int) -> tuple[SampleBatch, tuple[Tensor, Tensor] | None]:
        batch = SampleBatch(
            [
                sample
                for name, samples in self.sources.items()
                for sample in self._select(samples, self.config.batch[name], step)
            ]
        )
        pairs = self._select(self.pairs, self.config.pairs, step)
        if not pairs:
            return batch, None
        rng = random.Random(step)
        ids = [self.tokenizer.encode(*rng.sample([p.first, p.second], 2)).ids for p in pairs]
        return batch, (pad_windows(ids), torch.tensor([p.probability for p in pairs]))

    def _select(self, items: Sequence, count: int, step: int) -> list:
        """Take `count` items, going through `items` in a new random order in each epoch."""
        epoch, index = divmod(step, max(len(items) // max(count, 1), 1))
        order = numpy.random.default_rng([self.config.seed, epoch]).permutation(len(items))
        return [items[i] for i in order[index * count : (index + 1) * count]]


def train_network(
    network: MultiTaskNetwork,
    config: TrainingConfig,
    sources: Iterable[tuple[str, Sequence[Sample]]],
    pairs: Sequence[ClaimPair],
    checkpoint_path: Path,
    worker_count: int = 0,
) -> None:
    """Train `network` in place, continuing from `checkpoint_path` if that file exists."""
    encoder_parameters = list(network.base.parameters())
    head_parameters = [p for name, p in network.named_parameters() if not name.startswith("base.")]
    groups = [{"params": encoder_parameters}, {"params": head_parameters}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    first_step = _load_checkpoint(checkpoint_path, network, optimizer)
    if first_step >= config.steps:
        return
    encode = partial(encode_sample, network.tokenizer)
    encoded = {
        name: [s for s in map_in_workers(encode, samples, worker_count) if s.alignment.windows]
        for name, samples in sources
    }
    steps = range(first_step, config.steps)
    dataset = _StepDataset(config, encoded, pairs, network)
    loader = DataLoader(dataset, batch_size=None, sampler=steps, num_workers=worker_count)
    totals: dict[str, Tensor] = defaultdict(lambda: torch.zeros(()))
    start_time = checkpoint_time = time.monotonic()
    network.train()
    for step, (batch, pair_batch) in zip(steps, loader, strict=True):
        if step == max(round(config.steps * (1 - config.int8_fraction)), first_step):
            simulate_int8(network.base)
        torch.manual_seed(hash((config.seed, step)))  # A resumed run draws the same dropout masks.
        progress = (step + 0.5) / config.steps
        factor = min(progress / _WARMUP_FRACTION, (1 - progress) / (1 - _WARMUP_FRACTION))
        optimizer.param_groups[0]["lr"] = factor * config.learn_rate
        optimizer.param_groups[1]["lr"] = factor * config.head_learn_rate
        losses = network.compute_losses(batch)
        if pair_batch:
            losses["contradiction"] = network.compute_pair_loss(*pair_batch)
        torch.stack(list(losses.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), sum(config.batch.values()))
        optimizer.step()
        optimizer.zero_grad()
        for task, loss in losses.items():
            totals[task] = totals[task] + loss.detach()
        if (step + 1) % _LOG_INTERVAL == 0:
            means = " ".join(f"{k} {totals.pop(k) / _LOG_INTERVAL:.2f}" for k in sorted(totals))
            print(f"Step {step + 1}, {time.monotonic() - start_time:.0f} s: {means}", flush=True)
        is_last = step + 1 == config.steps
        if is_last or time.monotonic() - checkpoint_time > _CHECKPOINT_INTERVAL_SECONDS:
            _save_checkpoint(checkpoint_path, network, optimizer, step + 1)
            checkpoint_time = time.monotonic()


def _save_checkpoint(
    path: Path, network: MultiTaskNetwork, optimizer: torch.optim.Optimizer, step: int
) -> None:
    tensors = {"step": torch.tensor(step)}
    for name, parameter in network.named_parameters():
        state = {"value": parameter.detach(), **optimizer.state[parameter]}
        tensors |= {f"{name}/{key}": tensor.contiguous() for key, tensor in state.items()}
    safetensors.torch.save_file(tensors, temporary_path := path.with_suffix(".part"))
    temporary_path.replace(path)


def _load_checkpoint(
    path: Path, network: MultiTaskNetwork, optimizer: torch.optim.Optimizer
) -> int:
    """Restore the parameters and the optimizer's state, and return the number of steps done."""
    if not path.exists():
        return 0
    tensors = safetensors.torch.load_file(path)
    step, parameters = int(tensors.pop("step")), dict(network.named_parameters())
    for key, tensor in tensors.items():
        name, _, field = key.partition("/")
        if field == "value":
            parameters[name].data.copy_(tensor)
        else:
            optimizer.state[parameters[name]][field] = tensor.to(parameters[name].device)
    return step
