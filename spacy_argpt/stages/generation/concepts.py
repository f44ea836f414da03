"""Extract an argument's concepts offline, as Wikipedia titles or as noun phrases."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from ...text.layout import Layout
from ...text.lexical import find_words

_MAX_TITLE_WORDS = 4
_DETERMINERS = find_words("a an the of for about their our your its on in")


def find_concepts(doc: Doc, layout: Layout, titles: Path | None = None) -> list[str]:
    """Return the lowercase concepts of the body by frequency, from the file `titles` if any."""
    if titles and titles.exists():
        phrases = _match_titles(find_words(layout.body), _read_titles(titles))
    elif doc.has_annotation("DEP"):
        body_tokens = set(layout.tokens.tolist())
        phrases = (
            " ".join(t.lower_ for t in c if t.is_alpha and not t.is_stop and t.i in body_tokens)
            for c in doc.noun_chunks
        )
    else:
        phrases = _approximate_noun_phrases(layout.body)
    phrase_counts, word_counts = Counter(filter(None, phrases)), Counter(find_words(layout.body))
    return sorted(
        phrase_counts, key=lambda c: -phrase_counts[c] - min(word_counts[w] for w in c.split())
    )


@cache
def _read_titles(path: Path) -> frozenset[str]:
    """Read one title per line, either plain or as a path such as /wiki/Mercury_(planet)."""
    lines = unquote(path.read_text(encoding="utf-8-sig")).replace("/wiki/", "").splitlines()
    return frozenset(" ".join(find_words(re.sub(r"\(.*", "", line))) for line in lines)


def _match_titles(words: list[str], titles: frozenset[str]) -> Iterator[str]:
    """Yield the longest title, singular or plural, that starts at each index."""
    start = 0
    while start < len(words):
        for stop in range(min(start + _MAX_TITLE_WORDS, len(words)), start, -1):
            phrase = " ".join(words[start:stop])
            is_title = phrase in titles or phrase.removesuffix("s") in titles
            if is_title and len(phrase) > 3 and not {words[start], words[stop - 1]} & STOP_WORDS:
                yield phrase
                break
        start = stop


def _approximate_noun_phrases(text: str) -> Iterator[str]:
    """Yield up to two content words following each determiner or preposition, without a parser."""
    for clause in re.split(r"[.,;:!?()\n]", text):
        words = find_words(clause)
        for i, word in enumerate(words):
            if word in _DETERMINERS:
                following = [
                    w if len(w) > 2 and w.isalpha() and w not in STOP_WORDS else ""
                    for w in words[i + 1 : i + 3]
                ]
                if following and following[0]:
                    yield " ".join(following).strip()
