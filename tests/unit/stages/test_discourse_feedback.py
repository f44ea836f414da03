"""Feedback from discourse elements, on constructed predictions."""

import pytest
import spacy
import torch

from spacy_argpt.models.discourse import encode_elements
from spacy_argpt.models.ensemble import TASK_MEASURES
from spacy_argpt.models.task_heads import TaskScores
from spacy_argpt.passages import DiscourseElement
from spacy_argpt.rubric import CRITERIA, EssayScore, Finding, get_minor_points
from spacy_argpt.stages.discourse_feedback import generate_discourse_feedback
from spacy_argpt.stages.quality import explain_verdict
from spacy_argpt.stages.state import EssayState
from spacy_argpt.stages.task_measures import compute_task_measures

NLP = spacy.blank("en")
PARTS = {
    "POSITION": "Our town should plant more trees.",
    "CLAIM": "Trees cool the streets.",
    "EVIDENCE": "Last summer the shaded market square stayed six degrees cooler than the station.",
    "COUNTERCLAIM": "Some say that planting is expensive.",
    "REBUTTAL": "Yet saplings cost less than awnings.",
    "CONCLUDING_STATEMENT": "So the council should start digging.",
}
RECIPE = "Mash three ripe bananas in a large bowl, then beat in two eggs and all of the sugar."


def build_prediction(without=(), effectiveness=None, suffix="", relevance=9.0):
    """Return a state and task scores that are certain of `PARTS`. `suffix` has `relevance`."""
    parts = {label: text for label, text in PARTS.items() if label not in without}
    text, values = "\n\n".join([*parts.values(), suffix]), effectiveness or {}
    state = EssayState(NLP(text))
    state.discourse = tuple(
        DiscourseElement(text.index(p), text.index(p) + len(p), p, k, 1.0, values.get(k, 0.8))
        for k, p in parts.items()
    )
    labels = torch.tensor(encode_elements(state.discourse, state.layout)["discourse"])
    zeros, is_suffix = torch.zeros(len(labels)), state.layout.starts >= len(text) - len(suffix)
    logits = torch.where(torch.tensor(is_suffix), relevance, 9.0)
    return state, TaskScores(12 * labels, zeros, zeros, logits, torch.ones(()), zeros[:3], zeros)


def get_feedback(off_topic=0.0, **options):
    return generate_discourse_feedback(*build_prediction(**options), off_topic)


def test_complete_essay_gets_only_a_strength():
    (strength,) = get_feedback(effectiveness={"POSITION": 1.0, "REBUTTAL": 0.5})
    assert (strength.kind, strength.components[0].text) == ("strength", PARTS["POSITION"])


@pytest.mark.parametrize(
    ("options", "kind", "passage"),
    [
        ({"without": ["POSITION"]}, "no_thesis", PARTS["CLAIM"]),
        ({"without": ["EVIDENCE"]}, "no_evidence", PARTS["POSITION"]),
        ({"without": ["CONCLUDING_STATEMENT"]}, "no_conclusion", PARTS["REBUTTAL"]),
        ({"without": ["REBUTTAL"]}, "unanswered_objection", PARTS["COUNTERCLAIM"]),
        ({"without": ["COUNTERCLAIM", "REBUTTAL"]}, "no_counterclaim", PARTS["POSITION"]),
        ({"effectiveness": {"EVIDENCE": 0.02}}, "weak_evidence", PARTS["EVIDENCE"]),
        ({"effectiveness": {"EVIDENCE": 0.35}}, "thin_evidence", PARTS["EVIDENCE"]),
        ({"suffix": PARTS["EVIDENCE"]}, "repetition", PARTS["EVIDENCE"]),
        ({"suffix": RECIPE, "relevance": -9.0}, "stray_point", RECIPE),
        ({"off_topic": 0.9}, "off_theme", PARTS["POSITION"]),
    ],
)
def test_flaw_gives_one_next_step_with_its_passage(options, kind, passage):
    strength, step = get_feedback(**options)
    assert (step.kind, step.components[0].text) == (kind, passage)
    assert 0.5 < step.score <= 1 and "{" not in step.message
    assert kind == "no_counterclaim" or strength.components[0].text != passage


def test_evidence_advice_quotes_the_claim():
    assert '"Trees cool the streets"' in get_feedback(effectiveness={"EVIDENCE": 0.0})[1].message


def test_next_steps_are_limited_to_the_three_most_useful():
    feedback = get_feedback(1.0, without=PARTS.keys() - {"CLAIM"})
    assert [f.kind for f in feedback] == ["strength", "off_theme", "no_thesis", "no_evidence"]


def test_uncertain_absence_is_not_reported():
    state, scores = build_prediction(without=["CONCLUDING_STATEMENT"])
    uncertain = scores._replace(discourse=scores.discourse.index_fill(1, torch.tensor(7), 12))
    assert [f.kind for f in generate_discourse_feedback(state, uncertain, 0.0)] == ["strength"]


def test_essay_without_elements_gets_a_strength():
    assert get_feedback(without=PARTS, suffix=RECIPE)[0].components[0].text == RECIPE


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"suffix": PARTS["EVIDENCE"]}, "repeated_fraction"),
        ({"suffix": RECIPE, "relevance": -9.0}, "irrelevant_fraction"),
    ],
)
def test_padding_does_not_count_as_length(options, name):
    plain, padded = (
        dict(zip(TASK_MEASURES, compute_task_measures(s, state.sentences).tolist(), strict=True))
        for state, s in (build_prediction(), build_prediction(**options))
    )
    assert padded[name] > plain[name] + 0.5
    for length in "word_count", "stem_count":
        assert padded[length] == pytest.approx(plain[length], abs=0.01)


def test_bad_reason_names_a_finding_or_else_the_weakest_criterion():
    score = EssayScore.from_marks(get_minor_points(CRITERIA) | {"direct": 0.5})
    state = EssayState(NLP(""), score=score)
    assert explain_verdict("GOOD", state) is None
    assert "8.0 out of 10" in (reason := explain_verdict("BAD", state)) and "the point" in reason
    state.feedback = (Finding("repetition", ""),)
    assert "repeats itself" in explain_verdict("BAD", state)
