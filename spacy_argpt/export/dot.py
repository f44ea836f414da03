"""Graphviz's DOT language."""

from textwrap import wrap

from ..graph import ATTACK, MAJOR_CLAIM, ArgGraph
from .rows import Row
from .terminal import sanitize_terminal_text

_LABEL_WIDTH = 36
# Graphviz reads backslash escapes and HTML entities in a label.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
_SETTINGS = [
    "rankdir=BT",
    'node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica]',
    "edge [fontname=Helvetica, fontsize=11]",
]
_NODE_STYLES = {MAJOR_CLAIM: ', fillcolor="#ffe08a", penwidth=2'}
_EDGE_STYLES = {ATTACK: ', style=dashed, color="#b3261e", fontcolor="#b3261e"'}


def to_dot(row: Row) -> dict[str, str]:
    """Export a digraph with the thesis on top and dashed attacks."""
    graph = ArgGraph.from_dict(row["graph"])
    nodes = [
        f"{c.id} [label={_to_text(f'{c.label} {c.id}', c.text)}{_NODE_STYLES.get(c.label, '')}]"
        for c in graph.components
    ]
    edges = [
        f"{r.source.id} -> {r.target.id} [label={_to_text(r.label)}{_EDGE_STYLES.get(r.label, '')}]"
        for r in graph.relations
    ]
    body = "".join(f"  {line};\n" for line in _SETTINGS + nodes + edges)
    return {".dot": f"digraph argument {{\n{body}}}\n"}


def _to_text(*paragraphs: str) -> str:
    lines = (line for p in paragraphs for line in wrap(sanitize_terminal_text(p), _LABEL_WIDTH))
    return '"' + r"\n".join(line.translate(_ESCAPES) for line in lines) + '"'
