"""The bundled screener, scorer and verdict."""

import pickle
import textwrap

import pytest
import spacy
import torch
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_argpt import EssayScore, Quality
from spacy_argpt.rubric import CRITERIA, get_minor_points
from spacy_argpt.runtime.encoder import Int8Encoder
from tests.samples import ESSAY, FIXTURES

pytestmark = pytest.mark.slow

PARAGRAPHS = ESSAY.strip().split("\n\n")
POINTS = get_minor_points(CRITERIA)
RESULTS = "arg_graph", "essay_theme", "essay_flags", "essay_score", "essay_feedback", "arg_quality"
RECIPE = """Warm the oven to 180 degrees and butter a square tin. Mash three ripe bananas in a \
bowl, then beat in two eggs and the sugar.\n\nFold in the flour, because stirring makes the loaf \
tough. Finally, bake it for fifty minutes and leave it to cool on a rack."""
CODE = "".join(
    f"def load_{k}(path):\n    return open(path).read().split()[{i}]\n"
    for i, k in enumerate("abcdef")
)
GERMAN = """Ich finde, dass die Schule später anfangen sollte, weil Jugendliche am frühen Morgen \
kaum lernen können. Zwar müssen viele Eltern früh zur Arbeit, aber ältere Kinder kommen auch \
allein zurecht. Deshalb sollte der Unterricht erst um neun Uhr beginnen."""
LEARNER = """i think evry kid shud have a pet becuase it teach you to be responsable. my dog need \
food evry day and i dont forget. Also pets is good for when your sad. some pepole say they cost to \
much but a fish is cheep. so thats why kids shud have pets"""


@pytest.fixture(scope="module")
def quality_nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_quality")
    return nlp


@pytest.fixture(scope="module")
def doc(quality_nlp):
    return quality_nlp(ESSAY)


def get_results(doc):
    return [doc._.get(name) for name in RESULTS]


def analyze_with_theme(nlp, theme):
    doc = nlp.make_doc(ESSAY)
    doc._.essay_theme = theme
    return nlp(doc)


def test_example_essay_is_good(doc, graph):
    score = doc._.essay_score
    assert score.minor.keys() == POINTS.keys()
    assert all(0 <= score.minor[name] <= max_mark for name, max_mark in POINTS.items())
    for name, parts in CRITERIA.items():
        assert score.major[name] == pytest.approx(sum(score.minor[part] for part in parts))
    assert score.overall == pytest.approx(sum(score.major.values()) / 4)
    assert 6.5 < score.interval[0] < score.overall < score.interval[1] <= 10
    assert (doc._.arg_quality.label, doc._.essay_flags, doc._.essay_feedback) == ("GOOD", (), ())
    assert doc.cats == doc._.arg_quality.probabilities
    assert doc._.arg_graph == graph


def test_separate_pipes_share_one_encoder_pass(doc, monkeypatch):
    nlp, calls, encode = spacy.blank("en"), [], Int8Encoder.forward
    monkeypatch.setattr(Int8Encoder, "forward", lambda *args: calls.append(1) or encode(*args))
    for name in "spans", "components", "relations", "screener", "scorer", "quality":
        nlp.add_pipe(f"argpt_{name}")
    categorized = nlp.make_doc(ESSAY)
    categorized.cats["SPORT"] = 0.5
    assert get_results(list(nlp.pipe([RECIPE, categorized]))[1]) == get_results(doc)
    assert (len(calls), categorized.cats["SPORT"]) == (2, 0.5)


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("", "too_short"),
        ("We should plant trees, because shade cools the street.", "too_short"),
        (RECIPE, "not_argument"),
        (CODE, "not_argument"),
        (GERMAN, "not_english"),
        ("我认为学校应该晚一点上课，因为青少年需要更多的睡眠。" * 4, "not_english"),  # noqa: RUF001
    ],
    ids=["empty", "sentence", "recipe", "code", "german", "chinese"],
)
def test_non_arguments_are_flagged(quality_nlp, text, flag):
    doc = quality_nlp(text)
    assert get_results(doc)[2:] == [(flag,), None, (), None]
    assert not doc.cats


def test_preset_flags_override_screener(quality_nlp):
    doc = quality_nlp.make_doc(RECIPE)
    doc._.essay_flags = []
    assert quality_nlp(doc)._.essay_score


def test_learner_essay_is_scored(quality_nlp, doc):
    assert (
        quality_nlp(LEARNER)._.essay_score.major["writing"] < doc._.essay_score.major["writing"] - 2
    )


@pytest.mark.parametrize(
    ("paragraphs", "criterion", "kind"),
    [
        (PARAGRAPHS[:-1], "conclusion", "no_conclusion"),
        ([*PARAGRAPHS[:-1], PARAGRAPHS[1], PARAGRAPHS[-1]], "no_repetition", "repetition"),
        (
            [*PARAGRAPHS[:-1], "In conclusion, secondary schools should begin well before nine."],
            "no_contradiction",
            "contradiction",
        ),
        (
            [*PARAGRAPHS, "Much can be said. It all depends. People will see it their way."],
            "direct",
            None,
        ),
    ],
)
def test_corruption_lowers_score_and_adds_finding(quality_nlp, doc, paragraphs, criterion, kind):
    corrupted = quality_nlp("\n\n".join(paragraphs))
    assert corrupted._.essay_score.overall < doc._.essay_score.overall
    assert corrupted._.essay_score.minor[criterion] < doc._.essay_score.minor[criterion] - 0.2
    findings = {finding.kind: finding for finding in corrupted._.essay_feedback}
    if kind:
        passages = findings[kind].components
        assert passages and all(
            corrupted.text[c.start_char : c.end_char] == c.text for c in passages
        )


def test_unanswered_objection_is_reported(quality_nlp):
    objection = PARAGRAPHS[3].partition(". ")[0] + "."
    findings = quality_nlp(
        "\n\n".join([*PARAGRAPHS[:3], objection, PARAGRAPHS[4]])
    )._.essay_feedback
    (component,) = (f.components[0] for f in findings if f.kind == "unanswered_objection")
    assert component.text in objection


def test_only_mismatched_theme_lowers_score(quality_nlp, doc):
    assert (
        analyze_with_theme(quality_nlp, "Should school start later?")._.essay_score
        == doc._.essay_score
    )
    mismatched = analyze_with_theme(quality_nlp, "Is nuclear power safe?")
    assert mismatched._.essay_score.minor["on_theme"] < doc._.essay_score.minor["on_theme"] - 0.5
    assert mismatched._.essay_feedback[0].kind == "off_theme"


@pytest.mark.parametrize(
    "theme",
    [
        "Homework 3",
        "Would adolescents benefit from a delayed timetable?",
        "The board votes next month on whether the timetable shifts. Write five paragraphs, cite "
        "two sources on adolescent rest, proofread carefully and upload the document by Friday.",
    ],
)
def test_label_or_paraphrased_theme_costs_nothing(quality_nlp, doc, theme):
    themed = analyze_with_theme(quality_nlp, theme)
    assert (themed._.essay_score, themed._.essay_feedback) == (doc._.essay_score, ())


def test_white_space_changes_no_score(quality_nlp, doc):
    wrapped = "\r\n\r\n".join(textwrap.fill(paragraph, 60) for paragraph in PARAGRAPHS)
    assert quality_nlp(wrapped + " \n" * 300)._.essay_score == doc._.essay_score


@given(st.fixed_dictionaries({name: st.floats(0, max_mark) for name, max_mark in POINTS.items()}))
def test_verdict_follows_thresholds(quality_nlp, marks):
    pipe, score = quality_nlp.get_pipe("argpt_quality"), EssayScore.from_marks(marks)
    sound, true = (score.major[name] >= threshold for name, threshold in pipe.thresholds.items())
    doc = quality_nlp.make_doc("A score that the user set.")
    doc._.essay_score = score
    quality = pipe(doc)._.arg_quality
    assert quality.label == ("BAD" if not sound else "GOOD" if true else "UGLY")
    assert sum(quality.probabilities.values()) == pytest.approx(1)
    assert quality.probabilities[quality.label] == max(quality.probabilities.values())


def test_preset_score_sets_verdict_and_rescoring_clears_it(quality_nlp):
    doc = quality_nlp.make_doc(ESSAY)
    doc._.essay_score = EssayScore.from_marks(POINTS | {"true_or_plausible": 0})
    assert quality_nlp(doc)._.arg_quality.label == "UGLY"
    scorer = spacy.blank("en")
    assert (scorer.add_pipe("argpt_scorer")(doc)._.arg_quality, doc.cats) == (None, {})


def test_results_and_pipelines_round_trip(quality_nlp, tmp_path):
    doc = analyze_with_theme(quality_nlp, "Is nuclear power safe?")
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(quality_nlp.vocab)
    assert get_results(stored) == get_results(doc) == get_results(pickle.loads(pickle.dumps(doc)))
    quality_nlp.to_disk(tmp_path)
    config = tmp_path / "config.cfg"
    config.write_text(config.read_text().replace('"bundled"', '"gone"'))
    for copy in spacy.load(tmp_path), pickle.loads(pickle.dumps(quality_nlp)):
        with torch.inference_mode():
            assert get_results(analyze_with_theme(copy, doc._.essay_theme)) == get_results(doc)


def test_results_stored_in_format_1_open(quality_nlp):
    (doc,) = DocBin().from_disk(FIXTURES / "results-1.spacy").get_docs(quality_nlp.vocab)
    assert (doc._.essay_score.overall, doc._.essay_score.interval) == (10, (9.5, 10))
    assert (doc._.essay_theme, doc._.arg_quality.label) == ("Lamps", "GOOD")
    assert doc._.essay_feedback[0].components == doc._.arg_graph.major_claims[:1]
    assert doc._.counter_arguments[0].target == doc._.arg_graph.components[1]


def test_invalid_values_raise(quality_nlp):
    doc = quality_nlp.make_doc(ESSAY)
    for name, value in {"essay_score": 7, "essay_flags": "short", "essay_theme": 3}.items():
        with pytest.raises(TypeError, match=name):
            doc._.set(name, value)
    with pytest.raises(ValueError, match=r"direct runs from 0 to 2\.5"):
        EssayScore.from_marks(POINTS | {"direct": 3})
    with pytest.raises(ValueError, match="'fine'"):
        Quality.from_label("fine")
