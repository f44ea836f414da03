"""Feature extraction for the essay-level heads: sentence vectors and scalar measures."""

import math
import re

import numpy
import torch
from torch import Tensor
from torch.nn import functional

from ..graph import ATTACK, MAJOR_CLAIM, ArgGraph
from ..models.ensemble import EssayFeatures
from ..models.subwords import mean_pool
from ..text.layout import Floats, Layout
from ..text.lexical import Sentences, compute_overlap, find_repeats, find_words, get_stems

# Sentences are compared within blocks of this size, so that the cost is linear in text length.
_BLOCK_SIZE = 256
_FUNCTION_WORD = re.compile("the|of|and|to|that|it|is|are|for|be|not|they|you|this|with|have")


def extract_essay_features(
    words: Tensor, layout: Layout, sentences: Sentences, graph: ArgGraph
) -> EssayFeatures:
    """Extract the features of a non-empty essay from its vectors `words` (words, width)."""
    vectors = mean_pool(words, sentences.first, sentences.stop)
    first, last = layout.locate(graph.major_claims)
    thesis = (mean_pool(words, first, last + 1) if len(first) else vectors).mean(0)
    columns = _measure_sentences(sentences, vectors.detach().cpu(), layout, graph)
    measures = [*_measure_graph(graph, layout), *_measure_text(sentences, columns, layout)]
    return EssayFeatures(
        vectors,
        thesis,
        words.new_tensor(numpy.column_stack(list(columns.values()))),
        words.new_tensor(measures).clamp(-4, 4),
    )


def _measure_sentences(
    sentences: Sentences, vectors: Tensor, layout: Layout, graph: ArgGraph
) -> dict[str, Floats]:
    def compute_coverage(components: tuple) -> Floats:
        marked = numpy.zeros(len(layout))
        for first, last in zip(*layout.locate(components), strict=True):
            marked[first : last + 1] = 1
        return numpy.add.reduceat(marked, sentences.first) / (sentences.stop - sentences.first)

    blocks = map(_compare_sentences, vectors.split(_BLOCK_SIZE))
    max_previous_similarity, adjacent_similarity, centroid_distance = numpy.hstack(list(blocks))
    return {
        "position": numpy.linspace(-1, 1, len(vectors), dtype="float32"),
        "length": numpy.log((sentences.stop - sentences.first) / 20).clip(-2, 2),
        "repeats": 2 * sentences.compute_repeat_fractions(),
        "novelty": numpy.log1p(sentences.count_new_stems()).clip(max=3) - 1.5,
        "cohesion": 3 * sentences.compute_cohesion() - 1,
        "adjacent_overlap": 5 * sentences.compute_adjacent_overlap(),
        "max_similarity": 3 * max_previous_similarity,
        "adjacent_similarity": 3 * adjacent_similarity,
        "centroid_distance": centroid_distance,
        "components": compute_coverage(graph.components),
        "claims": compute_coverage(graph.major_claims),
        "unlinked": compute_coverage(graph.unlinked),
    }


def _compare_sentences(vectors: Tensor) -> Floats:
    """Return (3, n): maximum previous similarity, adjacent similarity and centroid distance."""
    centered = functional.normalize(vectors - vectors.mean(0), dim=1)
    cosines = centered @ centered.T
    norms = (vectors - vectors.mean(0)).norm(dim=1) + 1e-6
    adjacent = functional.pad(cosines.diagonal(-1), (1, 0))
    distance = (3 * (norms / norms.median()).log()).clamp(-3, 3)
    return torch.stack([cosines.tril(-1).amax(1), adjacent, distance]).numpy()


def _measure_graph(graph: ArgGraph, layout: Layout) -> list[float]:
    claims, relations, count = graph.major_claims, graph.relations, len(graph.components) or 1
    positions = layout.locate(claims)[0] / len(layout)
    stems = [get_stems(find_words(c.text)) for c in claims[:1] + claims[-1:]]
    repeats, unlinked = len(find_repeats(graph)), len(graph.unlinked)
    return [
        bool(claims),
        len(claims) > 1,
        max((c.score for c in claims), default=0),
        any(positions < 0.35),
        any(positions > 0.7),
        2 * compute_overlap(*stems) if len(claims) > 1 else 0,
        2 * bool(graph.contradictions),
        2 * max((r.score for r in graph.contradictions), default=0),
        math.log1p(max(len(graph.components) - len(claims) - unlinked - repeats, 0)) - 2,
        3 * unlinked / count,
        math.log1p(repeats),
        math.log1p(len(graph.unanswered)),
        3 * sum(r.label == ATTACK for r in relations) / count,
        2 * sum(r.target.label != MAJOR_CLAIM for r in relations) / count - 1,
        5 * sum(r.score for r in relations) / (len(relations) or 1) - 4,
    ]


def _measure_text(sentences: Sentences, columns: dict[str, Floats], layout: Layout) -> list[float]:
    words = [word for sentence in sentences.words for word in sentence]
    distinct, count = set(words), len(words) or 1
    means = (
        "length",
        "novelty",
        "cohesion",
        "adjacent_overlap",
        "max_similarity",
        "adjacent_similarity",
        "components",
    )
    return [
        *(2 * float(columns[name].mean()) for name in means),
        4 * float(columns["repeats"].mean()),
        math.log1p((columns["repeats"] > 1.2).sum()),
        math.log1p((columns["max_similarity"] > 2).sum()),
        4 * float((columns["novelty"] < -0.5).mean()),
        # Length is measured in distinct stems, so that repetition does not increase it.
        2 * min(math.log((1 + sentences.count_new_stems().sum()) / 80), 1.2),
        min(math.log(len(sentences.first) / 15), 1.2),
        sum(map(len, distinct)) / (len(distinct) or 1) - 5.5,
        15 * sum(bool(_FUNCTION_WORD.fullmatch(word)) for word in words) / count - 3,
        10 * len(words) / len(layout) - 8.5,
        4 * sum(not word.isascii() for word in words) / count,
    ]
