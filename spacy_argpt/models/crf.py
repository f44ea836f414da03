"""Spans as BIO tags, scored by a linear-chain CRF with scores (words, previous tag, tag)."""

from collections.abc import Sequence

import numpy
import torch
from torch import Tensor

from ..text.layout import Floats, Ints

OUTSIDE, BEGIN, INSIDE = range(3)
TAG_COUNT = 3
_IMPOSSIBLE = -1e9


def encode_tags(length: int, first: Ints, last: Ints) -> Ints:
    """Return the tags of `length` words, given the indices of each span's first and last word."""
    tags = numpy.full(length, OUTSIDE)
    for start, end in zip(first, last, strict=True):
        tags[start : end + 1] = INSIDE
    tags[first] = BEGIN
    return tags


def encode_transitions(tags: Ints) -> Floats:
    """One-hot encode the transitions of `tags` in the shape of the scores, from OUTSIDE."""
    transitions = numpy.zeros((len(tags), TAG_COUNT, TAG_COUNT), "float32")
    transitions[numpy.arange(len(tags)), numpy.append(OUTSIDE, tags[:-1]), tags] = 1
    return transitions


def compute_log_partition(scores: Tensor, lengths: Sequence[int]) -> Tensor:
    """Sum the log partition functions of concatenated sequences, in log2(length) steps."""
    barrier = torch.zeros(TAG_COUNT, TAG_COUNT)
    barrier[OUTSIDE, INSIDE] = _IMPOSSIBLE
    # Long texts need float64, which Apple's MPS lacks.
    scores = scores.cpu().double() if scores.is_mps else scores.double()
    is_word = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    identity = _IMPOSSIBLE * (1 - torch.eye(TAG_COUNT))
    steps = identity.to(scores).repeat(*is_word.shape, 1, 1)
    steps[is_word.to(scores.device)] = scores + barrier.to(scores)
    while (length := steps.shape[1]) > 1:
        even = length // 2 * 2
        products = (steps[:, 0:even:2, :, :, None] + steps[:, 1:even:2, None]).logsumexp(3)
        steps = torch.cat([products, steps[:, even:]], dim=1)
    return steps[:, 0, OUTSIDE].logsumexp(1).sum().float()


def compute_marginals(scores: Tensor, lengths: Sequence[int]) -> Tensor:
    """Return the probability of each transition, in the shape of `scores`."""
    with torch.inference_mode(False), torch.enable_grad():
        leaf = scores.detach().clone().requires_grad_()
        return torch.autograd.grad(compute_log_partition(leaf, lengths), leaf)[0]


def decode_viterbi(scores: Tensor) -> Ints:
    """Return the valid tag sequence with the highest score."""
    # The best score of a path that ends in each tag. Unrolled, the loop is eight times as fast.
    o, b, i, pointers = 0.0, _IMPOSSIBLE, _IMPOSSIBLE, []
    for oo, ob, _, bo, bb, bi, io, ib, ii in scores.flatten(1).tolist():
        to_o, to_b = (o + oo, b + bo, i + io), (o + ob, b + bb, i + ib)
        to_i = (_IMPOSSIBLE, b + bi, i + ii)
        o, b, i = max(to_o), max(to_b), max(to_i)
        pointers.append((to_o.index(o), to_b.index(b), to_i.index(i)))
    tags = [int(numpy.argmax([o, b, i]))]
    for pointer in reversed(pointers[1:]):
        tags.append(pointer[tags[-1]])
    return numpy.array(tags[::-1])


def find_span_bounds(tags: Ints) -> list[tuple[int, int]]:
    """Return the indices of the first and last word of each span in `tags`."""
    firsts = numpy.flatnonzero(tags == BEGIN)
    breaks = numpy.flatnonzero(numpy.append(tags, OUTSIDE) != INSIDE)
    lasts = breaks[breaks.searchsorted(firsts, "right")] - 1
    return list(zip(firsts.tolist(), lasts.tolist(), strict=True))


def decode_spans(scores: Tensor) -> list[tuple[int, int, float]]:
    """Return each span's first word, last word and lowest transition probability."""
    scores = scores.cpu()
    tags = decode_viterbi(scores)
    marginals = compute_marginals(scores, [len(scores)]).numpy()
    probabilities = marginals[encode_transitions(tags) > 0].tolist()
    return [(a, b, min(probabilities[a : b + 2])) for a, b in find_span_bounds(tags)]
