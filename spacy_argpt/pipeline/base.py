"""`EssayPipe`: the spaCy component that runs one stage, after those that a Doc lacks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples, validate_get_examples
from spacy.util import registry
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer, get_torch_default_device, set_dropout_rate

from ..chat.client import ChatClient
from ..extras import MissingExtraError
from ..runtime.bundle import CACHE_SIZE, Judge, ModelBundle
from ..runtime.shim import get_shim
from ..runtime.threads import count_workers, make_pool
from ..stages.base import HeadStage, Stage
from ..stages.facts import FactStage
from ..stages.state import EssayState
from ..stages.table import STAGES, find_requirements, run_stages
from ..weights import ENCODER, read_weights

# Two batches fit in the cache, so that the next pipe finds the vectors of each Doc.
_MAX_BATCH_TOKENS = CACHE_SIZE // 2

#: A Doc's state after a pipe, or the error that its analysis raised.
Prediction = EssayState | Exception


class EssayPipe(TrainablePipe):
    """Predicts and trains the stage `factory`.

    Args:
        vocab: The shared vocabulary.
        model: The stage's head.
        name: The component's name in the pipeline.
        factory: The stage's factory name.
        pretrained: "bundled" or a directory with frozen weights for this and the earlier stages.
        base: The same for the earlier stages only, if this one is trained.
        judge: Labels the edges between major claims.
        facts: An endpoint that checks the claims.
        scorer: The function for `nlp.evaluate`.
    """

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        factory: str,
        pretrained: str | None = None,
        base: str | None = None,
        judge: Judge | None = None,
        facts: ChatClient | None = None,
        scorer: Callable | None = None,
    ) -> None:
        super().__init__(vocab, model, name)
        self.factory, self.pretrained, self.scorer = factory, pretrained, scorer
        self.bundle = ModelBundle(model, {factory: model}, pretrained or base, judge)
        # An architecture can replace the stage with a subclass that builds its network's inputs.
        own_class: Any = next(stage for stage in STAGES if stage.factory == factory)
        self.stage = model.attrs.get("stage_class", own_class)(self.bundle)
        self.stages: dict[str, Stage] = {
            c.factory: c(self.bundle) for c in find_requirements(factory)
        }
        if self.bundle.source and model.has_ref("tok2vec"):
            self._load_earlier_weights(self.bundle.source)
        if pretrained:
            file_name = ENCODER if model.name == ENCODER else factory
            get_shim(model).from_bytes(read_weights(pretrained, file_name))
        self.stages[factory], self.targets = self.stage, [factory]
        if facts:
            self.stages[FactStage.factory] = FactStage(self.bundle, facts)
            self.targets.append(FactStage.factory)

    def _load_earlier_weights(self, source: str) -> None:
        encoder = self.model.get_ref("tok2vec")
        if encoder.name != ENCODER:
            raise ValueError(
                f"The pretrained weights of {self.name!r} do not fit the tok2vec layer "
                f"{encoder.name!r}. To train the component, set "
                f"`{'pretrained' if self.pretrained else 'base'}` to null."
            )
        get_shim(encoder).from_bytes(read_weights(source, ENCODER))
        # Each head is a sublayer of the next one. Saved pipelines store weights by that position.
        parent = self.model
        for stage in reversed(self.stages.values()):
            if isinstance(stage, HeadStage):
                head = registry.architectures.get(stage.architecture)(encoder)
                get_shim(head).from_bytes(read_weights(source, stage.factory))
                parent.layers.append(head)
                self.bundle.heads[stage.factory] = parent = head

    @property
    def steps(self) -> list[HeadStage]:
        """The stages whose heads this pipe holds, ending with its own."""
        stages = [stage for stage in self.stages.values() if isinstance(stage, HeadStage)]
        return [stage for stage in stages if stage.factory in self.bundle.heads]

    @property
    def labels(self) -> tuple[str, ...]:
        return self.stage.labels

    @property
    def label_data(self) -> list[str] | None:
        return list(self.labels) or None

    @property
    def is_trainable(self) -> bool:
        return not self.pretrained

    def annotate_states(self, states: Sequence[EssayState], *factories: str) -> None:
        """Run the stages `factories`, and their requirements, on the states that lack them."""
        run_stages(self.stages, states, *factories)

    def predict(self, docs: Iterable[Doc], *, use_threads: bool = False) -> list[Prediction]:
        """Analyze `docs` without changing them. `set_annotations` raises the error of a Doc.

        Args:
            docs: The batch.
            use_threads: Whether to give each core one essay, if the encoder runs in int8.

        Raises:
            OSError, MissingExtraError: A model, an endpoint or a dependency is unavailable.
        """
        docs = list(docs)
        # Retrying a failed batch would repeat its fact checks, so those are never batched.
        if get_torch_default_device().type != "cpu" and FactStage.factory not in self.targets:
            predictions = self._predict_batch(docs)
            if len(docs) == 1 or all(isinstance(p, EssayState) for p in predictions):
                return predictions
        # A CPU runs each essay alone: padded kernels would make the results depend on the batch.
        if not (use_threads and count_workers() > 1 and self.bundle.is_int8):
            return [self._predict_batch([doc])[0] for doc in docs]
        longest_first = sorted(range(len(docs)), key=lambda i: -len(docs[i]))
        with make_pool() as pool:
            batches = pool.map(self._predict_batch, ([docs[i]] for i in longest_first))
            by_index = dict(zip(longest_first, batches, strict=True))
        return [by_index[i][0] for i in range(len(docs))]

    def _predict_batch(self, docs: list[Doc]) -> list[Prediction]:
        try:
            states = [EssayState.from_doc(doc) for doc in docs]
            for state in states:
                self.stage.clear_annotation(state)
            self.annotate_states(states, *self.targets)
        except (OSError, MissingExtraError):
            raise
        except Exception as error:
            return [error] * len(docs)
        return list(states)

    def set_annotations(self, docs: Iterable[Doc], predictions: Sequence[Prediction]) -> None:
        """Write the output of `predict` to `docs`."""
        for doc, prediction in zip(docs, predictions, strict=True):
            if isinstance(prediction, Exception):
                raise prediction
            prediction.write_annotation(doc)

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Annotate `stream` in batches of up to `batch_size` Docs and about 16,000 tokens.

        The error of one Doc goes to spaCy's error handler. Those that `predict` raises do not.
        """
        for docs in minibatch_docs(stream, batch_size):
            predictions = self.predict(docs, use_threads=batch_size > 1)
            for doc, prediction in zip(docs, predictions, strict=True):
                try:
                    self.set_annotations([doc], [prediction])
                except Exception as error:
                    self.get_error_handler()(self.name, self, [doc], error)
                else:
                    yield doc

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        """Create an untrained head, with the examples' labels unless `labels` lists them."""
        if not self.pretrained:
            validate_get_examples(get_examples, f"{self.name}.initialize")
            states = map(_create_training_state, get_examples())
            self.stage.initialize_head(states, labels, self.annotate_states)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from the examples that have this stage's annotation, unless it is pretrained."""
        losses = {} if losses is None else losses
        if self.pretrained:
            return losses
        validate_examples(examples, f"{self.name}.update")
        set_dropout_rate(self.model, drop)
        losses.setdefault(self.name, 0.0)
        states = [_create_training_state(example) for example in examples]
        backprop_vectors = None
        if self.stage.reads_vectors and not self.bundle.source:
            # A listener expects the whole batch, and a gradient even if no example has a loss.
            batch_vectors, backprop_vectors = self.bundle.begin_update([s.doc for s in states])
            for state, vectors in zip(states, batch_vectors, strict=True):
                state.vectors = vectors
        if selected := [state for state in states if self.stage.has_gold_annotation(state)]:
            self.stage.prepare_states(selected, self.annotate_states)
            with get_shim(self.model).enable_training():
                loss = self.stage.compute_loss(selected)
            loss.backward()
            losses[self.name] += loss.item()
        if backprop_vectors:
            backprop_vectors()
        if sgd:
            self.finish_update(sgd)
        return losses


def minibatch_docs(docs: Iterable[Doc], batch_size: int) -> Iterator[list[Doc]]:
    """Like `spacy.util.minibatch`, but a batch also ends when it reaches `_MAX_BATCH_TOKENS`.

    `minibatch_by_words` reads ahead, which would make the previous pipe start its next batch.
    """
    stream = iter(docs)
    for first in stream:
        batch, token_count = [first], len(first)
        while len(batch) < batch_size and token_count < _MAX_BATCH_TOKENS:
            if (doc := next(stream, None)) is None:
                break
            batch.append(doc)
            token_count += len(doc)
        yield batch


def _create_training_state(example: Example) -> EssayState:
    return EssayState(example.predicted, example.reference._.essay_theme, example.reference)
