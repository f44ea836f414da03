"""Read PERSUADE (Crossley et al.): school essays with discourse elements and holistic scores."""

import csv
import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

from ...hashing import assign_split, hash_key
from ...jsonl import Record, read_jsonl
from ...passages import DISCOURSE_LABELS, DiscourseElement
from ..essay import Corpus, Essay

_TEST_PROMPTS = "Car-free cities", "Community service"
_EFFECTIVENESS = {"Ineffective": 0.0, "Adequate": 0.5, "Effective": 1.0}
_REQUIRED_KEYS = "id", "text", "prompt", "score", "spans"
_REQUIRED_COLUMNS = {
    *("essay_id_comp", "full_text", "holistic_essay_score", "prompt_name"),
    *("discourse_start", "discourse_end", "discourse_type"),
}
# A word with its adjacent punctuation, which the annotators included inconsistently.
_WORD = re.compile(r"[^\w\s]{0,3}(\w+(?:['\u2019]\w+)*)[^\w\s]*")


def read_persuade(path: Path) -> Corpus:
    """Read the official CSV files, or JSONL files with one essay on each line.

    Two prompts are the test split, and 5% of the other essays, by id, are the dev split.

    Args:
        path: A .csv or .jsonl.gz file, or a directory. JSONL files take precedence in a directory.
    """
    paths = [path]
    if path.is_dir():
        paths = sorted(path.glob("*.jsonl.gz")) or sorted(path.glob("*.csv"))
    records = {record["id"]: record for file in paths for record in _read_records(file)}
    return Corpus([_build_essay(record) for record in records.values()])


def is_held_out(essay: Essay) -> bool:
    """Whether a PERSUADE training essay's labels are withheld, for the scorer to be fitted on."""
    return hash_key(essay.id) % 10 == 0


def _read_records(path: Path) -> Iterator[Record]:
    if path.suffix.lower() != ".csv":
        yield from (record for _, record in read_jsonl(path, *_REQUIRED_KEYS))
        return
    records: dict[str, Record] = {}
    # Each row repeats its essay, which makes the files about 1 GB, so they are streamed.
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file)
        if missing := _REQUIRED_COLUMNS.difference(rows.fieldnames or ()):
            raise ValueError(f"{path} lacks PERSUADE's columns {sorted(missing)}.")
        for row in rows:
            try:
                record = _parse_row(row)
            except (ValueError, TypeError) as error:
                raise ValueError(f"{path}, line {rows.line_num} is invalid: {error}") from error
            records.setdefault(record["id"], record | {"spans": []})["spans"] += record["spans"]
    yield from records.values()


def _parse_row(row: dict[str, str]) -> Record:
    span = {
        "start": int(float(row["discourse_start"])),
        "end": int(float(row["discourse_end"])),
        "label": row["discourse_type"],
        "effectiveness": row.get("discourse_effectiveness"),
    }
    return {
        "id": row["essay_id_comp"],
        "text": row["full_text"],
        "prompt": row["prompt_name"],
        "task": row.get("task"),
        "score": float(row["holistic_essay_score"]),
        "ell": {"Yes": True, "No": False}.get(row.get("ell_status", "")),
        "spans": [span],
    }


def _build_essay(record: Record) -> Essay:
    prompt = record["prompt"]
    ell = {True: "yes", False: "no", None: None}[record.get("ell")]
    metadata = {"prompt": prompt, "task": record.get("task"), "ell": ell}
    return Essay(
        record["id"],
        "test" if prompt in _TEST_PROMPTS else assign_split(record["id"], train=19, dev=1),
        record["text"],
        theme=prompt,
        group=prompt,
        discourse=tuple(_snap_spans(record["text"], record["spans"])),
        holistic=float(record["score"]),
        metadata={key: value for key, value in metadata.items() if value},
    )


def _snap_spans(text: str, spans: list[Record]) -> Iterator[DiscourseElement]:
    """Assign each word to the first span that contains its midpoint. Empty spans are dropped."""
    words = list(_WORD.finditer(text))
    midpoints = [(word.start(1) + word.end(1) - 1) / 2 for word in words]
    next_word = 0
    for span in sorted(spans, key=lambda span: (span["start"], span["end"])):
        label = span["label"].upper().replace(" ", "_")
        first = max(bisect_left(midpoints, span["start"]), next_word)
        stop = bisect_left(midpoints, span["end"])
        # The official files also have rows of the type "Unannotated".
        if label in DISCOURSE_LABELS and first < stop:
            start, end, next_word = words[first].start(), words[stop - 1].end(), stop
            effectiveness = _EFFECTIVENESS.get(span.get("effectiveness") or "")
            yield DiscourseElement(start, end, text[start:end], label, 1.0, effectiveness)
