"""Low-rank adapters (Hu et al. 2021): trainable low-rank updates to frozen linear layers."""

from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from .network import Network


class HubNetwork(Network):
    """A network around a Hugging Face model, whose dropout stays off: on a CPU it costs 70%."""

    def train(self, mode: bool = True) -> Self:
        self.training = mode
        return self


class LoRALinear(nn.Module):
    """A frozen linear layer plus a trainable product of two thin matrices."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        bound = frozen.in_features**-0.5
        self.down = nn.Parameter(torch.empty(frozen.in_features, rank).uniform_(-bound, bound))
        self.up = nn.Parameter(torch.zeros(rank, frozen.out_features))
        self.merged: Tensor | None = None

    @property
    def weight(self) -> Tensor:
        """The frozen weight, whose dtype some models read."""
        return self.frozen.weight

    def compute_merged_weight(self) -> Tensor:
        """Return the weight of the equivalent plain linear layer."""
        return (self.weight + self.up.T @ self.down.T).to(self.weight.dtype)

    def forward(self, x: Tensor) -> Tensor:
        if self.merged is not None:
            return functional.linear(x.to(self.merged.dtype), self.merged, self.frozen.bias)
        rows = x.flatten(0, -2).to(self.frozen.weight.dtype)
        return torch.addmm(self.frozen(rows), rows @ self.down, self.up).unflatten(0, x.shape[:-1])


def add_adapters(
    model: nn.Module, rank: int, dtype: torch.dtype, skip: nn.Module | None = None
) -> None:
    """Give each linear layer but `skip` an adapter, and keep its frozen weights as `dtype`."""
    for parent in list(model.modules()):
        for key, child in list(parent.named_children()):
            if isinstance(child, nn.Linear) and child is not skip:
                setattr(parent, key, LoRALinear(child.to(dtype), rank))


@torch.no_grad()
def set_merged(model: nn.Module, merged: bool) -> None:
    """Cache the merged weights if `merged`, otherwise clear them. Merged layers get no gradient."""
    for layer in model.modules():
        if isinstance(layer, LoRALinear) and merged == (layer.merged is None):
            layer.merged = layer.compute_merged_weight() if merged else None


def merge_adapters(model: nn.Module) -> None:
    """Replace each adapter with a plain linear layer."""
    for name, layer in list(model.named_modules()):
        if isinstance(layer, LoRALinear):
            layer.frozen.weight.data = layer.compute_merged_weight()
            model.set_submodule(name, layer.frozen)
