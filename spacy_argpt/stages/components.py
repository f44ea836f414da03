"""`argpt_components`: label each component."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from torch import Tensor

from ..graph import MAJOR_CLAIM, ArgGraph
from ..models.discourse_constraints import constrain_labels
from ..models.head_batch import HeadInput
from .base import round_score
from .graph_stage import GraphStage
from .state import EssayState

# The bias in log-odds towards labels that agree with the discourse elements. It is untuned.
_DISCOURSE_BIAS = 2.0


class ComponentStage(GraphStage):
    """Labels the components that have no label, and keeps the user's labels."""

    factory = "argpt_components"
    architecture = "spacy-argpt.ComponentHead.v1"

    def is_annotated(self, state: EssayState) -> bool:
        return state.graph is not None and all(c.label for c in state.graph.components)

    def clear_annotation(self, state: EssayState) -> None:
        if state.graph:
            state.graph = ArgGraph(tuple(replace(c, label="") for c in state.graph.components))

    def infer_settings(self, graphs: list[ArgGraph]) -> dict[str, Any]:
        return {"labels": sorted({c.label for g in graphs for c in g.components if c.label})}

    def decode_graphs(self, scores: list[Tensor], inputs: Sequence[HeadInput]) -> list[ArgGraph]:
        return list(map(self._decode_graph, scores, inputs))

    def _decode_graph(self, scores: Tensor, head_input: HeadInput) -> ArgGraph:
        labels = self.labels
        probabilities = constrain_labels(scores, labels, head_input, _DISCOURSE_BIAS).softmax(1)
        best = probabilities.argmax(1).tolist()
        # Several candidates can each be under 0.5 while one of them is probably the thesis.
        major = labels.index(MAJOR_CLAIM) if MAJOR_CLAIM in labels else None
        if major is not None and major not in best and probabilities[:, major].sum() > 0.5:
            best[int(probabilities[:, major].argmax())] = major
        rows = zip(head_input.components, best, probabilities.tolist(), strict=True)
        return ArgGraph(
            tuple(
                c if c.label else replace(c, label=labels[index], score=round_score(row[index]))
                for c, index, row in rows
            )
        )
