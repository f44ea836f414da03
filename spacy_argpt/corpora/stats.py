"""Compute corpus statistics, as in Table 2 of Rocha et al. (2023)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

import spacy

from ..graph import ATTACK, SUPPORT
from ..rubric import BAD, GOOD, UGLY
from .essay import UNKNOWN_GRAPH, Essay


@dataclass(frozen=True)
class Stat:
    """A count or a mean over the `n` essays that have the layer. With none, `value` is None."""

    name: str
    value: float | None
    n: int
    #: The number of those essays in which the layer is model-labelled.
    model_labelled: int = 0


def describe_corpus(essays: Sequence[Essay]) -> Iterator[Stat]:
    """Yield the size of the corpus and of each annotation layer."""
    themed = [e for e in essays if e.theme]
    docs = spacy.blank("en").pipe(e.text for e in essays)
    yield _build_stat("Essays", len(essays), essays)
    yield _build_stat("Themes", len({e.theme for e in themed}), themed)
    yield _build_stat("Mean words", fmean(len(e.text.split()) for e in essays), essays)
    token_counts = (sum(not token.is_space for token in doc) for doc in docs)
    yield _build_stat("Mean tokens", fmean(token_counts), essays)
    if flagged := sum(bool(e.flags) for e in essays):
        yield _build_stat("Flagged as not to be judged", flagged, essays)
    annotated = [e for e in essays if e.graph is not UNKNOWN_GRAPH]
    labels = (c.label for e in annotated for c in e.graph.components)
    yield from _count_labels("Components", labels, annotated, "components")
    linked = [e for e in annotated if e.linked]
    labels = (r.label for e in linked for r in e.graph.relations)
    yield from _count_labels("Relations", labels, linked, "relations", SUPPORT, ATTACK)
    labels, judged = (e.quality for e in essays if e.quality), [e for e in essays if e.quality]
    yield from _count_labels("Verdicts", labels, judged, "marks", BAD, GOOD, UGLY)
    yield from _compute_mean_scores(essays)


def _count_labels(
    name: str, labels: Iterable[str], essays: Sequence[Essay], layer: str, *required: str
) -> Iterator[Stat]:
    counts = Counter(labels)
    yield _build_stat(name, counts.total(), essays, layer)
    for label in sorted({*counts, *required}) if essays else ():
        yield _build_stat(f"{name}: {label}", counts[label], essays, layer)


def _compute_mean_scores(essays: Sequence[Essay]) -> Iterator[Stat]:
    if not any(e.score for e in essays):
        yield Stat("Mean score", None, 0)
    scores: dict[str, list[tuple[float, Essay]]] = defaultdict(list)
    ranks: dict[str, list[float]] = defaultdict(list)
    for e in essays:
        if e.score:
            scores["Mean score"].append((e.score.overall, e))
            for criterion, mark in e.score.major.items():
                scores[f"Mean score: {criterion}"].append((mark, e))
        if e.rank:
            ranks[e.rank[0]].append(e.rank[1])
    for name, pairs in scores.items():
        yield _build_stat(name, fmean(mark for mark, _ in pairs), [e for _, e in pairs], "marks")
    for scale, marks in sorted(ranks.items()):
        yield Stat(f"Mean mark: {scale}", fmean(marks), len(marks))


def _build_stat(name: str, value: float, essays: Sequence[Essay], layer: str = "") -> Stat:
    by_model = sum(layer in e.model_labelled for e in essays)
    return Stat(name, value if essays else None, len(essays), by_model)
