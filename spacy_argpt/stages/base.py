"""The `Stage` protocol, and its extension for the stages that have trainable weights."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, ClassVar, Protocol

from thinc.api import Model
from torch import Tensor

from ..runtime.bundle import ModelBundle
from ..runtime.shim import get_shim
from .state import EssayState

#: Runs the stage with a given factory name, and its requirements, on the states that lack them.
Annotate = Callable[[Sequence[EssayState], str], None]

# A head is initialized from the statistics of this many examples, such as their mean marks.
_SAMPLE_SIZE = 200


class Stage(Protocol):
    """One analysis. `stages.table` gives its position and its requirements."""

    #: The name of the stage's factory and of its weights file.
    factory: ClassVar[str]
    #: The fields of `EssayState` that the stage predicts.
    outputs: ClassVar[tuple[str, ...]] = ()
    bundle: ModelBundle

    def __init__(self, bundle: ModelBundle) -> None:
        self.bundle = bundle

    def is_annotated(self, state: EssayState) -> bool:
        """Return whether `state` already has this stage's result."""
        return all(getattr(state, name) is not None for name in self.outputs)

    def clear_annotation(self, state: EssayState) -> None:
        """Remove this stage's result from `state`, so that it is predicted again."""
        for name in self.outputs:
            setattr(state, name, None)

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        """Set this stage's result on `states`, which have the results of its requirements."""

    def get_vectors(self, states: Sequence[EssayState]) -> list[Any]:
        """Return each state's word vectors, after one encoder pass for the states without any."""
        if missing := [state for state in states if state.vectors is None]:
            encoded = self.bundle.encode_docs([state.doc for state in missing])
            for state, vectors in zip(missing, encoded, strict=True):
                state.vectors = vectors
        return [state.vectors for state in states]

    def get_task_scores(self, states: Sequence[EssayState]) -> list[Any]:
        """Return each state's `TaskScores`. It requires `bundle.has_task_heads`, and words."""
        if missing := [state for state in states if state.task_scores is None]:
            layouts = [state.layout for state in missing]
            scored = self.bundle.run_task_heads(self.get_vectors(missing), layouts)
            for state, scores in zip(missing, scored, strict=True):
                state.task_scores = scores
        return [state.task_scores for state in states]


class HeadStage(Stage):
    """A stage with a trainable head. In training, each state has a `reference` Doc."""

    #: The registry name of the head's default architecture.
    architecture: ClassVar[str]
    #: Whether the loss depends on the word vectors, so that it trains an unfrozen encoder.
    reads_vectors: ClassVar[bool] = True

    @property
    def model(self) -> Model:
        """The Thinc layer that stores the head."""
        return self.bundle.heads[self.factory]

    @property
    def network(self) -> Any:
        """The head's torch module."""
        return self.bundle.get_network(self.factory)

    @property
    def labels(self) -> tuple[str, ...]:
        """The head's labels, which are empty before initialization."""
        shim = get_shim(self.model)
        return () if shim.is_empty else tuple(shim.settings.get("labels", ()))

    def has_gold_annotation(self, state: EssayState) -> bool:
        """Return whether `state.reference` has the annotation that this stage learns."""
        raise NotImplementedError

    def initialize_head(
        self, states: Iterable[EssayState], labels: list[str] | None, annotate: Annotate
    ) -> None:
        """Create an untrained head from the training examples, with `labels` if it learns any."""
        self.sample_states(states)
        self.model.initialize()

    def sample_states(self, states: Iterable[EssayState]) -> list[EssayState]:
        """Return the first states with gold annotation, or raise a ValueError if none has any."""
        if not (sample := list(islice(filter(self.has_gold_annotation, states), _SAMPLE_SIZE))):
            raise ValueError(
                f"No training example has the annotation that {self.factory!r} learns."
            )
        return sample

    def prepare_states(self, states: Sequence[EssayState], annotate: Annotate) -> None:
        """Add to `states` the results of earlier stages that `compute_loss` reads."""

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        """Run the head on `states`, which all have gold annotation, and return the loss."""
        raise NotImplementedError


def round_score(probability: float) -> float:
    """Round a probability for storage, dropping the digits that depend on the machine."""
    return round(probability, 3)
