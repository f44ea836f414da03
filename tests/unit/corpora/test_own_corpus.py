import csv
from collections import Counter

import pytest
from hypothesis import given

from spacy_argpt.corpora.guideline import check_essay, check_essays
from spacy_argpt.corpora.readers.markup import parse_marked, read_essays
from tests.samples import ROOT
from tests.strategies import annotated_texts

CORPUS = ROOT / "corpus"
# The guideline's example, with a sentence that brings it to the shortest length allowed.
EXAMPLE = (CORPUS / "README.md").read_text().split("```")[1].removeprefix(
    "text\n"
) + "Do come. " * 8


@pytest.mark.slow
def test_corpus_follows_guideline():
    assert list(check_essays(sorted((CORPUS / "essays").rglob("*.txt")))) == []
    essays = read_essays(CORPUS / "essays").essays
    assert all(essay.model_labelled for essay in essays)
    splits = Counter(essay.split for essay in essays)
    assert splits.total() >= 300
    assert splits["dev"] / (splits["train"] + splits["dev"]) == pytest.approx(0.2, abs=0.01)


def test_every_list_entry_is_model_labelled():
    text = "\n".join(["", *(path.read_text("utf-8") for path in CORPUS.glob("*/*/*.yml"))])
    assert text.count("\n- ") == text.count("\n- model_labelled: true\n") > 1000


def test_users_markup_is_not_model_labelled(tmp_path):
    (tmp_path / "train").mkdir()
    (tmp_path / "train" / "library.txt").write_text(EXAMPLE)
    assert [essay.model_labelled for essay in read_essays(tmp_path).essays] == [()]


def test_argpt_edges_contain_no_text():
    with (CORPUS / "argpt-edges" / "v2.csv").open() as file:
        _, *rows = csv.reader(file)
    assert len({row[0] for row in rows}) == 172
    assert all("".join(row[:5]).isdigit() and row[5:] in (["SUPPORT"], ["ATTACK"]) for row in rows)


@given(annotated_texts())
def test_markup_round_trip(case):
    text, graph = case
    names, body = {c: f"{c.label[0]}{c.id}" for c in graph.components}, text
    for c in reversed(graph.components):
        own = [r for r in graph.relations if r.source == c]
        links = "".join(f" {'+' if r.label == 'SUPPORT' else '-'}{names[r.target]}" for r in own)
        body = f"{body[: c.start_char]}{{{names[c]}{links}: {c.text}}}{body[c.end_char :]}"
    essay = parse_marked(f"theme: x\n---\nStart {body}")
    assert essay.text == f"Start {text}".strip()
    assert [(c.start_char - 6, c.text, c.label) for c in essay.graph.components] == [
        (c.start_char, c.text, c.label) for c in graph.components
    ]
    assert essay.graph.to_dict()["relations"] == graph.to_dict()["relations"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{P2 -M1:", "{P2 -M7:", "not in the essay"),
        ("{P2 -M1:", "{P1 -M1:", "Two components are named P1"),
        ("{P2 -M1:", "{P2 - M1:", "Expected markup"),
        ("\n---\n", "\n", "three dashes"),
        ("voice: op-ed", "voice: [op-ed", "Invalid YAML"),
    ],
)
def test_invalid_markup_error_names_cause(old, new, message):
    with pytest.raises(ValueError, match=message):
        parse_marked(EXAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{P2 -M1:", "{P2 +P3:", "cycle"),
        ("{M2 +M1:", "{M2:", "no edge to the first"),
        ("{M2 +M1:", "{M2 -M1:", "disagree on contradiction"),
        ("cost more}.", "cost more.}", "ends in punctuation"),
        ("quality: good", "quality: ugly", "do not mean UGLY"),
        ("[5, 4.5]", "[5, 6]", "Scores for writing"),
        ("counter_target: P1", "counter_target: P9", "attacks P9"),
        ("conclusion:", "gist:", "conclusion"),
        ("Do come. ", "", "words"),
    ],
)
def test_guideline_violation_is_reported(old, new, message):
    assert list(check_essay(parse_marked(EXAMPLE))) == []
    assert any(message in line for line in check_essay(parse_marked(EXAMPLE.replace(old, new))))


def test_theme_in_two_splits_is_reported(tmp_path):
    paths = [tmp_path / split / "library.txt" for split in ("train", "dev")]
    for path in paths:
        path.parent.mkdir()
        path.write_text(EXAMPLE + path.parent.name)
    (problem,) = check_essays(paths)
    assert "theme is also in" in problem
