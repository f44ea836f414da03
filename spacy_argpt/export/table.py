"""Write rows as CSV for a spreadsheet."""

import csv
import json
import re
from collections.abc import Iterable
from typing import Any, TextIO

from ..graph import ATTACK, SUPPORT, ArgGraph
from ..passages import DISCOURSE_LABELS
from .assessment import format_message, get_runner_up, split_feedback
from .rows import Row, has_predicted_relations

#: The columns in order. Each of `_GROUPS` expands to one column for each key in the rows.
_LAYOUT = (
    *("id", "meta", "calibrated", "holistic", "score", "score_low", "score_high", "major", "minor"),
    *("verdict", "verdict_runner_up", "verdict_reason", "probability", "flags", "components"),
    *("major_claims", "supports", "attacks", "unlinked", "contradictions", "discourse", "thesis"),
    *("strength", "feedback", "counters", "theme_used", "ignored", "error", "versions"),
)
_GROUPS = "meta", "calibrated", "major", "minor", "probability", "discourse", "versions"
# A cell that starts like this is a formula to a spreadsheet, unless it is just a number.
_FORMULA = re.compile(r"(?![+-]\d+([.,]\d+)?\Z)(\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r])")

#: A part of `_LAYOUT`, and the name within it if it is a group.
_Column = tuple[str, str]


def write_csv(rows: Iterable[Row], file: TextIO) -> None:
    """Write one line for each row to `file`. `rows` is iterated twice, to build the header."""
    if iter(rows) is rows:
        raise TypeError(
            "Expected `rows` that can be iterated twice, such as a list, got an iterator."
        )
    used = dict.fromkeys(column for row in rows for column in _to_cells(row))
    used |= dict.fromkeys((part, "") for part in _LAYOUT if part not in _GROUPS)
    columns = sorted(used, key=lambda column: _LAYOUT.index(column[0]))
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(escape_formula, _to_header(columns)))
    for cells in map(_to_cells, rows):
        writer.writerow(escape_formula(cells.get(column)) for column in columns)


def _to_header(columns: list[_Column]) -> list[str]:
    """Name `columns`. An input column gets the prefix `meta.` if its name is reserved."""
    names = [".".join(filter(None, c)) if c[0] != "meta" else c[1] for c in columns]
    reserved = {name.casefold() for c, name in zip(columns, names, strict=True) if c[0] != "meta"}
    for i, (part, name) in enumerate(columns):
        if part == "meta" and name.casefold() in reserved:
            while name in names or name.casefold() in reserved:
                name = f"meta.{name}"
            names[i] = name
    return names


def _to_cells(row: Row) -> dict[_Column, Any]:
    strengths, next_steps = split_feedback(row)
    parts = {
        "id": row["id"],
        "meta": row["meta"],
        "flags": _join_texts(row["flags"] or ()),
        "strength": _join_texts(map(_describe_finding, strengths)),
        "feedback": _join_texts(map(_describe_finding, next_steps)),
        "counters": _join_texts(counter["text"] for counter in row["counters"] or ()),
        "theme_used": row.get("theme"),
        "ignored": _join_texts(passage["kind"] for passage in row.get("ignored") or ()),
        "error": row["error"],
        "versions": row["versions"],
    }
    if score := row["score"]:
        parts |= {"score": score["overall"], "major": score["major"], "minor": score["minor"]}
        parts["score_low"], parts["score_high"] = score["interval"]
        parts["holistic"] = score.get("holistic")
        if score.get("mark") is not None:
            parts["calibrated"] = {"mark": score["mark"], "max": score["scale"][1]}
    if quality := row["quality"]:
        probabilities = {label: round(p, 3) for label, p in quality["probabilities"].items()}
        parts |= {"verdict": quality["label"], "probability": probabilities}
        parts["verdict_runner_up"] = get_runner_up(quality)
        parts["verdict_reason"] = quality.get("reason")
    if row.get("discourse") is not None:
        labels = [element["label"] for element in row["discourse"]]
        parts["discourse"] = {label: labels.count(label) for label in DISCOURSE_LABELS}
    if row["graph"]:
        parts |= _describe_graph(ArgGraph.from_dict(row["graph"]))
        if not has_predicted_relations(row):
            parts |= dict.fromkeys(["supports", "attacks", "unlinked", "contradictions"])
    return {
        (part, name): cell
        for part, value in parts.items()
        for name, cell in (value if part in _GROUPS else {"": value}).items()
    }


def _describe_graph(graph: ArgGraph) -> dict[str, Any]:
    labels = [r.label for r in graph.relations]
    thesis = max(graph.major_claims, key=lambda c: c.score, default=None)
    return {
        "components": len(graph.components),
        "major_claims": len(graph.major_claims),
        "supports": labels.count(SUPPORT),
        "attacks": labels.count(ATTACK),
        "unlinked": len(graph.unlinked),
        "contradictions": len(graph.contradictions),
        "thesis": thesis and _join_texts([thesis.text]),
    }


def _describe_finding(finding: dict[str, Any]) -> str:
    return " ".join([format_message(finding), *(f"[{c['text']}]" for c in finding["components"])])


def _join_texts(texts: Iterable[str]) -> str:
    return " | ".join(" ".join(text.split()) for text in texts)


def escape_formula(cell: Any) -> Any:
    """Return `cell` in a form that a spreadsheet does not evaluate as a formula."""
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False)
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
