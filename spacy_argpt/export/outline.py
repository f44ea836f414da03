"""Lay out the graph as a tree, for the terminal and the HTML map."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..graph import ATTACK, MAJOR_CLAIM, SUPPORT, ArgGraph, Component, Relation

_MAX_DEPTH = 6


@dataclass(frozen=True)
class Node:
    """A component, its depth, and its outgoing relations by descending score."""

    component: Component
    depth: int
    relations: list[Relation]
    #: The label of the discourse element that contains the component's midpoint.
    discourse_label: str | None
    children: list["Node"] = field(default_factory=list)

    @property
    def role(self) -> str:
        """`thesis` or `unlinked` if it has no relation, and otherwise the first one's verb."""
        if self.relations:
            return get_verb(self.relations[0])
        return "thesis" if self.component.label == MAJOR_CLAIM else "unlinked"


def get_verb(relation: Relation) -> str:
    """Return the verb that describes `relation`, such as `supports`."""
    if relation.source.label == relation.target.label == MAJOR_CLAIM:
        between_claims = {SUPPORT: "restates", ATTACK: "contradicts"}
        if relation.label in between_claims:
            return between_claims[relation.label]
    return f"{relation.label.lower()}s"


def build_outline(graph: ArgGraph, discourse: Sequence[dict[str, Any]] | None = None) -> list[Node]:
    """Return a node for each component in pre-order, each under its highest-scoring target.

    Args:
        graph: Any graph, also one with cycles. Nodes below `_MAX_DEPTH` become siblings.
        discourse: A row's discourse elements, which set each node's `discourse_label`.
    """
    elements = sorted(discourse or (), key=lambda element: element["start_char"])
    nodes: list[Node] = []
    last_at_depth: dict[int, Node] = {}
    for component, depth, relations in _traverse_graph(graph):
        node = Node(component, depth, relations, _find_label(elements, component))
        if depth:
            last_at_depth[depth - 1].children.append(node)
        last_at_depth[depth] = node
        nodes.append(node)
    return nodes


def _traverse_graph(graph: ArgGraph) -> Iterator[tuple[Component, int, list[Relation]]]:
    outgoing: dict[Component, list[Relation]] = {c: [] for c in graph.components}
    for relation in sorted(graph.relations, key=lambda r: -r.score):
        outgoing[relation.source].append(relation)
    children: dict[Component, list[Component]] = {c: [] for c in graph.components}
    for component, relations in outgoing.items():
        if relations:
            children[relations[0].target].append(component)
    # Major claims come first. A component with a target is a root only in a cycle.
    roots = sorted(outgoing, key=lambda c: (bool(outgoing[c]), c.label != MAJOR_CLAIM))
    stack = [(root, 0) for root in reversed(roots)]
    while stack:
        component, depth = stack.pop()
        if component in outgoing:
            yield component, min(depth, _MAX_DEPTH), outgoing.pop(component)
            stack += [(child, depth + 1) for child in reversed(children[component])]


def _find_label(elements: list[dict[str, Any]], component: Component) -> str | None:
    midpoint = (component.start_char + component.end_char) // 2
    index = bisect_right(elements, midpoint, key=lambda element: element["start_char"]) - 1
    if index >= 0 and midpoint < elements[index]["end_char"]:
        return elements[index]["label"]
    return None
