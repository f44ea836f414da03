import re

import pytest
import spacy
from spacy.training import Example

from spacy_argpt import DiscourseElement
from spacy_argpt.corpora.essay import Essay
from spacy_argpt.metrics.baseline import build_paragraph_discourse
from spacy_argpt.metrics.discourse import match_discourse, report_discourse
from spacy_argpt.metrics.scorers import score_discourse
from tests.samples import make_essay

NLP = spacy.blank("en")
TEXT = "a b c d e f g longlonglonglong"


def make_element(passage, label="CLAIM", effectiveness=None, text=TEXT):
    start, end = re.search(rf"\b{passage}\b", text).span()
    return DiscourseElement(start, end, passage, label, effectiveness=effectiveness)


def make_example(predicted, gold):
    docs = (Essay("x", "test", TEXT, discourse=layer).to_doc(NLP) for layer in (predicted, gold))
    return Example(*docs)


def get_figures(examples):
    return {figure.name: figure for figure in report_discourse(examples)}


@pytest.mark.parametrize(
    ("predicted", "gold", "match_count"),
    [
        (["a b"], ["a b c d"], 1),
        (["a b"], ["a b c d e"], 0),
        (["a b c d e"], ["a b"], 0),
        (["a b", "c d"], ["a b c d"], 1),
        (["a b c d"], ["a b", "c d"], 1),
        (["longlonglonglong"], ["f g longlonglonglong"], 0),
    ],
)
def test_match_requires_half_of_the_words_of_both_elements(predicted, gold, match_count):
    layers = ([make_element(passage) for passage in layer] for layer in (predicted, gold))
    assert len(match_discourse(TEXT, *layers)) == match_count


def test_macro_f1_averages_gold_labels_and_counts_unpredicted_essays():
    gold = make_element("a b"), make_element("c d", "EVIDENCE")
    predicted = make_element("a b"), make_element("c d", "LEAD")
    examples = [make_example(predicted, gold), make_example(None, gold), make_example(gold, None)]
    figures = get_figures(examples)
    assert {name: (figure.value, figure.n) for name, figure in figures.items()} == {
        "discourse macro-F1, 50% overlap": (33.3, 2),
        "discourse F1, claim": (66.7, 2),
        "discourse F1, evidence": (0, 2),
    }
    assert (figures["discourse F1, claim"].low, figures["discourse F1, claim"].high) == (0, 100)
    assert score_discourse(examples) == {"arg_discourse_macro_f": pytest.approx(1 / 3)}
    assert get_figures(examples[1:]) == {}


def test_effectiveness_compares_rounded_values_of_matched_elements():
    predicted = [
        make_element(w, effectiveness=e)
        for w, e in zip("abcde", [0.1, 0.4, 0.9, 0.6, 1], strict=True)
    ]
    gold = [
        make_element(w, effectiveness=e) for w, e in zip("abcde", [0, 0.5, 1, 1, None], strict=True)
    ]
    figures = get_figures([make_example(predicted, gold)])
    accuracy = figures["effectiveness, accuracy"]
    assert (accuracy.value, accuracy.baseline) == (75, 50)
    assert figures["effectiveness, QWK"].value == 80  # 1 - (1 / 4) / (20 / 16)


def test_graph_is_scored_against_position_and_counterclaims():
    body = "Hello. {M1: Tea is best}. {P1 -M1: It stains}, {P2 -M1: it burns}. "
    body += "{P3 -M1: It is cheap}. {P4 -P1: Rinse}. It is dull."
    essay = make_essay(body)
    labels = {
        "Tea is best": "POSITION",
        "It stains, it burns": "COUNTERCLAIM",
        "It is dull": "COUNTERCLAIM",
    }
    gold = tuple(make_element(passage, label, text=essay.text) for passage, label in labels.items())
    reference = Essay("x", "test", essay.text, discourse=gold).to_doc(NLP)
    examples = [Example(essay.to_doc(NLP), reference)]
    assert {name: (f.value, f.baseline) for name, f in get_figures(examples).items()} == {
        "first major claim lies in the Position": (100, 0),
        "objections against Counterclaims, precision": (66.7, 33.3),
        "objections against Counterclaims, recall": (50, 100),
        "objections against Counterclaims, F1": (57.1, 50),
    }
    examples.append(Example(NLP.make_doc(essay.text), reference))
    assert get_figures(examples)["first major claim lies in the Position"].value == 50


def test_baseline_labels_five_paragraph_structure():
    elements = build_paragraph_discourse("A. B. C.\n\nD. E. F.\nG. H.")
    assert [(element.text, element.label) for element in elements] == [
        ("A. B", "LEAD"),
        ("C", "POSITION"),
        ("D", "CLAIM"),
        ("E. F", "EVIDENCE"),
        ("G. H", "CONCLUDING_STATEMENT"),
    ]
