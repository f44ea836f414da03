"""From analysed essays through corrections to a corpus, and the agreement of two annotators."""

import csv
import json
import re
import shutil
from collections import Counter
from dataclasses import replace

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_argpt import EssayScore
from spacy_argpt.cli.annotation import app
from spacy_argpt.corpora.annotation import read_pairs, read_project, write_project
from spacy_argpt.corpora.essay import SPLITS, UNKNOWN_GRAPH, Corpus, Essay
from spacy_argpt.corpora.formats import read_corpus
from spacy_argpt.corpora.split import get_assignments, split_by_theme
from spacy_argpt.export.rows import to_row
from spacy_argpt.metrics.agreement import Annotation, AnnotationPair, agreement, disagreements
from tests.corpus_samples import ESSAYS, VERDICTS, make_score
from tests.samples import make_essay
from tests.strategies import annotated_texts

BLANK = spacy.blank("en")


def run_command(*args, code=0):
    result = CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def write_rows(path, essays, *more):
    rows = [to_row(e.id, e.text, e.to_doc(BLANK), model="m", meta={}) for e in essays]
    path.write_text("".join(json.dumps(row) + "\n" for row in (*rows, *more)))
    return path


def replace_in_file(path, old, new):
    content = path.read_bytes().decode()
    assert old in content
    path.write_bytes(content.replace(old, new, 1).encode())


def edit_sheet(project, name, **cells):
    """Change a line of the sheet, and save it as a spreadsheet does."""
    with (project / "rubric.csv").open(encoding="utf-8-sig", newline="") as file:
        lines = list(csv.reader(file))
    for column, cell in cells.items():
        next(line for line in lines if line[0] == name)[lines[1].index(column)] = cell
    with (project / "rubric.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(lines)


@pytest.fixture
def project(tmp_path):
    failed = to_row("scan.pdf", None, None, model="m", error="No text.")
    assert "scan.pdf" in run_command(
        "export", write_rows(tmp_path / "rows", ESSAYS, failed), tmp_path / "a"
    )
    return tmp_path / "a"


def test_import_keeps_corrections_and_marks_unchanged_layers(project, tmp_path):
    replace_in_file(
        project / "00.ann", "R0\tSUPPORT", "#1\tAnnotatorNotes T0\tunsure\r\nR0\tATTACK"
    )
    edit_sheet(project, "01.txt", direct="2,25", quality=" good")
    assert "graphs of 19 of 20 essays are unchanged" in run_command(
        "import", project, tmp_path / "data"
    )
    docs = [DocBin().from_disk(tmp_path / "data" / split / "own.spacy") for split in SPLITS]
    assert list(map(len, docs)) == [16, 2, 2]
    actual = {d.spans["arg"].attrs["id"]: d for each in docs for d in each.get_docs(BLANK.vocab)}
    assert actual["00"]._.arg_graph.relations[0].label == "ATTACK"
    assert actual["01"]._.essay_score.minor["direct"] == 2.25
    assert actual["01"]._.arg_quality.label == "GOOD"
    assert [set(actual[name].spans["arg"].attrs["model_labelled"]) for name in ("00", "01")] == [
        {"marks"},
        {"components", "relations"},
    ]
    for e in ESSAYS[2:]:
        back = Essay.from_doc(actual[e.id])
        assert replace(back, group=None, model_labelled=()) == e
        assert len(actual[e.id].spans["arg"].attrs["model_labelled"]) == 3


@settings(max_examples=25)
@given(annotated_texts())
def test_graph_round_trips_as_model_labelled(tmp_path_factory, case):
    text, graph = case
    write_project([Essay("x", "train", text, graph)], directory := tmp_path_factory.mktemp("p"))
    (back,) = read_project(directory).essays
    assert (back.text, back.graph) == case
    assert bool(back.model_labelled) == bool(graph.components)


def test_empty_layers_are_not_annotated(tmp_path):
    essays = [replace(e, flags=("too_short",)) for e in ESSAYS[:2]]
    run_command("export", write_rows(tmp_path / "rows", essays), tmp_path / "p", "--blank")
    (tmp_path / "p" / "01.ann").write_text("T1\tPREMISE 0 5\tHello\n")
    edit_sheet(tmp_path / "p", "01.txt", quality="bad")
    untouched, done = read_project(tmp_path / "p").essays
    assert untouched.graph is UNKNOWN_GRAPH and not (untouched.score or untouched.quality)
    assert (untouched.flags, untouched.model_labelled) == (("too_short",), ())
    assert (len(done.graph.components), done.linked, done.flags) == (1, True, ())


def test_import_lists_all_errors(project, tmp_path):
    replace_in_file(project / "00.ann", "PREMISE", "PREMIS")
    replace_in_file(project / "00.ann", "the bats", "the cats")
    replace_in_file(project / "00.ann", "Arg2:T0", "Arg2:T9")
    replace_in_file(project / "01.ann", "R0\tSUPPORT", "R9\tATTACK Arg1:T0 Arg2:T3\nR0\thelps")
    replace_in_file(project / "02.ann", "R0", "T8\tPREMISE 0 5\tChess\nT1 PREMISE 6 8 is\nR0")
    (project / "03.ann").unlink()
    (project / "04.txt").unlink()
    (project / "05.ann").write_bytes(b"T1\tPREMISE 0 1\t\xff")
    edit_sheet(project, "06.txt", quality="fine", direct="3", on_theme="")
    edit_sheet(project, "07.txt", file="08.txt")
    output = run_command("import", project, tmp_path / "data", code=1)
    for expected in [
        "00.ann, line 2: 'PREMIS' is not",
        "00.ann, line 3: the text has",
        "00.ann, line 6: left out an edge",
        "01.ann, line 6: 'helps' is not",
        r"01.ann, line 6: .*line 5 joins T0 to T3 too",
        r"02.ann, line 1: components must not overlap.*line 4",
        "02.ann, line 5: left out a line",
        "No such file.*03.ann",
        "rubric.csv, line 7: there is no text '04.txt'",
        "05: brat files must be UTF-8",
        "rubric.csv, line 9: quality is",
        "rubric.csv, line 9: on_theme must be",
        "rubric.csv, line 9: direct runs from 0 to 2.5",
        "rubric.csv, line 11: an earlier line",
        "rubric.csv has no line for '07.txt'",
    ]:
        assert re.search(expected, output), expected
    assert not (tmp_path / "data").exists()


def test_existing_output_requires_overwrite(project, tmp_path):
    assert "not empty" in run_command("export", tmp_path / "rows", project, code=1)
    run_command("import", project, tmp_path)
    assert "--overwrite" in run_command("import", project, tmp_path, code=1)
    run_command("import", project, tmp_path, "--overwrite")


@pytest.mark.parametrize("same_output", [True, False])
def test_reimport_keeps_each_essay_in_its_split(project, tmp_path, same_output):
    def import_splits(output):
        run_command("import", project, output, "--overwrite")
        return {essay.id: essay.split for essay in read_corpus(output).essays}

    expected = import_splits(tmp_path / "first")
    if same_output:
        (project / "splits.json").unlink()  # Release 0.3.1 did not write it.
    for i, essay in enumerate(ESSAYS):
        edit_sheet(project, f"{essay.id}.txt", quality="BAD", theme=f"Theme {i % 7}")
    assert import_splits(tmp_path / ("first" if same_output else "second")) == expected


def test_import_rejects_newer_format_and_unrelated_directory(project, tmp_path):
    replace_in_file(project / "project.json", '"format": 1', '"format": 2')
    assert "Upgrade" in run_command("import", project, tmp_path, code=1)
    assert "corpus convert brat" in run_command("import", tmp_path, tmp_path, code=1)


def test_custom_rubric_and_labels_round_trip(tmp_path):
    rubric = {"content": {"Good ideas": 6}, "form": {"style": 4}}
    own = replace(ESSAYS[0], score=EssayScore.from_marks({"Good ideas": 5, "style": 1}, rubric))
    rows, path = write_rows(tmp_path / "rows", [own]), tmp_path / "rubric.json"
    assert "--rubric" in run_command("export", rows, tmp_path / "p", code=1)
    for bad, message in ([1], "must hold a rubric"), ({"a": {"Theme": 1}}, "a column twice"):
        path.write_text(json.dumps(bad))
        assert message in run_command("export", rows, tmp_path / "p", "--rubric", path, code=1)
    path.write_text(json.dumps(rubric))
    run_command("export", rows, tmp_path / "p", "--rubric", path)
    replace_in_file(tmp_path / "p" / "annotation.conf", "[entities]\n", "[entities]\nSideClaim\n")
    replace_in_file(tmp_path / "p" / "00.ann", "PREMISE", "SideClaim")
    (back,) = read_project(tmp_path / "p").essays
    assert (back.score, back.graph.components[1].label) == (own.score, "SIDE_CLAIM")


def make_corpus(themes):
    """An essay for each verdict in each theme's list."""
    return Corpus(
        [
            Essay("", "", f"{i} {j}", theme=f"Theme {i}".upper() if j else f"theme  {i}", quality=q)
            for i, verdicts in enumerate(themes)
            for j, q in enumerate(verdicts)
        ]
    )


@given(st.lists(st.lists(st.sampled_from([*VERDICTS, None]), min_size=1), min_size=3, max_size=30))
def test_split_keeps_themes_together_and_fills_every_split(themes):
    corpus = make_corpus(themes)
    essays = split_by_theme(corpus).essays
    assert sorted(e.text for e in essays) == sorted(e.text for e in corpus.essays)
    assert len({(e.text.split()[0], e.split) for e in essays}) == len(themes)
    assert {e.split for e in essays} == set(SPLITS)
    reverse = split_by_theme(Corpus(corpus.essays[::-1])).essays
    assert {e.text: e.split for e in reverse} == {e.text: e.split for e in essays}


@settings(max_examples=50)
@given(
    st.lists(st.lists(st.sampled_from(VERDICTS), min_size=1, max_size=3), min_size=3, max_size=9)
)
def test_new_essays_join_their_theme_and_move_no_essay(themes):
    previous = get_assignments(split_by_theme(make_corpus(themes)).essays)
    extended = make_corpus([[*verdicts, "BAD"] for verdicts in themes] + [["GOOD"] * 5])
    essays = split_by_theme(extended, previous).essays
    assert previous.items() <= get_assignments(essays).items()
    assert len({(essay.group, essay.split) for essay in essays}) == len(themes) + 1


def test_split_is_stratified_by_verdict():
    themes = [["BAD", "GOOD"]] * 30 + [["BAD", "BAD"]] * 20 + [["UGLY", "GOOD"]] * 10
    actual = Counter((e.quality, e.split) for e in split_by_theme(make_corpus(themes)).essays)
    for verdict, n in ("BAD", 70), ("GOOD", 40), ("UGLY", 10):
        shares = [actual[verdict, split] for split in SPLITS]
        assert shares == pytest.approx([0.8 * n, 0.1 * n, 0.1 * n], abs=2)  # one theme


def test_single_theme_is_split_by_essay():
    corpus = split_by_theme(make_corpus([["GOOD"] * 30]))
    assert Counter(e.split for e in corpus.essays) == {"train": 24, "dev": 3, "test": 3}
    assert "by essay" in corpus.notes[0]
    with pytest.raises(ValueError, match="three different essays"):
        split_by_theme(make_corpus([["GOOD"] * 2]))


def get_figures(pairs):
    return {figure.name: figure for figure in agreement(pairs)}


def test_graph_agreement_matches_manual_calculation():
    a = make_essay("{M1: a b} {P1 +M1: c d} {P2 +M1: e f} g {P3 -P2: h} i j")
    b = make_essay("{M1: a b} {M2 +M1: c d} {P2 -M1: e f g} h i j")
    pair = AnnotationPair(
        "x", a.text, Annotation(a.graph, None, None), Annotation(b.graph, None, None)
    )
    assert {name: figure.value for name, figure in get_figures([pair]).items()} == {
        "spans, F1, exact": 57.1,  # 2 * 2 / (4 + 3)
        "spans, F1, 50% overlap": 85.7,  # 2 * 3 / (4 + 3)
        "spans, kappa over words": 70.1,  # (0.8 - 0.33) / (1 - 0.33)
        "labels, kappa": 40.0,  # (2/3 - 4/9) / (1 - 4/9)
        "edges, F1, exact": 40.0,  # 2 * 1 / (3 + 2)
        "edges, F1, 50% overlap": 40.0,
        "edges, kappa over pairs": 66.7,  # (5/6 - 1/2) / (1 - 1/2)
    }
    assert disagreements(pair.a, pair.b) == [
        ('label of 4:7 "c d"', "PREMISE", "MAJOR_CLAIM"),
        ("boundaries", '8:11 "e f"', '8:13 "e f g"'),
        ("span", '14:15 "h"', None),
        ('edge from 8:11 "e f" to 0:3 "a b"', "SUPPORT", "ATTACK"),
        ('edge from 14:15 "h" to 8:11 "e f"', "ATTACK", None),
    ]
    assert ("span", None, '14:15 "h"') in disagreements(pair.b, pair.a)
    assert not disagreements(pair.a, pair.a)


def test_score_agreement_is_chance_corrected():
    def make_pairs(choices):
        sides = Annotation(None, make_score(2), "GOOD"), Annotation(None, make_score(1), "BAD")
        return [AnnotationPair("x", "", sides[a], sides[b]) for a, b in choices]

    actual = get_figures(make_pairs([(0, 0)] * 20 + [(0, 1)] * 5 + [(1, 0)] * 10 + [(1, 1)] * 15))
    assert len(actual) == 6
    for figure in actual.values():
        assert (figure.value, figure.n) == (40, 50)  # (0.7 - 0.5) / (1 - 0.5)
        assert 5 < figure.low < 25 and 55 < figure.high < 75
    assert get_figures(make_pairs([(0, 0)] * 9 + [(0, 1)]))["verdict, kappa"].value == 0
    assert not get_figures(make_pairs([(0, 0)] * 10))


def test_agreement_excludes_unchanged_layers(project, tmp_path):
    other = shutil.copytree(project, tmp_path / "b")
    assert "no figures" in run_command("agree", project, other)
    for name in "00", "01":
        replace_in_file(project / f"{name}.ann", "R0\tSUPPORT", "R0\tATTACK")
    replace_in_file(other / "00.ann", "R1\tATTACK", "R1\tSUPPORT")
    edit_sheet(other, "02.txt", direct="0", quality="GOOD")
    output = run_command("agree", project, other)
    assert re.search(r"edges, F1, exact +50.0 +50.0 to 50.0 +[\d.]+ +1 ", output)
    assert re.search(r"^01: edge from .*: A has ATTACK, B has SUPPORT$", output, re.MULTILINE)
    assert "02: direct: A has 1.0, B has 0.0\n02: verdict: A has UGLY, B has GOOD" in output


def test_agreement_rejects_different_texts(project, tmp_path):
    write_project(ESSAYS[:2], tmp_path / "b")
    pairs, notes = read_pairs(project, tmp_path / "b")
    assert len(pairs) == 2 and "only one project has: 02, 03" in notes[-1]
    replace_in_file(tmp_path / "b" / "01.txt", "Signed", "Yours")
    assert "['01.txt'] differ" in run_command("agree", project, tmp_path / "b", code=1)
