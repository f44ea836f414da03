"""Read brat standoff files, including AAE2, the essays of Stab and Gurevych (2017)."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ...graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT, ArgGraph, Relation, with_components
from ...hashing import assign_split
from ..essay import SPLITS, UNKNOWN_GRAPH, Corpus, Essay, Offsets, build_graph
from ..tables import read_table

_RELATIONS = {"SUPPORTS": SUPPORT, "FOR": SUPPORT, "ATTACKS": ATTACK, "AGAINST": ATTACK}
_SPAN = re.compile(r"(T\S*)\t(\S+) (\d+ \d+(?:;\d+ \d+)*)\t(.*)")
_EDGE = re.compile(r"R\S*\t(\S+) Arg1:(\S+) Arg2:(\S+)\s*")
_STANCE = re.compile(r"[AM]\S*\tStance (\S+) (For|Against)\s*", re.IGNORECASE)
_LABEL = re.compile(r'^# (\S+) stands for (".*")\s*$', re.MULTILINE)


class _Span(NamedTuple):
    offsets: Offsets
    label: str
    location: str


class _Link(NamedTuple):
    source: str
    target: str | None
    label: str
    location: str


def read_brat(directory: Path) -> Corpus:
    """Read the `.ann` and `.txt` pairs under `directory`, with 10% as the dev split.

    Files in a directory named `train`, `dev` or `test` go to that split.
    """
    corpus = Corpus()
    labels = read_labels(directory)
    for path in sorted(directory.rglob("*.ann")):
        text, annotation = (p.read_bytes() for p in (path.with_suffix(".txt"), path))
        essay = parse_brat(path.stem, text, annotation, corpus.notes, labels)
        has_split = path.parent.name in SPLITS
        corpus.essays.append(replace(essay, split=path.parent.name) if has_split else essay)
    return corpus


def read_aae2(directory: Path) -> Corpus:
    """Read AAE2 in its own scheme, with its test set. A text stays in one split only."""
    corpus = Corpus()
    rows = read_table(directory / "train-test-split.csv", "id", "set")
    seen: dict[str, Essay] = {}
    with zipfile.ZipFile(directory / "brat-project-final.zip") as archive:
        for row in sorted(rows, key=lambda row: row["set"] != "TEST"):
            stem = f"brat-project-final/{row['id']}"
            text, annotation = archive.read(f"{stem}.txt"), archive.read(f"{stem}.ann")
            essay = parse_brat(row["id"], text, annotation, corpus.notes)
            essay = replace(essay, theme=essay.text.splitlines()[0])
            if row["set"] == "TEST":
                essay = replace(essay, split="test")
            original = seen.setdefault(essay.text, essay)
            if original is essay or essay.split == "test":
                corpus.essays.append(essay)
            else:
                corpus.notes.append(f"{essay.id}: left out, as it repeats {original.id}.")
    return corpus


def read_labels(directory: Path) -> dict[str, str]:
    """Map brat types to labels, for the exported projects under `directory`."""
    confs = (path.read_text("utf-8-sig", "replace") for path in directory.rglob("annotation.conf"))
    return {type_: json.loads(label) for conf in confs for type_, label in _LABEL.findall(conf)}


def parse_brat(
    name: str,
    text_file: bytes,
    annotation_file: bytes,
    notes: list[str],
    labels: Mapping[str, str] | None = None,
) -> Essay:
    """Parse a file pair, or raise one ValueError with all errors. `labels` renames types."""
    try:
        text, annotation = text_file.decode("utf-8"), annotation_file.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{name}: brat files must be UTF-8. {error}") from error
    labels = labels or {}
    spans: dict[str, _Span] = {}
    links: list[_Link] = []
    errors = []
    for location, line in _iter_lines(name, annotation):
        if (match := _SPAN.fullmatch(line)) and (offsets := _merge_fragments(match[3], text)):
            quoted = text[offsets[0] : offsets[1]]
            if not quoted or offsets[1] > len(text) or quoted.split() != match[4].split():
                errors.append(
                    f"{location}: the text has {quoted!r} where {line!r} points. Was it edited, or "
                    "saved with other line ends or a byte order mark, after annotation?"
                )
            if match[1] in spans:
                errors.append(f"{location}: an earlier span has the id {match[1]} too.")
            spans[match[1]] = _Span(offsets, labels.get(match[2], _to_label(match[2])), location)
        elif match := _EDGE.fullmatch(line):
            label = labels.get(match[1], _to_relation(match[1]))
            links.append(_Link(match[2], match[3], label, location))
        elif match := _STANCE.fullmatch(line):
            links.append(_Link(match[1], None, _to_relation(match[2]), location))
        else:
            notes.append(f"{location}: left out a line of a kind that graphs lack: {line!r}.")
    for a, b in pairwise(sorted(spans.values(), key=lambda span: span.offsets)):
        if a.offsets == b.offsets:
            notes.append(f"{b.location}: this replaces an earlier label of the same span.")
        elif b.offsets[0] < a.offsets[1]:
            errors.append(f"{b.location}: components must not overlap, but {a.location} does.")
    edges = list(_resolve_edges(links, spans, notes))
    if errors:
        raise ValueError("\n".join(errors))
    graph = build_graph(text, {span.offsets: span.label for span in spans.values()}, edges)
    return Essay(name, assign_split(name, train=9, dev=1), text, graph)


def check_scheme(name: str, annotation: str, conf: str) -> Iterator[str]:
    """Yield an error for each type that `annotation.conf` lacks, and each duplicate edge."""
    sections = dict(re.findall(r"^\[(\w+)\](.*?)(?=^\[|\Z)", conf, re.MULTILINE | re.DOTALL))
    entities, relations = (
        re.findall(r"^\s*([\w-]+)", sections.get(section, ""), re.MULTILINE)
        for section in ("entities", "relations")
    )
    pairs: dict[tuple[str, str], str] = {}
    for location, line in _iter_lines(name, annotation):
        if (span := _SPAN.fullmatch(line)) and span[2] not in entities:
            yield f"{location}: {span[2]!r} is not among annotation.conf's entities, {entities}."
        if edge := _EDGE.fullmatch(line):
            if edge[1] not in relations:
                yield f"{location}: {edge[1]!r} is not in annotation.conf's relations {relations}."
            if (first := pairs.setdefault((edge[2], edge[3]), location)) != location:
                yield f"{location}: {first} joins {edge[2]} to {edge[3]} too. Delete one of them."


def _iter_lines(name: str, annotation: str) -> Iterator[tuple[str, str]]:
    """Yield each line with its location, except blank lines and annotators' notes."""
    for line_number, line in enumerate(re.split(r"\r\n?|\n", annotation), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{name}.ann, line {line_number}", line


def _merge_fragments(fragments: str, text: str) -> Offsets | None:
    """Merge fragments separated only by whitespace: brat splits spans at line breaks."""
    start, *cuts, end = map(int, re.split("[ ;]", fragments))
    gaps = zip(cuts[::2], cuts[1::2], strict=True)
    return (start, end) if all(a <= b and not text[a:b].strip() for a, b in gaps) else None


def _resolve_edges(
    links: list[_Link], spans: dict[str, _Span], notes: list[str]
) -> Iterator[tuple[Offsets, Offsets, str]]:
    """Yield the edges. A `Stance` attribute has no target, so it gets the first major claim."""
    thesis = min((span for span in spans.values() if span.label == MAJOR_CLAIM), default=None)
    for source, target, label, location in links:
        a, b = spans.get(source), spans.get(target) if target else thesis
        if a and b and a.offsets != b.offsets:
            yield a.offsets, b.offsets, label
        else:
            notes.append(f"{location}: left out an edge of {source} that joins no two components.")


def to_argpt_scheme(essays: Iterable[Essay]) -> list[Essay]:
    """Rename claims to premises, and have each later major claim support the first."""
    return [replace(essay, graph=_to_argpt_graph(essay.graph)) for essay in essays]


def _to_argpt_graph(graph: ArgGraph) -> ArgGraph:
    if graph is UNKNOWN_GRAPH:
        return graph
    renamed = [c if c.label == MAJOR_CLAIM else replace(c, label=PREMISE) for c in graph.components]
    links = [Relation(c, graph.major_claims[0], SUPPORT) for c in graph.major_claims[1:]]
    return with_components(replace(graph, relations=(*graph.relations, *links)), renamed)


def _to_label(name: str) -> str:
    """Convert `MajorClaim` to `MAJOR_CLAIM`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", name).upper()


def _to_relation(name: str) -> str:
    return _RELATIONS.get(name.upper(), _to_label(name))
