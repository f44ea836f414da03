"""The CPU's fast path: a model in int8 on ONNX Runtime, built once and kept in the user's cache."""

import hashlib
import json
import logging
import os
import subprocess
import sys
import warnings
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy
import torch
from numpy.typing import ArrayLike
from thinc.api import get_torch_default_device
from torch import Tensor

from .cache import CacheEntry
from .hub import LOADING, check_model

RUNTIME_VARIABLE = "ARGPT_RUNTIME"
# Increment this when `quantize.py` or the calibration text changes, so that caches are rebuilt.
_CACHE_FORMAT = 1
_log = logging.getLogger("spacy_argpt")


def is_x86() -> bool:
    """Return whether the processor is an x86."""
    return "sse2" in torch.cpu.get_capabilities()


def requires_unsigned_weights() -> bool:
    """Return whether this is an x86 without VNNI, where signed weights saturate 16-bit sums."""
    capabilities = torch.cpu.get_capabilities()
    return is_x86() and not (capabilities.get("avx512_vnni") or capabilities.get("avx_vnni"))


@dataclass(frozen=True)
class QuantizationConfig:
    """Everything that determines an int8 model, and so its cache key."""

    name: str
    checksum: str
    auto_class: str
    window: int
    rank: int = 0
    #: A weights file with the model's trained parameters, under the prefix `base`.
    weights: bytes = field(default=b"", repr=False)
    #: Unsigned weights give the same results on any processor, but forgo VNNI's speed.
    unsigned: bool = field(default_factory=requires_unsigned_weights)

    @property
    def arguments(self) -> str:
        """Everything but the weights, as JSON."""
        return json.dumps({k: v for k, v in asdict(self).items() if k != "weights"})

    @property
    def key(self) -> str:
        """The hash that names the cache entry."""
        digest = hashlib.sha256(f"{_CACHE_FORMAT}{self.arguments}".encode())
        digest.update(self.weights)
        return digest.hexdigest()[:32]


def open_session(model: Path | bytes) -> Any:
    """Open an ONNX Runtime session with as many threads as torch has."""
    # ONNX Runtime would otherwise report each session to Microsoft.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # It would plan a block of memory for each length.
    # Idle threads would otherwise spin on the cores that the heads need next.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    providers = ["CPUExecutionProvider"]
    # The fused kernel takes eight times as long as the two that it replaces.
    slow = ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(model, options, providers, disabled_optimizers=slow)


class ExportError(OSError):
    """A model could not be exported to int8."""


class OnnxRunner:
    """Runs one unpadded sequence at a time: activation scales would depend on the batch."""

    def __init__(self, get_model: Callable[[], Path | bytes]) -> None:
        self._get_model = get_model
        self._sessions: dict[tuple[int, int], Any] = {}

    def __call__(self, ids: ArrayLike, types: ArrayLike | None = None) -> Tensor:
        """Return the model's first output, without the batch axis."""
        session = self._get_session()
        rows = numpy.array([ids, numpy.zeros_like(ids) if types is None else types], dtype="int64")
        inputs = {node.name: row for node, row in zip(session.get_inputs(), rows, strict=False)}
        return torch.from_numpy(session.run(None, inputs)[0])

    def _get_session(self) -> Any:
        # A forked child has none of its parent's threads: it can neither use nor close its session.
        key = os.getpid(), torch.get_num_threads()
        if key not in self._sessions:
            with LOADING:
                self._sessions[key] = self._sessions.get(key) or open_session(self._get_model())
        return self._sessions[key]


class OnnxBackend(OnnxRunner):
    """Runs a Hugging Face model, which is quantized into the user's cache at first use."""

    def __init__(self, quantization: QuantizationConfig) -> None:
        from tokenizers import Tokenizer

        self.quantization = quantization
        super().__init__(CacheEntry(quantization.key, ".onnx", self._build_file).get_path)
        metadata = self._get_session().get_modelmeta().custom_metadata_map
        self.config: dict[str, Any] = json.loads(metadata["config"])
        self.width: int = self._get_session().get_outputs()[0].shape[-1]
        self.tokenizer = Tokenizer.from_str(metadata["tokenizer"])

    def _build_file(self, path: Path) -> None:
        config = self.quantization
        check_model(config.name, config.checksum)
        _log.warning("Quantising %s for this CPU, which takes half a minute, once.", config.name)
        # A subprocess isolates the exporter's memory, imports and log output.
        result = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.quantize", config.arguments, path],
            input=config.weights,
            capture_output=True,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        if result.returncode:
            raise ExportError(result.stderr.decode(errors="replace").strip()[-500:])


def should_use_int8() -> bool:
    """Return whether trained models run in int8, which is the default on a CPU."""
    if (choice := os.environ.get(RUNTIME_VARIABLE) or "int8") not in ("int8", "torch"):
        raise ValueError(f"{RUNTIME_VARIABLE} must be 'int8' or 'torch', but is {choice!r}.")
    return choice == "int8" and get_torch_default_device().type == "cpu"


def load_backend(quantization: QuantizationConfig) -> OnnxBackend | None:
    """Load the int8 model, or warn and return None if the export fails."""
    try:
        return OnnxBackend(quantization)
    except ExportError as error:
        warnings.warn(
            f"{quantization.name!r} runs on torch, which is slower, as it could not be quantised. "
            f"Set {RUNTIME_VARIABLE}=torch to skip the attempt. It ended with: {error}",
            stacklevel=1,
        )
        return None
