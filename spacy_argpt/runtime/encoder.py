"""The encoder, on torch or in int8: word vectors from overlapping windows of word pieces."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from thinc.api import get_torch_default_device
from torch import Tensor, nn

from ..models.batching import map_by_length
from ..models.lora import HubNetwork, set_merged
from ..models.network import read_settings
from ..models.subwords import SubwordAlignment, pad_windows
from ..text.layout import Ints, Layout
from .compact_weights import CompactWeights, is_compact
from .hub import disable_truncation, load_tunable, mixed_precision
from .onnx_backend import OnnxRunner, QuantizationConfig, load_backend, should_use_int8
from .threads import count_workers, make_pool

# A CPU encodes each window alone: padding would cost more than a batch saves.
_CPU_BATCH_PIECES = 0
_MAX_SEQUENTIAL_WINDOWS = 4


class WindowedEncoder(nn.Module):
    """Splits texts into windows, and pools the pieces' vectors into word vectors."""

    def set_tokenizer(self, tokenizer: Any, window: int, width: int) -> None:
        """Set the `tokenizers.Tokenizer`, the window size in pieces, and the output width."""
        self.splitter, self.window, self.width = disable_truncation(tokenizer), window, width

    def forward(self, layouts: Sequence[Layout]) -> list[Tensor]:
        """Return each layout's word vectors: (words, width)."""
        texts = [SubwordAlignment.from_layout(x, self.splitter, self.window) for x in layouts]
        hidden = self.encode_windows([window for text in texts for window in text.windows])
        empty = torch.zeros(1, self.width, device=get_torch_default_device())
        return [text.pool_words(hidden, empty) for text in texts]

    def encode_windows(self, windows: list[Ints]) -> Iterator[Tensor]:
        """Yield each window's piece vectors: (pieces, width)."""
        raise NotImplementedError


class Int8Encoder(WindowedEncoder):
    """A trained encoder on a CPU. It needs neither the Hugging Face model nor `transformers`."""

    def __init__(self, backend: OnnxRunner) -> None:
        super().__init__()
        self.backend = backend

    def encode_windows(self, windows: list[Ints]) -> Iterator[Tensor]:
        if len(windows) <= _MAX_SEQUENTIAL_WINDOWS or torch.get_num_threads() >= count_workers():
            return map(self.backend, windows)
        # A long text in a stream uses all cores. A multi-threaded session would cost 200 MB.
        with make_pool() as pool:
            return pool.map(self.backend, windows)


class TorchEncoder(WindowedEncoder):
    """Runs the Hugging Face model `base`, for training and for a GPU."""

    base: Any

    def encode_windows(self, windows: list[Ints]) -> Iterator[Tensor]:
        return map_by_length(
            lambda indices: self._encode_batch([windows[i] for i in indices]),
            [len(window) for window in windows],
            self.base.device,
            _CPU_BATCH_PIECES,
        )

    def _encode_batch(self, windows: list[Ints]) -> list[Tensor]:
        hidden = encode_padded_windows(self.base, pad_windows(windows))
        return [x[: len(window)] for x, window in zip(hidden, windows, strict=True)]


def encode_padded_windows(model: Any, ids: Tensor) -> Tensor:
    """Run `model` on the output of `pad_windows`, and return (windows, pieces, width)."""
    is_piece = ids >= 0
    mask = None if is_piece.all() else is_piece.long().to(model.device)
    ids = ids.where(is_piece, model.config.pad_token_id or 0).to(model.device)
    with mixed_precision():
        return model(input_ids=ids, attention_mask=mask)[0].float()


class Encoder(TorchEncoder, HubNetwork):
    """A model from the hub with trainable adapters. A compact encoder's file loads in its place."""

    def __init__(self, *, name: str, checksum: str, rank: int, window: int, masking: float) -> None:
        super().__init__(name=name, checksum=checksum, rank=rank, window=window, masking=masking)
        self.base, self.tokenizer = load_tunable(name, checksum, "AutoModel", rank)
        self.set_tokenizer(self.tokenizer.backend_tokenizer, window, self.base.config.hidden_size)

    @classmethod
    def load_for_prediction(cls, data: bytes) -> nn.Module:
        settings = {k: v for k, v in read_settings(data).items() if k != "masking"}
        if is_compact(settings):
            return _load_compact_encoder(CompactWeights(data))
        quantization = QuantizationConfig(auto_class="AutoModel", weights=data, **settings)
        if should_use_int8() and (backend := load_backend(quantization)):
            encoder = Int8Encoder(backend)
            encoder.set_tokenizer(backend.tokenizer, quantization.window, backend.width)
            return encoder.eval()
        return cls.from_bytes(data)

    def encode_windows(self, windows: list[Ints]) -> Iterator[Tensor]:
        set_merged(self.base, not self.training)
        return super().encode_windows(list(map(self._mask_pieces, windows)))

    def _mask_pieces(self, ids: Ints) -> Ints:
        if self.training and self.tokenizer.mask_token_id is not None:
            is_masked = torch.rand(len(ids) - 2) < self.settings["masking"]
            ids[1:-1][is_masked.numpy()] = self.tokenizer.mask_token_id
        return ids


def _load_compact_encoder(weights: CompactWeights) -> WindowedEncoder:
    encoder: WindowedEncoder
    if should_use_int8():
        from .bert_graph import build_bert_graph

        graph = build_bert_graph(weights.config, weights.bert_tensors)
        encoder = Int8Encoder(OnnxRunner(lambda: graph))
    else:
        encoder = TorchEncoder()
        encoder.base = weights.build_torch_model()
    encoder.set_tokenizer(weights.tokenizer, weights.window, weights.task_heads.settings["width"])
    encoder.task_heads = weights.task_heads
    return encoder.eval()
