"""Lexical analysis without a model: sentences, stems and repetition."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter

import numpy
from spacy.lang.en.stop_words import STOP_WORDS

from ..graph import MAJOR_CLAIM, ArgGraph, Component
from .layout import Floats, Ints, Layout
from .normalization import normalize_text

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_SENTENCE_GAP = re.compile(r"(?<=[.!?])\s+")
_STEM_LENGTH = 5
# Minimum stem overlap of two components for a repeat, in strict and in loose matching.
_STRICT_OVERLAP, _LOOSE_OVERLAP = 0.7, 0.45
_MIN_STEMS, _MAX_REPEAT_DISTANCE = 2, 100
_ENDS = frozenset(".!?\u2026\u3002")
_CLOSERS = frozenset("\"')]*") | _ENDS


def find_words(text: str) -> list[str]:
    """Return the case-folded words of `text`, without numbers and punctuation."""
    return _WORD.findall(normalize_text(text).casefold())


def split_sentences(text: str) -> list[str]:
    """Split `text` at white space after sentence-final punctuation."""
    return _SENTENCE_GAP.split(text.strip()) if text.strip() else []


def get_stems(words: Iterable[str]) -> frozenset[str]:
    """Return the content words among `words`, truncated so that inflections match."""
    return frozenset(
        word.partition("'")[0].removesuffix("s")[:_STEM_LENGTH]
        for word in words
        if len(word) > 2 and word not in STOP_WORDS
    )


@dataclass(frozen=True)
class Sentences:
    """Rule-based sentences, so that scores do not depend on the pipeline's parser."""

    first: Ints  # each sentence's first word in the layout
    stop: Ints
    words: list[list[str]]
    stems: list[frozenset[str]]

    @classmethod
    def from_layout(cls, layout: Layout) -> "Sentences":
        """Split at paragraph breaks, and after a full stop and the quotes that close with it."""
        text, starts, ends = layout.normalize()
        breaks = numpy.diff(layout.paragraphs, prepend=-1) != 0
        ended = False
        for i, token in enumerate(layout.words):
            if ended and not (token in _CLOSERS and not layout.has_space[i]):
                breaks[i], ended = True, False
            ended = ended or (token[-1:] in _ENDS and not token[0].isalnum())
        first = numpy.flatnonzero(breaks)
        stop = numpy.append(first[1:], len(layout))
        words = [
            find_words(text[starts[a] : ends[b - 1]]) for a, b in zip(first, stop, strict=True)
        ]
        return cls(first, stop, words, [get_stems(sentence) for sentence in words])

    def compute_repeat_fractions(self) -> Floats:
        """Return the fraction of each sentence's trigrams that occur in an earlier sentence."""
        seen: set[tuple[str, ...]] = set()
        fractions = []
        for words in self.words:
            trigrams = set(zip(words, words[1:], words[2:], strict=False))
            fractions.append(len(trigrams & seen) / max(len(trigrams), 1))
            seen |= trigrams
        return numpy.array(fractions, dtype="float32")

    def count_new_stems(self) -> Floats:
        """Count each sentence's stems that occur in no earlier sentence."""
        seen: set[str] = set()
        counts = []
        for stems in self.stems:
            counts.append(len(stems - seen))
            seen |= stems
        return numpy.array(counts, dtype="float32")

    def compute_cohesion(self) -> Floats:
        """Return the fraction of each sentence's stems that recur over 3 sentences away."""
        indices: dict[str, list[int]] = {}
        for i, stems in enumerate(self.stems):
            for stem in stems:
                indices.setdefault(stem, []).append(i)
        fractions = [
            sum(max(i - indices[s][0], indices[s][-1] - i) > 3 for s in stems) / max(len(stems), 1)
            for i, stems in enumerate(self.stems)
        ]
        return numpy.array(fractions, dtype="float32")

    def compute_adjacent_overlap(self) -> Floats:
        """Return each sentence's stem overlap with the previous sentence."""
        overlaps = [compute_overlap(a, b) for a, b in pairwise(self.stems)]
        return numpy.array([0, *overlaps], dtype="float32")


def find_repeats(graph: ArgGraph, *, loosely: bool = False) -> list[tuple[Component, Component]]:
    """Return (earlier component, premise) for each premise that repeats an earlier component."""
    stems = [(c, get_stems(find_words(c.text))) for c in graph.components]
    pairs = []
    for i, (later, current) in enumerate(stems):
        if i and later.label != MAJOR_CLAIM and len(current) >= _MIN_STEMS:
            window = stems[max(i - _MAX_REPEAT_DISTANCE, 0) : i]
            overlaps = ((compute_overlap(current, other), c) for c, other in window)
            overlap, earlier = max(overlaps, key=itemgetter(0))
            if overlap >= (_LOOSE_OVERLAP if loosely else _STRICT_OVERLAP):
                pairs.append((earlier, later))
    return pairs


def compute_overlap(a: frozenset[str], b: frozenset[str]) -> float:
    """Return the cosine similarity of the sets `a` and `b`."""
    return len(a & b) / max(len(a) * len(b), 1) ** 0.5
