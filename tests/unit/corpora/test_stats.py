"""`argpt corpus stats`."""

import json
import shutil
from dataclasses import replace

import pytest
import spacy
from typer.testing import CliRunner

from spacy_argpt import EssayScore
from spacy_argpt.cli.corpus import app
from spacy_argpt.corpora.essay import Corpus, Essay
from spacy_argpt.corpora.formats import detect_format, read_corpus
from spacy_argpt.corpora.generated import Generated, append_replies
from spacy_argpt.corpora.stats import describe_corpus
from spacy_argpt.export.rows import to_row
from tests.samples import FIXTURES, MARKED, make_essay

ESSAYS = [
    make_essay(
        MARKED[0], theme="Lamps", quality="GOOD", score=EssayScore(9, (9, 9), {"form": 4}, {})
    ),
    make_essay(
        MARKED[1], theme="Lamps", quality="BAD", score=EssayScore(6, (6, 6), {"form": 1}, {})
    ),
    make_essay(MARKED[2], linked=False, model_labelled=("components",)),
    Essay("bare", "test", "Nobody marked this."),
]


def get_statistics(essays):
    return {s.name: (s.value, s.n, s.model_labelled) for s in describe_corpus(essays)}


def test_layers_are_counted_over_annotated_essays():
    expected = {
        "Essays": (4, 4, 0),
        "Themes": (1, 2, 0),
        "Components": (12, 3, 1),
        "Components: MAJOR_CLAIM": (5, 3, 1),
        "Relations": (6, 2, 0),
        "Relations: ATTACK": (2, 2, 0),
        "Verdicts: GOOD": (1, 2, 0),
        "Verdicts: UGLY": (0, 2, 0),
        "Mean score": (7.5, 2, 0),
        "Mean score: form": (2.5, 2, 0),
    }
    assert expected.items() <= get_statistics(ESSAYS).items()
    assert [get_statistics(ESSAYS[3:])[f"Mean {unit}"][0] for unit in ("words", "tokens")] == [3, 4]


def test_empty_relations_differ_from_unannotated():
    alone = make_essay("{M1: Soup is good}.")
    assert get_statistics([alone])["Relations"][0] == 0
    assert get_statistics([replace(alone, linked=False)])["Relations"][0] is None


def test_statistics_survive_docbin_round_trip(tmp_path):
    Corpus(ESSAYS).save(spacy.blank("en"), tmp_path, "mine")
    assert get_statistics(read_corpus(tmp_path).essays) == get_statistics(ESSAYS)
    assert [e.split for e in read_corpus(tmp_path / "test" / "mine.spacy").essays] == ["test"]


def test_analysed_rows_are_model_labelled(tmp_path):
    doc = ESSAYS[0].to_doc(spacy.blank("en"))
    rows = [
        to_row("a", doc.text, doc, model="x", meta={"THEME": "Lamps"}),
        to_row("b", None, None, model="x", error="No text."),
    ]
    (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    corpus = read_corpus(path)
    expected = {"Themes": (1, 1, 0), "Relations": (4, 1, 1), "Mean score": (9, 1, 1)}
    assert expected.items() <= get_statistics(corpus.essays).items()
    assert corpus.notes == ["b: left out, as it failed: No text."]


@pytest.mark.parametrize("is_legacy", [False, True])
def test_converted_row_keeps_theme_and_unpredicted_relations(tmp_path, is_legacy):
    doc = replace(ESSAYS[2], theme="Chess", graph=replace(ESSAYS[2].graph, relations=())).to_doc(
        spacy.blank("en")
    )
    doc._.essay_flags = None
    row = to_row("a", doc.text, doc, model="x")
    if is_legacy:
        row["meta"] = {"Class": "7b", "Essay Prompt": row.pop("theme")}
        del row["relations_predicted"]
    (path := tmp_path / "rows.jsonl").write_text(json.dumps(row))
    (essay,) = read_corpus(path).essays
    assert (essay.theme, essay.linked, len(essay.graph.components)) == ("Chess", False, 3)


def test_generated_essays_have_no_annotation(tmp_path):
    append_replies(
        path := tmp_path / "a.jsonl", [Generated("1", "Hi", "T", "m", "student", 0, 1, 0, ())]
    )
    actual = get_statistics(read_corpus(path).essays)
    assert (actual["Themes"][0], actual["Components"][0]) == (1, None)


@pytest.mark.parametrize(
    ("files", "format"),
    [
        ("argument_span.csv", "argpt"),
        ("brat-project-final.zip", "aae2"),
        ("train/a.ann train/a.txt", "brat"),
        ("corpus/en/a.xml", "microtexts"),
        ("dev/a.txt", "essays"),
        ("train/a.yml", "lists"),
        ("fold_0/test.tsv", "asap"),
    ],
)
def test_directory_format_is_detected(tmp_path, files, format):
    for name in files.split():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert detect_format(tmp_path) == format


def test_ambiguous_directory_requires_format_option(tmp_path):
    shutil.copytree(FIXTURES / "brat", tmp_path / "brat")
    shutil.copy(FIXTURES / "format-1.spacy", tmp_path)
    assert "--format: brat, spacy." in CliRunner().invoke(app, ["stats", str(tmp_path)]).stderr
    shown = CliRunner().invoke(app, ["stats", str(tmp_path), "--format", "brat"]).stdout
    assert "Components 5 1" in (shown := " ".join(shown.split()))
    assert "Mean score not annotated" in shown


def test_notes_are_sanitized_for_terminal(tmp_path):
    directory = tmp_path / "brat"
    directory.mkdir()
    (directory / "a\x1bc.txt").write_text("Build bike lanes.")
    (directory / "a\x1bc.ann").write_text("E1\tan event\n")
    for args in (
        ["stats", str(directory)],
        ["convert", "brat", str(directory), str(tmp_path / "data")],
    ):
        output = CliRunner().invoke(app, args).output
        assert "a\ufffdc.ann, line 1: left out" in output
