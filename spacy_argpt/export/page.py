"""Render one essay's results as HTML."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import isclose
from typing import TYPE_CHECKING, Any

from ..graph import ArgGraph, check_format
from ..rubric import CRITERIA, get_minor_points
from .argmap import number_components, render_map
from .assessment import get_confidence, split_feedback
from .markup import Html, render_template
from .outline import build_outline
from .rows import ROW_FORMAT, Row, has_predicted_relations, to_row

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass(frozen=True)
class Highlight:
    """A marked character range of the essay.

    Attributes:
        layer: "ignored", "discourse", "quote" or "component".
        label: The passage's kind, the discourse label, the quoting note's tag or the node's role.
        key: The identifier shared by the HTML elements that are highlighted together.
    """

    start: int
    end: int
    layer: str
    label: str
    key: str = ""


@dataclass(frozen=True)
class Note:
    """A finding or a counter. `tag` marks its quotes in the essay."""

    tag: str
    kind: str
    message: str
    confidence: float | None
    quotes: list[Highlight]


@dataclass(frozen=True)
class Segment:
    """Text in which no highlight starts or ends, and its highlights from the outermost."""

    start: int
    text: str
    highlights: list[Highlight] = field(default_factory=list)


def render_doc(doc: "Doc") -> Html:
    """Render the page of `doc` with its styles and without a script."""
    body, keys = _render_page(to_row("", doc.text, doc, model=""))
    return render_template("fragment.html", body=body, styles=["map.css", "page.css"], keys=keys)


def render_page(row: Row) -> Html:
    """Render the results that `row` has, and omit the others."""
    return _render_page(row)[0]


def _render_page(row: Row) -> tuple[Html, list[str]]:
    """Return the page and the keys of its highlights."""
    check_format("row", row.get("versions", {}).get("schema", ROW_FORMAT), ROW_FORMAT)
    text, score = row.get("text") or "", row.get("score")
    graph = ArgGraph.from_dict(row["graph"]) if row.get("graph") else ArgGraph()
    nodes = build_outline(graph, row.get("discourse"))
    roles = {node.component: node.role for node in nodes}
    findings, counters = _build_notes(row)
    highlights = [
        *(_to_highlight(p, "ignored", p["kind"]) for p in row.get("ignored") or ()),
        *(_to_highlight(e, "discourse", e["label"]) for e in row.get("discourse") or ()),
        *(quote for note in findings + counters for quote in note.quotes),
        *(
            Highlight(c.start_char, c.end_char, "component", roles[c], str(number))
            for c, number in number_components(graph.components).items()
        ),
    ]
    page = render_template(
        "page.html",
        row=row,
        text=text,
        segments=_split_text(text, highlights),
        map=row.get("graph") and render_map(graph, nodes),
        has_relations=row.get("graph") and has_predicted_relations(row),
        rubric=CRITERIA if score and _has_default_rubric(score) else None,
        findings=findings,
        counters=counters,
    )
    return page, [highlight.key for highlight in highlights if highlight.key]


def _build_notes(row: Row) -> tuple[list[Note], list[Note]]:
    """Return the notes of the findings, strengths first, and those of the counters."""
    strengths, next_steps = split_feedback(row)
    tagged = [("Strength", finding) for finding in strengths]
    tagged += [(f"Next step {number}", finding) for number, finding in enumerate(next_steps, 1)]
    findings = [
        Note(tag, f["kind"], f["message"], get_confidence(f), _to_quotes(f["components"], tag))
        for tag, f in tagged
    ]
    counters = []
    for number, counter in enumerate(row.get("counters") or (), 1):
        tag, targets = f"Counter {number}", [counter["target"]] if counter["target"] else []
        counters.append(Note(tag, "counter", counter["text"], None, _to_quotes(targets, tag)))
    return findings, counters


def _to_quotes(components: list[dict[str, Any]], tag: str) -> list[Highlight]:
    return [
        _to_highlight(component, "quote", tag, f"{tag}, quote {number}")
        for number, component in enumerate(components, 1)
    ]


def _to_highlight(passage: dict[str, Any], layer: str, label: str, key: str = "") -> Highlight:
    return Highlight(passage["start_char"], passage["end_char"], layer, label, key)


def _split_text(text: str, highlights: list[Highlight]) -> list[Segment]:
    """Split `text` at every boundary. JavaScript would count offsets in UTF-16 code units."""
    boundaries = sorted({0, len(text)}.union(*((h.start, h.end) for h in highlights)))
    indices = {offset: index for index, offset in enumerate(boundaries)}
    segments = [Segment(start, text[start:end]) for start, end in pairwise(boundaries)]
    for highlight in highlights:
        for segment in segments[indices[highlight.start] : indices[highlight.end]]:
            segment.highlights.append(highlight)
    return segments


def _has_default_rubric(score: dict[str, Any]) -> bool:
    """A row has no maximum marks, so only the default rubric can be drawn as bars."""
    return (
        score["major"].keys() == CRITERIA.keys()
        and score["minor"].keys() == get_minor_points(CRITERIA).keys()
        and isclose(score["overall"], sum(score["major"].values()) / len(CRITERIA), abs_tol=1e-3)
    )
