"""Render the argument map as HTML."""

from collections.abc import Iterable

from ..graph import MAJOR_CLAIM, ArgGraph, Component
from ..passages import CLAIM, COUNTERCLAIM, POSITION, REBUTTAL
from .markup import Html, render_template
from .outline import Node, build_outline, get_verb

#: The map says "perhaps" of a relation with a lower score.
_MIN_CONFIDENCE = 0.6
#: A map with more nodes opens collapsed to its claims.
_MAX_EXPANDED_NODES = 12


def number_components(components: Iterable[Component]) -> dict[Component, int]:
    """Return the displayed number of each of `components`: from 1, in text order."""
    return {c: n for n, c in enumerate(sorted(components, key=lambda c: c.start_char), 1)}


def render_map(graph: ArgGraph, nodes: list[Node]) -> Html:
    """Render the outline `nodes` of `graph` as nested lists, which are legible without CSS."""
    return render_template(
        "map.html",
        roots=[node for node in nodes if not node.depth],
        is_collapsed=lambda node: len(nodes) > _MAX_EXPANDED_NODES and not _contains_claim(node),
        count_nodes=_count_nodes,
        numbers=number_components(graph.components),
        contradicted={r.target for r in graph.contradictions},
        get_verb=get_verb,
        min_confidence=_MIN_CONFIDENCE,
    )


def render_graph(graph: ArgGraph) -> Html:
    """Render the map with its styles, for a notebook."""
    body = render_map(graph, build_outline(graph))
    return render_template("fragment.html", body=body, styles=["map.css"], keys=())


def _contains_claim(node: Node) -> bool:
    if node.component.label == MAJOR_CLAIM or node.role == "attacks":
        return True
    if node.discourse_label in (POSITION, CLAIM, COUNTERCLAIM, REBUTTAL):
        return True
    # Near the root, an unlabelled or supported component has the function of a claim.
    if node.depth <= 1 and (node.children or not node.discourse_label):
        return True
    return any(map(_contains_claim, node.children))


def _count_nodes(nodes: list[Node]) -> int:
    return sum(1 + _count_nodes(node.children) for node in nodes)
