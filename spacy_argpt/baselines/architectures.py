"""The architectures of Rocha et al. (2023), which `setup.py` registers. Each tunes all weights."""

from collections.abc import Iterable, Sequence
from typing import Any

from thinc.api import Model

from ..pipeline.architectures import build_head, init_hub_network
from ..rubric import CRITERIA
from ..stages.base import Annotate
from ..stages.quality import QualityStage
from ..stages.scorer import ScorerStage
from ..stages.state import EssayState
from .rocha import ComponentClassifier, Regressor, RelationClassifier, Tagger, TextClassifier

_BASE_MODEL = "FacebookAI/roberta-base"


class _TextInput:
    """Gives a stage's head the essay's text in place of the earlier stages' results."""

    reads_vectors: Any = False

    def build_inputs(self, states: Sequence[EssayState]) -> Any:
        return [(state.layout.body,) for state in states]

    def prepare_states(self, states: Sequence[EssayState], annotate: Annotate) -> None:
        pass


class RegressorStage(_TextInput, ScorerStage):
    """The scorer on a `Regressor`."""

    def initialize_head(
        self, states: Iterable[EssayState], labels: list[str] | None, annotate: Annotate
    ) -> None:
        self.model.initialize()
        if marks := [m for s in self.sample_states(states) if (m := self.read_marks(s.reference))]:
            self.network.initialize_bias(marks)


class VerdictStage(_TextInput, QualityStage):
    """The verdict on a `TextClassifier`."""


def build_tagger(tok2vec: Model) -> Model:
    """Build a linear layer over BIO tags."""
    return build_head(Tagger, tok2vec)


def build_component_classifier(name: str = _BASE_MODEL) -> Model:
    """Build a classifier that runs the model `name` once per component."""
    return build_head(ComponentClassifier, None, init_hub_network, name=name, rank=0)


def build_relation_classifier(name: str = _BASE_MODEL) -> Model:
    """Build a classifier that runs the model `name` once per ordered pair of components."""
    return build_head(RelationClassifier, None, init_hub_network, name=name, rank=0)


def build_regressor(tok2vec: Model, name: str = _BASE_MODEL) -> Model:
    """Build a regressor from the text to the overall score. `tok2vec` serves the earlier stages."""
    model = build_head(Regressor, tok2vec, init_hub_network, name=name, rank=0, rubric=CRITERIA)
    model.attrs["stage_class"] = RegressorStage
    return model


def build_verdict_classifier(tok2vec: Model, name: str = _BASE_MODEL) -> Model:
    """Build a classifier from the text to the verdict. `tok2vec` serves the earlier stages."""
    model = build_head(TextClassifier, tok2vec, init_hub_network, name=name, rank=0)
    model.attrs["stage_class"] = VerdictStage
    return model
