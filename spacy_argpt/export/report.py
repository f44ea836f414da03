"""Write a class's results as one self-contained HTML file."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from math import floor
from statistics import median
from typing import Any, TextIO

from .. import __version__
from .assessment import (
    EXPECTED_LABELS,
    MainScore,
    find_missing_elements,
    get_main_score,
    get_runner_up,
    split_feedback,
)
from .markup import read_template, render_template
from .page import render_page
from .rows import Row

#: The default number of input columns, and the maximum number of criteria, in the class table.
_META_COLUMNS, _CRITERIA_COLUMNS = 3, 6
_MAX_HISTOGRAM_BINS = 11


def write_report(rows: Iterable[Row], file: TextIO, columns: Sequence[str] | None = None) -> None:
    """Write a class summary, a sortable table and a page for each essay.

    Args:
        rows: One row for each essay.
        file: A text file in any encoding.
        columns: The keys of `meta` to include, by default the first three. The file holds no
            other input column.
    """
    rows = list(rows)
    available = list(dict.fromkeys(name for row in rows for name in row.get("meta") or ()))
    if columns is None:
        columns = available[:_META_COLUMNS]
    if unknown := [name for name in columns if name not in available]:
        raise ValueError(f"Expected report columns in {available}, got {unknown}.")
    rows = [row | {"meta": {n: (row.get("meta") or {}).get(n) for n in columns}} for row in rows]
    style = "".join(map(read_template, ["map.css", "page.css", "report.css"]))
    script = read_template("report.js")
    policy = (
        f"default-src 'none'; style-src {_hash_source(style)}; script-src {_hash_source(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    head = {"style": style, "script": script, "policy": policy, "release": __version__}
    body = {"rows": rows, "pages": list(map(render_page, rows)), "columns": columns}
    file.write(render_template("report.html", **head, **body, **_summarize_class(rows)))


def _summarize_class(rows: list[Row]) -> dict[str, Any]:
    scores = [row["score"] for row in rows if row.get("score")]
    qualities = [row["quality"] for row in rows if row.get("quality")]
    next_steps = [list(dict.fromkeys(f["kind"] for f in split_feedback(row)[1])) for row in rows]
    missing = list(map(find_missing_elements, rows))
    missing_counts = Counter(dict.fromkeys(EXPECTED_LABELS, 0))
    missing_counts.update(label for labels in missing for label in labels or ())
    # Beside a score on another scale, the criteria's marks out of 10 would be misread.
    criteria = (n for s in scores if get_main_score(s).key == "overall" for n in s["major"])
    return {
        **_summarize_scores(list(map(get_main_score, scores))),
        "criteria": list(dict.fromkeys(criteria))[:_CRITERIA_COLUMNS],
        "verdicts": Counter("near_tie" if get_runner_up(q) else q["label"] for q in qualities),
        "has_status": any(row.get(key) for row in rows for key in ("quality", "flags", "error")),
        "next_steps": next_steps,
        "next_step_counts": Counter(kind for kinds in next_steps for kind in kinds),
        "missing": missing,
        "missing_counts": missing_counts,
        "discourse_count": sum(labels is not None for labels in missing),
        "versions": dict.fromkeys(
            (v["spacy_argpt"], v["model"]) for row in rows if (v := row.get("versions"))
        ),
    }


def _summarize_scores(scores: list[MainScore]) -> dict[str, Any]:
    """Return the count, median and histogram. Scores on several scales have only the count."""
    summary: dict[str, Any] = {"score_count": len(scores), "median": None, "histogram": {}}
    if len({(score.key, score.minimum, score.maximum) for score in scores}) != 1:
        return summary
    minimum, width = scores[0].minimum, scores[0].maximum - scores[0].minimum
    # One bin for each whole mark, unless the scale has too many or too few.
    interval_count = round(width) if 2 <= width < _MAX_HISTOGRAM_BINS else _MAX_HISTOGRAM_BINS - 1
    counts = Counter(floor(score.fraction * interval_count + 0.5) for score in scores)
    return summary | {
        "median": replace(scores[0], value=median(score.value for score in scores)),
        "histogram": {
            minimum + index * width / interval_count: counts[index]
            for index in range(interval_count + 1)
        },
    }


def _hash_source(code: str) -> str:
    return f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'"
