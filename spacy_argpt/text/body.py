"""Classify the paragraphs around an essay's body: headings, references, signatures and the like.

A paragraph is ignored only if it matches a pattern, or is a short line next to one that does.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, pairwise, takewhile

from spacy.lang.en.stop_words import STOP_WORDS

from . import body_patterns as patterns
from .paragraphs import ends_sentence

HEADING = "heading"
GREETING = "greeting"
CHATBOT = "chatbot"
REFERENCES = "references"
SIGNATURE = "signature"
WORD_COUNT = "word_count"
PAGE_NUMBER = "page_number"
SEPARATOR = "separator"

# Limits in characters. The first two also bound the time that the patterns take.
_MAX_PARAGRAPH_LENGTH, _MAX_LINE_LENGTH, _MIN_PAGE_LENGTH = 500, 120, 600
_MAX_SHORT_WORDS, _MAX_TITLE_WORDS, _MIN_PROSE_WORDS = 8, 25, 6
_MAX_FRONT_LINES, _MAX_BACK_LINES, _MAX_SIGNATURE_LINES = 30, 100, 5
# English prose is about half stop words, and a bibliography entry about a fifth.
_MIN_PROSE_STOP_WORD_FRACTION = 0.33
_WORD = re.compile(r"[^\W\d_]+")
_QUOTATION_PATH_OR_INITIAL = re.compile(r"\"[^\"]*(?:\"|'')|/\S*|\b\w\.")
_SENTENCE_GAP = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)\s")
# Stop words that are also names.
_NAME_STOP_WORDS = frozenset({"will", "may", "name", "last", "first"})
_STEM_LENGTH = 5


@dataclass(frozen=True, eq=False)
class Paragraph:
    """A paragraph's offsets, and its text with single spaces and straight quotes."""

    start: int
    end: int
    text: str
    after_blank: bool

    def is_line(self, pattern: re.Pattern[str]) -> bool:
        """Return whether the paragraph is a short line that `pattern` matches in full."""
        return len(self.text) <= _MAX_LINE_LENGTH and bool(pattern.fullmatch(self.text))


Classified = Iterator[tuple[Paragraph, str]]


def classify_paragraphs(paragraphs: Sequence[Paragraph]) -> dict[Paragraph, str]:
    """Return the kind of each paragraph that is not part of the body.

    If no paragraph with a word would remain, none is ignored.
    """
    kinds: dict[Paragraph, str] = {}
    for find in (
        _find_page_elements,
        _find_user_turn,
        _find_front_matter,
        _find_references,
        _find_back_matter,
        _find_author,
    ):
        kinds.update(find([p for p in paragraphs if p not in kinds]))
    return kinds if any(_WORD.search(p.text) for p in paragraphs if p not in kinds) else {}


def _find_page_elements(paragraphs: list[Paragraph]) -> Classified:
    """Find the separators, word counts and page numbers, which can be anywhere."""
    max_page = sum(len(p.text) for p in paragraphs) // _MIN_PAGE_LENGTH + 1
    lines = [p for p in paragraphs if len(p.text) <= _MAX_LINE_LENGTH]
    headers = {p: match[1] for p in lines if (match := patterns.RUNNING_HEADER.fullmatch(p.text))}
    header_counts = Counter(headers.values())
    for line in lines:
        number = patterns.PAGE_NUMBER.fullmatch(line.text)
        if line.is_line(patterns.SEPARATOR):
            yield line, SEPARATOR
        elif line.is_line(patterns.WORD_COUNT):
            yield line, WORD_COUNT
        elif (
            line.is_line(patterns.PAGE_LABEL)
            or (number and int(number[1]) <= max_page)
            or (line in headers and header_counts[headers[line]] > 1 and _is_name(headers[line]))
        ):
            yield line, PAGE_NUMBER


def _find_user_turn(paragraphs: list[Paragraph]) -> Classified:
    """Find the request at the start of a copied chat."""
    if paragraphs and paragraphs[0].is_line(patterns.USER_LABEL):
        for i, p in enumerate(paragraphs[1:_MAX_FRONT_LINES], 1):
            if p.is_line(patterns.CHATBOT_LABEL):
                yield from ((line, CHATBOT) for line in paragraphs[: i + 1])
                return


def _find_front_matter(paragraphs: list[Paragraph]) -> Classified:
    """Find what precedes the first paragraph of prose, except for a title."""
    lines = []
    for p in paragraphs[:_MAX_FRONT_LINES]:
        if len(p.text) > _MAX_PARAGRAPH_LENGTH:
            break
        if _is_chatbot_text(p.text, patterns.CHATBOT_OPENING):
            yield p, CHATBOT
        elif p.is_line(patterns.GREETING):
            yield p, GREETING
        elif _is_byline(p) or patterns.PROMPT.match(p.text) or patterns.DECLARATION.match(p.text):
            yield p, HEADING
        elif _is_heading_line(p) or _is_name(p.text) or _is_title(p.text):
            lines.append(p)
        else:
            break
    if heading := [line for block in _split_blocks(lines) for line in _find_heading_lines(block)]:
        # A title page repeats the title.
        last_occurrences = {line.text.lower(): line for line in lines}
        heading += [line for line in lines if last_occurrences[line.text.lower()] is not line]
        yield from ((line, HEADING) for line in heading)


def _split_blocks(lines: list[Paragraph]) -> list[list[Paragraph]]:
    """Split `lines` at blank lines, but keep double-spaced lines in one block."""
    blocks: list[list[Paragraph]] = []
    for line in lines:
        if line.after_blank or not blocks:
            blocks.append([])
        blocks[-1].append(line)
    return [
        merged
        for is_single, group in groupby(blocks, lambda block: len(block) == 1)
        for merged in ([[block[0] for block in group]] if is_single else group)
    ]


def _find_heading_lines(block: list[Paragraph]) -> list[Paragraph]:
    """Return the first to the last heading line of `block`, and the names just before them."""
    if not (indices := [i for i, line in enumerate(block) if _is_heading_line(line)]):
        return []
    names = takewhile(lambda line: _is_name(line.text), reversed(block[: indices[0]]))
    lines = [*names] + [
        line
        for line in block[indices[0] : indices[-1] + 1]
        if _is_heading_line(line) or (_is_short(line.text) and not ends_sentence(line.text))
    ]
    return lines if len(lines) > 1 or lines[0].is_line(patterns.HEADING_FIELD) else []


def _find_references(paragraphs: list[Paragraph]) -> Classified:
    """Find each list of references: its title, and its entries up to the next prose."""
    pending: list[Paragraph] = []  # ignored only if an entry follows
    is_in_list = has_body = False
    for p in paragraphs:
        title = patterns.REFERENCES_TITLE.match(p.text) if has_body else None
        if title and not title["entry"]:
            pending, is_in_list = [p], True
        elif (title or is_in_list) and _is_reference_entry(p.text):
            yield from ((entry, REFERENCES) for entry in [*pending, p])
            pending, is_in_list = [], True
        elif is_in_list and len(p.text) <= _MAX_LINE_LENGTH and not _is_prose(p.text):
            pending.append(p)
        else:
            pending, is_in_list = [], False
            has_body = has_body or len(p.text.split()) >= _MIN_PROSE_WORDS


def _find_back_matter(paragraphs: list[Paragraph]) -> Classified:
    """Find what follows the last paragraph of prose."""
    pending: list[Paragraph] = []  # ignored only if a valediction or a chatbot's colon precedes
    for p, previous in islice(pairwise(reversed(paragraphs)), _MAX_BACK_LINES):
        if len(p.text) > _MAX_PARAGRAPH_LENGTH:
            return
        if p.is_line(patterns.VALEDICTION):
            yield from ((line, SIGNATURE) for line in [p, *pending])
            pending = []
        # After a colon or an unfinished sentence, a few words are a list item and not a name.
        elif (
            p.is_line(patterns.SIGNATURE_LINE)
            or patterns.DECLARATION.match(p.text)
            or (
                not pending
                and ends_sentence(previous.text.rstrip(":"))
                and _is_lone_name(p, paragraphs)
            )
        ):
            yield p, SIGNATURE
        elif _is_chatbot_text(p.text, patterns.CHATBOT_CLOSING):
            yield p, CHATBOT
            if p.text.endswith(":"):
                yield from ((line, CHATBOT) for line in pending)
                pending = []
        elif patterns.POSTSCRIPT.match(p.text):
            pending = []  # It is part of the body, and so are the lines after it.
        elif patterns.CITATION.match(p.text) and not _is_prose(p.text):
            yield p, REFERENCES
        elif _is_short(p.text) and len(pending) < _MAX_SIGNATURE_LINES:
            pending.append(p)
        else:
            return


def _find_author(paragraphs: list[Paragraph]) -> Classified:
    """Find a name without a heading, on the first line or below the title."""
    for p in takewhile(lambda p: _is_title(p.text), paragraphs[:2]):
        if not _is_heading_line(p) and _is_lone_name(p, paragraphs):
            yield p, HEADING


def _is_heading_line(line: Paragraph) -> bool:
    is_match = line.is_line(patterns.HEADING_FIELD) or line.is_line(patterns.HEADING_ITEM)
    return is_match and not (line.text.endswith(".") and _is_prose(line.text))


def _is_byline(line: Paragraph) -> bool:
    match = patterns.BYLINE.fullmatch(line.text)
    return bool(match and not _has_stop_word(match["name"]))


def _is_chatbot_text(text: str, pattern: re.Pattern[str]) -> bool:
    """Return whether one sentence matches `pattern`, and no sentence can belong to the essay."""
    sentences = _SENTENCE_GAP.split(text)
    allowed = patterns.CHATBOT_OPENING, patterns.CHATBOT_CLOSING, patterns.CHATBOT_REMARK
    return all(any(other.match(s) for other in allowed) for s in sentences) and any(
        map(pattern.match, sentences)
    )


def _is_reference_entry(text: str) -> bool:
    if len(text) > 4 * _MAX_PARAGRAPH_LENGTH:
        return False
    if not _is_prose(text) or (_is_short(text) and _is_capitalized(text)):
        is_sentence = ends_sentence(text) and not _is_capitalized(text)
        return bool(patterns.CITATION_DETAIL.search(text)) or not is_sentence
    return len(text) <= _MAX_PARAGRAPH_LENGTH and bool(patterns.CITATION.match(text))


def _is_capitalized(text: str) -> bool:
    """Return whether most words of `text` start with a capital, as in a title."""
    words = _WORD.findall(text)
    return 2 * sum(map(str.istitle, words)) > len(words)


def _is_lone_name(line: Paragraph, paragraphs: list[Paragraph]) -> bool:
    """Return whether `line` is a name, and not a title or a slogan, whose words the essay uses."""
    is_sentence_case = line.text[0].isupper() and line.text.split()[-1].islower()
    if is_sentence_case or not _is_name(line.text):
        return False
    prose = " ".join(p.text for p in paragraphs if not _is_short(p.text))
    has_word = max(map(len, _WORD.findall(line.text)), default=0) > 1
    return has_word and _get_stems(line.text).isdisjoint(_get_stems(prose))


def _get_stems(text: str) -> set[str]:
    """Return the content words of `text`, shortened so that "Uniforms" matches "uniform"."""
    words = set(re.findall(r"\w{2,}", text.lower())) - STOP_WORDS
    return {word.removesuffix("s")[:_STEM_LENGTH] if word.isalpha() else word for word in words}


def _is_name(text: str) -> bool:
    words = text.lower().split()
    ends_with_initial = len(words[-1]) == 2 and words[-1][0].isalpha()
    return (
        len(text) <= _MAX_LINE_LENGTH
        and bool(patterns.NAME.fullmatch(text))
        and (ends_with_initial or not ends_sentence(text))
        and not _has_stop_word(text)
    )


def _has_stop_word(name: str) -> bool:
    words = name.lower().replace(",", "").split()
    return any(len(w) > 1 and w in STOP_WORDS and w not in _NAME_STOP_WORDS for w in words)


def _is_short(text: str) -> bool:
    return len(text.split()) <= _MAX_SHORT_WORDS


def _is_title(text: str) -> bool:
    return not text.endswith(".") and len(text.split()) <= _MAX_TITLE_WORDS


def _is_prose(text: str) -> bool:
    """Return whether `text` has the stop words of a sentence, not counting those in titles."""
    text = text.lower() if text.isupper() else text
    words = _WORD.findall(_QUOTATION_PATH_OR_INITIAL.sub("", text))
    words[:1] = [word.lower() for word in words[:1]]
    if len(words) < _MIN_PROSE_WORDS:
        return False
    return sum(word in STOP_WORDS for word in words) >= _MIN_PROSE_STOP_WORD_FRACTION * len(words)
