"""Distinguish paragraph breaks from hard line wraps."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import mode

_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_SENTENCE_END = re.compile(r"[.!?:\u2026][\"'\u201d\u2019)\]*]{0,3}$")
_MAX_WRAP_WIDTH = 200
# A double-spaced text has at least this many wrapped lines, of at least this width.
_MIN_SPACED_WRAPS, _MIN_SPACED_WIDTH = 3, 30


@dataclass(frozen=True)
class Line:
    """A non-blank line. `start` and `text` exclude the surrounding whitespace."""

    start: int
    indent: int
    text: str
    break_count: int  # the number of line breaks since the previous non-blank line

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def width(self) -> int:
        return self.indent + len(self.text)


def find_paragraphs(text: str) -> list[tuple[int, int]]:
    """Return the start and end offset of each paragraph, without surrounding whitespace."""
    if not (lines := split_lines(text)):
        return []
    spacing = _detect_line_spacing(lines)
    width = _detect_wrap_width(lines, spacing)
    margin = mode([line.indent for line in lines if line.text[0].islower()] or [0])
    breaks = [
        (a, b)
        for a, b in pairwise(lines)
        if not width or b.break_count > spacing or not _is_wrapped(a, b, width, margin)
    ]
    starts = [lines[0].start, *(b.start for _, b in breaks)]
    return list(zip(starts, [*(a.end for a, _ in breaks), lines[-1].end], strict=True))


def split_lines(text: str) -> list[Line]:
    """Return the non-blank lines of `text`."""
    lines, end = [], 0
    for match in _LINE.finditer(text):
        if content := match[0].strip():
            indent = len(match[0]) - len(match[0].lstrip())
            break_count = len(text[end : match.start()].splitlines())
            lines.append(Line(match.start() + indent, indent, content, break_count))
            end = match.end()
    return lines


def ends_sentence(text: str) -> bool:
    """Return whether `text` ends with terminal punctuation or a colon."""
    return bool(_SENTENCE_END.search(text[-4:]))


def _detect_line_spacing(lines: list[Line]) -> int:
    """Return the number of line breaks at a wrap: 2 in a double-spaced text, and usually 1."""
    wraps = [
        b
        for a, b in pairwise(lines)
        if _MIN_SPACED_WIDTH <= a.width <= _MAX_WRAP_WIDTH and not ends_sentence(a.text)
    ]
    spacing = mode([line.break_count for line in wraps] or [1])
    wraps = [line for line in wraps if line.break_count == spacing]
    break_count = sum(line.break_count == spacing for line in lines[1:])
    return spacing if len(wraps) >= max(_MIN_SPACED_WRAPS, break_count / 2) else 1


def _detect_wrap_width(lines: list[Line], spacing: int) -> int:
    """Return the column at which the text is wrapped, or 0 if each line is a paragraph."""
    wraps = [
        (a, b)
        for a, b in pairwise(lines)
        if b.break_count <= spacing and not ends_sentence(a.text) and " " in a.text
    ]
    max_width = max(line.width for line in lines)
    if not any(b.text[0].islower() or a.width > 0.8 * max_width for a, b in wraps):
        return 0
    width = max(a.width for a, _ in wraps)
    # A title or a greeting also stops mid-sentence, but then many lines are far longer than it.
    overlong_count = sum(line.width > 1.25 * width for line in lines)
    return width if width <= _MAX_WRAP_WIDTH and overlong_count <= len(lines) / 10 else 0


def _is_wrapped(line: Line, following: Line, width: int, margin: int) -> bool:
    if following.indent > margin and following.text[0].isupper():
        return False
    is_full = line.width + 1 + len(following.text.partition(" ")[0]) > width
    # Text copied from a page in a proportional font has lines of uneven length.
    return is_full or (line.width > 0.6 * width and not ends_sentence(line.text))
