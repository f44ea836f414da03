"""The component class of `argpt_encoder`: one encoder for several heads that train together."""

from collections.abc import Iterable
from typing import Any

from spacy.pipeline import Tok2Vec
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from thinc.api import Model, Optimizer

from ..runtime.bundle import ModelBundle
from ..runtime.listener import EncoderListener, SharedPass


class SharedEncoder(Tok2Vec):
    """Holds the encoder, which its listeners run. It leaves `doc.tensor` unchanged."""

    shared_pass: SharedPass | None = None

    def find_listeners(self, component: Any) -> None:
        if isinstance(getattr(component, "model", None), Model):
            for node in component.model.walk():
                if isinstance(node, EncoderListener) and node.upstream_name == self.name:
                    node.upstream = self
                    self.add_listener(node, component.name)  # type: ignore[arg-type]

    def __call__(self, doc: Doc) -> Doc:
        doc._.ignored_passages = ModelBundle.cache.get_layout(doc).ignored_passages
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Any:
        return map(self, stream)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Encode a batch for the listeners to learn from."""
        validate_examples(examples, "SharedEncoder.update")
        self._backpropagate_pass()
        if sgd:
            self.finish_update(sgd)
        docs = [example.predicted for example in examples]
        self.shared_pass = SharedPass(docs, ModelBundle(self.model).begin_update(docs)[0])
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        self._backpropagate_pass()
        super().finish_update(sgd)

    def _backpropagate_pass(self) -> None:
        # Waiting for the last listener, as Tok2Vec does, would lose the step if that is frozen.
        if self.shared_pass and self.shared_pass.propagate_gradients():
            self.shared_pass = None
