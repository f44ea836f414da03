"""`ModelBundle`: the models that one pipe runs, and the cache of layouts and word vectors."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar
from weakref import WeakKeyDictionary, ref

import torch
from spacy.tokens import Doc
from thinc.api import Model, get_torch_default_device, torch2xp, xp2torch
from torch import Tensor

from ..models.head_batch import HeadBatch, HeadInput
from ..models.task_heads import TaskScores
from ..text.layout import Layout, build_layout
from ..weights import BUNDLED, ENCODER
from .compact_weights import is_compact
from .listener import EncoderListener
from .onnx_backend import should_use_int8
from .shim import NetworkShim, get_shim

#: Returns the probability of a contradiction for each pair of claims, or None where it abstains.
Judge = Callable[["ModelBundle", Sequence[tuple[str, str]]], Sequence[float | None]]

#: The number of word vectors that the cache keeps, besides those of its longest Doc.
CACHE_SIZE = 32_000


class DocCache:
    """Passes layouts and word vectors from one pipe to the next. Entries expire with their Doc."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._layouts: WeakKeyDictionary[Doc, Layout] = WeakKeyDictionary()
        self._vectors: WeakKeyDictionary[Layout, tuple[object, Tensor]] = WeakKeyDictionary()

    def get_layout(self, doc: Doc) -> Layout:
        """Return the layout of `doc`, which is rebuilt after a token merge or split."""
        layout = self._layouts.get(doc)
        if layout is None or layout.n_tokens != len(doc):
            layout = self._layouts[doc] = build_layout(doc)
        return layout

    def get_vectors(self, layout: Layout, encoder_key: object) -> Tensor | None:
        """Return the cached vectors of `layout` if they were stored with `encoder_key`."""
        key, vectors = self._vectors.get(layout, (None, None))
        return vectors if key == encoder_key else None

    def set_vectors(self, layout: Layout, encoder_key: object, vectors: Tensor) -> None:
        """Store `vectors`, and evict the oldest entries beyond `CACHE_SIZE`."""
        with self._lock:
            self._vectors[layout] = encoder_key, vectors
            total = longest = 0
            for reference in reversed(self._vectors.keyrefs()):
                if (cached := reference()) is not None:
                    total, longest = total + len(cached), max(longest, len(cached))
                    if total - longest > CACHE_SIZE:
                        del self._vectors[cached]


@dataclass(eq=False)
class ModelBundle:
    """The encoder, the heads and the judge of one pipe.

    Attributes:
        model: The pipe's Thinc model: a head, with or without a `tok2vec`, or a `tok2vec` alone.
        heads: The Thinc layer of each stage that has weights, by factory name.
        source: "bundled" or the directory of the frozen weights, or None if there are none.
        judge: Labels the edges between major claims.
    """

    model: Model
    heads: dict[str, Model] = field(default_factory=dict)
    source: str | None = None
    judge: Judge | None = None

    cache: ClassVar[DocCache] = DocCache()

    @property
    def tok2vec(self) -> Model | None:
        """The layer that the heads read: our encoder, a listener, or any spaCy tok2vec layer."""
        if self.model.has_ref("tok2vec"):
            return self.model.get_ref("tok2vec")
        is_encoder = self.model.name == ENCODER or isinstance(self.model, EncoderListener)
        return self.model if is_encoder else None

    @property
    def encoder_shim(self) -> NetworkShim | None:
        """The shim of our encoder, or None if the heads read another layer or none."""
        layer = self.tok2vec
        if isinstance(layer, EncoderListener):
            layer = layer.get_upstream().model
        return get_shim(layer) if layer and layer.name == ENCODER else None

    @property
    def encoder(self) -> Any:
        """Our encoder's network, which holds the tokenizer and the backend, or None."""
        return self.encoder_shim.network if self.encoder_shim else None

    @property
    def is_int8(self) -> bool:
        """Whether the encoder is to run on ONNX Runtime, which releases the GIL."""
        return bool(self.encoder_shim and self.encoder_shim.is_stored and should_use_int8())

    @property
    def has_task_heads(self) -> bool:
        """Whether the encoder is a compact one, which has `TaskHeads`."""
        shim = self.encoder_shim
        return bool(shim and not shim.is_empty and is_compact(shim.settings))

    @torch.no_grad()
    def run_task_heads(self, vectors: list[Tensor], layouts: list[Layout]) -> list[TaskScores]:
        """Return the task heads' scores for non-empty `layouts` with these word `vectors`."""
        batch = HeadBatch([HeadInput(layout) for layout in layouts])
        return self.encoder.task_heads(torch.cat(vectors), batch).split_by_essay(batch)

    def get_network(self, factory: str) -> Any:
        """Return the head of the stage `factory`, or raise a ValueError if it has no weights."""
        if (shim := get_shim(self.heads[factory])).is_empty:
            raise ValueError(
                f"Found no weights in {self.source!r} for {factory!r}. Set `pretrained` to "
                f"{BUNDLED!r} or to a directory that `argpt bundle` wrote, or train the pipe."
                if self.source
                else f"{factory!r} is not trained. Call nlp.initialize() or load a trained pipe."
            )
        return shim.network

    @torch.no_grad()
    def encode_docs(self, docs: Sequence[Doc]) -> list[Tensor]:
        """Return each Doc's word vectors (words, width), on the device and without gradients."""
        layouts = [self.cache.get_layout(doc) for doc in docs]
        if (shim := self.encoder_shim) is None:
            return self._run_tok2vec(docs, is_train=False)[0]
        key = ref(shim.network), shim.update_count
        vectors: dict[Layout, Any] = {x: self.cache.get_vectors(x, key) for x in layouts}
        if missing := [layout for layout in vectors if vectors[layout] is None]:
            for layout, output in zip(missing, shim.network(missing), strict=True):
                vectors[layout] = output
                self.cache.set_vectors(layout, key, output)
        return [vectors[layout] for layout in layouts]

    def begin_update(self, docs: list[Doc]) -> tuple[list[Tensor], Callable[[], object]]:
        """Return word vectors that record gradients, and a callback to call after `backward`."""
        if isinstance(self.tok2vec, EncoderListener):
            shared_pass = self.tok2vec.get_upstream().shared_pass
            is_training = shared_pass and shared_pass.docs == docs
            return shared_pass.vectors if is_training else self.encode_docs(docs), lambda: None
        if self.encoder_shim is None:
            return self._run_tok2vec(docs, is_train=True)
        with self.encoder_shim.enable_training() as encoder:
            return encoder([self.cache.get_layout(doc) for doc in docs]), lambda: None

    def _run_tok2vec(self, docs: Sequence[Doc], is_train: bool) -> tuple[list[Tensor], Callable]:
        layouts = [self.cache.get_layout(doc) for doc in docs]
        if self.tok2vec is None:
            device = get_torch_default_device()
            return [torch.zeros(len(x), 0, device=device) for x in layouts], lambda: None
        arrays, backprop = self.tok2vec(list(docs), is_train)
        leaves = [xp2torch(array, requires_grad=is_train) for array in arrays]

        def backprop_leaves() -> None:
            # spaCy's shared layers wait for every listener, so a Doc without a loss sends zeros.
            backprop([torch2xp(torch.zeros_like(x) if x.grad is None else x.grad) for x in leaves])

        return [x[y.tokens] for x, y in zip(leaves, layouts, strict=True)], backprop_leaves
