"""`argpt analyze` with the bundled weights."""

import csv
import io
import json

import docx
import pytest
from typer.testing import CliRunner

from spacy_argpt import ArgGraph
from spacy_argpt.batch.analyzer import Analyzer
from spacy_argpt.cli import app
from spacy_argpt.stages.screener import ScreenerStage
from tests.samples import ESSAY, MARKED, get_graph_structure, make_essay, run_python

pytestmark = pytest.mark.slow

KEYS = "id text meta graph score quality feedback flags counters error versions theme discourse"


def run_command(*args, **options):
    return CliRunner().invoke(app, ["analyze", *map(str, args)], **options)


def analyze_to_rows(*args, **options):
    result = run_command(*args, "--format", "jsonl", **options)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("encoding", "options"),
    [("utf-8", []), ("utf-8-sig", []), ("utf-16", ["--encoding", "utf-16"])],
)
def test_jsonl_row_has_text_and_graph(graph, tmp_path, encoding, options):
    path, text = tmp_path / "essay.txt", ESSAY.replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    status, (row,) = analyze_to_rows(path, *options)
    assert (status, row["text"], row["error"]) == (0, text, None)
    assert row.keys() >= set(KEYS.split())
    assert get_graph_structure(ArgGraph.from_dict(row["graph"])) == get_graph_structure(graph)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b" ", "has no text"),
        ("cafe".encode("utf-16-le"), "--encoding"),
        (b"a " * 500_001, "limit of 1,000,000 characters"),
    ],
    ids=["missing", "empty", "utf-16-le", "huge"],
)
def test_invalid_file_becomes_error_row(tmp_path, content, message):
    bad, good = tmp_path / "bad.txt", tmp_path / "good.txt"
    good.write_text("Hello")
    if content:
        bad.write_bytes(content)
    status, rows = analyze_to_rows(bad, good)
    assert status == 1
    assert message in rows[0]["error"]
    assert (rows[1]["error"], rows[1]["graph"]["components"]) == (None, [])


def test_ascii_terminal_gets_backslash_escapes(tmp_path):
    path = tmp_path / "essay.txt"
    path.write_text(ESSAY.replace("library", "café"), encoding="utf-8")
    result = CliRunner(charset="ascii").invoke(app, ["analyze", str(path)])
    assert result.exit_code == 0
    assert "caf\\xe9" in result.stdout


def test_help_imports_no_spacy():
    result = run_python("-X", "importtime", "-m", "spacy_argpt", "--help")
    assert "analyze" in result.stdout
    assert "thinc" not in result.stderr


@pytest.fixture
def table(tmp_path):
    texts = [ESSAY, "", *(make_essay(body).text for body in MARKED), "=1+1 is two"]
    with (path := tmp_path / "class.csv").open("w", newline="", encoding="utf-8") as file:
        rows = ([f"e{i}", text, "Sleep", "7b"] for i, text in enumerate(texts))
        csv.writer(file).writerows([["ID", "Essay", "Topic", "Form"], *rows])
    return path


def test_input_formats_give_equal_graphs(graph, table, tmp_path):
    (tmp_path / "a.txt").write_text(ESSAY)
    document = docx.Document()
    for paragraph in ESSAY.strip().split("\n\n"):
        document.add_paragraph(paragraph)
    document.save(tmp_path / "b.docx")
    (tmp_path / "~$b.docx").write_text("lock")
    _, rows = analyze_to_rows("-", tmp_path, input=ESSAY)
    assert [get_graph_structure(ArgGraph.from_dict(row["graph"])) for row in rows[:4]] == [
        get_graph_structure(graph)
    ] * 4
    assert (rows[3]["id"], rows[3]["meta"]) == ("e0", {"Topic": "Sleep", "Form": "7b"})


def test_theme_column_overrides_option(table):
    table.write_bytes(table.read_bytes().replace(b",Sleep,", b",,", 1))
    _, rows = analyze_to_rows(table, "--theme", "Volcanoes erupt")
    assert (rows[0]["theme"], rows[2]["theme"]) == ("Volcanoes erupt", "Sleep")


def test_steps_option_stops_pipeline(table):
    row = analyze_to_rows(table, "--steps", "spans,Components")[1][0]
    assert (row["graph"]["relations"], row["score"]) == ([], None)
    assert row["graph"]["components"][0]["label"]
    assert "There is no step 'grade'" in run_command(table, "--steps", "grade").stderr


def test_pipe_error_becomes_error_row(table, monkeypatch):
    _, clean = analyze_to_rows(table)
    predict_batch = ScreenerStage.predict_batch

    def fail_on_some(stage, states):
        is_failing = any("=" in state.doc.text or "nine" in state.doc.text for state in states)
        return 1 / 0 if is_failing else predict_batch(stage, states)

    monkeypatch.setattr(ScreenerStage, "predict_batch", fail_on_some)
    status, rows = analyze_to_rows(table)
    assert (status, rows[1:-1]) == (1, clean[1:-1])
    assert all("division by zero" in row["error"] for row in (rows[0], rows[-1]))


@pytest.mark.parametrize("edited", [False, True])
def test_interrupted_run_resumes(table, tmp_path, monkeypatch, edited):
    output, call, seen = tmp_path / "out.jsonl", Analyzer.__call__, []

    def interrupt_after_three_rows(analyzer, submissions):
        for _, row in zip(range(3), call(analyzer, submissions), strict=False):
            yield row
        raise KeyboardInterrupt

    monkeypatch.setattr(Analyzer, "__call__", interrupt_after_three_rows)
    assert run_command(table, "-o", output).exit_code and not output.exists()
    with next(tmp_path.glob("*.part")).open("a") as file:
        file.write('{"id": "e3", "te')
    if edited:
        table.write_bytes(table.read_bytes().replace(b"e2,", b"new,"))
    monkeypatch.setattr(
        Analyzer, "__call__", lambda a, s: call(a, (seen.append(x.id) or x for x in s))
    )
    assert run_command(table, "-o", output).exit_code == 1  # The empty row still counts.
    assert seen[0] == ("new" if edited else "e3")
    assert [json.loads(line) for line in output.read_text().splitlines()] == analyze_to_rows(table)[
        1
    ]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.csv", "out.jsonl"]


def test_output_formats_and_overwrite(table, tmp_path):
    report = tmp_path / "report.html"
    report.write_text("mine")
    assert "--overwrite" in run_command(table, "-o", report).stderr
    assert report.read_text() == "mine"
    assert "is an input" in run_command(table, "-o", table, "--overwrite").stderr
    assert "Failed: 1." in run_command(table, "-o", report, "--overwrite").stderr
    assert "should not begin lessons" in report.read_text()
    run_command(table, "-o", tmp_path / "out.csv")
    saved = (tmp_path / "out.csv").read_bytes().decode("utf-8-sig")
    assert saved.splitlines() == run_command(table, "--format", "csv").stdout.splitlines()
    assert next(csv.DictReader(io.StringIO(saved)))["Form"] == "7b"
    run_command(table, "-o", tmp_path / "brat", "--format", "brat")
    assert (tmp_path / "brat" / "e0.txt").read_text() == ESSAY
    assert run_command(table, "--format", "dot").stdout.count("digraph") == len(MARKED) + 2


def test_empty_directory_is_error(tmp_path):
    result = run_command(tmp_path)
    assert result.exit_code == 1 and "no essays" in result.stderr


def test_ray_engine_matches_local_engine(table):
    tables = [table] * 3  # More rows than one block holds.
    command = "-m", "spacy_argpt", "analyze", *tables, "--format", "jsonl", "--engine", "ray"
    result = run_python(*command, check=False)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, rows) == analyze_to_rows(*tables)
    assert len(rows) == 18
