"""The model's view of a Doc: the normalized words of the essay's body, in paragraphs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby, pairwise

import numpy
import spacy
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..doc.graph_storage import get_text
from ..graph import Component
from ..passages import DiscourseElement, IgnoredPassage
from .body import PAGE_NUMBER, Paragraph, classify_paragraphs
from .normalization import (
    AlignedText,
    Edit,
    normalize_document,
    normalize_text,
    normalize_word,
    restore_case,
    straighten_quotes,
)
from .paragraphs import ends_sentence, find_paragraphs
from .tokenization import MAX_CHUNK_LENGTH, split_words

Ints = NDArray[numpy.int64]
Floats = NDArray[numpy.float32]

N_FEATURES = 9

# A title or a sign-off of up to this many words does not displace the first or last paragraph.
_MARGIN = 25
_WRAP_AT_HYPHEN = re.compile(r"-(?<=[^\W\d_]-)([^\S\r\n]*[\r\n]\s*)")


@dataclass(frozen=True, eq=False)
class Layout:
    """The words of the essay's body. Arrays have the shape (words,).

    In a text that needs no normalization, the words are the Doc's non-whitespace tokens.
    Otherwise a token can contain several words ("home.some") or none (an emoji).
    """

    n_tokens: int
    tokens: Ints  # the index in the Doc of the token in which each word starts
    starts: Ints
    ends: Ints
    paragraphs: Ints
    text: str  # the Doc's text, which `starts` and `ends` index; analyze `body` instead
    words: list[str]  # normalized
    has_space: NDArray[numpy.bool_]  # whether whitespace precedes each word, after normalization
    ignored_passages: tuple[IgnoredPassage, ...] = ()

    def __len__(self) -> int:
        return len(self.tokens)

    def locate(self, components: Sequence[Component | DiscourseElement]) -> tuple[Ints, Ints]:
        """Return the first and the last word of each component, both (components,).

        A component with no word in the body gets the next word, or else the last one.
        """
        first = self.ends.searchsorted([c.start_char for c in components], side="right")
        last = self.starts.searchsorted([c.end_char for c in components]) - 1
        first = first.clip(max=len(self) - 1)
        return first, numpy.maximum(first, last)

    def normalize(self) -> tuple[str, Ints, Ints]:
        """Return `body`, and each word's start and end offset in it."""
        return self._normalized

    @property
    def body(self) -> str:
        """The normalized text of the essay's body, with one paragraph per line."""
        return self._normalized[0]

    @property
    def has_statement(self) -> bool:
        """Whether the body has several words. One, with or without punctuation, states nothing."""
        return len(self.body.split(maxsplit=1)) > 1

    def get_body_text(self, start_char: int, end_char: int) -> str:
        """Return the part of `body` between two offsets into `text`, on one line.

        A range with no word in the body, such as a user's span in a heading, is normalized alone.
        """
        first, stop = (
            self.ends.searchsorted(start_char, "right"),
            self.starts.searchsorted(end_char),
        )
        if first >= stop:
            return normalize_text(self.text[start_char:end_char])
        body, starts, ends = self._normalized
        return body[starts[first] : ends[stop - 1]].replace("\n", " ")

    @cached_property
    def _normalized(self) -> tuple[str, Ints, Ints]:
        gaps = numpy.where(self.has_space, " ", "")
        gaps[numpy.diff(self.paragraphs, prepend=0) != 0] = "\n"
        lengths = numpy.array([len(word) for word in self.words], dtype="int64")
        ends = (lengths + (gaps != "")).cumsum()
        return "".join(map(str.__add__, gaps.tolist(), self.words)), ends - lengths, ends

    @cached_property
    def features(self) -> Floats:
        """Each word's position in its paragraph and in the body: (words, N_FEATURES)."""
        word = numpy.arange(len(self))
        first = self.paragraphs.searchsorted(self.paragraphs)
        stop = self.paragraphs.searchsorted(self.paragraphs, side="right")
        columns = [
            word == first,
            word >= stop - 2,  # the last word is usually a full stop
            (word - first) / (stop - first),
            word / len(self),
            first <= _MARGIN,
            stop >= len(self) - _MARGIN,
            stop - first <= _MARGIN,
            numpy.exp((first - word) / 20),
            numpy.exp((word - stop) / 20),
        ]
        return numpy.stack(columns, axis=1).astype("float32")


@cache
def _load_english() -> spacy.Language:
    return spacy.blank("en")


def build_text_layout(text: str) -> Layout:
    """Tokenize `text` as a blank English pipeline does, and return its layout."""
    return build_layout(_load_english().make_doc(text))


def build_layout(doc: Doc) -> Layout:
    """Find the body of `doc`, normalize it and split it into words."""
    text = get_text(doc)
    body, paragraph_starts, ignored_passages = _extract_body(text)
    token_starts, token_lengths = doc.to_array(["IDX", "LENGTH"]).astype("int64").T
    if body.text == text and token_lengths.max(initial=0) <= MAX_CHUNK_LENGTH:
        tokens = zip(token_starts.tolist(), token_lengths.tolist(), strict=True)
        spans = [(start, n) for start, n in tokens if not text[start : start + n].isspace()]
    else:
        spans = split_words(body.text)
    body_starts, body_ends = numpy.array(spans, dtype="int64").reshape(-1, 2).cumsum(1).T
    starts, ends = body.offsets[body_starts, 0], body.offsets[body_ends - 1, 1]
    words = [body.text[start : start + length] for start, length in spans]
    return Layout(
        n_tokens=len(doc),
        tokens=token_starts.searchsorted(starts, "right") - 1,
        starts=starts,
        ends=ends,
        paragraphs=paragraph_starts[1:].searchsorted(ends),
        text=text,
        words=[normalize_word(" ".join(word.split())) for word in words],
        has_space=body_starts > numpy.append(body_starts[:1], body_ends[:-1]),
        ignored_passages=ignored_passages,
    )


def _extract_body(text: str) -> tuple[AlignedText, Ints, tuple[IgnoredPassage, ...]]:
    """Return the normalized body, its paragraphs' offsets in `text`, and the ignored passages."""
    body = normalize_document(text)
    if not body.text.strip():  # A user's span needs at least one word, even if it is an emoji.
        body = AlignedText.from_text(text)
    bounds = find_paragraphs(body.text)
    paragraphs = list(_create_paragraphs(body.text, bounds))
    kinds, passages = classify_paragraphs(paragraphs), []
    for kind, group in groupby(paragraphs, kinds.get):
        if kind:
            run = list(group)
            start, end = int(body.offsets[run[0].start, 0]), int(body.offsets[run[-1].end - 1, 1])
            passages.append(IgnoredPassage(start, end, text[start:end], kind))
    if kinds:
        body = body.apply_edits(_remove_paragraphs(body.text, paragraphs, kinds))
        # The ignored lines must not affect the detection of line wraps.
        bounds = find_paragraphs(body.text)
    paragraph_starts = body.offsets[[start for start, _ in bounds], 0]
    body = body.apply_edits(
        (*match.span(1), "")
        for start, end in bounds
        for match in _WRAP_AT_HYPHEN.finditer(body.text, start, end)
    )
    return AlignedText(restore_case(body.text), body.offsets), paragraph_starts, tuple(passages)


def _create_paragraphs(text: str, bounds: list[tuple[int, int]]) -> Iterator[Paragraph]:
    for (_, previous_end), (start, end) in pairwise([(0, 0), *bounds]):
        content = straighten_quotes(" ".join(text[start:end].split()))
        yield Paragraph(start, end, content, len(f"{text[previous_end:start]}.".splitlines()) > 2)


def _remove_paragraphs(
    text: str, paragraphs: list[Paragraph], kinds: dict[Paragraph, str]
) -> Iterator[Edit]:
    """Yield the edits that remove the paragraphs in `kinds`, with the whitespace before them."""
    runs = [list(run) for _, run in groupby(paragraphs, kinds.__contains__)]
    for i, run in enumerate(runs):
        if run[0] not in kinds:
            continue
        start = runs[i - 1][-1].end if i else 0
        if 0 < i < len(runs) - 1 and kinds[run[0]] == PAGE_NUMBER:
            previous, following = runs[i - 1][-1], runs[i + 1][0]
            # A page break in the middle of a sentence does not end the paragraph.
            if following.text[0].islower() and not ends_sentence(previous.text):
                is_wrapped = "\n" in text[previous.start : previous.end]
                yield start, following.start, "\n" if is_wrapped else " "
                continue
        yield start, run[-1].end, ""
