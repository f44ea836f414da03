"""Build the report of `argpt evaluate`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy
from spacy.training import Example

from ..doc.extensions import read_source
from ..doc.graph_storage import SPANS_KEY, get_text
from ..graph import ArgGraph
from .baseline import build_sentence_graph
from .counts import (
    EDGE_METRICS,
    ITEMS,
    MATCHES,
    OVERLAP,
    compute_pooled_f1,
    count_matches,
    match_components,
)
from .discourse import report_discourse
from .essay_report import report_essays
from .figure import Figure, estimate, share
from .scorers import get_graph_pairs, is_annotated


def _has_contradiction(is_expected: bool, predicted: ArgGraph, gold: ArgGraph) -> bool | None:
    return bool(predicted.contradictions) if bool(gold.contradictions) == is_expected else None


def _has_correct_thesis(predicted: ArgGraph, gold: ArgGraph) -> bool | None:
    if not gold.major_claims:
        return None
    thesis = max(predicted.major_claims, key=lambda c: c.score, default=None)
    matches = match_components(predicted, gold, OVERLAP)
    return thesis is not None and matches.get(thesis) in gold.major_claims


#: Each rate's required annotation, and its predicate, which returns None to exclude an essay.
_RATES: dict[str, tuple[str, Callable[[ArgGraph, ArgGraph], bool | None]]] = {
    "surest major claim is right": ("major_claims", _has_correct_thesis),
    "contradictions, recall": ("edges", partial(_has_contradiction, True)),
    "contradictions, false alarms": ("edges", partial(_has_contradiction, False)),
}


def build_report(examples: Sequence[Example], group_column: str | None = None) -> Iterator[Figure]:
    """Yield every figure that `examples`, with their predictions set, are annotated for.

    Args:
        group_column: A key of `Essay.metadata`, by which to report differences from human scores.
    """
    graphs = {metric: _collect_graphs(examples, metric) for metric in ITEMS}
    for metric, (*systems, by_model) in graphs.items():
        for kind, overlap in MATCHES.items():
            counts, trivial = (
                [count_matches(metric, *p, overlap=overlap) for p in s] for s in systems
            )
            if any(c.gold for c in counts):
                name = f"{metric.replace('_', ' ')} F1, {kind}"
                baseline = compute_pooled_f1(numpy.array(trivial))
                yield estimate(
                    name, compute_pooled_f1, [counts], baseline, by_model, vectorized=True
                )
    for name, (metric, predicate) in _RATES.items():
        *systems, by_model = graphs[metric]
        hits, trivial_hits = ([v for p in s if (v := predicate(*p)) is not None] for s in systems)
        if hits:
            yield share(name, hits, sum(trivial_hits) / len(hits), by_model)
    yield from report_discourse(examples)
    yield from report_essays(examples, group_column)


def check_group_column(examples: Iterable[Example], group_column: str | None) -> None:
    """Raise ValueError if `group_column` is set and no example has that metadata key."""
    keys = {key for eg in examples for key in read_source(eg.reference).get("metadata", ())}
    if group_column is not None and group_column not in keys:
        raise ValueError(
            f"Expected group_column to be one of {sorted(keys)}, got {group_column!r}."
        )


def _collect_graphs(examples: Sequence[Example], metric: str) -> tuple[list, list, bool]:
    """Return (predicted, gold) pairs, (trivial, gold) pairs, and whether gold is model-labelled."""
    docs = [eg.reference for eg in examples if is_annotated(eg.reference, metric)]
    pairs = list(get_graph_pairs(examples, metric))
    trivial = [(build_sentence_graph(get_text(doc)), doc._.arg_graph) for doc in docs]
    layer = "relations" if metric in EDGE_METRICS else "components"
    by_model = any(layer in doc.spans[SPANS_KEY].attrs.get("model_labelled", ()) for doc in docs)
    return pairs, trivial, by_model
