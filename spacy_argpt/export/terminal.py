"""Render one essay's results for the terminal."""

import re
from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..graph import MAJOR_CLAIM, ArgGraph
from .assessment import format_message, get_main_score, get_runner_up, split_feedback
from .outline import Node, build_outline
from .rows import Row, has_predicted_relations
from .wording import describe_flags, get_display_name, shorten_quote

#: The sign, the name where no discourse label replaces it, and the style of each role.
_ROLES = {
    "thesis": ("", "MAJOR CLAIM", "bold"),
    "unlinked": ("? ", "unlinked", "yellow"),
    "contradicts": ("! ", "CONTRADICTS", "bold red"),
    "attacks": ("- ", "attacks", "red"),
    "restates": ("= ", "restates", "green"),
}
# Control characters could move the cursor or retitle the window, and bidi marks reorder a line.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def sanitize_terminal_text(text: str) -> str:
    """Return `text` on one line, with control characters replaced."""
    return _CONTROL.sub("\ufffd", " ".join(text.split()))


def render_row(row: Row) -> Iterator[RenderableType]:
    """Yield the lines of `row`: the score, the verdict, the feedback, and then the argument."""
    if flags := row["flags"]:
        yield _format_text(describe_flags(flags), "yellow")
    if score := row["score"]:
        yield from _render_score(score)
    if quality := row["quality"]:
        yield from _render_verdict(quality)
    strengths, next_steps = split_feedback(row)
    for finding in strengths:
        yield from _render_finding(Text("STRENGTH", "green"), finding)
    for number, finding in enumerate(next_steps, 1):
        yield from _render_finding(Text(f"NEXT STEP {number}", "yellow"), finding)
    graph = ArgGraph.from_dict(row["graph"]) if row["graph"] else ArgGraph()
    if not graph.components and row.get("discourse"):
        for element in row["discourse"]:
            label = _format_text(get_display_name(element["label"]), "bold")
            yield _render_entry(label, _format_text(element["text"]))
    elif not graph.components:
        yield Text("No argument found.")
    elif not has_predicted_relations(row):
        yield Text("Relations were not predicted.", "dim")
    for node in build_outline(graph, row.get("discourse")):
        yield _render_entry(_format_role(node), _format_component(node), 2 * node.depth)
    for counter in row["counters"] or ():
        target = f" [{counter['target']['id']}]" if counter["target"] else ""
        yield _render_entry(Text(f"COUNTER{target}", "red"), _format_text(counter["text"]))
    if kinds := dict.fromkeys(get_display_name(p["kind"]) for p in row.get("ignored") or ()):
        yield _format_text(f"Not analysed: {', '.join(kinds).lower()}.", "dim")


def _render_score(score: dict[str, Any]) -> Iterator[RenderableType]:
    main = get_main_score(score)
    headline = Text(f"SCORE {main.value:.1f} out of {main.maximum:g}", "bold")
    interval = "(likely {:.1f} to {:.1f})".format(*score["interval"])
    marks = ", ".join(f"{name} {mark:.1f}" for name, mark in score["major"].items())
    if main.key == "overall":
        yield Text.assemble(headline, f" {interval}")
    else:
        yield headline
        marks = f"Rubric {score['overall']:.1f} out of 10 {interval}: {marks}"
    yield Padding.indent(_format_text(marks), 2)


def _render_verdict(quality: dict[str, Any]) -> Iterator[RenderableType]:
    verdict = quality["label"]
    if runner_up := get_runner_up(quality):
        verdict += f" or {runner_up}, a near tie"
    percentages = ", ".join(f"{k.lower()} {p:.0%}" for k, p in quality["probabilities"].items())
    yield Text.assemble((f"VERDICT {verdict.lower()}", "bold"), f" ({percentages})")
    if reason := quality.get("reason"):
        yield Padding.indent(_format_text(reason), 2)


def _render_finding(heading: Text, finding: dict[str, Any]) -> Iterator[RenderableType]:
    yield _render_entry(heading, _format_text(format_message(finding)))
    for component in finding["components"]:
        quote = _format_text(f'"{shorten_quote(component["text"])}"', "italic")
        yield Padding.indent(quote, len(heading) + 1)


def _render_entry(heading: Text, body: Text, indent: int = 0) -> RenderableType:
    """Render `body` with a hanging indent after `heading`."""
    line = Table.grid(padding=(0, 1))
    line.add_column(no_wrap=True)
    line.add_column(overflow="fold")
    line.add_row(heading, body)
    return Padding.indent(line, indent)


def _format_role(node: Node) -> Text:
    sign, name, style = _ROLES.get(node.role, ("+ ", node.role, "green"))
    if node.discourse_label and node.role != "contradicts":
        name = get_display_name(node.discourse_label)
    return _format_text(f"{sign}{name} [{node.component.id}]", style)


def _format_component(node: Node) -> Text:
    others = "".join(f" (also {r.label.lower()}s [{r.target.id}])" for r in node.relations[1:])
    style = "bold" if node.component.label == MAJOR_CLAIM else ""
    return _format_text(node.component.text + others, style)


def _format_text(text: str, style: str = "") -> Text:
    return Text(sanitize_terminal_text(text), style)
