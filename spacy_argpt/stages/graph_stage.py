"""The base class of the three stages from text to graph."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

import torch
from torch import Tensor

from ..doc.graph_storage import read_graph
from ..graph import ArgGraph
from ..models.head_batch import HeadBatch, HeadInput
from .base import Annotate, HeadStage
from .state import EssayState

# Losses are sums over a text's components. This brings them near 1, where gradients are clipped.
_LOSS_SCALE = 0.1
_SHAPE_INFERENCE_DOCS = 10
_BY_START = attrgetter("start_char")


class GraphStage(HeadStage):
    """Runs a `GraphHead` on a padded batch, and decodes each essay's scores."""

    def has_input(self, state: EssayState, graph: ArgGraph) -> bool:
        """Return whether the head has anything to score in `state`, given `graph`."""
        return bool(len(state.layout) and graph.components)

    def decode_graphs(self, scores: list[Tensor], inputs: Sequence[HeadInput]) -> list[ArgGraph]:
        """Convert each essay's scores to its graph."""
        raise NotImplementedError

    def infer_settings(self, graphs: list[ArgGraph]) -> dict[str, Any]:
        """Return the head's settings that come from the gold `graphs`."""
        return {}

    def read_gold_graph(self, state: EssayState) -> ArgGraph | None:
        """Return the reference graph if it has this stage's annotation."""
        return read_graph(state.reference)

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        network = self.network
        graphs = {
            state: ArgGraph(state.graph.components if state.graph else ()) for state in states
        }
        if selected := {s: graph for s, graph in graphs.items() if self.has_input(s, graph)}:
            scores, batch = self._run_head(selected)
            decoded = self.decode_graphs(network.split_scores(scores.cpu(), batch), batch.inputs)
            graphs.update(zip(selected, decoded, strict=True))
        for state, graph in graphs.items():
            state.graph, state.is_linked = graph, False

    def _run_head(self, graphs: dict[EssayState, Any]) -> tuple[Tensor, HeadBatch]:
        batch = HeadBatch(
            [
                HeadInput(
                    state.layout,
                    sorted(graph.components, key=_BY_START),
                    sorted(state.discourse or (), key=_BY_START),
                )
                for state, graph in graphs.items()
            ]
        )
        return self.network(torch.cat(self.get_vectors(list(graphs))), batch), batch

    def has_gold_annotation(self, state: EssayState) -> bool:
        if (graph := self.read_gold_graph(state)) is None:
            return False
        # Gold components are aligned with the predicted tokens by their character offsets.
        if state.layout.text != state.reference.text:
            raise ValueError(
                "The two Docs of an example must have the same text, white space included, but "
                f"they differ in the one that starts {state.reference.text[:40]!r}."
            )
        return self.has_input(state, graph)

    def initialize_head(
        self, states: Iterable[EssayState], labels: list[str] | None, annotate: Annotate
    ) -> None:
        states = list(states)
        graphs = [graph for state in states if (graph := self.read_gold_graph(state))]
        settings = self.model.attrs["settings"] | self.infer_settings(graphs)
        if "labels" in settings:
            settings["labels"] = labels or settings["labels"]
            if not settings["labels"]:
                raise ValueError(
                    f"No training example has labels for {self.factory!r}. Set `doc._.arg_graph` "
                    "on the reference Docs. The corpus options gold_preproc and max_length, and "
                    "spaCy's own augmenters, erase its relations."
                )
        self.model.attrs["settings"] = settings
        self.model.initialize(X=[state.doc for state in states[:_SHAPE_INFERENCE_DOCS]])

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        graphs = {state: self.read_gold_graph(state) for state in states}
        return _LOSS_SCALE * self.network.compute_loss(*self._run_head(graphs), [*graphs.values()])
