"""The base class of torch modules that serialize themselves as safetensors, and the file format."""

import json
from collections.abc import Mapping
from typing import Any, Self

import safetensors.torch
import torch

from ..graph import check_format

#: The version of the layout of a weights file.
WEIGHTS_FORMAT = 2


class Network(torch.nn.Module):
    """A module whose weights file holds its trainable parameters and its constructor keywords."""

    def __init__(self, **settings: Any) -> None:
        super().__init__()
        self.settings = settings

    def get_trainable_parameters(self) -> dict[str, torch.nn.Parameter]:
        """Return the parameters that require a gradient, by name."""
        return {name: p for name, p in self.named_parameters() if p.requires_grad}

    def to_bytes(self) -> bytes:
        """Serialize the network as a safetensors file in float32."""
        return serialize_weights(self.get_trainable_parameters(), self.settings, torch.float32)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Rebuild a network from the output of `to_bytes`, on the CPU and in evaluation mode."""
        with torch.random.fork_rng(devices=[]):
            network = cls(**read_settings(data))
        load_trainable_weights(network, data)
        return network.eval()

    @classmethod
    def load_for_prediction(cls, data: bytes) -> torch.nn.Module:
        """Like `from_bytes`, but a subclass may return a faster module that cannot be trained."""
        return cls.from_bytes(data)


def load_trainable_weights(module: torch.nn.Module, data: bytes) -> None:
    """Load the weights file `data` into `module`.

    Raises:
        ValueError: The file's keys are not exactly the names of the trainable parameters.
    """
    tensors = safetensors.torch.load(data)
    expected = {name for name, p in module.named_parameters() if p.requires_grad}
    if expected != tensors.keys():
        missing, unexpected = sorted(expected - tensors.keys()), sorted(tensors.keys() - expected)
        raise ValueError(
            f"The weights do not match {type(module).__name__}: {len(missing)} missing keys "
            f"{missing[:3]}, {len(unexpected)} unexpected keys {unexpected[:3]}."
        )
    module.load_state_dict(tensors, strict=False)  # The file omits frozen parameters and buffers.


def serialize_weights(
    tensors: Mapping[str, torch.Tensor], settings: Mapping[str, Any], dtype: torch.dtype
) -> bytes:
    """Return a safetensors file with float `tensors` cast to `dtype`, and `settings` as header."""
    header = json.dumps({"format": WEIGHTS_FORMAT, "settings": settings})
    cpu_tensors = {
        name: tensor.detach().to("cpu", dtype if tensor.is_floating_point() else None)
        for name, tensor in tensors.items()
    }
    return safetensors.torch.save(cpu_tensors, {"argpt": header})


def to_half(data: bytes) -> bytes:
    """Convert a weights file to float16."""
    return serialize_weights(safetensors.torch.load(data), read_settings(data), torch.float16)


def read_settings(data: bytes) -> dict[str, Any]:
    """Parse the settings in a weights file's header, which safetensors reads only from a path."""
    header_size = int.from_bytes(data[:8], "little")
    header = json.loads(json.loads(data[8 : 8 + header_size])["__metadata__"]["argpt"])
    check_format("model", header["format"], WEIGHTS_FORMAT)
    return header["settings"]
