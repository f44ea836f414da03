"""The weights file of a compact encoder: an int8 BERT with its tokenizer and task heads."""

from collections.abc import Mapping
from typing import Any

import safetensors.torch
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from ..models.int8 import dequantize_weights, quantize_weights
from ..models.network import read_settings, serialize_weights
from ..models.task_heads import TaskHeads


def is_compact(settings: Mapping[str, Any]) -> bool:
    """Return whether an encoder's `settings` are a compact encoder's, which needs no download."""
    return "bert" in settings


def serialize_compact_encoder(
    bert: Any, tokenizer: Tokenizer, task_heads: TaskHeads, window: int
) -> bytes:
    """Quantize the Hugging Face model `bert`, and return the file that `CompactWeights` reads."""
    config = bert.config
    if (config.model_type, config.hidden_act) != ("bert", "gelu"):
        raise ValueError(
            f"Expected a BERT with GELU, got {config.model_type!r} with {config.hidden_act!r}."
        )
    tensors = {f"base.{name}": tensor for name, tensor in quantize_weights(bert).items()}
    tensors |= task_heads.state_dict(prefix="task_heads.")
    tokenizer_json = bytearray(tokenizer.to_str().encode())
    tensors["tokenizer"] = torch.frombuffer(tokenizer_json, dtype=torch.uint8)
    settings = {"bert": config.to_diff_dict(), "window": window, "task_heads": task_heads.settings}
    return serialize_weights(tensors, settings, torch.float16)


class CompactWeights:
    """The parsed output of `serialize_compact_encoder`."""

    def __init__(self, data: bytes) -> None:
        settings, tensors = read_settings(data), safetensors.torch.load(data)
        self.config, self.window = settings["bert"], settings["window"]
        self.tokenizer = Tokenizer.from_str(tensors["tokenizer"].numpy().tobytes().decode())
        self.bert_tensors = _select_tensors(tensors, "base.")
        with torch.random.fork_rng(devices=[]):
            self.task_heads = TaskHeads(**settings["task_heads"])
        self.task_heads.load_state_dict(_select_tensors(tensors, "task_heads."))

    def build_torch_model(self) -> nn.Module:
        """Return the encoder as a Hugging Face model in float32."""
        from transformers import BertConfig, BertModel

        with torch.random.fork_rng(devices=[]):
            model = BertModel(BertConfig(**self.config), add_pooling_layer=False)
        model.load_state_dict(dequantize_weights(self.bert_tensors))
        return model


def _select_tensors(tensors: Mapping[str, Tensor], prefix: str) -> dict[str, Tensor]:
    return {
        name.removeprefix(prefix): tensor.float() if tensor.is_floating_point() else tensor
        for name, tensor in tensors.items()
        if name.startswith(prefix)
    }
