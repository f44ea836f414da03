"""Join a document's paragraphs into the essay's text, without cover pages and contents."""

import re
from collections.abc import Iterable
from itertools import chain, dropwhile, pairwise

#: A paragraph that stands for an explicit page break.
PAGE_BREAK = "\f"
_MIN_SENTENCE_WORD_COUNT = 5
_MIN_PARAGRAPH_WORD_COUNT = 24
_CONTENTS_HEADING = re.compile(r"(table of )?contents:?", re.IGNORECASE)
# A title, a tab or a row of dots, and a page number.
_CONTENTS_ENTRY = re.compile(r"(?:\t|(?:[.\u2026] ?){4}) ?(?:\d{1,3}|[ivx]{1,4})\Z")


def is_contents_entry(line: str) -> bool:
    """Return whether `line` has the form of an entry in a table of contents."""
    return len(line) < 300 and bool(_CONTENTS_ENTRY.search(line))


def has_prose(lines: list[str]) -> bool:
    """Return whether `lines` have a full sentence or running text, which a cover page lacks."""
    word_lists = [line.split() for line in lines if line.strip() and not is_contents_entry(line)]
    return any(
        (len(words) >= _MIN_SENTENCE_WORD_COUNT and words[-1].rstrip("\"')\u201d")[-1:] in ".!")
        or (min(len(words), len(next_words)) >= 3 and next_words[0].islower())
        or len(words) + len(next_words) >= _MIN_PARAGRAPH_WORD_COUNT
        for words, next_words in pairwise([*word_lists, []])
    )


def join_paragraphs(paragraphs: Iterable[str]) -> str:
    """Join the non-blank `paragraphs` with blank lines, without cover pages and contents."""
    pages: list[list[str]] = [[]]
    for paragraph in paragraphs:
        if paragraph == PAGE_BREAK:
            pages.append([])
        else:
            pages[-1].append(paragraph)
    pages = list(dropwhile(lambda page: not has_prose(page), pages)) or pages
    body, is_in_contents = [], False
    for paragraph in filter(None, map(str.strip, chain(*pages))):
        is_entry = is_in_contents and all(map(is_contents_entry, paragraph.splitlines()))
        is_in_contents = is_entry or bool(_CONTENTS_HEADING.fullmatch(paragraph))
        if not is_in_contents:
            body.append(paragraph)
    return "\n\n".join(body)
