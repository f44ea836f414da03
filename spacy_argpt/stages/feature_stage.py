"""The base class of the screener and the scorer, whose heads read `EssayFeatures`."""

from collections import UserDict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from spacy.tokens import Doc

from ..doc.extensions import read_source
from ..doc.graph_storage import get_text, read_graph
from ..graph import ArgGraph
from ..hashing import hash_key
from ..models.ensemble import N_FOLDS
from ..runtime.bundle import ModelBundle
from ..runtime.shim import get_shim
from .base import Annotate, HeadStage
from .essay_features import extract_essay_features
from .relations import RelationStage
from .state import EssayState
from .task_measures import compute_task_measures


class FeatureStage(HeadStage):
    """Extracts each essay's features once, and keeps them on its state."""

    # On a frozen base, a training text has the same features in every epoch and for both stages.
    # A cache maps texts to features, and expires with the last stage that uses it.
    _shared_caches: ClassVar[WeakValueDictionary[tuple, UserDict]] = WeakValueDictionary()
    _training_features: UserDict | None = None

    @property
    def uses_task_heads(self) -> bool:
        """Whether the encoder is frozen and has task heads."""
        return bool(self.bundle.source) and self.bundle.has_task_heads

    def build_inputs(self, states: Sequence[EssayState]) -> list[Any]:
        """Return the head's input for `states`, which each have words and a graph."""
        missing = [state for state in states if state.features is None]
        for state, words in zip(missing, self.get_vectors(missing), strict=True):
            graph = state.graph or ArgGraph()
            state.features = extract_essay_features(words, state.layout, state.sentences, graph)
            if self.uses_task_heads:
                measures = compute_task_measures(self.get_task_scores([state])[0], state.sentences)
                state.features = replace(state.features, task_measures=measures.to(words.device))
        return [(state.features, state.is_off_topic) for state in states]

    def prepare_states(self, states: Sequence[EssayState], annotate: Annotate) -> None:
        if not self.bundle.source:
            for state in states:
                state.graph = read_graph(state.doc) or read_graph(state.reference)
            return
        # The head trains on predicted graphs, as those are what it gets for new texts.
        key = self.bundle.source, self.bundle.encoder, self.bundle.judge
        cache = self._training_features = self._shared_caches.setdefault(key, UserDict())
        for state in states:
            if (text := get_text(state.reference)) not in cache:
                annotate([state], RelationStage.factory)
                cache[text] = self.build_inputs([state])[0][0]
            state.features = cache[text]

    def initialize_head(
        self, states: Iterable[EssayState], labels: list[str] | None, annotate: Annotate
    ) -> None:
        sample = self.sample_states(states)
        if not self.bundle.source:
            self.model.initialize(X=[state.doc for state in sample[:10]])
            return
        self.prepare_states(sample, annotate)
        features = [features for features, _ in self.build_inputs(sample)]
        settings = self.model.attrs["settings"] | {"width": len(features[0].thesis)}
        if self.uses_task_heads:
            settings |= self.get_task_settings(sample)
        get_shim(self.model).create_network(**settings)
        self.network.fit_scaler(features)

    def get_task_settings(self, sample: Sequence[EssayState]) -> dict[str, Any]:
        """Return the head's additional settings for an encoder with task heads."""
        return {"use_task_measures": True}


def has_words(reference: Doc) -> bool:
    """Return whether `reference` has words. Its layout, unlike its copy's, outlives a batch."""
    return len(ModelBundle.cache.get_layout(reference)) > 0


def get_fold(reference: Doc) -> int:
    """Return the ensemble member that holds out `reference` and the rest of its group."""
    return hash_key(read_source(reference).get("group") or get_text(reference)) % N_FOLDS
