"""Read the ArGPT corpus of Rocha et al. (2023), versions 1 and 2."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from ...graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT
from ...rubric import CRITERIA, EssayScore, get_minor_points
from ..essay import Corpus, Essay, Offsets, build_graph
from ..tables import Row, read_table

Rows = list[Row]
Edges = Iterator[tuple[Offsets, Offsets, str]]
AddNote = Callable[[str], None]

_SPLITS = {"TRAIN": "train", "VAL": "dev", "TEST": "test"}
_LABELS = {"major claim": MAJOR_CLAIM, "premise": PREMISE}
_RELATIONS = {"support": SUPPORT, "supports": SUPPORT, "attack": ATTACK, "attacks": ATTACK}
_NO_RELATION = {"none", ""}
_ENDS = "source_start", "source_end", "target_start", "target_end"
_BEGIN, _INSIDE = 1, 2
# The corpus deleted its line breaks: "century.The War", but not "U.S.A." or "Ph.D.".
_DELETED_BREAK = re.compile(r"[.?!][\"\u201d]?(?=[A-Z][A-Za-z]|[AI] )")


def read_argpt(directory: Path, edges: Path | None = None) -> Corpus:
    """Read one version's directory, and restore the essays' paragraph breaks.

    Relations come from its `argument_relations.csv`, or else from the model-labelled
    file `edges`. With neither, they count as not annotated.
    """
    corpus = Corpus()
    components_path = directory / "argument_components.csv"
    components = _read_rows_by_essay(components_path, "component_tokens", "labels")
    read_edges, relations = _read_model_edges, {}
    if (human_path := directory / "argument_relations.csv").exists():
        read_edges = _read_human_edges
        relations = _read_rows_by_essay(human_path, "source_tokens", "target_tokens", "labels")
    elif edges:
        corpus.notes.append(f"{human_path.name} is missing, so the edges are model-labelled.")
        relations = _read_rows_by_essay(edges, *_ENDS, "label")
    else:
        corpus.notes.append(f"{human_path.name} is missing, so the essays have no edges.")
    scores, verdicts = _read_assessments(directory)
    columns = "text_id", "raw_text", "tokens", "chunk_tags", "split"
    for row in read_table(directory / "argument_span.csv", *columns):
        id_, text = row["text_id"], row["raw_text"]

        def add_note(message: str, id_: str = id_) -> None:
            corpus.notes.append(f"Essay {id_}: {message}")

        tagged, linked = _decode_tags(row, add_note), id_ in relations
        labels = _locate_components(text, tagged, components.pop(id_, []), add_note)
        essay_edges = read_edges(text, labels, relations.pop(id_, []), add_note)
        graph = build_graph(text, labels, essay_edges)
        by_model = ("relations",) if linked and read_edges is _read_model_edges else ()
        split, theme = _SPLITS[row["split"].upper()], row.get("theme")
        essay = Essay(id_, split, text, graph, linked, model_labelled=by_model, theme=theme)
        essay = replace(essay, score=scores.get(id_), quality=verdicts.get(id_), group=theme)
        for match in reversed(list(_DELETED_BREAK.finditer(text))):
            essay = essay.splice(match.end(), match.end(), "\n")
        corpus.essays.append(essay)
    corpus.notes += [f"Essay {id_}: has annotation but no text." for id_ in components | relations]
    return corpus


def _read_assessments(directory: Path) -> tuple[dict[str, EssayScore], dict[str, str]]:
    """Return the scores and verdicts by essay id, from those of their files that exist."""
    scores, verdicts = {}, {}
    columns = {name: f"criteria_{i}" for i, name in enumerate(get_minor_points(CRITERIA))}
    if (path := directory / "text_evaluations.csv").exists():
        for row in read_table(path, "text_id", *columns.values()):
            marks = {name: row.get_number(column) for name, column in columns.items()}
            scores[row["text_id"]] = EssayScore.from_marks(marks)
    if (path := directory / "argument_quality.csv").exists():
        for row in read_table(path, "text_id", "arg_quality"):
            verdicts[row["text_id"]] = row["arg_quality"].upper()
    return scores, verdicts


def _read_rows_by_essay(path: Path, *columns: str) -> dict[str, Rows]:
    rows = defaultdict(list)
    for row in read_table(path, "text_id", *columns):
        rows[row["text_id"]].append(row)
    return rows


def _normalize_text(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _decode_tags(row: dict[str, str], add_note: AddNote) -> list[Offsets]:
    """Return the character offsets of the BIO-tagged spans."""
    spans: list[Offsets] = []
    end = 0
    for token, tag in zip(*map(ast.literal_eval, (row["tokens"], row["chunk_tags"])), strict=True):
        if (start := row["raw_text"].find(token, end)) < 0:
            add_note(f"the token {token!r} is not in the text.")
            continue
        end = start + len(token)
        if tag == _BEGIN or (tag == _INSIDE and not spans):
            spans.append((start, end))
        elif tag == _INSIDE:
            spans[-1] = spans[-1][0], end
    return spans


def _locate_components(
    text: str, tagged: list[Offsets], rows: Rows, add_note: AddNote
) -> dict[Offsets, str]:
    """Match each listed component with a tagged span or, failing that, by text search."""
    labels, untagged = {}, []
    for row in rows:
        passage, label = row["component_tokens"], _LABELS[row["labels"].lower()]
        key = _normalize_text(passage)
        if span := next((s for s in tagged if _normalize_text(text[slice(*s)]) == key), None):
            tagged.remove(span)
            labels[span] = label
        else:
            untagged.append((passage, label))
    for passage, label in untagged:
        # Some components lost their first or last letter.
        pattern = r"\w*" + r"\W*".join(re.findall(r"\w+", passage)) + r"\w*"
        spans = (match.span() for match in re.finditer(pattern, text, re.IGNORECASE))
        if span := next((s for s in spans if not any(_is_overlapping(s, o) for o in labels)), None):
            labels[span] = label
            add_note(f"placed by its words, as the tags miss it: {passage!r}.")
        else:
            add_note(f"left out a component that is not in the text: {passage!r}.")
    for span in tagged:
        add_note(f"left out a tagged span that is no listed component: {text[slice(*span)]!r}.")
    return labels


def _is_overlapping(a: Offsets, b: Offsets) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def _read_human_edges(
    text: str, labels: dict[Offsets, str], rows: Rows, add_note: AddNote
) -> Edges:
    """Yield the edges of the upstream file, which identifies components by text."""
    keys = {span: _normalize_text(text[slice(*span)]) for span in sorted(labels)}

    def find_spans(passage: str) -> list[Offsets]:
        key = _normalize_text(passage)
        exact = [span for span, value in keys.items() if value == key]
        return exact or [
            s for s, value in keys.items() if key in value and len(value) - len(key) < 3
        ]

    seen = set()
    for row in rows:
        if (name := row["labels"].strip().lower()) in _NO_RELATION:
            continue
        if name not in _RELATIONS:
            raise ValueError(f"Essay {row['text_id']} has the unknown relation {row['labels']!r}.")
        ends = row["source_tokens"], row["target_tokens"]
        pairs = [p for p in product(*map(find_spans, ends)) if p[0] != p[1] and p not in seen]
        if not pairs:
            add_note(f"left out an edge that repeats another or joins no two components: {ends}.")
            continue
        if len(pairs) > 1:
            add_note(
                f"an edge's text occurs more than once, so the nearest pair is linked: {ends}."
            )
        source, target = min(pairs, key=lambda pair: (abs(pair[0][0] - pair[1][0]), pair[1]))
        seen.add((source, target))
        yield source, target, _RELATIONS[name]


def _read_model_edges(
    text: str, labels: dict[Offsets, str], rows: Rows, add_note: AddNote
) -> Edges:
    """Yield the edges of the project's file, which identifies components by offsets."""
    for row in rows:
        a, b, c, d = (int(row[column]) for column in _ENDS)
        if (a, b) in labels and (c, d) in labels:
            yield (a, b), (c, d), row["label"]
        else:
            add_note(f"left out the edge {a}:{b} -> {c}:{d}, which joins no two components.")
