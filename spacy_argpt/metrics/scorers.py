"""The components' scorers, for `spacy train` and `spacy evaluate`. setup.py registers them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from statistics import fmean
from typing import Any

import numpy
from spacy.tokens import Doc
from spacy.training import Example

from ..doc.graph_storage import is_linked, read_graph
from ..graph import ArgGraph
from ..rubric import EssayScore
from .counts import EDGE_METRICS, compute_prf, count_matches
from .discourse import compute_discourse_f1, count_discourse
from .marks import compute_f1, compute_macro_f1, compute_qwk

Scores = dict[str, Any]


def get_score_prefix(metric: str) -> str:
    """Return the prefix of `metric` in spaCy's scores. Components use spaCy's span prefix."""
    return "spans_arg" if metric == "components" else f"arg_{metric}"


def is_annotated(doc: Doc, metric: str) -> bool:
    """Return whether the reference `doc` has the layers that `metric` compares."""
    gold = read_graph(doc)
    if gold is None or metric == "spans":
        return gold is not None
    return is_linked(doc) if metric in EDGE_METRICS else all(c.label for c in gold.components)


def get_graph_pairs(
    examples: Iterable[Example], metric: str
) -> Iterator[tuple[ArgGraph, ArgGraph]]:
    """Yield the predicted and gold graph of each example that is annotated for `metric`."""
    for eg in examples:
        if is_annotated(eg.reference, metric):
            yield read_graph(eg.predicted) or ArgGraph(), read_graph(eg.reference) or ArgGraph()


def score_graphs(metrics: Iterable[str], examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute exact-match precision, recall and F1, or None where nothing is annotated."""
    examples, scores = list(examples), {}
    for metric in metrics:
        counts = [count_matches(metric, *pair) for pair in get_graph_pairs(examples, metric)]
        for suffix, value in zip("prf", compute_prf(counts), strict=True):
            scores[f"{get_score_prefix(metric)}_{suffix}"] = value if counts else None
    return scores


def make_spans_scorer() -> Callable:
    return partial(score_graphs, ["spans"])


def make_components_scorer() -> Callable:
    return partial(score_graphs, ["components", "major_claims"])


def make_relations_scorer() -> Callable:
    return partial(score_graphs, EDGE_METRICS)


def score_discourse(examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute the macro-F1 of discourse elements, or None if none is annotated."""
    counts = [
        count_discourse(eg.reference.text, eg.predicted._.discourse_elements or (), gold)
        for eg in examples
        if (gold := eg.reference._.discourse_elements) is not None
    ]
    return {"arg_discourse_macro_f": compute_discourse_f1(numpy.array(counts)) if counts else None}


def get_annotated_pairs(examples: Iterable[Example], name: str) -> list[tuple[Any, Any]]:
    """Return the predicted and gold values of the extension `name` where neither is None."""
    pairs = ((eg.predicted._.get(name), eg.reference._.get(name)) for eg in examples)
    return [pair for pair in pairs if None not in pair]


def score_flags(examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute the F1 of declining a text."""
    pairs = [(bool(a), bool(b)) for a, b in get_annotated_pairs(examples, "essay_flags")]
    f1 = compute_f1(*zip(*pairs, strict=True)) if any(map(any, pairs)) else None
    return {"essay_flags_f": f1}


def score_marks(examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute the agreement on the overall score, over the essays that were not declined."""
    examples = list(examples)
    if not (pairs := get_annotated_pairs(examples, "essay_score")):
        qwk = _get_empty_score(examples, "essay_score")
        return {"essay_qwk": qwk, "essay_mse": None, "essay_coverage": None}
    return {
        "essay_qwk": compute_qwk([a.overall for a, _ in pairs], [b.overall for _, b in pairs]),
        "essay_mse": fmean((a.overall - b.overall) ** 2 for a, b in pairs),
        "essay_coverage": fmean(is_in_interval(*pair) for pair in pairs),
    }


def is_in_interval(predicted: EssayScore, gold: EssayScore) -> bool:
    """Return whether the predicted interval contains the gold score."""
    return predicted.interval[0] <= gold.overall <= predicted.interval[1]


def score_quality(examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute the macro-F1 of the verdicts, over the essays that were not declined."""
    examples = list(examples)
    if pairs := [(a.label, b.label) for a, b in get_annotated_pairs(examples, "arg_quality")]:
        return {"arg_quality_macro_f": compute_macro_f1(*zip(*pairs, strict=True))}
    return {"arg_quality_macro_f": _get_empty_score(examples, "arg_quality")}


def _get_empty_score(examples: list[Example], name: str) -> float | None:
    """Return 0 if every essay was declined: `spacy train` ignores a score after one None."""
    return 0.0 if any(eg.reference._.get(name) for eg in examples) else None


def get_stance_pairs(examples: Iterable[Example]) -> list[tuple[bool, bool]]:
    """Return whether each counter opposes its conclusion, as (predicted, gold) pairs."""
    pairs = []
    for predicted, gold in get_annotated_pairs(examples, "counter_arguments"):
        opposes = {(c.text, c.conclusion): c.stance > 0 for c in predicted}
        pairs += [
            (opposes[key], c.stance > 0) for c in gold if (key := (c.text, c.conclusion)) in opposes
        ]
    return pairs


def score_stance(examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute the macro-F1 of pro and con."""
    pairs = get_stance_pairs(examples)
    return {"arg_stance_macro_f": compute_macro_f1(*zip(*pairs, strict=True)) if pairs else None}


def score_counters(examples: Iterable[Example], **kwargs: Any) -> Scores:
    """Compute the mean stance of the first counter. An argument without one counts as -1."""
    pairs = get_annotated_pairs(examples, "counter_arguments")
    stances = [predicted[0].stance if predicted else -1 for predicted, _ in pairs]
    return {"arg_counter_stance": fmean(stances) if stances else None}


def make_stance_scorer() -> Callable:
    return score_stance


def make_counter_scorer() -> Callable:
    return score_counters


def make_screener_scorer() -> Callable:
    return score_flags


def make_scorer_scorer() -> Callable:
    return score_marks


def make_quality_scorer() -> Callable:
    return score_quality


def make_discourse_scorer() -> Callable:
    return score_discourse
