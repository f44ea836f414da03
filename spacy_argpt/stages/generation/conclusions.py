"""Select the conclusion to oppose: the stated thesis, or the best inferred candidate."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from ...graph import ArgGraph
from ...text.layout import Layout
from ...text.lexical import compute_overlap, find_words, get_stems, split_sentences
from .plans import format_sentence, is_quotable

# A claim that refers to the previous sentence, or is narrative, is not self-contained.
_ANAPHORIC_START = re.compile(
    r"(?:its?|this|that|these|those|they|their|s?he|such|i|if|you|we(?! should| must| ought))\b",
    re.IGNORECASE,
)
_INFORMAL_WORD = re.compile(r"\b(?:i|me|my|you|your|just)\b", re.IGNORECASE)
_THESIS_CUE = re.compile(
    r"\b(?:i (?:\w+ )?(?:think|believe|feel|argue)|my (?:opinion|view)|conclusion|therefore)"
    r"\W*(?:is\s*)?(?:that\s*)?$",
    re.IGNORECASE,
)
_MIN_CLAIM_SCORE, _TOPIC_STEM_COUNT = 0.9, 2
# The stem overlap from which one claim restates another.
_MIN_OVERLAP = 0.3
_MAX_INFORMAL_RATE = 0.015
# A text often opens with the view that it rejects, so only its last sentences are scored.
_SENTENCE_COUNT, _MAX_SENTENCE_CHARS, _CONSENSUS_WEIGHT = 5, 400, 1.5


def find_stated_conclusion(graph: ArgGraph, layout: Layout) -> str | None:
    """Return the first confident, self-contained major claim of `graph`, as a sentence.

    An informal text often states no thesis, and another remark is then labeled as one. There a
    claim must be restated, or contain a topic word and follow a cue such as "I think".
    """
    text = layout.body
    stem_counts = Counter(stem for part in split_sentences(text) for stem in _extract_stems(part))
    min_topic_count = min(dict(stem_counts.most_common(_TOPIC_STEM_COUNT)).values(), default=0)
    is_informal = len(_INFORMAL_WORD.findall(text)) > max(_MAX_INFORMAL_RATE * len(text.split()), 1)
    for claim in graph.major_claims:
        is_confident = claim.score >= _MIN_CLAIM_SCORE
        if not (is_confident and is_quotable(claim)) or _ANAPHORIC_START.match(claim.text):
            continue
        stems = _extract_stems(claim.text)
        context = layout.get_body_text(max(claim.start_char - 40, 0), claim.start_char)
        others = (_extract_stems(other.text) for other in graph.major_claims if other != claim)
        is_restated = any(compute_overlap(stems, other) >= _MIN_OVERLAP for other in others)
        is_topical = any(stem_counts[stem] >= min_topic_count for stem in stems)
        if not is_informal or is_restated or (is_topical and _THESIS_CUE.search(context)):
            return format_sentence(claim.text)
    return None


def select_conclusion(
    predict_stances: Callable[[Sequence[tuple[str, str]]], list[float]],
    text: str,
    candidates: list[str],
) -> int:
    """Return the index of the candidate that `text` supports most and the others resemble most."""
    sentences = [s for s in split_sentences(text) if len(s) <= _MAX_SENTENCE_CHARS]
    sentences = sentences[-_SENTENCE_COUNT:]
    stances = iter(predict_stances([(s, candidate) for candidate in candidates for s in sentences]))
    candidate_stems, scores = [_extract_stems(candidate) for candidate in candidates], []
    for candidate, stems in zip(candidates, candidate_stems, strict=True):
        opposition = sum(next(stances) for _ in sentences) / (len(sentences) or 1)
        consensus = fmean(compute_overlap(stems, other) for other in candidate_stems)
        scores.append((candidate.endswith("."), _CONSENSUS_WEIGHT * consensus - opposition))
    return scores.index(max(scores))


def _extract_stems(text: str) -> frozenset[str]:
    return get_stems(find_words(text))
