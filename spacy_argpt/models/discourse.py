"""Conversion between discourse elements and per-word scores."""

from collections.abc import Sequence
from itertools import pairwise

import numpy

from ..passages import DISCOURSE_LABELS, DiscourseElement
from ..text.layout import Floats, Layout
from .task_heads import TaskScores

# These constants are untuned starting values.
# Words with a lower boundary logit never start a segment, which keeps the Viterbi search short.
_MIN_BOUNDARY_LOGIT = -4.0
# A run of words counts as this many independent observations of its label per word.
_WORD_WEIGHT = 0.15
_BOUNDARY_BIAS = 0.5
# Log-odds added to no element and to each of DISCOURSE_LABELS.
_LABEL_BIAS = numpy.array([0, 0, 0.3, 0.3, 0, 0.6, 0.6, 0])


def encode_elements(elements: Sequence[DiscourseElement], layout: Layout) -> dict[str, Floats]:
    """Return per-word targets, keyed by the fields of `TaskScores`. NaN means not annotated."""
    labels, boundary = numpy.zeros((2, len(layout) + 1), "int64")
    effectiveness = numpy.full(len(layout), numpy.nan, "float32")
    for element, first, last in zip(elements, *layout.locate(elements), strict=True):
        labels[first : last + 1] = 1 + DISCOURSE_LABELS.index(element.label)
        boundary[[first, last + 1]] = 1
        effectiveness[first : last + 1] = element.effectiveness
    return {
        "discourse": numpy.eye(1 + len(DISCOURSE_LABELS), dtype="float32")[labels[:-1]],
        "boundary": boundary[:-1].astype("float32"),
        "effectiveness": effectiveness,
    }


def decode_elements(scores: TaskScores, layout: Layout) -> list[DiscourseElement]:
    """Decode one essay's `scores` into non-overlapping elements in text order."""
    probabilities = scores.discourse.softmax(1).numpy()
    effectiveness = scores.effectiveness.sigmoid().numpy()
    label_scores = _WORD_WEIGHT * (scores.discourse.log_softmax(1).numpy() + _LABEL_BIAS)
    elements = []
    for first, stop, label in _decode_segments(label_scores, scores.boundary.numpy()):
        start_char, end_char = int(layout.starts[first]), int(layout.ends[stop - 1])
        text, score = layout.text[start_char:end_char], probabilities[first:stop, label].mean()
        if label and any(map(str.isalnum, text)):
            element = DiscourseElement(
                start_char,
                end_char,
                text,
                DISCOURSE_LABELS[label - 1],
                round(float(score), 3),
                round(float(effectiveness[first:stop].mean()), 3),
            )
            elements.append(element)
    return elements


def _decode_segments(label_scores: Floats, boundaries: Floats) -> list[tuple[int, int, int]]:
    """Return the (first word, stop, label) segments that maximize label and boundary scores."""
    starts = numpy.union1d(0, numpy.flatnonzero(boundaries > _MIN_BOUNDARY_LOGIT))
    first_scores, *later_scores = numpy.add.reduceat(label_scores, starts)
    totals, pointers = first_scores, []
    for start, unit_scores in zip(starts[1:], later_scores, strict=True):
        restart = totals.max() + boundaries[start] + _BOUNDARY_BIAS
        pointers.append((int(start), int(totals.argmax()), restart > totals))
        totals = numpy.maximum(totals, restart) + unit_scores
    cuts, labels = [len(boundaries)], [int(totals.argmax())]
    for start, previous_label, is_restart in reversed(pointers):
        if is_restart[labels[0]]:
            cuts.insert(0, start)
            labels.insert(0, previous_label)
    return [(*bounds, label) for bounds, label in zip(pairwise([0, *cuts]), labels, strict=True)]
