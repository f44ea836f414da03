"""NetworkX's node-link JSON."""

import json

from ..graph import ArgGraph
from .rows import Row


def to_node_link(row: Row) -> dict[str, str]:
    """Export the graph of `ArgGraph.to_networkx`, with the row's id and text as attributes."""
    graph = ArgGraph.from_dict(row["graph"]).to_dict()
    data = {
        "directed": True,
        "multigraph": False,
        "graph": {"id": row["id"], "text": row["text"]},
        "nodes": graph["components"],
        "edges": graph["relations"],
    }
    return {".networkx.json": json.dumps(data, ensure_ascii=False, indent=2) + "\n"}
