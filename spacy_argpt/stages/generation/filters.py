"""Rule-based filters for generated candidates."""

from itertools import combinations

from ...graph import Counter
from ...text.lexical import compute_overlap, find_words, get_stems, split_sentences

_MAX_SENTENCE_CHARS = 800
_MIN_WORDS, _MAX_COPY_RATIO, _MAX_SENTENCE_OVERLAP = 12, 0.25, 0.75


def _extract_four_grams(text: str) -> list[tuple[str, ...]]:
    words = find_words(text)
    return list(zip(words, words[1:], words[2:], words[3:], strict=False))


class CandidateFilter:
    """Reject malformed counters to the argument `text`."""

    def __init__(self, text: str) -> None:
        self.ngrams, self.stems = set(_extract_four_grams(text)), get_stems(find_words(text))

    def compute_copy_ratio(self, text: str) -> float:
        """Compute the fraction of the 4-grams of `text` that occur in the argument."""
        ngrams = _extract_four_grams(text)
        return sum(ngram in self.ngrams for ngram in ngrams) / max(len(ngrams), 1)

    def get_rejection_reason(self, counter: Counter) -> str | None:
        """Return the name of the first check that `counter` fails, or None."""
        text, words = counter.text, find_words(counter.text)
        ngrams = _extract_four_grams(text)
        sentences = [get_stems(find_words(s)) for s in split_sentences(text)]
        if len(words) < _MIN_WORDS or text.rstrip("\"\u201d')")[-1] not in ".!?":
            return "unfinished"
        if max(map(len, [counter.conclusion, *split_sentences(text)])) > _MAX_SENTENCE_CHARS:
            return "run-on"
        if len(get_stems(words) & self.stems) < min(2, len(self.stems) // 5):
            return "off topic"
        if self.compute_copy_ratio(text) > _MAX_COPY_RATIO:
            return "copied"
        if len(set(ngrams)) < len(ngrams) - 1 or any(
            compute_overlap(*pair) > _MAX_SENTENCE_OVERLAP for pair in combinations(sentences, 2)
        ):
            return "repetitive"
        return None
