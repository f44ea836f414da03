"""`argpt calibrate` with the bundled weights."""

import csv
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from spacy_argpt.cli import app
from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.metrics.marks import compute_spearman
from spacy_argpt.pipeline.bundle import load_pipeline
from tests.samples import ESSAY, ROOT

pytestmark = pytest.mark.slow


def run_calibrate(directory, rows, *options, header=("Essay", "Mark", "Class")):
    with (directory / "marks.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *rows])
    arguments = ["calibrate", directory / "marks.csv", "-o", directory / "model", *options]
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_calibrated_model_adds_a_mark_and_changes_nothing_else(tmp_path):
    essays = [e for e in read_essays(ROOT / "corpus/essays").essays if e.split == "dev"][:30]
    marks = [10 + round(e.score.major["structure"]) for e in essays]
    rows = [(e.text, f"{m},0", "ab"[m % 2]) for e, m in zip(essays, marks, strict=True)]
    rows += [("Mean", "15,5", ""), (ESSAY, "", "a")]
    result = run_calibrate(tmp_path, rows, "--scale", 10, 20, "--group-column", "class")
    assert result.exit_code == 0, result.output
    for part in "QWK", "difference, b", "too_short", "has no mark", "mark 10 to 12":
        assert part in result.output
    calibrated = load_pipeline(str(tmp_path / "model"))
    before, after = load_pipeline()(ESSAY)._, calibrated(ESSAY)._
    assert before.essay_score == replace(after.essay_score, mark=None, scale=None)
    assert (before.essay_feedback, before.arg_quality) == (after.essay_feedback, after.arg_quality)
    assert after.essay_score.scale == (10, 20) and after.essay_score.mark in range(10, 21)
    scores = [doc._.essay_score for doc in calibrated.pipe(e.text for e in essays)]
    pairs = [(score.mark, mark) for score, mark in zip(scores, marks, strict=True) if score]
    assert compute_spearman(*zip(*pairs, strict=True)) > 0.3
    assert "--overwrite" in run_calibrate(tmp_path, rows).output


@pytest.mark.parametrize(
    ("marks", "header", "options", "message"),
    [
        ("1234567890", ("Essay", "Result"), (), "--mark-column"),
        ("12345678B0", ("Essay", "Mark"), (), "must be a plain number, but is 'B'"),
        ("3333333333", ("Essay", "Mark"), (), "2 different marks"),
        ("123", ("Essay", "Mark"), (), "at least 10"),
        ("1234567890", ("Essay", "Mark"), ("--scale", 0, 6), "the mark 7, outside"),
        ("1234567890", ("Essay", "Mark"), ("--group-column", "ell"), "group column"),
    ],
)
def test_invalid_table_gives_error_and_no_model(tmp_path, marks, header, options, message):
    result = run_calibrate(tmp_path, [(ESSAY, mark) for mark in marks], *options, header=header)
    assert result.exit_code == 1 and message in result.output
    assert not (tmp_path / "model").exists()
