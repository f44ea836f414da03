"""Argument graphs, scores and counter-arguments for essays, as spaCy pipeline components."""

from typing import TYPE_CHECKING

from .graph import ArgGraph, Component, Counter, Relation
from .passages import DiscourseElement, IgnoredPassage
from .rubric import EssayScore, Finding, Quality

if TYPE_CHECKING:
    from spacy.tokens import Doc

__version__ = "0.4.0"

__all__ = [
    "ArgGraph",
    "Component",
    "Counter",
    "DiscourseElement",
    "EssayScore",
    "Finding",
    "IgnoredPassage",
    "Quality",
    "Relation",
    "render",
]


def render(doc: "Doc") -> str:
    """Render the essay, the argument map and the results of `doc` as HTML, for a notebook."""
    from .export.page import render_doc

    return render_doc(doc)
