"""The Thinc layers that configs name. `setup.py` registers each as `spacy-argpt.<Name>.v1`."""

from collections.abc import Callable
from typing import Any

import numpy
import torch
from spacy.tokens import Doc
from thinc.api import Model, torch2xp, xp2torch
from thinc.types import Floats2d

from ..models.essay_heads import QualityHead, ScoreHead, ScreenHead
from ..models.heads import ComponentHead, RelationHead, SpanHead
from ..models.network import Network
from ..models.subwords import mean_pool
from ..rubric import CRITERIA
from ..runtime.bundle import ModelBundle
from ..runtime.encoder import Encoder
from ..runtime.hub import find_model, hash_model
from ..runtime.listener import EncoderListener
from ..runtime.shim import NetworkShim, get_shim
from ..stages.generation.generator import ONE_SEQ, Generator
from ..stages.stance import StanceClassifier
from ..weights import ENCODER


def build_encoder(
    name: str = "FacebookAI/roberta-base", rank: int = 16, window: int = 512, masking: float = 0.1
) -> Model[list[Doc], list[Floats2d]]:
    """Build an encoder on a frozen Hugging Face model with adapters.

    Args:
        name: The model's hub name or directory.
        rank: The rank of the adapters. At 0, all of the model's weights are trained.
        window: The number of word pieces per forward pass.
        masking: The fraction of word pieces that are masked in training.
    """
    return Model(
        ENCODER,
        _encode_tokens,
        init=_init_encoder,
        dims={"nO": None},
        attrs={"settings": {"name": name, "rank": rank, "window": window, "masking": masking}},
        shims=[NetworkShim(Encoder)],
    )


def build_listener(upstream: str = "argpt_encoder") -> Model[list[Doc], list[Floats2d]]:
    """Build a layer that shares the encoder of the pipe `upstream`."""
    return EncoderListener(upstream, forward=_encode_tokens, init=_set_width, dims={"nO": None})


def _init_encoder(model: Model, X: Any = None, Y: Any = None) -> None:
    init_hub_network(model)
    _set_width(model)


def _set_width(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_dim("nO", ModelBundle(model).encoder.width, force=True)


def _encode_tokens(model: Model, docs: list[Doc], is_train: bool) -> tuple[list, Callable]:
    """Pool words into tokens, for other spaCy components. Our stages read the word vectors."""
    bundle, outputs = ModelBundle(model), []
    vectors = bundle.begin_update(docs)[0] if is_train else bundle.encode_docs(docs)
    for doc, words in zip(docs, vectors, strict=True):
        bounds = bundle.cache.get_layout(doc).tokens.searchsorted(numpy.arange(len(doc) + 1))
        outputs.append(mean_pool(words, bounds[:-1], bounds[1:]))

    def backprop(gradients: list[Floats2d]) -> list[Doc]:
        terms = [(x * xp2torch(d)).sum() for x, d in zip(outputs, gradients, strict=True)]
        torch.autograd.backward([term for term in terms if term.requires_grad])
        return []

    return [torch2xp(output) for output in outputs], backprop


def build_span_head(
    tok2vec: Model, hidden: int = 192, dropout: float = 0.15, stride: int = 1
) -> Model:
    """Build the head that tags the words of components."""
    return build_head(SpanHead, tok2vec, hidden=hidden, dropout=dropout, stride=stride)


def build_component_head(tok2vec: Model, hidden: int = 192, dropout: float = 0.2) -> Model:
    """Build the head that labels components."""
    return build_head(ComponentHead, tok2vec, hidden=hidden, dropout=dropout)


def build_relation_head(
    tok2vec: Model,
    hidden: int = 256,
    dropout: float = 0.2,
    label_weights: dict[str, float] | None = None,
) -> Model:
    """Build the head that links components. `label_weights` scales each label's loss."""
    return build_head(
        RelationHead, tok2vec, hidden=hidden, dropout=dropout, label_weights=label_weights or {}
    )


def build_screen_head(tok2vec: Model, hidden: int = 16, ridge: float = 0.01) -> Model:
    """Build the head that separates English arguments from other texts."""
    return build_head(ScreenHead, tok2vec, hidden=hidden, ridge=ridge)


def build_score_head(
    tok2vec: Model,
    rubric: dict[str, dict[str, float]] | None = None,
    hidden: int = 32,
    ridge: float = 0.15,
) -> Model:
    """Build the head that marks the minor criteria of `rubric`, by default ArGPT's."""
    return build_head(ScoreHead, tok2vec, rubric=rubric or CRITERIA, hidden=hidden, ridge=ridge)


def build_quality_head(tok2vec: Model) -> Model:
    """Build the head that derives the verdict from a score. `tok2vec` serves the earlier stages."""
    return build_head(QualityHead, tok2vec, _init_network)


def build_generator(
    tok2vec: Model,
    name: str = "HuggingFaceTB/SmolLM2-360M-Instruct",
    system: str = ONE_SEQ,
    rank: int = 4,
    window: int = 384,
    length: int = 56,
) -> Model:
    """Build a generator of counters.

    Args:
        tok2vec: The encoder of the earlier stages.
        name: The language model's hub name or directory.
        system: One of the systems in `docs/counters.md`.
        rank: The rank of the adapters. At 0, all of the model's weights are trained.
        window: The maximum number of word pieces of an argument.
        length: A counter ends at the first full stop after this many word pieces.
    """
    settings: dict[str, Any] = {"system": system, "rank": rank, "window": window, "length": length}
    return build_head(Generator, tok2vec, init_hub_network, name=name, **settings)


def build_stance_classifier(
    name: str = "cross-encoder/nli-deberta-v3-base", rank: int = 8
) -> Model:
    """Build a ranker on the inference model `name`, with adapters of `rank`."""
    return build_head(StanceClassifier, None, init_hub_network, name=name, rank=rank)


def build_head(
    network_class: type[Network],
    tok2vec: Model | None,
    init: Callable | None = None,
    **settings: Any,
) -> Model:
    """Build the layer that stores a stage's network.

    Args:
        network_class: The head's torch module.
        tok2vec: The layer that gives the word vectors, if any.
        init: The Thinc initializer. By default the network gets the `width` of `tok2vec`.
        settings: The keywords of `network_class`.
    """
    return Model(
        network_class.__name__,
        _run_network,
        init=init or _init_on_vectors,
        layers=[tok2vec] if tok2vec else [],
        refs={"tok2vec": tok2vec} if tok2vec else {},
        attrs={"settings": settings},
        shims=[NetworkShim(network_class)],
    )


def _run_network(model: Model, inputs: Any, is_train: bool) -> tuple[Any, Callable]:
    raise NotImplementedError(f"{model.name} runs through its pipe's `predict` and `update`.")


def _init_network(model: Model, X: Any = None, Y: Any = None, **settings: Any) -> None:
    get_shim(model).create_network(**model.attrs["settings"], **settings)


def init_hub_network(model: Model, X: Any = None, Y: Any = None) -> None:
    """Initialize a network on the Hugging Face model in its setting `name`."""
    _init_network(model, checksum=hash_model(find_model(model.attrs["settings"]["name"])))


def _init_on_vectors(model: Model, X: Any = None, Y: Any = None) -> None:
    tok2vec = model.get_ref("tok2vec").initialize(X=X)
    # spacy-transformers keeps the width on a layer inside its chain.
    _init_network(model, width=next(n.get_dim("nO") for n in tok2vec.walk() if n.has_dim("nO")))
