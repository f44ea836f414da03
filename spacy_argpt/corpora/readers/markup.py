"""Read essays in the inline markup that `corpus/README.md` describes."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import srsly

from ...graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT, ArgGraph, Component, Counter, Relation
from ...rubric import CRITERIA, EssayScore
from ..essay import SPLITS, Corpus, Essay

_COMPONENT = re.compile(r"\{([MP]\d+)((?:\s+[+-][MP]\d+)*):\s+([^{}]+)\}")
_LAYERS = "components", "relations", "marks"
_LABELS = {"M": MAJOR_CLAIM, "P": PREMISE, "+": SUPPORT, "-": ATTACK}


@dataclass(frozen=True)
class MarkedEssay:
    """One essay file. `names` holds each component's name in the markup, such as `P3`."""

    header: dict[str, Any]
    text: str
    graph: ArgGraph
    names: tuple[str, ...]


def read_essays(directory: Path) -> Corpus:
    """Read the essay files in `train`, `dev` and `test`."""
    corpus = Corpus()
    for path in sorted(directory.rglob("*.txt")):
        if (split := path.parent.name) in SPLITS:
            marked = read_marked(path)
            essay = Essay(path.stem, split, marked.text, marked.graph)
            named = dict(zip(marked.names, marked.graph.components, strict=True))
            target = named.get(marked.header.get("counter_target", ""))
            corpus.essays.append(_add_header(essay, marked.header, target))
        else:
            corpus.notes.append(f"{path}: left out, as its directory is not in {SPLITS}.")
    return corpus


def read_lists(directory: Path) -> Corpus:
    """Read the YAML lists of texts without graphs in `train`, `dev` and `test`."""
    corpus = Corpus()
    for split in SPLITS:
        for path in sorted((directory / split).glob("*.yml")):
            for i, entry in enumerate(srsly.read_yaml(path)):
                essay = Essay(f"{path.stem}-{i}", split, entry["text"].strip())
                corpus.essays.append(_add_header(essay, entry, _find_target(essay, entry)))
    return corpus


def _find_target(essay: Essay, entry: dict[str, Any]) -> Component | None:
    if "target" not in entry:
        return None
    if (start := essay.text.find(passage := entry["target"])) < 0:
        raise ValueError(f"{essay.id}: the target {passage!r} is not in the text.")
    return Component(0, start, start + len(passage), passage, PREMISE)


def _add_header(essay: Essay, header: dict[str, Any], target: Component | None) -> Essay:
    scores = header.get("scores", {})
    marks = {
        name: float(mark)
        for major, values in scores.items()
        for name, mark in zip(CRITERIA.get(major, ()), values, strict=False)
    }
    try:
        score = EssayScore.from_marks(marks) if scores else None
    except ValueError as error:
        raise ValueError(f"{essay.id}: {error}") from error
    if {"counter", "conclusion"} <= header.keys():
        counter = Counter(header["counter"], header["conclusion"], target=target)
        essay = replace(essay, counters=(counter,))
    return replace(
        essay,
        reversal=header.get("reversal"),
        model_labelled=_LAYERS if header.get("model_labelled") else (),
        theme=header.get("theme"),
        group=header.get("theme"),
        score=score,
        quality=header.get("quality", "").upper() or None,
        flags=(header["flag"],) if "flag" in header else (),
    )


def read_marked(path: Path) -> MarkedEssay:
    """Read one essay file. Errors name the file."""
    try:
        return parse_marked(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def parse_marked(source: str) -> MarkedEssay:
    """Split an essay's source into its header, its plain text and its graph."""
    head, dashes, body = source.partition("\n---\n")
    header = srsly.yaml_loads(head) if dashes else None
    if not isinstance(header, dict):
        raise ValueError("Expected a YAML header, then a line of three dashes, then the essay.")
    body = body.strip()
    if invalid := re.search(r"[{}].{0,40}", _COMPONENT.sub("", body)):
        raise ValueError(f"Expected markup like '{{P2 +M1: text}}' at {invalid[0]!r}.")
    components: dict[str, Component] = {}
    links: list[tuple[str, str]] = []
    removed = 0
    for match in _COMPONENT.finditer(body):
        name, targets, passage = match.groups()
        if name in components:
            raise ValueError(f"Two components are named {name}.")
        start = match.start() - removed
        label = _LABELS[name[0]]
        components[name] = Component(len(components), start, start + len(passage), passage, label)
        links += [(name, target) for target in targets.split()]
        removed += len(match[0]) - len(passage)
    relations = []
    for name, link in links:
        if link[1:] not in components:
            raise ValueError(f"{name} points at {link[1:]}, which is not in the essay.")
        relations.append(Relation(components[name], components[link[1:]], _LABELS[link[0]]))
    graph = ArgGraph(tuple(components.values()), tuple(relations))
    return MarkedEssay(header, _COMPONENT.sub(r"\3", body), graph, tuple(components))
