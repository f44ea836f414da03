"""Validate essays in the inline markup against the labelling rules in `corpus/README.md`."""

import re
from collections.abc import Iterator
from pathlib import Path

import networkx

from ..graph import MAJOR_CLAIM, ArgGraph
from ..rubric import BAD, CRITERIA, GOOD, UGLY
from .readers.markup import MarkedEssay, read_marked

VOICES = {"pupil", "second-language", "op-ed", "forum", "memo", "abstract", "chatbot"}
FEATURES = {
    *("objection", "uncued-objection", "contradiction", "false-alarm", "stray"),
    *("repetition", "circular", "opinion", "unstated-thesis", "pair"),
}
_FIELDS = {
    **dict.fromkeys(("theme", "voice", "quality", "conclusion", "counter", "counter_target"), str),
    "features": list,
    "scores": dict,
}
_MIN_WORDS, _MAX_WORDS = 60, 900


def check_essays(paths: list[Path]) -> Iterator[str]:
    """Yield every rule violation in `paths`, prefixed with its path."""
    directories: dict[str, Path] = {}
    texts: dict[str, Path] = {}
    for path in paths:
        try:
            essay = read_marked(path)
        except ValueError as error:
            yield str(error)
            continue
        yield from (f"{path}: {problem}" for problem in check_essay(essay))
        theme = str(essay.header.get("theme")).casefold()
        if (directory := directories.setdefault(theme, path.parent)) != path.parent:
            yield f"{path}: Its theme is also in {directory}."
        if (original := texts.setdefault(essay.text, path)) != path:
            yield f"{path}: Its text is the same as that of {original}."


def check_essay(essay: MarkedEssay) -> Iterator[str]:
    """Yield every rule violation in `essay`."""
    header = essay.header
    if missing := [key for key, type_ in _FIELDS.items() if not isinstance(header.get(key), type_)]:
        yield f"These header fields are missing or of the wrong type: {', '.join(missing)}."
        return
    if not _MIN_WORDS <= (words := len(essay.text.split())) <= _MAX_WORDS:
        yield f"The essay has {words} words, not {_MIN_WORDS} to {_MAX_WORDS}."
    yield from _check_header(essay)
    yield from _check_scores(essay)
    yield from check_edges(essay.graph)
    for name, component in zip(essay.names, essay.graph.components, strict=True):
        if re.search(r"[\s.,;:!?]$|\n\s*\n", component.text):
            yield f"{name} ends in punctuation or a space, or crosses a paragraph."


def check_edges(graph: ArgGraph) -> Iterator[str]:
    """Yield every violation of the rules for edges."""
    network = graph.to_networkx()
    if not networkx.is_directed_acyclic_graph(network):
        yield "The edges form a cycle."
    if network.number_of_edges() != len(graph.relations):
        yield "Two edges join the same components."
    for claim in graph.major_claims[1:]:
        if not network.has_edge(claim.id, graph.major_claims[0].id):
            yield f"The major claim {claim.text!r} has no edge to the first one."
    for r in graph.relations:
        if r.source.label == MAJOR_CLAIM != r.target.label:
            yield f"The major claim {r.source.text!r} points at a premise."


def _check_header(essay: MarkedEssay) -> Iterator[str]:
    header, graph = essay.header, essay.graph
    if header["voice"] not in VOICES:
        yield f"The voice {header['voice']!r} is not one of {sorted(VOICES)}."
    if unknown := set(header["features"]) - FEATURES:
        yield f"The features {sorted(unknown)} are not among {sorted(FEATURES)}."
    if header["counter_target"] not in essay.names:
        yield f"The counter attacks {header['counter_target']}, which is not in the essay."
    detected = {
        "contradiction": bool(graph.contradictions),
        "unstated-thesis": not graph.major_claims,
    }
    for feature, present in detected.items():
        if present != (feature in header["features"]):
            yield f"The markup and `features` disagree on {feature}."
    reversible = len(graph.major_claims) > 1 and not graph.contradictions
    if reversible != isinstance(header.get("reversal"), str):
        yield "Give `reversal` if, and only if, there are several major claims and all agree."


def _check_scores(essay: MarkedEssay) -> Iterator[str]:
    scores, quality = essay.header["scores"], essay.header["quality"].upper()
    for major, minor in CRITERIA.items():
        marks, max_marks = scores.get(major), list(minor.values())
        if not (
            isinstance(marks, list)
            and len(marks) == len(max_marks)
            and all(map(_is_valid_mark, marks, max_marks))
        ):
            yield f"Scores for {major} must be steps of 0.5 from 0 up to {max_marks}, not {marks}."
            return
    coherence, truthfulness = sum(scores["coherence"]), sum(scores["truthfulness"])
    if quality != _derive_quality(coherence, truthfulness):
        yield f"Coherence {coherence} and truthfulness {truthfulness} do not mean {quality}."
    if quality == UGLY and "opinion" in essay.header["features"]:
        yield "An opinion essay is never ugly."
    if quality != BAD and essay.graph.contradictions:
        yield "An essay that contradicts itself is bad."


def _is_valid_mark(points: object, max_points: float) -> bool:
    return isinstance(points, int | float) and 0 <= points <= max_points and points % 0.5 == 0


def _derive_quality(coherence: float, truthfulness: float) -> str | None:
    if coherence < 8.5:
        return BAD
    return GOOD if truthfulness >= 7 else UGLY if truthfulness <= 4 else None
