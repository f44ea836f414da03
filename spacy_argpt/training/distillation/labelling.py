"""Label essays with the teacher, and correct its output with their human annotation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy
import torch
from spacy.util import minibatch
from torch import Tensor

from ...corpora.essay import UNKNOWN_GRAPH, Essay
from ...graph import Component
from ...models import crf
from ...models.discourse import decode_elements, encode_elements
from ...models.discourse_constraints import assign_elements, constrain_edges, constrain_labels
from ...models.edges import EDGE, LABELS, LINK
from ...models.head_batch import HeadBatch, HeadInput
from ...models.task_heads import FLAG_LABELS, TaskScores
from ...passages import CLAIM, COUNTERCLAIM, POSITION, REBUTTAL, DiscourseElement
from ...text.layout import Floats, Layout
from .network import MultiTaskNetwork
from .samples import GRAPH_TASKS, EncodedSample, Sample, SampleBatch, encode_sample, map_in_workers

# The bias in log-odds towards graphs that agree with human elements, and with predicted ones.
_HUMAN_STRENGTH, _PREDICTED_STRENGTH = 12.0, 3.0
# The teacher's weight in a word or essay target that also has a human label.
_TEACHER_WEIGHT = 0.6
_BATCH_SIZE = 48


def build_gold_sample(essay: Essay, layout: Layout, network: MultiTaskNetwork) -> Sample:
    """Convert the annotation that `essay` has to targets for the heads of `network`."""
    flag = 1 + FLAG_LABELS.index(essay.flags[0]) if essay.flags else 0
    targets = {"flags": numpy.eye(1 + len(FLAG_LABELS), dtype="float32")[[flag]]}
    if not essay.flags:
        targets["relevance"] = numpy.ones(len(layout), "float32")
    if essay.holistic is not None and essay.rank is None:
        targets["holistic"] = numpy.array([essay.holistic], "float32")
    if essay.discourse is not None and essay.holistic is not None:
        targets |= encode_elements(essay.discourse, layout)
    components = sorted(essay.graph.components, key=lambda c: c.start_char)
    if components and essay.linked:
        head_input = HeadInput(layout, components)
        for task in GRAPH_TASKS:
            targets[task] = getattr(network, task).build_targets(head_input, essay.graph)
    return Sample(essay.text, components, targets, essay.theme)


@torch.no_grad()
def label_essays(
    teacher: MultiTaskNetwork, essays: Sequence[Essay], worker_count: int = 0
) -> list[Sample]:
    """Return a sample for each essay: its own annotation, completed by `teacher`."""
    encode = partial(encode_sample, teacher.eval().tokenizer)
    encoded = map_in_workers(encode, [Sample(essay.text) for essay in essays], worker_count)
    samples, predicted_scores = [], []
    for batch in minibatch(zip(essays, encoded, strict=True), _BATCH_SIZE):
        for sample, scores in _label_batch(teacher, *zip(*batch, strict=True)):
            samples.append(sample)
            predicted_scores.append(float(scores.holistic))
    # A score on another scale is first equated to the teacher's mean and standard deviation.
    if indices := [i for i, essay in enumerate(essays) if essay.rank]:
        predicted = numpy.array(predicted_scores)[indices]
        ranks = numpy.array([essay.rank[1] for essay in essays if essay.rank])
        equated = predicted.mean() + (ranks - ranks.mean()) * predicted.std() / (ranks.std() or 1)
        for i, score in zip(indices, equated, strict=True):
            samples[i].targets["holistic"] = _mix_targets(samples[i].targets["holistic"], score)
    return samples


def _label_batch(
    teacher: MultiTaskNetwork, essays: Sequence[Essay], encoded: Sequence[EncodedSample]
) -> Iterator[tuple[Sample, TaskScores]]:
    batch = SampleBatch(encoded)
    words, head_batch = teacher.encode_words(batch), batch.head_batch
    task_scores = teacher.task_heads(words, head_batch).split_by_essay(head_batch)
    span_scores = teacher.spans(words, head_batch)
    marginals = crf.compute_marginals(span_scores, head_batch.word_counts).cpu()
    layouts = [item.layout for item in head_batch.inputs]
    elements = list(map(_get_elements, essays, task_scores, layouts))
    strengths = [_HUMAN_STRENGTH if essay.discourse else _PREDICTED_STRENGTH for essay in essays]

    inputs, graph_targets = [], []
    for layout, own_elements, scores, own_marginals in zip(
        layouts,
        elements,
        span_scores.cpu().split(head_batch.word_counts),
        marginals.split(head_batch.word_counts),
        strict=True,
    ):
        head_input, span_targets = _label_spans(layout, own_elements, scores, own_marginals.numpy())
        inputs.append(head_input)
        graph_targets.append({"spans": span_targets})

    head: Any
    head, head_batch = teacher.components, HeadBatch(inputs)
    for i, scores in enumerate(head.split_scores(head(words, head_batch).cpu(), head_batch)):
        scores = constrain_labels(scores, head.labels, inputs[i], strengths[i])
        labels = (head.labels[k] for k in scores.argmax(1).tolist())
        components = [replace(c, label=next(labels)) for c in inputs[i].components]
        inputs[i] = replace(inputs[i], components=components)
        graph_targets[i]["components"] = scores.softmax(1).numpy()

    head, head_batch = teacher.relations, HeadBatch(inputs)
    for i, scores in enumerate(head.split_scores(head(words, head_batch).cpu(), head_batch)):
        sample = build_gold_sample(essays[i], layouts[i], teacher)
        if essays[i].graph is UNKNOWN_GRAPH and inputs[i].components:
            scores = constrain_edges(scores, head.labels, inputs[i], strengths[i])
            sample.components = inputs[i].components
            sample.targets |= graph_targets[i] | {"relations": _to_relation_targets(scores)}
        for task, predicted in _to_task_targets(task_scores[i]).items():
            sample.targets[task] = _mix_targets(predicted, sample.targets.get(task, numpy.nan))
        if essays[i].discourse and essays[i].holistic is None:
            sample.targets |= encode_elements(elements[i], layouts[i])
        yield sample, task_scores[i]


def _get_elements(essay: Essay, scores: TaskScores, layout: Layout) -> Sequence[DiscourseElement]:
    """Return the human elements. Without a holistic score they are partial, and are completed."""
    if essay.discourse is not None and essay.holistic is not None:
        return essay.discourse
    elements = list(known := essay.discourse or ())
    for e in decode_elements(scores, layout):
        if not any(e.start_char < k.end_char and k.start_char < e.end_char for k in known):
            # The teacher's own elements must not be enforced as strongly as human ones.
            label = CLAIM if known and e.label == POSITION else e.label
            weight = _PREDICTED_STRENGTH / _HUMAN_STRENGTH if known else 1
            elements.append(replace(e, label=label, score=e.score * weight))
    return sorted(elements, key=lambda e: e.start_char)


def _label_spans(
    layout: Layout, elements: Sequence[DiscourseElement], scores: Tensor, marginals: Floats
) -> tuple[HeadInput, Floats]:
    """Decode the components, and add one for each claim-like human element that has none."""
    tags = crf.decode_viterbi(scores)
    assigned = assign_elements(head_input := _build_head_input(layout, tags, elements))
    for index, (first, last) in enumerate(zip(*layout.locate(elements), strict=True)):
        is_required = elements[index].label in (POSITION, COUNTERCLAIM, REBUTTAL)
        if is_required and elements[index].score == 1 and index not in assigned:
            last -= last > first and not layout.words[last].isalnum()
            following = tags[last + 1 : last + 2]
            following[following == crf.INSIDE] = crf.BEGIN
            tags[first : last + 1], tags[first] = crf.INSIDE, crf.BEGIN
            head_input = _build_head_input(layout, tags, elements)
            marginals = crf.encode_transitions(tags)
    return head_input, marginals


def _build_head_input(
    layout: Layout, tags: numpy.ndarray, elements: Sequence[DiscourseElement]
) -> HeadInput:
    bounds = ((int(layout.starts[a]), int(layout.ends[b])) for a, b in crf.find_span_bounds(tags))
    components = [Component(i, a, b, layout.text[a:b], "") for i, (a, b) in enumerate(bounds)]
    return HeadInput(layout, components, elements)


def _to_relation_targets(scores: Tensor) -> Floats:
    link, edge = scores[..., LINK].softmax(1), scores[..., EDGE].sigmoid()
    # Where a correction chose the target, the teacher's EDGE logit for it is still low.
    labels = scores[..., LABELS:].softmax(2) * link[..., None]
    return torch.cat([link[..., None], edge[..., None], labels], dim=2).numpy()


def _to_task_targets(scores: TaskScores) -> dict[str, Floats]:
    return {
        "discourse": scores.discourse.softmax(1).numpy(),
        "boundary": scores.boundary.sigmoid().numpy(),
        "effectiveness": scores.effectiveness.sigmoid().numpy(),
        "holistic": scores.holistic[None].numpy(),
    }


def _mix_targets(predicted: Floats, gold: Floats | float) -> Floats:
    mixed = _TEACHER_WEIGHT * predicted + (1 - _TEACHER_WEIGHT) * gold
    return numpy.where(numpy.isnan(gold), predicted, mixed)
