"""Split a corpus 80/10/10 by theme, stratified by quality, and keep earlier assignments."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from ..graph import check_format
from ..hashing import hash_key
from .essay import Corpus, Essay

#: The format version of the file that `write_assignments` writes.
ASSIGNMENTS_FORMAT = 1

_FRACTIONS = {"train": 0.8, "dev": 0.1, "test": 0.1}


def split_by_theme(corpus: Corpus, previous: Mapping[str, str] | None = None) -> Corpus:
    """Assign whole themes to splits. An essay without a theme is grouped with its duplicates.

    Args:
        previous: The result of `get_assignments` for an earlier split. Those essays keep their
            split, and a new essay on one of their themes joins it.
    """
    notes, previous = [], previous or {}
    groups = _group_essays(corpus.essays, by_theme=True)
    if len(groups) < len(_FRACTIONS):
        groups = _group_essays(corpus.essays, by_theme=False)
        notes.append("With under three themes the split is by essay, so it tests no new theme.")
    if len(groups) < len(_FRACTIONS):
        raise ValueError(f"A split needs three different essays, but there are {len(groups)}.")
    pinned = {key: {previous.get(_hash_text(e)) for e in groups[key]} - {None} for key in groups}
    if shared_count := sum(len(splits) > 1 for splits in pinned.values()):
        notes.append(f"{shared_count} themes are in several splits, since no essay is ever moved.")
    totals = _count_labels(corpus.essays)
    filled: dict[str, Counter[str]] = {split: Counter() for split in _FRACTIONS}
    essays = []
    # Pinned and then large groups go first, so that small ones can balance the splits.
    keys = sorted(groups, key=lambda key: (not pinned[key], -len(groups[key]), hash_key(key), key))
    for i, key in enumerate(keys):
        counts = _count_labels(groups[key])
        costs = {s: _compute_cost(counts, filled[s], totals) / _FRACTIONS[s] for s in filled}
        empty = [split for split in filled if not filled[split]]
        allowed = [split for split in filled if split in pinned[key]]
        allowed = allowed or (empty if len(empty) >= len(keys) - i else list(filled))
        group_split = min(allowed, key=costs.__getitem__)
        for essay in groups[key]:
            split = previous.get(_hash_text(essay), group_split)
            filled[split] += _count_labels([essay])
            essays.append(replace(essay, split=split, group=key))
    return Corpus(essays, corpus.notes + notes)


def get_assignments(essays: Iterable[Essay]) -> dict[str, str]:
    """Map a hash of each essay's text to its split."""
    return {_hash_text(essay): essay.split for essay in essays}


def read_assignments(path: Path) -> dict[str, str]:
    """Read the output of `write_assignments`, or return no assignments if `path` is missing."""
    if not path.exists():
        return {}
    try:
        data = json.loads(path.read_bytes())
        version, assignments = int(data["format"]), dict(data["splits"])
        if unknown := set(assignments.values()) - _FRACTIONS.keys():
            raise ValueError(f"unknown splits {unknown}")
    except (ValueError, LookupError, TypeError) as error:
        raise ValueError(f"{path} is invalid ({error}). Restore it, or delete it.") from error
    check_format("file of splits", version, ASSIGNMENTS_FORMAT)
    return assignments


def write_assignments(path: Path, assignments: Mapping[str, str]) -> None:
    """Write `assignments` to `path` as JSON."""
    data = {"format": ASSIGNMENTS_FORMAT, "splits": assignments}
    path.write_text(json.dumps(data, indent=1), encoding="utf-8")


def _normalize_key(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().split())


def _hash_text(essay: Essay) -> str:
    return hashlib.sha256(_normalize_key(essay.text).encode()).hexdigest()[:16]


def _group_essays(essays: list[Essay], *, by_theme: bool) -> dict[str, list[Essay]]:
    groups: dict[str, list[Essay]] = {}
    for essay in essays:
        key = essay.theme if by_theme and essay.theme else essay.text
        groups.setdefault(_normalize_key(key), []).append(essay)
    return groups


def _count_labels(essays: list[Essay]) -> Counter[str]:
    return Counter(essay.quality or "none" for essay in essays) + Counter(all=len(essays))


def _compute_cost(added: Counter[str], assigned: Counter[str], totals: Counter[str]) -> float:
    """Divided by a split's fraction, this ranks the splits by how much chi-squared would grow."""
    return sum(n * (2 * assigned[label] + n) / totals[label] for label, n in added.items())
