"""Normalize characters, list markers and letter case, and keep the offsets into the original."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy
from numpy.typing import NDArray

from .paragraphs import ends_sentence, split_lines

#: `(start, end, replacement)`, with `start < end`.
Edit = tuple[int, int, str]

# A URL or a blob would fill the encoder's window, so the encoder reads only its two ends.
_HEAD_LENGTH, _TAIL_LENGTH = 30, 10
MAX_WORD_LENGTH = _HEAD_LENGTH + _TAIL_LENGTH

_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\ufff9-\ufffc\U000e0000-\U000e01ef]+"
)
_EMOJI = re.compile(
    "(?:[\u203c\u2049\u231a\u231b\u23e9-\u23fa\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
    "|[0-9#*]\u20e3)+"
)
# Ligatures, full-width and styled letters, and letters with combining accents.
_COMPATIBILITY_FORM = re.compile(
    "[\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff]"
    "|[A-Za-z][\u0300-\u036f]{1,4}"
)
_EMOTICON = re.compile(r"[:;=](?<!\S.)-?[()DPdp](?!\S)")
_BOLD_MARKUP = re.compile(r"\*\*(?=[^\s*])[^*\n]+\*\*")
_CITATION_MARK = re.compile(
    r"\[(?<=[\w.,;!?\"\u201d)\] ]\[)\d{1,3}(?:[,\u2013-] ?\d{1,3})*\]"
    r"|\u3010(?<=..)[\d:]+\u2020[^\u3010\u3011\n]*\u3011"  # ChatGPT's citation of a file
    r"|[\xb2\xb3\xb9\u2070\u2074-\u2079](?<=[.,;!?\"\u201d].)[\xb2\xb3\xb9\u2070\u2074-\u2079]*"
)
_UNSPACED_STOP = re.compile(
    r"""[.?!](?<!\.\.)
    (?!(?<=\b[a-z]\.)(?<!['\u2019]..)[a-z]\b(?!['\u2019][^s]))  # U.S
    (?!(?<=\bph\.)d | ['\u2019]s\b)  # Ph.D, Jr.'s
    ["'\u201d\u2019)]{0,2}
    (?=[a-z] | [(\u201c][a-z] | (?<=[a-z]{2}.)\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_URL_OR_FILE_NAME = re.compile(
    r"(?<!\S)\S*?(?:://|www\.|\w@\w|\.(?:com|org|net|edu|gov|io|uk|pdf|docx?|html?|txt|js)\b)\S*",
    re.IGNORECASE,
)
_LIST_MARKERS = re.compile(
    r"""(?:(?:
        [-*>\u2013\u2014\xb7] | \#{1,6}
        | \d{1,2}(?:\.\d{1,2})?(?:\.?\)|\.) | \d{1,2}(?::|\ [-\u2013](?!\ \d)|(?=\t))
        | [(\[]\d{1,2}[)\]] | \(?(?:[a-z]|[ivx]{2,4})\) | [ivx]{2,4}\.
        | ^(?P<letter>[a-z])\.(?!\s+[a-z]\.)
        | (?:paragraph|para\.?)\ ?\d{1,2}(?::|\ [-\u2013])
    )\s+ | (?:[\u2022\u2023\u2043\u2192\u2460-\u2473\u25a0-\u25ff\uf0a7\uf0b7]|\xb6\ ?\d*)\s*)++
    (?![-*]?$)  # "* * *" is a separator
    """,
    re.IGNORECASE | re.VERBOSE,
)
# spaCy keeps the period of these abbreviations in the token only if they are capitalized.
_CAPITALIZED = re.compile(
    r"(?:^|[.?!]\s|\n)[\s\"'(\u201c]{0,8}[a-z]"
    r"|\b(?:i\b|(?=(?:mrs?|ms|dr|prof|st|jr|gov|sen|inc|jan|feb|aug|sept?|oct|nov|dec)\.)[a-z]"
    r"|(?!e\.g\.|i\.e\.|[ap]\.m\.)(?<!\.)(?:[a-z]\.)+[a-z]\b)"
)


@dataclass(frozen=True, eq=False)
class AlignedText:
    """An edited text. Row i of `offsets` is the start and end in the original of character i."""

    text: str
    offsets: NDArray[numpy.int64]

    @classmethod
    def from_text(cls, text: str) -> "AlignedText":
        """Align `text` with itself."""
        return cls(text, numpy.arange(len(text), dtype="int64")[:, None] + [0, 1])

    def apply_edits(self, edits: Iterable[Edit]) -> "AlignedText":
        """Apply `edits`, which must be sorted and disjoint."""
        if not (edits := list(edits)):
            return self
        offsets, repeats = self.offsets.copy(), numpy.ones(len(self.text), dtype="int64")
        for start, end, replacement in edits:
            offsets[start, 1] = offsets[end - 1, 1]
            repeats[start:end] = 0
            repeats[start] = len(replacement)
        return AlignedText(_apply_edits(self.text, edits), offsets.repeat(repeats, axis=0))


def normalize_text(text: str) -> str:
    """Return `text` as a model reads it: normalized characters, single spaces, no long word."""
    for find_edits in _CHARACTER_RULES:
        text = _apply_edits(text, find_edits(text))
    return " ".join(map(normalize_word, text.split()))


def normalize_word(word: str) -> str:
    """Straighten the quotes of `word`, and shorten it to `MAX_WORD_LENGTH` characters."""
    if len(word) > MAX_WORD_LENGTH:
        word = word[:_HEAD_LENGTH] + word[-_TAIL_LENGTH:]
    return straighten_quotes(word)


def straighten_quotes(text: str) -> str:
    """Replace curly quotes with ASCII quotes."""
    return text if text.isascii() else text.translate(_STRAIGHT_QUOTES)


def normalize_document(text: str) -> AlignedText:
    """Normalize the characters of `text` and remove its list markers. Lines are kept."""
    aligned = AlignedText.from_text(text)
    for find_edits in (*_CHARACTER_RULES, _find_list_markers):
        aligned = aligned.apply_edits(find_edits(aligned.text))
    return aligned


def restore_case(text: str) -> str:
    """Convert an all-uppercase or all-lowercase text to sentence case, of the same length."""
    if not (text.isupper() or text.islower()):
        return text
    # U+0130 is the only character whose lowercase form is two characters.
    return _CAPITALIZED.sub(lambda match: match[0].upper(), text.replace("\u0130", "I").lower())


def _apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    position = 0
    for start, end, replacement in edits:
        parts += text[position:start], replacement
        position = end
    return "".join([*parts, text[position:]])


def _find_invisible_characters(text: str) -> Iterator[Edit]:
    return ((*match.span(), "") for match in _INVISIBLE.finditer(text))


def _find_compatibility_forms(text: str) -> Iterator[Edit]:
    for match in () if text.isascii() else _COMPATIBILITY_FORM.finditer(text):
        yield *match.span(), unicodedata.normalize("NFKC", match[0])


def _find_emoji(text: str) -> Iterator[Edit]:
    matches = [*_EMOTICON.finditer(text), *(() if text.isascii() else _EMOJI.finditer(text))]
    for start, end in sorted(match.span() for match in matches):
        previous, following = text[start - 1 : start].strip(), text[end : end + 1]
        # A space left at the start of a line would count as an indent.
        if not previous and following == " ":
            end += 1
        yield start, end, " " if previous and following.isalnum() else ""


def _find_bold_markup(text: str) -> Iterator[Edit]:
    for match in _BOLD_MARKUP.finditer(text):
        yield match.start(), match.start() + 2, ""
        yield match.end() - 2, match.end(), ""


def _find_citation_marks(text: str) -> Iterator[Edit]:
    """Yield the edits that remove "[1]", and a superscript number after punctuation."""
    for match in _CITATION_MARK.finditer(text):
        start, end = match.span()
        yield start - (text[start - 1] == " " and not text[end : end + 1].isalnum()), end, ""


def _find_missing_spaces(text: str) -> Iterator[Edit]:
    """Yield the edits that turn "home.some" into "home. some", outside URLs and file names."""
    if not _UNSPACED_STOP.search(text):
        return
    masked = _URL_OR_FILE_NAME.sub(lambda match: " " * len(match[0]), text)
    for match in _UNSPACED_STOP.finditer(masked):
        yield match.end() - 1, match.end(), f"{match[0][-1]} "


def _find_list_markers(text: str) -> Iterator[Edit]:
    """Yield the edits that remove bullets and paragraph numbers, and keep the items separate."""
    lines = split_lines(text)
    markers = [_LIST_MARKERS.match(line.text) for line in lines]
    marker_count = sum(map(bool, markers))
    # A single "A." is more likely an initial than a list marker.
    is_lettered = sum(bool(marker and marker["letter"]) for marker in markers) > 1 or any(
        marker and marker[0].lower().startswith("ii.") for marker in markers
    )
    for i, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        if not marker or (marker["letter"] and not is_lettered):
            continue
        # After an unfinished sentence, a lone "12." or "-" starts a wrapped line.
        if (
            i == 0
            or ends_sentence(lines[i - 1].text)
            or any([markers[i - 1], *markers[i + 1 : i + 2]])
            or (line.break_count > 1 and marker_count > 1)
        ):
            yield line.start, line.start + marker.end(), "\u2029" if i else ""


_CHARACTER_RULES = (
    _find_invisible_characters,
    _find_compatibility_forms,
    _find_emoji,
    _find_bold_markup,
    _find_citation_marks,
    _find_missing_spaces,
)
