"""`argpt_relations`: link the components."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from torch import Tensor

from ..doc.graph_storage import is_linked
from ..graph import ATTACK, MAJOR_CLAIM, SUPPORT, ArgGraph, Relation
from ..models.discourse_constraints import constrain_edges
from ..models.head_batch import HeadInput
from .base import round_score
from .graph_stage import GraphStage
from .state import EssayState

# The bias in log-odds towards edges that agree with the discourse elements. It is untuned.
_DISCOURSE_BIAS = 2.0


class RelationStage(GraphStage):
    """Predicts the edges. The bundle's judge labels those between two major claims."""

    factory = "argpt_relations"
    architecture = "spacy-argpt.RelationHead.v1"

    def is_annotated(self, state: EssayState) -> bool:
        return state.is_linked

    def clear_annotation(self, state: EssayState) -> None:
        state.is_linked = False

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        super().predict_batch(states)
        for state in states:
            state.is_linked = True

    def read_gold_graph(self, state: EssayState) -> ArgGraph | None:
        return super().read_gold_graph(state) if is_linked(state.reference) else None

    def infer_settings(self, graphs: list[ArgGraph]) -> dict[str, Any]:
        relations = [r for graph in graphs for r in graph.relations]
        return {
            "labels": sorted({r.label for r in relations}),
            "links_major_claims": any(map(_links_major_claims, relations)),
        }

    def decode_graphs(self, scores: list[Tensor], inputs: Sequence[HeadInput]) -> list[ArgGraph]:
        labels, judge = self.labels, self.bundle.judge
        relations: list[list[Relation]] = [[] for _ in inputs]
        claim_pairs, claim_edges = [], []
        for essay_scores, x, essay_relations in zip(scores, inputs, relations, strict=True):
            constrained = constrain_edges(essay_scores, labels, x, _DISCOURSE_BIAS)
            for edge in self.network.decode_edges(constrained, x):
                source, target = x.components[edge.source], x.components[edge.target]
                probability, label = max(zip(edge.labels, labels, strict=True))
                score = round_score(edge.probability * probability)
                relation = Relation(source, target, label, score)
                if _links_major_claims(relation):
                    texts = [
                        x.layout.get_body_text(c.start_char, c.end_char) for c in (target, source)
                    ]
                    claim_pairs.append((texts[0], texts[1]))
                    claim_edges.append((essay_relations, len(essay_relations), edge.probability))
                essay_relations.append(relation)
        if judge and claim_pairs and SUPPORT in labels:
            judged = zip(claim_edges, judge(self.bundle, claim_pairs), strict=True)
            for (essay_relations, index, edge_probability), contradiction in judged:
                if contradiction is not None:
                    probability, label = max((contradiction, ATTACK), (1 - contradiction, SUPPORT))
                    score = round_score(edge_probability * probability)
                    essay_relations[index] = replace(
                        essay_relations[index], label=label, score=score
                    )
        return [
            ArgGraph(tuple(x.components), tuple(r)) for x, r in zip(inputs, relations, strict=True)
        ]


def _links_major_claims(relation: Relation) -> bool:
    return relation.source.label == relation.target.label == MAJOR_CLAIM
