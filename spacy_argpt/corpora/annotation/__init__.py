"""Write and read annotation projects: brat files and a rubric sheet."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...export.exchange import write_files
from ...graph import check_format
from ...metrics.agreement import Annotation, AnnotationPair
from ...rubric import CRITERIA, Rubric, get_minor_points
from ..essay import UNKNOWN_GRAPH, Corpus, Essay
from ..readers.brat import check_scheme, parse_brat, read_labels
from .sheet import get_sheet_columns, read_sheet, write_sheet

#: The format version of a project.
PROJECT_FORMAT = 1

_SHEET = "rubric.csv"
# Stores the rubric and the model's output, so that an import can detect unchanged layers.
_MANIFEST = "project.json"


def write_project(
    essays: list[Essay], directory: Path, rubric: Rubric = CRITERIA, *, blank: bool = False
) -> None:
    """Create a project in `directory` with the annotation of `essays`, or none if `blank`."""
    if not essays:
        raise ValueError("There are no essays to annotate.")
    if directory.exists() and any(directory.iterdir()):
        raise FileExistsError(f"{directory} is not empty. Name a new directory.")
    get_sheet_columns(rubric)  # Raises on duplicate columns before any file is written.
    if blank:
        essays = [replace(e, graph=UNKNOWN_GRAPH, score=None, quality=None) for e in essays]
    for essay in essays:
        if essay.score and essay.score.minor.keys() != get_minor_points(rubric).keys():
            raise ValueError(
                f"{essay.id!r} has marks for {list(essay.score.minor)}. Name their rubric with "
                "--rubric."
            )
    rows = ({"id": e.id, "text": e.text, "graph": e.graph.to_dict()} for e in essays)
    named = dict(zip(write_files(rows, "brat", directory), essays, strict=True))
    write_sheet(directory / _SHEET, named, rubric)
    exported = {
        name: {"id": e.id, "flags": e.flags, **_serialize_layers(e)} for name, e in named.items()
    }
    manifest = {"format": PROJECT_FORMAT, "rubric": rubric, "essays": exported}
    (directory / _MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")


def read_rubric(path: Path) -> Rubric:
    """Read a rubric from a JSON file."""
    try:
        get_minor_points(rubric := json.loads(path.read_bytes()))
    except (ValueError, AttributeError, TypeError) as error:
        example = '{"content": {"ideas": 6, "evidence": 6}, "form": {"style": 4}}'
        raise ValueError(f"{path} must hold a rubric such as {example}. {error}") from error
    return rubric


def read_project(directory: Path) -> Corpus:
    """Read the essays, with file names as ids, or raise one ValueError that lists all problems."""
    manifest = _read_manifest(directory)
    conf, labels = _read_text(directory / "annotation.conf"), read_labels(directory)
    problems: list[str] = []
    sheet, essays = None, []
    with _collect_errors(problems):
        sheet = read_sheet(directory / _SHEET, manifest["rubric"], problems)
    for path in sorted(directory.glob("[!.]*.txt")):
        if sheet is not None and path.name not in sheet:
            problems.append(f"{directory / _SHEET} has no line for {path.name!r}.")
        with _collect_errors(problems):
            name, annotation = str(path.with_suffix("")), path.with_suffix(".ann")
            problems += check_scheme(name, _read_text(annotation), conf)
            essay = parse_brat(name, path.read_bytes(), annotation.read_bytes(), problems, labels)
            essays.append(replace(essay, id=path.stem, **(sheet or {}).get(path.name, {})))
    if problems:
        raise ValueError("\n".join([f"{directory} has these problems:", *problems]))
    corpus = Corpus([_set_provenance(essay, manifest["essays"].get(essay.id)) for essay in essays])
    for layer, description in ("components", "graphs"), ("marks", "marks and verdicts"):
        if n := sum(layer in essay.model_labelled for essay in corpus.essays):
            corpus.notes.append(
                f"{directory}: the {description} of {n} of {len(essays)} essays are unchanged, "
                "so they are model-labelled."
            )
    return corpus


def read_pairs(directory_a: Path, directory_b: Path) -> tuple[list[AnnotationPair], list[str]]:
    """Return both annotations of each shared essay, and notes on the other essays."""
    problems: list[str] = []
    corpora = []
    for directory in directory_a, directory_b:
        with _collect_errors(problems):
            corpora.append(read_project(directory))
    if problems:
        raise ValueError("\n".join(problems))
    a, b = ({essay.id: essay for essay in corpus.essays} for corpus in corpora)
    if not (shared := [name for name in a if name in b]):
        raise ValueError(f"{directory_a} and {directory_b} have no essay in common.")
    if edited := [f"{name}.txt" for name in shared if a[name].text != b[name].text]:
        raise ValueError(f"The texts {edited} differ between {directory_a} and {directory_b}.")
    if _read_manifest(directory_a)["rubric"] != _read_manifest(directory_b)["rubric"]:
        raise ValueError(f"{directory_a} and {directory_b} have different rubrics.")
    notes = [note for corpus in corpora for note in corpus.notes]
    if unpaired := sorted(a.keys() ^ b.keys()):
        notes.append(f"Left out the essays that only one project has: {', '.join(unpaired)}.")
    pairs = [AnnotationPair(n, a[n].text, *map(_get_annotation, (a[n], b[n]))) for n in shared]
    return pairs, notes


def _serialize_layers(essay: Essay) -> dict[str, Any]:
    """Return the annotation as JSON data, without ids, order and confidences."""
    components, relations = essay.graph.components, essay.graph.relations
    return {
        "components": sorted([c.start_char, c.end_char, c.label] for c in components),
        "relations": sorted([r.source.start_char, r.target.start_char, r.label] for r in relations),
        "marks": [essay.score and essay.score.minor, essay.quality],
    }


def _set_provenance(essay: Essay, exported: dict[str, Any] | None) -> Essay:
    """Mark each unchanged layer as model-labelled or, if it is empty, as not annotated."""
    if exported is None:
        return essay
    unchanged = {key for key, layer in _serialize_layers(essay).items() if layer == exported[key]}
    by_model = ["marks"] if "marks" in unchanged and (essay.score or essay.quality) else []
    if unchanged >= {"components", "relations"}:
        graph = essay.graph if essay.graph.components else UNKNOWN_GRAPH
        essay = replace(essay, graph=graph, linked=bool(graph.relations))
        by_model += ["components", "relations"] if graph.components else []
    # An annotator's marks override the model's flags.
    flags = () if essay.score or essay.quality else tuple(exported["flags"])
    return replace(essay, model_labelled=tuple(by_model), flags=flags)


def _get_annotation(essay: Essay) -> Annotation:
    graph = None if essay.graph is UNKNOWN_GRAPH else essay.graph
    return Annotation(graph, essay.score, essay.quality, essay.model_labelled)


def _read_manifest(directory: Path) -> dict[str, Any]:
    path = directory / _MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
        version = int(manifest["format"])
    except (FileNotFoundError, ValueError, LookupError, TypeError) as error:
        raise ValueError(
            f"{path} is missing or damaged: restore it from the exported project. For a brat "
            "project of your own, use `argpt corpus convert brat`."
        ) from error
    check_format("annotation project", version, PROJECT_FORMAT)
    return manifest


def _read_text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace")


@contextmanager
def _collect_errors(problems: list[str]) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        problems.append(str(error))
