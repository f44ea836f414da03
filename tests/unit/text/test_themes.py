import pytest

from spacy_argpt.text.lexical import find_words, get_stems
from spacy_argpt.text.themes import compute_theme_mismatch, resolve_theme

STEMS = get_stems(find_words("Schools should start later, because teenagers need sleep."))


@pytest.mark.parametrize(
    "label",
    [
        *(
            None,
            "",
            " ",
            "7",
            "N/A",
            "Homework 3",
            "HW3",
            "Homework three",
            "Essay #2 (final draft)",
        ),
        *("ENG101 Week 5", "Unit 4 Assessment", "Persuasive essay", "Mrs. Okafor, Period 3"),
        *("Q2 Benchmark", "9B English, due 12 March", "Argumentative writing task", "2027-01-08"),
    ],
)
def test_label_is_not_a_theme_and_has_no_mismatch(label):
    assert resolve_theme(label) is None
    assert compute_theme_mismatch(STEMS, label) == 0


@pytest.mark.parametrize(
    "theme",
    [
        "Uniforms",
        "Exploring Venus",
        "Should homework be banned?",
        "Exams are unfair",
        "Homework 3: nuclear power",
        "Lower the voting age to 16",
    ],
)
def test_topic_is_a_theme(theme):
    assert resolve_theme(theme) == theme
    assert compute_theme_mismatch(STEMS, theme) == 1
