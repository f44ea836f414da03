"""The link between an `argpt_encoder` pipe and the heads that share its encoder."""

from collections.abc import Sequence
from typing import Any

import torch
from spacy.tokens import Doc
from thinc.api import Model
from torch import Tensor


class EncoderListener(Model):
    """A proxy for the encoder of the pipe `upstream_name`, which sets itself as `upstream`."""

    def __init__(self, upstream_name: str, **options: Any) -> None:
        super().__init__("argpt_listener", **options)
        self.upstream_name = upstream_name
        self.upstream: Any = None

    def get_upstream(self) -> Any:
        """Return the pipe that holds the encoder."""
        if self.upstream is None:
            raise ValueError(
                f"This component listens to the pipe {self.upstream_name!r}, which is not before "
                "it in the pipeline. Add that pipe from the same trained pipeline, with `source`."
            )
        return self.upstream


class SharedPass:
    """The encoder's forward pass over a training batch. Listeners add gradients to `vectors`."""

    def __init__(self, docs: list[Doc], outputs: Sequence[Tensor]) -> None:
        self.docs, self._outputs = docs, outputs
        self.vectors = [output.detach().requires_grad_() for output in outputs]

    def propagate_gradients(self) -> bool:
        """Propagate the accumulated gradients into the encoder, and return whether any existed."""
        pairs = zip(self._outputs, self.vectors, strict=True)
        terms = [(x * leaf.grad).sum() for x, leaf in pairs if leaf.grad is not None]
        torch.autograd.backward([term for term in terms if term.requires_grad])
        return bool(terms)

    def __reduce__(self) -> tuple:
        # A pickled pipeline omits an unfinished pass.
        return type(None), ()
