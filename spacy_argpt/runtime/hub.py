"""Find and load Hugging Face models, from safetensors only."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any

import torch
from thinc.api import get_torch_default_device

from ..models.lora import add_adapters

MODELS_VARIABLE = "ARGPT_MODELS"
#: The commit of each model that a default, a config or a benchmark names. Others use "main".
REVISIONS = {
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "facebook/bart-base": "aadd2ab0ae0c8268c7c9693540e9904811f36177",
    "facebook/bart-large-mnli": "d7645e127eaf1aefc7862fd59a17a5aa8558b8ce",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "cross-encoder/nli-deberta-v3-base": "6c749ce3425cd33b46d187e45b92bbf96ee12ec7",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
}
#: Held while a model loads, so that concurrent threads load it once.
LOADING = RLock()
_WEIGHTS_PATTERN = "model*.safetensors"
_FILE_PATTERNS = [_WEIGHTS_PATTERN, "*.json", "*.txt", "*.model", "*.jinja"]


def find_model(name: str) -> Path:
    """Return the model's directory: `name` under $ARGPT_MODELS, the path `name`, or a snapshot."""
    for directory in (Path(os.environ.get(MODELS_VARIABLE, ""), name), Path(name)):
        if any(directory.glob(_WEIGHTS_PATTERN)):
            return directory
    from huggingface_hub import snapshot_download

    revision = REVISIONS.get(name, "main")
    download = partial(
        snapshot_download,
        name,
        revision=revision,
        allow_patterns=_FILE_PATTERNS,
        ignore_patterns="*/*",
    )
    # The cache comes first: a request would delay every start. The client raises an error for a
    # snapshot that lacks a file of the commit's listing.
    with suppress(OSError, ValueError):
        return _check_snapshot(Path(download(local_files_only=True)))
    try:
        return _check_snapshot(Path(download()))
    except Exception as error:
        raise OSError(
            f"The model {name!r} is not on this machine, and its download failed with "
            f"{type(error).__name__}: {error}\nOn a machine with a network, run `hf download "
            f"{name} --revision {revision} --include '*.safetensors' --include '*.json' --include "
            f"'*.jinja' --local-dir models/{name}`. Then copy the directory `models` here "
            f"and set {MODELS_VARIABLE} to its path."
        ) from error


def _check_snapshot(directory: Path) -> Path:
    """Check the essential files, as a snapshot from an older client has no listing."""
    for patterns in [_WEIGHTS_PATTERN], ["config.json"], ["tokenizer*", "vocab*"]:
        if not any(any(directory.glob(pattern)) for pattern in patterns):
            raise FileNotFoundError(f"{directory} has no file {' or '.join(patterns)}.")
    return directory


def hash_model(directory: Path) -> str:
    """Return the SHA-256 of the weights in `directory`."""
    digest = hashlib.sha256()
    for path in sorted(directory.glob(_WEIGHTS_PATTERN)):
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def check_model(name: str, checksum: str) -> Path:
    """Return the model's directory, or raise an OSError if its weights do not have `checksum`."""
    directory = find_model(name)
    if (actual := hash_model(directory)) != checksum:
        raise OSError(
            f"The weights in {directory} are not the {name!r} that this pipeline was made with: "
            f"their SHA-256 is {actual}, not {checksum}. Download the model again, or set "
            f"{MODELS_VARIABLE} to a directory that has the right one in {name}."
        )
    return directory


def load_model(
    name: str, checksum: str, auto_class: str, dtype: torch.dtype = torch.float32, **config: Any
) -> tuple[Any, Any]:
    """Load a frozen model with the transformers class `auto_class`, and its tokenizer."""
    import transformers

    directory = check_model(name, checksum)
    # Layers that the file lacks are initialized at random, which must not advance the user's RNG.
    with _silence_logging(transformers.logging), torch.random.fork_rng(devices=[]):
        model = getattr(transformers, auto_class).from_pretrained(
            directory, use_safetensors=True, dtype=dtype, **config
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(directory, split_special_tokens=True)
    return model.requires_grad_(False).eval(), tokenizer


def load_tunable(
    name: str, checksum: str, auto_class: str, rank: int | None, **config: Any
) -> tuple[Any, Any]:
    """Load a model with adapters of `rank`, and its tokenizer.

    All weights are trainable if `rank` is 0, and none if it is None.
    """
    # An encoder's residual stream stays in float32.
    dtype = get_fast_dtype() if rank != 0 and auto_class != "AutoModel" else torch.float32
    model, tokenizer = load_model(name, checksum, auto_class, dtype, **config)
    if rank is not None:
        make_trainable(model, auto_class, rank, get_fast_dtype())
    return model, tokenizer


def make_trainable(model: Any, auto_class: str, rank: int, dtype: torch.dtype) -> None:
    """Add adapters of `rank` to frozen layers of `dtype`, or unfreeze `model` if `rank` is 0."""
    if auto_class == "AutoModel" and getattr(model, "pooler", None):
        model.pooler = None
    if rank:
        add_adapters(model, rank, dtype, skip=model.get_output_embeddings())
    else:
        model.requires_grad_(True)
    if not any(parameter.requires_grad for parameter in model.parameters()):
        raise ValueError(f"{model.name_or_path!r} has no linear layers to adapt. Set `rank` to 0.")


def disable_truncation(tokenizer: Any) -> Any:
    """Set a `tokenizers.Tokenizer` not to truncate or pad, and to encode "<s>" as plain text."""
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True
    return tokenizer


def is_seq2seq(name: str) -> bool:
    """Return whether the model `name` has an encoder and a decoder."""
    from transformers import AutoConfig

    return AutoConfig.from_pretrained(find_model(name)).is_encoder_decoder


def has_fast_bfloat16() -> bool:
    """Return whether the device has native bfloat16. Emulating it is slower than float32."""
    device = get_torch_default_device().type
    if device == "cpu":
        return torch.cpu.get_capabilities().get("avx512_bf16", False)
    return device == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


def get_fast_dtype() -> torch.dtype:
    """Return the dtype that the device multiplies fastest."""
    return torch.bfloat16 if has_fast_bfloat16() else torch.float32


def mixed_precision() -> torch.autocast:
    """Return a context in which float32 adapters multiply in `get_fast_dtype()`."""
    return torch.autocast(get_torch_default_device().type, torch.bfloat16, has_fast_bfloat16())


@contextmanager
def _silence_logging(logging: Any) -> Iterator[None]:
    """Hide the progress bar and the report on unused layers, then restore the user's settings."""
    verbosity, has_progress_bar = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if has_progress_bar:
            logging.enable_progress_bar()
