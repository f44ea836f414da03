"""Trivial predictions that a model must outperform."""

import re

import numpy
from numpy.typing import ArrayLike

from ..graph import MAJOR_CLAIM, PREMISE, SUPPORT, ArgGraph, Component, Relation
from ..passages import CLAIM, CONCLUDING_STATEMENT, EVIDENCE, LEAD, POSITION, DiscourseElement

_SENTENCE = re.compile(r"\w[^.!?\n]*(?<=\S)")


def build_sentence_graph(text: str) -> ArgGraph:
    """Build a graph with one component for each sentence, the first as the major claim.

    A paragraph's first sentence supports the major claim, and the others support that sentence.
    """
    components: list[Component] = []
    relations = []
    for i, match in enumerate(_SENTENCE.finditer(text)):
        component = Component(i, *match.span(), match[0], PREMISE if i else MAJOR_CLAIM)
        if not components:
            topic_sentence = component
        elif "\n" in text[components[-1].end_char : match.start()]:
            relations.append(Relation(component, components[0], SUPPORT))
            topic_sentence = component
        else:
            relations.append(Relation(component, topic_sentence, SUPPORT))
        components.append(component)
    return ArgGraph(tuple(components), tuple(relations))


def build_paragraph_discourse(text: str) -> list[DiscourseElement]:
    """Label a text as a five-paragraph essay.

    The first paragraph is a lead and a final position sentence, and the last is the conclusion.
    Each other paragraph is a claim sentence followed by evidence.
    """
    lines = (list(_SENTENCE.finditer(text, *line.span())) for line in re.finditer(".+", text))
    paragraphs, elements = [sentences for sentences in lines if sentences], []
    for i, sentences in enumerate(paragraphs):
        if i == 0:
            parts = {LEAD: sentences[:-1], POSITION: sentences[-1:]}
        elif i == len(paragraphs) - 1:
            parts = {CONCLUDING_STATEMENT: sentences}
        else:
            parts = {CLAIM: sentences[:1], EVIDENCE: sentences[1:]}
        for label, part in parts.items():
            if part:
                start, end = part[0].start(), part[-1].end()
                elements.append(DiscourseElement(start, end, text[start:end], label))
    return elements


def predict_from_length(word_counts: ArrayLike, gold: ArrayLike) -> numpy.ndarray:
    """Give each essay the score in `gold` that has the same rank as its word count."""
    from scipy.stats import rankdata

    return numpy.sort(gold)[rankdata(word_counts).astype(int) - 1]
