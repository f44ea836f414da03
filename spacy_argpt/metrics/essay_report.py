"""Report the figures for flags, scores and verdicts."""

from collections.abc import Iterator, Sequence
from statistics import mode

from spacy.training import Example

from ..doc.extensions import read_source
from .figure import Figure, estimate, share
from .holistic import report_holistic
from .marks import compute_macro_f1, compute_qwk
from .scorers import get_annotated_pairs, is_in_interval


def report_essays(examples: Sequence[Example], group_column: str | None = None) -> Iterator[Figure]:
    """Yield the figures that `examples`, with their predictions set, are annotated for."""
    flags = get_annotated_pairs(examples, "essay_flags")
    for name, is_flagged in ("other texts declined", True), ("essays declined", False):
        if hits := [bool(predicted) for predicted, gold in flags if bool(gold) == is_flagged]:
            yield share(name, hits, 0)
    marked = [eg.reference for eg in examples if eg.reference._.essay_score]
    by_model = any(read_source(doc).get("by_model") for doc in marked)
    if scores := get_annotated_pairs(examples, "essay_score"):
        overall = [[score.overall for score in column] for column in zip(*scores, strict=True)]
        # A constant prediction has a QWK of 0, and a point prediction has a coverage of 0.
        yield estimate("score, QWK", compute_qwk, overall, 0, by_model, vectorized=True)
        covered = [is_in_interval(*pair) for pair in scores]
        yield share("score inside the 80% interval", covered, 0, by_model)
    if verdicts := get_annotated_pairs(examples, "arg_quality"):
        labels = [[quality.label for quality in column] for column in zip(*verdicts, strict=True)]
        majority = compute_macro_f1([mode(labels[1])] * len(verdicts), labels[1])
        yield estimate("quality, macro-F1", compute_macro_f1, labels, majority, by_model)
    yield from report_holistic(examples, group_column)
