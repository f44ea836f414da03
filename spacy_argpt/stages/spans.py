"""`argpt_spans`: find the argument components."""

from collections.abc import Sequence

from torch import Tensor

from ..graph import ArgGraph, Component
from ..models.crf import decode_spans
from ..models.head_batch import HeadInput
from ..text.layout import Layout
from .base import round_score
from .graph_stage import GraphStage
from .state import EssayState


class SpanStage(GraphStage):
    """Predicts the components of the graph, without labels."""

    factory = "argpt_spans"
    architecture = "spacy-argpt.SpanHead.v1"
    outputs = ("graph",)

    def has_input(self, state: EssayState, graph: ArgGraph) -> bool:
        return state.layout.has_statement

    def decode_graphs(self, scores: list[Tensor], inputs: Sequence[HeadInput]) -> list[ArgGraph]:
        return [_decode_graph(rows, x.layout) for rows, x in zip(scores, inputs, strict=True)]


def _decode_graph(scores: Tensor, layout: Layout) -> ArgGraph:
    components: list[Component] = []
    for first, last, probability in decode_spans(scores):
        start, end = int(layout.starts[first]), int(layout.ends[last])
        text, score = layout.text[start:end], round_score(probability)
        if any(map(str.isalnum, text)):
            components.append(Component(len(components), start, end, text, "", score))
    return ArgGraph(tuple(components))
