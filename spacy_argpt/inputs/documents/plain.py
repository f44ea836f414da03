"""Read a plain text file."""

import re

from ..source import Source

_FIRST_COMMENT = re.compile(r"^\[a\](?=\S)", re.MULTILINE)
_COMMENT_LABEL = re.compile(r"^\[[a-z]{1,2}\]", re.MULTILINE)
_FOOTNOTE_RULE = "_" * 16
_FOOTNOTE_LABEL = re.compile(r"\[\d{1,3}\]")


def read_plain_text(source: Source) -> str:
    """Return the text unchanged, except for what Google Docs appends to it on export."""
    return _remove_footnotes(_remove_comments(source.read_text()))


def _remove_footnotes(text: str) -> str:
    """Remove the last lines if they follow a rule, and each starts with a [1] from the body."""
    body, _, notes = text.rpartition(_FOOTNOTE_RULE)
    labels = {line.partition(" ")[0] for line in notes.splitlines() if line.strip()}
    if not labels or not labels <= set(_FOOTNOTE_LABEL.findall(body)):
        return text
    return _FOOTNOTE_LABEL.sub(lambda match: "" if match[0] in labels else match[0], body)


def _remove_comments(text: str) -> str:
    """Remove the comments, which start with the labels [a], [b] and so on from the body."""
    if not (first := _FIRST_COMMENT.search(text)):
        return text
    body, labels = text[: first.start()], set(_COMMENT_LABEL.findall(text, first.start()))
    # A label that touches the next letter, as in "[a]ll", marks an altered quotation.
    anchor = re.compile(r"\[[a-z]{1,2}\](?!\w)")
    if not labels <= set(anchor.findall(body)):
        return text
    return anchor.sub(lambda match: "" if match[0] in labels else match[0], body)
