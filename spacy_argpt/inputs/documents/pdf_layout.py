"""Select the body lines of a PDF, and join them into paragraphs by their positions."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, groupby, pairwise
from statistics import median_low

from .paragraphs import has_prose, is_contents_entry
from .pdf_page import COMMENT_LABEL, LINE_END_HYPHEN, SUPERSCRIPT, Line

#: Follows a drop cap, which may be a word of its own or the first letter of the next.
DROP_CAP_JOINT = "\x0f"
_PAGE_NUMBER = re.compile(r"(- )?(page )?\d{1,3}( ?(of|/) ?\d+)?( -)?", re.IGNORECASE)
# A browser prints the time and the title at the top, and the URL and the page at the bottom.
_BROWSER_MARGIN = re.compile(r"\d+[./]\d+[./]\d+, \d+:\d\d\b.*|(https?|file)://\S+ \d+/\d+")
_SUPERSCRIPT_RUN = re.compile(f"(?:{SUPERSCRIPT}.)+")
_NOTE_LABEL = re.compile(r"\d{1,3}|[ivx]{1,4}\b|[*\u2020\u2021]+")
# The headings of the summary pages that plagiarism checkers put before a submission.
_REPORT_HEADING = re.compile(
    r"\*?\d*% (overall similarity|detected as AI)|document details|originality report",
    re.IGNORECASE,
)


def select_body(lines: list[Line]) -> list[Line]:
    """Remove headers, footers, margin comments, footnotes and cover pages from `lines`."""
    signatures = Counter(map(_get_signature, lines))
    lines = [x for x in lines if not _is_header_or_footer(x, signatures[_get_signature(x)])]
    pages = [_remove_comments(list(page)) for _, page in groupby(lines, lambda line: line.page)]
    return _remove_footnotes(list(dropwhile(_is_cover_page, pages)) or pages)


def iter_paragraphs(lines: list[Line]) -> Iterator[str]:
    """Yield the paragraphs, which end at extra spacing, an indent or a short line."""
    # A line that starts in lower case has wrapped, which shows the spacing inside a paragraph.
    wraps = [(a, b) for a, b in pairwise(lines) if a.page == b.page and b.text[0].islower()]
    wraps = [(a, b) for a, b in wraps if not (a.is_field or b.is_field or _is_drop_cap(a, b))]
    spacing = median_low([a.bottom - b.bottom for a, b in wraps] or [0])
    right_edge = max((a.right for a, _ in wraps), default=0)
    pieces = [line.text for line in lines[:1]]
    for a, b in pairwise(lines):
        # A superscript or a picture can add space in the middle of a sentence.
        is_mid_sentence = a.text[-1].isalpha() and b.text[0].islower()
        is_spaced = a.page == b.page and a.bottom - b.bottom > 1.15 * spacing
        is_indented = b.left - a.left > 2 * b.letter_width
        # Letters differ in width, so the next word must fit with a margin.
        is_short = a.right + (1.3 * len(b.text.split()[0]) + 2) * b.letter_width < right_edge
        is_separate = a.is_field or b.is_field or is_contents_entry(a.text)
        is_spaced = is_spaced and (is_short or not is_mid_sentence)
        if _is_drop_cap(a, b):
            pieces.append(DROP_CAP_JOINT)
        elif is_separate or is_spaced or (not b.text[0].islower() and (is_indented or is_short)):
            yield "".join(pieces)
            pieces = []
        elif re.search(r"[^\W\d][-\xad\u2010]\Z", a.text):
            pieces[-1] = a.text[:-1] + LINE_END_HYPHEN
        elif a.text[-1] not in LINE_END_HYPHEN + "\u2014":
            pieces.append(" ")
        pieces.append(b.text)
    yield "".join(pieces)


def _is_drop_cap(line: Line, next_line: Line) -> bool:
    return len(line.text) == 1 and line.font_size > 1.8 * next_line.font_size


def _get_signature(line: Line) -> tuple[str, int]:
    """Return what a running header has in common with its copies on other pages."""
    return re.sub(r"\d+", "", line.text), round(line.bottom)


def _is_header_or_footer(line: Line, repeat_count: int) -> bool:
    is_match = _PAGE_NUMBER.fullmatch(line.text) or _BROWSER_MARGIN.fullmatch(line.text)
    return line.in_margin and (repeat_count > 1 or bool(is_match))


def _is_cover_page(lines: list[Line]) -> bool:
    texts = [line.text for line in lines]
    return not has_prose(texts) or any(map(_REPORT_HEADING.fullmatch, texts[:12]))


def _remove_comments(lines: list[Line]) -> list[Line]:
    """Remove the comment balloons that Word prints to the right of the body."""
    edge = min((x.left for x in lines if COMMENT_LABEL.match(x.text)), default=None)
    if edge is None or edge - min(line.left for line in lines) < 100:
        return lines
    return [line for line in lines if line.left < edge - 2]


def _remove_footnotes(pages: list[list[Line]]) -> list[Line]:
    """Remove the notes at the end of each page, and the superscripts that refer to them."""
    sizes = [line.font_size for page in pages for line in page for _ in range(len(line.text))]
    small_size = 0.95 * median_low(sizes or [0])
    body: list[Line] = []
    references: dict[str, int] = {}  # The index in `body` of the last line with each superscript.
    had_notes = False
    for page in pages:
        tail_start = max(
            (i + 1 for i, x in enumerate(page) if x.font_size >= small_size), default=0
        )
        is_in_notes = False
        for index, line in enumerate(page):
            text = line.text.replace(SUPERSCRIPT, "")
            match = _NOTE_LABEL.match(text)
            label = match[0] if match and match[0] in references else None
            if label and (index >= tail_start or line.text.startswith(SUPERSCRIPT)):
                is_in_notes, position = True, references.pop(label)
                marker = "".join(SUPERSCRIPT + character for character in label)
                body[position] = replace(
                    body[position], text=body[position].text.replace(marker, "")
                )
            # A note that overflows continues in small type at the end of the next page.
            elif had_notes and index == tail_start > 0 and text[0].islower():
                is_in_notes = True
            if not is_in_notes:
                for run in _SUPERSCRIPT_RUN.findall(line.text):
                    references |= dict.fromkeys(run.replace(SUPERSCRIPT, "").split(","), len(body))
                body.append(line)
        had_notes = is_in_notes
    lines = (replace(line, text=line.text.replace(SUPERSCRIPT, "").strip()) for line in body)
    return [line for line in lines if line.text]
