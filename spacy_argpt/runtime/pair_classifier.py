"""A Hugging Face sequence classifier for single texts or pairs, on torch or in int8."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

import torch
from torch import Tensor

from ..models.batching import map_by_length
from ..models.lora import HubNetwork, set_merged
from ..text.normalization import normalize_text
from .hub import disable_truncation, load_tunable, mixed_precision
from .onnx_backend import OnnxBackend, QuantizationConfig, load_backend

Pair = tuple[str, str]

_AUTO_CLASS = "AutoModelForSequenceClassification"
_WINDOW = 512
_MAX_FIRST_TEXT_PIECES = _WINDOW - 8
_CPU_BATCH_PIECES = 1536


class _WindowLimit:
    config: dict[str, Any]
    splitter: Any

    def fits_window(self, pair: Pair) -> bool:
        """Return whether the model can read `pair` in one window."""
        limit = min(self.config["max_position_embeddings"], _MAX_FIRST_TEXT_PIECES)
        return len(self.splitter.encode(*pair)) <= limit


class Int8PairClassifier(_WindowLimit):
    """A frozen classifier on ONNX Runtime."""

    def __init__(self, backend: OnnxBackend) -> None:
        self.backend, self.config = backend, backend.config
        self.splitter = disable_truncation(backend.tokenizer)

    @classmethod
    def from_hub(cls, name: str, checksum: str) -> Self | None:
        """Load the model `name`, or return None if it cannot be quantized."""
        backend = load_backend(QuantizationConfig(name, checksum, _AUTO_CLASS, _WINDOW))
        return cls(backend) if backend else None

    def classify_texts(self, pairs: Sequence[Pair]) -> Tensor:
        """Return the logits (pairs, labels) of normalized `pairs` that each fit one window."""
        encodings = (self.splitter.encode(*pair) for pair in pairs)
        return torch.stack([self.backend(x.ids, x.type_ids) for x in encodings])


class PairClassifier(_WindowLimit, HubNetwork):
    """Has the model's own labels, or `n_labels` new ones, which require `rank=0`."""

    def __init__(
        self,
        n_labels: int | None = None,
        *,
        name: str,
        checksum: str,
        rank: int | None,
        **rest: Any,
    ) -> None:
        super().__init__(name=name, checksum=checksum, rank=rank, **rest)
        config = {"num_labels": n_labels, "ignore_mismatched_sizes": True} if n_labels else {}
        self.base, self.tokenizer = load_tunable(name, checksum, _AUTO_CLASS, rank, **config)
        self.config = self.base.config.to_dict()
        # A copy, because each call of `self.tokenizer` sets truncation on its backend.
        self.splitter = disable_truncation(deepcopy(self.tokenizer.backend_tokenizer))

    def classify_texts(self, inputs: Sequence[tuple[str, ...]]) -> Tensor:
        """Return the logits (inputs, labels) of single texts, or of pairs.

        An input's last text is split into windows if it is too long, and their logits are averaged.
        """
        set_merged(self.base, not self.training)
        columns = [[normalize_text(text) for text in side] for side in zip(*inputs, strict=True)]
        for text in columns[0] if len(columns) == 2 else ():
            if (piece_count := len(self.splitter.encode(text))) > _MAX_FIRST_TEXT_PIECES:
                raise ValueError(
                    f"Expected at most {_MAX_FIRST_TEXT_PIECES} word pieces in the first text of a "
                    f"pair, got {piece_count}: {text[:60]!r}."
                )
        windows = self.tokenizer(
            *columns,
            truncation="only_second" if len(columns) == 2 else True,
            max_length=_WINDOW,
            return_overflowing_tokens=True,
        )
        device = self.base.device
        owners = torch.tensor(windows.pop("overflow_to_sample_mapping"), device=device)
        lengths = [len(ids) for ids in windows["input_ids"]]

        def classify_batch(indices: list[int]) -> Tensor:
            batch = {key: [rows[i] for i in indices] for key, rows in windows.items()}
            with mixed_precision():
                return self.base(**self.tokenizer.pad(batch, return_tensors="pt").to(device)).logits

        rows = map_by_length(classify_batch, lengths, device, _CPU_BATCH_PIECES)
        logits = torch.stack(list(rows)).float()
        weights, zeros = logits.new_tensor(lengths)[:, None], logits.new_zeros(len(inputs), 1)
        weights = weights / zeros.index_add(0, owners, weights)[owners]
        return zeros.repeat(1, logits.shape[1]).index_add(0, owners, logits * weights)
