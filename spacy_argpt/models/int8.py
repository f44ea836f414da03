"""The int8 format of a compact encoder's weights, and its simulation during training."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

#: Appended to a quantized tensor's name to name its scales.
SCALES_SUFFIX = ".scales"
# Linear layers use 7 bits: x86 without VNNI sums pairs of products in 16 bits, and would saturate.
_MAX_LINEAR_WEIGHT, _MAX_EMBEDDING = 63, 127


def quantize_rows(weight: Tensor, max_value: int) -> tuple[Tensor, Tensor]:
    """Round each row to integers up to `max_value`. Return them, and the scales (rows, 1)."""
    scales = weight.abs().amax(1, keepdim=True).clamp(min=1e-12) / max_value
    return (weight / scales).round().to(torch.int8), scales


def quantize_weights(model: nn.Module) -> dict[str, Tensor]:
    """Return the parameters of `model`, with each matrix in int8 beside its scales."""
    tensors = {}
    for name, parameter in model.named_parameters():
        tensors[name] = parameter.detach()
        if parameter.dim() == 2:
            is_embedding = isinstance(model.get_submodule(name.rpartition(".")[0]), nn.Embedding)
            max_value = _MAX_EMBEDDING if is_embedding else _MAX_LINEAR_WEIGHT
            tensors[name], tensors[name + SCALES_SUFFIX] = quantize_rows(tensors[name], max_value)
    return tensors


def dequantize_weights(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Invert `quantize_weights`, up to rounding."""
    return {
        name: tensor * tensors.get(name + SCALES_SUFFIX, 1.0)
        for name, tensor in tensors.items()
        if not name.endswith(SCALES_SUFFIX)
    }


class SimulatedInt8Linear(nn.Module):
    """Rounds its weights and inputs as ONNX Runtime will, with straight-through gradients."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, x: Tensor) -> Tensor:
        """Map (windows, pieces, inputs) to (windows, pieces, outputs)."""
        with torch.no_grad():
            low, high = (bound.float()[:, None, None] for bound in x.flatten(1).aminmax(dim=1))
            scale = (high.clamp(min=1e-6) - low.clamp(max=0)) / 255
            input_error = ((x / scale).round_().mul_(scale) - x).to(x.dtype)
            weight_error = torch.mul(*quantize_rows(self.weight, _MAX_LINEAR_WEIGHT)) - self.weight
        return functional.linear(x + input_error, self.weight + weight_error, self.bias)


def simulate_int8(model: nn.Module) -> None:
    """Replace each linear layer of `model` with a `SimulatedInt8Linear` on the same parameters."""
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear):
            model.set_submodule(name, SimulatedInt8Linear(layer))
