"""Annotated Docs and HTML helpers for the tests of rendering."""

from dataclasses import replace

import spacy
from bs4 import BeautifulSoup

from spacy_argpt import Component, DiscourseElement, EssayScore, Finding, Quality
from spacy_argpt.export.rows import to_row
from spacy_argpt.rubric import CRITERIA, get_minor_points
from tests.samples import MARKED, make_essay

NLP = spacy.blank("en")
LONG = "{M1: Trees are good}.\n" + "".join(
    f"{{P{i} {'+-'[i % 2]}{f'P{i - 1}' if i % 10 != 1 else 'M1'}: this is reason {i} of many}}.\n\n"
    for i in range(1, 60)
)


def make_doc(body=MARKED[0], fraction=0.5):
    doc = make_essay(body).to_doc(NLP)
    marks = {name: fraction * max_mark for name, max_mark in get_minor_points(CRITERIA).items()}
    doc._.essay_score = EssayScore.from_marks(marks, margin=1)
    doc._.arg_quality = Quality("UGLY", {"GOOD": 0.2, "BAD": 0.1, "UGLY": 0.7})
    return doc


def add_discourse(doc, *labels):
    """Give each component of `doc` a discourse element with the next of `labels`."""
    doc._.discourse_elements = [
        DiscourseElement(c.start_char, c.end_char, c.text, label)
        for c, label in zip(doc._.arg_graph.components, labels, strict=False)
    ]
    return doc


def make_assessed_doc(**score_fields):
    """Return a Doc with discourse elements, a near tie, a strength and a next step."""
    doc = add_discourse(
        make_doc(), "POSITION", "CLAIM", "COUNTERCLAIM", "REBUTTAL", "CONCLUDING_STATEMENT"
    )
    doc._.essay_score = replace(doc._.essay_score, **{"holistic": 3.5, **score_fields})
    doc._.arg_quality = Quality("BAD", {"GOOD": 0.45, "BAD": 0.55, "UGLY": 0.0}, "No evidence.")
    doc._.essay_feedback = [
        Finding("strength", "A clear position.", [Component(-1, 2, 20, doc.text[2:20], "")], 0.9),
        Finding("no_evidence", "Who walks there?", doc._.arg_graph.components[1:2], 0.75),
    ]
    return doc


def make_row(id_="a.txt", doc=None, **fields):
    doc = doc or make_doc()
    return to_row(id_, doc.text, doc, model="test", **fields)


def parse_html(html):
    return BeautifulSoup(html, "html.parser")


def get_texts(elements):
    return [" ".join(element.get_text().split()) for element in elements]
