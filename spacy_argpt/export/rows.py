"""Serialise one essay's results as a JSON object, and read such objects back."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import __version__
from ..graph import check_format
from ..jsonl import read_jsonl

if TYPE_CHECKING:
    from spacy.tokens import Doc

#: The version of the row layout. Adding a key does not change it.
ROW_FORMAT = 1

#: One essay's results, as `to_row` returns them and `docs/row.schema.json` describes them.
Row = dict[str, Any]

_EXTENSIONS = {
    "score": "essay_score",
    "quality": "arg_quality",
    "feedback": "essay_feedback",
    "flags": "essay_flags",
    "counters": "counter_arguments",
    "discourse": "discourse_elements",
    "ignored": "ignored_passages",
}


def to_row(
    id_: str,
    text: str | None,
    doc: "Doc | None",
    *,
    model: str,
    meta: dict[str, Any] | None = None,
    error: str | None = None,
) -> Row:
    """Serialise the annotation of `doc`. The results of stages that did not run are None.

    Args:
        id_: The essay's identifier.
        text: The essay, or None if it could not be read.
        doc: The analysed essay, or None if the analysis failed.
        model: The value of `versions.model`.
        meta: The input's other columns.
        error: The cause of the failure, if `doc` is None.
    """
    # These modules import spaCy, which reading rows does not need.
    from ..doc.graph_storage import is_linked
    from ..text.themes import resolve_theme

    graph = None if doc is None else doc._.arg_graph
    return {
        "id": id_,
        "text": text,
        "meta": meta or {},
        "graph": graph and graph.to_dict(),
        "relations_predicted": doc is not None and is_linked(doc),
        **{key: _to_json(None if doc is None else doc._.get(n)) for key, n in _EXTENSIONS.items()},
        "theme": None if doc is None else resolve_theme(doc._.essay_theme),
        "error": error,
        "versions": {"schema": ROW_FORMAT, "spacy_argpt": __version__, "model": model},
    }


def read_rows(path: Path) -> Iterator[Row]:
    """Yield the rows of the JSONL file at `path`, lazily."""
    for location, row in read_jsonl(path):
        try:
            schema = int(row["versions"]["schema"])
        except (ValueError, LookupError, TypeError) as error:
            raise ValueError(
                f"{location} is not a result row: it has no `versions.schema`. "
                "Write the file with `argpt analyze --format jsonl --output FILE`."
            ) from error
        check_format(f"row ({location})", schema, ROW_FORMAT)
        yield {"meta": {}, **row}


def has_predicted_relations(row: Row) -> bool:
    """Return False if an empty `graph.relations` in `row` means "not predicted", not "none"."""
    if "relations_predicted" in row:
        return row["relations_predicted"]
    # Release 0.3.1 did not write the key. Its screener, which sets `flags`, required relations.
    return bool(row["graph"] and (row["graph"]["relations"] or row.get("flags") is not None))


def _to_json(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_to_json(item) for item in value]
    return value if value is None or isinstance(value, str) else asdict(value)
