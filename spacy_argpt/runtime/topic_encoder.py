"""The sentence encoder that compares an essay with its theme, for encoders without a topic head."""

from functools import cache, lru_cache

import torch
from thinc.api import get_torch_default_device
from torch import Tensor
from torch.nn import functional

from ..text.layout import Layout, build_text_layout
from .encoder import TorchEncoder
from .hub import LOADING, load_model

TOPIC_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_CHECKSUM = "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"
# The model was trained on texts of up to this many word pieces.
_WINDOW = 256


def load_topic_encoder() -> TorchEncoder:
    """Return `TOPIC_MODEL`, which is downloaded and loaded at the first call."""
    with LOADING:
        return _load_encoder(get_torch_default_device())


@torch.no_grad()
def embed_layout(layout: Layout) -> Tensor:
    """Return the mean of the word vectors of `layout` as a unit vector, on the CPU."""
    return functional.normalize(load_topic_encoder()([layout])[0].sum(0), dim=0).cpu()


@lru_cache(64)
def embed_theme(theme: str) -> Tensor:
    """Return the topic vector of `theme`, which the essays of a class share."""
    return embed_layout(build_text_layout(theme))


@cache
def _load_encoder(device: torch.device) -> TorchEncoder:
    encoder = TorchEncoder()
    encoder.base, tokenizer = load_model(TOPIC_MODEL, _CHECKSUM, "AutoModel")
    encoder.set_tokenizer(tokenizer.backend_tokenizer, _WINDOW, encoder.base.config.hidden_size)
    return encoder.to(device).eval()
