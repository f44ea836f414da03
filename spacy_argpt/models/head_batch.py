"""The inputs of the heads besides the word vectors, for one essay and for a batch."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy

from ..graph import MAJOR_CLAIM, Component
from ..passages import DiscourseElement
from ..text.layout import Floats, Ints, Layout
from .edges import find_candidates

# The number of words before a component that are pooled as its cue ("However, some say that").
_CUE_LENGTH = 12
# A word counts as repeated inside a run of this many words that occurs earlier in the essay.
_REPEAT_LENGTH = 10


@dataclass(frozen=True)
class HeadInput:
    """An essay with at least one word, and its components in text order."""

    layout: Layout
    components: Sequence[Component] = ()
    #: The discourse elements, in text order, which constrain decoding but are no input of a head.
    elements: Sequence[DiscourseElement] = ()

    @cached_property
    def bounds(self) -> tuple[Ints, Ints]:
        """The indices of each component's first and last word."""
        return self.layout.locate(self.components)

    @cached_property
    def is_major(self) -> list[bool]:
        """Whether each component is a major claim."""
        return [c.label == MAJOR_CLAIM for c in self.components]

    @cached_property
    def candidates(self) -> Ints:
        """The indices of each component's candidate targets: (components, slots)."""
        return find_candidates(self.is_major)

    @cached_property
    def component_features(self) -> Floats:
        """The position features of each component: (components, 2 * N_FEATURES + 2)."""
        first, last = self.bounds
        features, paragraphs = self.layout.features, self.layout.paragraphs[first]
        is_first = numpy.diff(paragraphs, prepend=-1) != 0
        is_last = numpy.diff(paragraphs, append=-1) != 0
        return numpy.column_stack([features[first], features[last], is_first, is_last])

    @cached_property
    def is_repeated(self) -> Floats:
        """1 for each word of a passage that repeats an earlier one verbatim, otherwise 0."""
        words = [word.lower() for word in self.layout.words]
        is_repeated = numpy.zeros(len(words), "float32")
        first_indices: dict[tuple[str, ...], int] = {}
        for i, ngram in enumerate(zip(*(words[k:] for k in range(_REPEAT_LENGTH)), strict=False)):
            if first_indices.setdefault(ngram, i) != i:
                is_repeated[i : i + _REPEAT_LENGTH] = 1
        return is_repeated


class HeadBatch:
    """Several essays, concatenated. Word and component indices count across the whole batch."""

    def __init__(self, inputs: Sequence[HeadInput]) -> None:
        self.inputs = inputs
        self.word_counts = [len(item.layout) for item in inputs]
        self.component_counts = [len(item.components) for item in inputs]

    @cached_property
    def word_features(self) -> Floats:
        """(words, N_FEATURES)."""
        return numpy.concatenate([item.layout.features for item in self.inputs])

    @cached_property
    def component_features(self) -> Floats:
        """(components, 2 * N_FEATURES + 2)."""
        return numpy.concatenate([item.component_features for item in self.inputs])

    @cached_property
    def bounds(self) -> Ints:
        """The first word of each component's cue, its own first and its last: (3, components)."""
        parts, offset = [], 0
        for item in self.inputs:
            first, last = item.bounds
            cue = numpy.maximum(first - _CUE_LENGTH, numpy.append(0, last + 1)[:-1])
            parts.append(numpy.stack([cue, first, last]) + offset)
            offset += len(item.layout)
        return numpy.hstack(parts)

    @cached_property
    def paragraphs(self) -> Ints:
        """The index of each component's paragraph within its essay."""
        return numpy.concatenate([item.layout.paragraphs[item.bounds[0]] for item in self.inputs])

    @cached_property
    def candidates(self) -> Ints:
        """Each component's candidate targets, padded with -1: (components, slots)."""
        local = concatenate_slots((item.candidates for item in self.inputs), fill_value=-1)
        offsets = numpy.cumsum([0, *self.component_counts[:-1]]).repeat(self.component_counts)
        return numpy.where(local < 0, -1, local + offsets[:, None])


def concatenate_slots(arrays: Iterable[numpy.ndarray], fill_value: float = 0) -> numpy.ndarray:
    """Concatenate arrays of shape (components, slots, ...), padding `slots` with `fill_value`."""
    arrays = list(arrays)
    shape = sum(map(len, arrays)), max(a.shape[1] for a in arrays), *arrays[0].shape[2:]
    result, offset = numpy.full(shape, fill_value, arrays[0].dtype), 0
    for array in arrays:
        result[offset : offset + len(array), : array.shape[1]] = array
        offset += len(array)
    return result
