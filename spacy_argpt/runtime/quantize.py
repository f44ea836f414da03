"""Export a model as an int8 ONNX file. `OnnxBackend` runs this module as a subprocess.

Naive int8 quantization shifts RoBERTa's vectors by half their spread, because outlier channels and
tokens determine the range. So each layer rescales its input by channel (SmoothQuant, Xiao et al.
2023) and then by token.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface

from ..models.lora import merge_adapters
from ..models.network import load_trainable_weights
from .hub import load_model, make_trainable
from .onnx_backend import QuantizationConfig, open_session, requires_unsigned_weights

_CALIBRATION = Path(__file__).with_name("calibration.txt")
_INT8_MAX = 127
_OPSET = 23
# The maximum relative L2 error of the exported model's output.
_TOLERANCE = 0.25


class UnpaddedModel(nn.Module):
    """A Hugging Face model with the interface of `OnnxBackend`."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, types: Tensor) -> Tensor:
        has_types = getattr(self.model.config, "type_vocab_size", 0) > 1
        options = {"token_type_ids": types[None]} if has_types else {}
        return self.model(input_ids=ids[None], **options)[0][0]


class Int8Linear(nn.Module):
    """A linear layer that exists only to be exported, fitted to sample inputs (rows, inputs)."""

    def __init__(self, weight: Tensor, bias: Tensor, samples: Tensor, unsigned: bool) -> None:
        super().__init__()
        # The layer after the activation has outlier tokens, and the others have skewed channels.
        self.by_token = weight.shape[1] > weight.shape[0]
        mean = samples.mean(0)
        center = torch.zeros_like(mean) if self.by_token else mean
        amplitude = (samples - center).abs().amax(0)
        amplitude = amplitude.clamp(min=amplitude.median().item() / 2 + 1e-6)
        smooth = (amplitude / weight.norm(dim=0).clamp(min=1e-6)).sqrt()
        rounded, scales = _quantize_rows(weight * smooth)
        self.center, self.shrink = nn.Buffer(center), nn.Buffer(1 / smooth)
        zero = torch.full([len(weight)], 128, dtype=torch.uint8) if unsigned else None
        stored = (rounded.short() + 128).byte() if unsigned else rounded
        self.weight, self.scales = nn.Buffer(stored.T.contiguous()), nn.Buffer(scales[:, 0])
        self.zero = zero if zero is None else nn.Buffer(zero)
        # The bias compensates for the shift of the mean output by centering and rounding.
        self.bias = nn.Buffer(
            bias + weight @ mean - (rounded * scales) @ ((mean - center) / smooth)
        )

    def forward(self, x: Tensor) -> Tensor:
        if not self.by_token:
            return self._multiply_int8((x - self.center) * self.shrink, self.bias)
        x = x * self.shrink
        token_scales = x.amax(-1, keepdim=True).clamp(min=1e-2)
        return self._multiply_int8(x * (1 / token_scales)) * token_scales + self.bias

    def _multiply_int8(self, x: Tensor, bias: Tensor | None = None) -> Tensor:
        return torch.onnx.ops.symbolic(
            "com.microsoft::DynamicQuantizeMatMul",
            (x, self.weight, self.scales, self.zero, bias),
            dtype=x.dtype,
            shape=(*x.shape[:-1], len(self.scales)),
            version=1,
        )


class Int8Embedding(nn.Module):
    """An embedding table in int8, with one scale per row."""

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.weight, self.scales = map(nn.Buffer, _quantize_rows(weight))

    def forward(self, ids: Tensor) -> Tensor:
        return self.weight[ids].float() * self.scales[ids]


def _compute_attention(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, mask: None, **options: Any
) -> tuple[Tensor, None]:
    """Attention without a mask or transposed copies, which would add a third to its time."""
    heads = query.shape[1]
    flat = [x.transpose(1, 2).flatten(2) for x in (query, key, value)]
    output = torch.onnx.ops.attention(
        *flat, q_num_heads=heads, kv_num_heads=heads, scale=options.get("scaling")
    )[0]
    return output.unflatten(2, (heads, -1)), None


def _quantize_rows(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Return each row in int8, and its scale: (rows, columns) and (rows, 1)."""
    scales = weight.abs().amax(1, keepdim=True).clamp(min=1e-12) / _INT8_MAX
    return (weight / scales).round_().to(torch.int8), scales


def quantize_model(model: Any, calibrate: Callable[[], object], unsigned: bool) -> None:
    """Replace the linear layers and the embeddings. `calibrate` runs the model on samples."""
    layers = {n: m for n, m in model.base_model.named_modules() if isinstance(m, nn.Linear)}
    samples: dict[nn.Module, list[Tensor]] = {layer: [] for layer in layers.values()}
    for layer in layers.values():
        layer.register_forward_pre_hook(lambda m, args: samples[m].append(args[0].flatten(0, -2)))
    calibrate()
    for name, layer in layers.items():
        if inputs := samples.pop(layer):
            weight, bias = layer.weight, layer.bias
            bias = weight.new_zeros(len(weight)) if bias is None else bias
            quantized = Int8Linear(weight, bias, torch.cat(inputs), unsigned)
            model.base_model.set_submodule(name, quantized)
    model.set_input_embeddings(Int8Embedding(model.get_input_embeddings().weight))


@torch.no_grad()
def export_model(quantization: QuantizationConfig, path: Path) -> None:
    """Write the model, with its tokenizer and config as metadata, and verify its output."""
    model, tokenizer = load_model(quantization.name, quantization.checksum, quantization.auto_class)
    if quantization.weights:
        make_trainable(model, quantization.auto_class, quantization.rank, torch.float32)
        load_trainable_weights(nn.ModuleDict({"base": model}), quantization.weights)
    merge_adapters(model)
    module = UnpaddedModel(model).eval()
    texts = _CALIBRATION.read_text(encoding="utf-8").strip().split("\n\n")
    pieces = tokenizer(texts, truncation=True, max_length=quantization.window)["input_ids"]
    inputs = [(ids := torch.tensor(row), torch.zeros_like(ids)) for row in pieces]
    expected = module(*inputs[-1])
    quantize_model(model, lambda: [module(*sample) for sample in inputs], quantization.unsigned)
    if model.is_backend_compatible() and not getattr(model.config, "sliding_window", None):
        AttentionInterface.register("unmasked", _compute_attention)
        model.set_attn_implementation("unmasked")
    length = {0: torch.export.Dim.DYNAMIC}
    program: Any = torch.onnx.export(
        module, inputs[0], dynamic_shapes=(length, length), opset_version=_OPSET
    )
    program.model.metadata_props.update(
        tokenizer=tokenizer.backend_tokenizer.to_str(), config=model.config.to_json_string(False)
    )
    path.write_bytes(program.model_proto.SerializeToString())
    if requires_unsigned_weights() and not quantization.unsigned:
        return  # It is for other processors than this one.
    feed = {name: x.numpy() for name, x in zip(("ids", "types"), inputs[-1], strict=True)}
    actual = open_session(path).run(None, feed)[0]
    error = (torch.from_numpy(actual) - expected).norm() / expected.norm().clamp(min=1)
    if not error < _TOLERANCE:
        raise ValueError(f"The relative error of the int8 output is {error:.0%}.")


if __name__ == "__main__":
    config = QuantizationConfig(**json.loads(sys.argv[1]), weights=sys.stdin.buffer.read())
    export_model(config, Path(sys.argv[2]))
