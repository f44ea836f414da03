"""The terminal format."""

import pytest
from rich.console import Console

from spacy_argpt import DiscourseElement, IgnoredPassage
from spacy_argpt.export.terminal import render_row
from tests.samples import MARKED, make_essay
from tests.unit.export.sample_docs import NLP, make_assessed_doc, make_row


def render_doc_lines(doc):
    console = Console(width=120, record=True)
    console.print(*render_row(make_row(doc=doc)))
    return [line.rstrip() for line in console.export_text().splitlines()]


def render_lines(body):
    return render_doc_lines(make_essay(body).to_doc(NLP))


def test_score_verdict_and_feedback_precede_discourse_outline():
    doc = make_assessed_doc()
    doc._.ignored_passages = [IgnoredPassage(0, 1, "I", "heading")]
    lines = render_doc_lines(doc)
    assert lines.pop(1).startswith("  Rubric 5.0 out of 10 (likely 4.0 to 6.0): structure 5.0")
    assert lines == [
        "SCORE 3.5 out of 6",
        "VERDICT bad or good, a near tie (good 45%, bad 55%, ugly 0%)",
        "  No evidence.",
        "STRENGTH A clear position. (90% sure)",
        '         "think the park nee"',
        "NEXT STEP 1 Who walks there? (75% sure)",
        '            "people walk home through it at night"',
        "Position [0] the park needs lamps",
        "  + Claim [1] people walk home through it at night",
        "  - Counterclaim [2] lamps disturb the bats",
        "    - Rebuttal [3] red light leaves them in peace",
        "  = Conclusion [4] the paths should be lit",
        "Not analysed: heading.",
    ]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"mark": 0.0, "scale": (0, 20)}, "SCORE 0.0 out of 20"),
        ({"holistic": None}, "SCORE 5.0 out of 10 (likely 4.0 to 6.0)"),
    ],
)
def test_main_score_is_calibrated_mark_or_falls_back_to_rubric(fields, expected):
    assert render_doc_lines(make_assessed_doc(**fields))[0] == expected


def test_outline_indents_by_relation():
    assert render_lines(MARKED[0]) == [
        "MAJOR CLAIM [0] the park needs lamps",
        "  + supports [1] people walk home through it at night",
        "  - attacks [2] lamps disturb the bats",
        "    - attacks [3] red light leaves them in peace",
        "  = restates [4] the paths should be lit",
    ]
    assert render_lines(MARKED[1])[-1] == "? unlinked [2] My aunt keeps geese"
    assert render_lines(MARKED[2])[1:] == [
        "  + supports [1] players train for years (also attacks [2])",
        "  ! CONTRADICTS [2] chess is only a pastime",
    ]


def test_control_characters_and_markup_are_escaped():
    (line,) = render_lines("{M1: [red]a[/red] \x1b]0;title\x07 :smile:}")
    assert line == "MAJOR CLAIM [0] [red]a[/red] \ufffd]0;title\ufffd :smile:"


def test_discourse_elements_are_listed_without_graph():
    doc = NLP("Ban cars.")
    doc._.discourse_elements = [DiscourseElement(0, 9, doc.text, "POSITION")]
    assert render_doc_lines(doc) == ["Position Ban cars."]
