"""Brat standoff files."""

import json
import re
from collections.abc import Iterable

from ..graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT, ArgGraph, Component
from .rows import Row

_LINE_PATTERN = re.compile("[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_VISUAL_CONFIG = f"""[labels]

[drawing]
SPAN_DEFAULT\tfgColor:black, bgColor:#e0e0e0, borderColor:darken
ARC_DEFAULT\tcolor:black, arrowHead:triangle-5
{MAJOR_CLAIM}\tbgColor:#ffe08a
{PREMISE}\tbgColor:#cfe5ff
{ATTACK}\tcolor:#b3261e, dashArray:3-3
"""


def to_brat(row: Row) -> dict[str, str]:
    """Export the unchanged text, and the components and relations as offsets into it."""
    graph = ArgGraph.from_dict(row["graph"])
    lines = [_to_span(c) for c in graph.components] + [
        f"R{i}\t{_to_type(r.label)} Arg1:T{r.source.id} Arg2:T{r.target.id}"
        for i, r in enumerate(graph.relations)
    ]
    return {".txt": row["text"], ".ann": "".join(f"{line}\n" for line in lines)}


def build_brat_config(
    component_labels: Iterable[str], relation_labels: Iterable[str]
) -> dict[str, str]:
    """Return brat's configuration files by name, for the given and the default labels."""
    entities = sorted({MAJOR_CLAIM, PREMISE, *component_labels})
    relations = sorted({SUPPORT, ATTACK, *relation_labels})
    lines = [
        # `read_brat` restores the labels from these comments.
        *(f"# {_to_type(label)} stands for {json.dumps(label)}" for label in entities + relations),
        "[entities]",
        *map(_to_type, entities),
        "[relations]",
        *(f"{_to_type(label)}\tArg1:<ENTITY>, Arg2:<ENTITY>" for label in relations),
        "[events]",
        "[attributes]",
    ]
    return {"annotation.conf": "\n".join(lines) + "\n", "visual.conf": _VISUAL_CONFIG}


def _to_span(c: Component) -> str:
    """Format `c` as one line. Brat splits a span into fragments at its line breaks."""
    parts = list(_LINE_PATTERN.finditer(c.text))
    offsets = ";".join(f"{c.start_char + p.start()} {c.start_char + p.end()}" for p in parts)
    return f"T{c.id}\t{_to_type(c.label)} {offsets}\t{' '.join(p[0] for p in parts)}"


def _to_type(label: str) -> str:
    """Encode `label` injectively in the characters that brat allows."""
    return re.sub(r"\W", lambda m: f"-{ord(m[0]):x}-", label, flags=re.ASCII) or "no-label"
