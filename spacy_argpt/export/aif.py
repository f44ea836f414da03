"""The Argument Interchange Format as AIFdb stores it, and xAIF, which adds text and layout."""

import json
from html import escape
from typing import Any

from ..graph import ATTACK, SUPPORT, ArgGraph
from .rows import Row

_SCHEMES = {SUPPORT: ("RA", "Default Inference"), ATTACK: ("CA", "Default Conflict")}
# Readers require a timestamp. A constant keeps the output deterministic.
_TIMESTAMP = "1970-01-01 00:00:00"
_COLUMN_WIDTH, _ROW_HEIGHT = 300, 120


def to_aif(row: Row) -> dict[str, str]:
    """Export an information node for each component, and a scheme node for each relation."""
    aif = _to_nodeset(ArgGraph.from_dict(row["graph"]))
    return {".aif.json": json.dumps(aif, ensure_ascii=False, indent=2) + "\n"}


def to_xaif(row: Row) -> dict[str, str]:
    """Export the AIF nodes, the text with highlighted components, and a layout for OVA."""
    graph = ArgGraph.from_dict(row["graph"])
    aif = _to_nodeset(graph)
    positions = [(1, i) for i in range(len(graph.components))]
    positions += [(2, i) for i in range(len(graph.relations))]
    nodes = [
        {
            "nodeID": node["nodeID"],
            "visible": True,
            "x": x * _COLUMN_WIDTH,
            "y": (y + 1) * _ROW_HEIGHT,
        }
        | {"timestamp": ""}
        for node, (x, y) in zip(aif["nodes"], positions, strict=True)
    ]
    edges = [{"fromID": e["fromID"], "toID": e["toID"], "visible": True} for e in aif["edges"]]
    xaif = {
        "AIF": aif | {"schemefulfillments": [], "descriptorfulfillments": [], "participants": []},
        "text": _highlight_components(row["text"], graph),
        "dialog": False,
        "OVA": {"firstname": "", "surname": "", "url": "", "nodes": nodes, "edges": edges},
    }
    return {".xaif.json": json.dumps(xaif, ensure_ascii=False, indent=2) + "\n"}


def _to_nodeset(graph: ArgGraph) -> dict[str, Any]:
    nodes = [(c.id, "I", c.text) for c in graph.components]
    links = []
    first_free_id = max((c.id for c in graph.components), default=0) + 1
    for id_, r in enumerate(graph.relations, first_free_id):
        nodes.append((id_, *_SCHEMES.get(r.label, ("", r.label))))
        links += [(r.source.id, id_), (id_, r.target.id)]
    return {
        "nodes": [
            {"nodeID": str(id_), "text": text, "type": kind, "timestamp": _TIMESTAMP}
            for id_, kind, text in nodes
        ],
        "edges": [
            {"edgeID": str(i), "fromID": str(source), "toID": str(target), "formEdgeID": None}
            for i, (source, target) in enumerate(links)
        ],
        "locutions": [],
    }


def _highlight_components(text: str, graph: ArgGraph) -> str:
    html, end = "", 0
    for c in sorted(graph.components, key=lambda c: c.start_char):
        html += escape(text[end : c.start_char])
        html += f'<span id="node{c.id}" class="highlighted">{escape(c.text)}</span>'
        end = c.end_char
    return (html + escape(text[end:])).replace("\n", "<br>")
