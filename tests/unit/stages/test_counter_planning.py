"""Targets, conclusions, excerpts, concepts and filters of counters."""

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt import Counter
from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.stages.generation.concepts import find_concepts
from spacy_argpt.stages.generation.conclusions import find_stated_conclusion
from spacy_argpt.stages.generation.filters import CandidateFilter
from spacy_argpt.stages.generation.plans import build_excerpt, format_sentence, rank_attack_targets
from spacy_argpt.text.layout import build_layout
from tests.samples import ESSAY, MARKED, ROOT, make_essay

DEV = [e for e in read_essays(ROOT / "corpus/essays").essays if e.split == "dev"]
AGAINST = (
    "Schools should required their early start. Teenagers would only sleep later and gain nothing."
)


@given(st.sampled_from(DEV), st.integers(0, 200))
def test_excerpt_fits_max_tokens_without_truncating_components(sample, max_tokens):
    required = sample.graph.components[-1]
    text = build_excerpt(sample.graph, [required], lambda text: len(text.split()), max_tokens)
    assert len(text.split()) <= max_tokens
    assert text.endswith(format_sentence(required.text)) or len(required.text.split()) > max_tokens
    for component in sample.graph.components:
        text = text.lstrip().removeprefix(format_sentence(component.text))
    assert not text


def test_targets_exclude_objections_and_include_rebuttals():
    assert [c.id for c in rank_attack_targets(make_essay(MARKED[0]).graph)] == [1, 3]


@pytest.mark.parametrize(
    ("body", "conclusion"),
    [
        ("{M1: the park needs lamps}. The park is dark.", "The park needs lamps."),
        ("My dog and I agree. {M1: Parks need lamps}.", None),
        ("My dog and I agree. I think {M1: parks need lamps}.", "Parks need lamps."),
        ("{M1: this plan wastes public money}", None),
        ("My zoo cages lions. My zoo bores lions. I think {M1: twelve years is plenty}.", None),
    ],
)
def test_stated_conclusion_is_self_contained(body, conclusion):
    essay = make_essay(f"By Jane Doe\n\n{body}")
    layout = build_layout(spacy.blank("en")(essay.text))
    assert find_stated_conclusion(essay.graph, layout) == conclusion


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (AGAINST, None),
        (AGAINST[:-1], "unfinished"),
        (
            "Bananas ripen faster in paper bags, and the kitchen smells sweeter for a whole week.",
            "off topic",
        ),
        (f"No. {ESSAY.splitlines()[-1]}", "copied"),
        (f"{AGAINST} {AGAINST}", "repetitive"),
    ],
)
def test_rejection_reasons(text, reason):
    assert CandidateFilter(ESSAY).get_rejection_reason(Counter(text, "")) == reason


def test_concepts_from_noun_phrases_and_titles(tmp_path):
    doc = spacy.blank("en")(
        "The street lights scare bats. Bats avoid a café, and the street lights stay on."
    )
    titles = tmp_path / "titles.txt"
    assert find_concepts(doc, build_layout(doc), titles) == ["street lights", "café"]
    titles.write_text(
        "/wiki/Street_light\n/wiki/Street\n/wiki/Bat_(animal)\n/wiki/Caf%C3%A9\n/wiki/The\n"
    )
    assert find_concepts(doc, build_layout(doc), titles) == ["street lights", "bats", "café"]
