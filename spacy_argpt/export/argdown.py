"""Argdown, a plain text syntax for argument maps."""

import json
import re

from ..graph import ATTACK, SUPPORT, ArgGraph, Component
from .rows import Row
from .terminal import sanitize_terminal_text

_ARROWS = {SUPPORT: "+>", ATTACK: "->"}
# Without this setting, Argdown's map hides a statement that has no relation.
_FRONT_MATTER = "===\nselection:\n  excludeDisconnected: false\n==="
# A full stop or a colon inside a word can start a shortcode, such as .v. or :love:.
_SYNTAX = re.compile(r"[\\@#*_\[\]<>{}/=]|[.:](?=\S)")


def to_argdown(row: Row) -> dict[str, str]:
    """Export a statement for each component, followed by its outgoing relations."""
    graph = ArgGraph.from_dict(row["graph"])
    blocks = {c: [f"{_format_title(c)}: {_escape_syntax(c.text)}"] for c in graph.components}
    comments = []
    for r in graph.relations:
        if r.label in _ARROWS:
            blocks[r.source].append(f"  {_ARROWS[r.label]} {_format_title(r.target)}")
        else:
            comments.append(
                f"// {_format_title(r.source)} {json.dumps(r.label)} {_format_title(r.target)}"
            )
    # Argdown rejects a document that has only front matter.
    body = ["\n".join(lines) for lines in blocks.values()] or ["# No argument found"]
    return {".argdown": "\n\n".join([_FRONT_MATTER, *comments, *body]) + "\n"}


def _format_title(c: Component) -> str:
    words = re.findall(r"[^\W_]+", c.label.capitalize())
    return f"[{' '.join([*words, str(c.id)])}]"


def _escape_syntax(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", sanitize_terminal_text(text))
