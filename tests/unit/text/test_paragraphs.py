import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.text.paragraphs import find_paragraphs
from tests.samples import ESSAY

PARAGRAPHS = ESSAY.strip().split("\n\n")


def get_first_words(text):
    return [text[start:].split()[0] for start, _ in find_paragraphs(text)]


@given(
    st.integers(35, 160),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([("\n\n", "", ""), ("\n \n\n", "  ", "  "), ("\n", "    ", "")]),
)
def test_wrapping_adds_and_removes_no_paragraph(width, line_end, style):
    gap, first, rest = style
    lines = [
        textwrap.fill(p, width, initial_indent=first, subsequent_indent=rest) for p in PARAGRAPHS
    ]
    text = gap.join(lines).replace("\n", line_end)
    assert get_first_words(text) == ["Let", "Our", "First,", "Some", "In"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("A title\nOne point that runs on for longer.\nAnother point.", ["A", "One", "Another"]),
        ("Dear editor,\nthe buses in this town are always late.", ["Dear", "the"]),
    ],
)
def test_unwrapped_lines_are_paragraphs(text, expected):
    assert get_first_words(text) == expected
