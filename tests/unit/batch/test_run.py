"""Checkpoints and outputs of `argpt analyze`, with a pipeline that has no model."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import spacy
from typer.testing import CliRunner

from spacy_argpt import ArgGraph
from spacy_argpt.batch import analyzer
from spacy_argpt.batch.output import Output
from spacy_argpt.batch.writer import RowWriter
from spacy_argpt.cli import app

NLP = spacy.blank("en")
TEXTS = [f"Essay number {n} argues that the park needs lamps." for n in range(3)]


@pytest.fixture(autouse=True)
def pipeline(monkeypatch):
    """Record the analysed texts, and call `on_text` before each."""
    state = SimpleNamespace(texts=[], model="model-1", on_text=lambda text: None)

    def annotate_docs(pairs, as_tuples):
        for doc, context in pairs:
            state.on_text(doc.text)
            state.texts.append(doc.text)
            doc._.arg_graph = ArgGraph()
            yield doc, context

    nlp = SimpleNamespace(make_doc=NLP.make_doc, pipe=annotate_docs, set_error_handler=id)
    monkeypatch.setattr(analyzer, "load_pipeline", lambda *args, **kwargs: nlp)
    monkeypatch.setattr(analyzer, "describe_model", lambda nlp: state.model)
    return state


@pytest.fixture
def table(tmp_path):
    rows = "".join(f"e{n},{text},Park lamps,Street trees\n" for n, text in enumerate(TEXTS))
    (path := tmp_path / "class.csv").write_text(f"id,text,first,second\n{rows}")
    return path


def run_command(*args, **options):
    return CliRunner().invoke(app, ["analyze", *map(str, args)], **options)


def interrupt_at_last_essay(pipeline, *args):
    def raise_at_last_essay(text):
        if text == TEXTS[-1]:
            raise KeyboardInterrupt

    pipeline.on_text = raise_at_last_essay
    assert run_command(*args).exit_code
    pipeline.on_text, pipeline.texts = lambda text: None, []


def list_names(directory):
    return sorted(path.name for path in directory.iterdir())


@pytest.mark.parametrize(
    ("options", "model", "analyzed_count"),
    [
        ([], "model-1", 1),
        ([], "model-2", 3),
        (["--steps", "spans"], "model-1", 3),
        (["--theme", "Street trees"], "model-1", 3),
        (["--theme-column", "second"], "model-1", 3),
    ],
)
def test_resume_requires_same_settings(pipeline, table, options, model, analyzed_count):
    output = table.with_name("out[1].jsonl")
    interrupt_at_last_essay(pipeline, table, "-o", output)
    pipeline.model = model
    assert run_command(table, "-o", output, *options).exit_code == 0
    assert pipeline.texts == TEXTS[-analyzed_count:]
    assert output.read_text() == run_command(table, "--format", "jsonl", *options).stdout
    assert list_names(table.parent) == ["class.csv", "out[1].jsonl"]


def test_resume_repeats_essay_whose_theme_changed(pipeline, table):
    arguments = table, "-o", table.with_name("out.jsonl"), "--theme-column"
    table.write_text(table.read_text().replace("Street trees", "Park lamps", 1))
    interrupt_at_last_essay(pipeline, *arguments, "first")
    run_command(*arguments, "second")
    assert pipeline.texts == TEXTS[1:]


def test_theme_option_replaces_label_in_theme_column(table):
    table.write_text(table.read_text().replace("Park lamps", "Homework 3", 1))
    result = run_command(table, "--format", "jsonl", "--theme-column", "first", "--theme", "Bats")
    themes = [json.loads(line)["theme"] for line in result.stdout.splitlines()]
    assert themes == ["Bats", "Park lamps", "Park lamps"]


def test_failed_run_keeps_checkpoint_of_other_settings(pipeline, table):
    arguments = table, "-o", table.with_name("out.html")
    interrupt_at_last_essay(pipeline, *arguments)
    interrupt_at_last_essay(pipeline, *arguments, "--steps", "spans")
    run_command(*arguments)
    assert pipeline.texts == TEXTS[-1:]
    assert list_names(table.parent) == ["class.csv", "out.html"]


def test_concurrent_run_with_other_settings_is_rejected(table):
    path = table.with_name("out.jsonl")
    with Output(path, RowWriter("jsonl"), overwrite=False).open_checkpoint("other") as checkpoint:
        checkpoint.path.write_text("first run")
        assert "Another run is writing" in run_command(table, "-o", path, "--overwrite").stderr
    assert path.read_text() == "first run"


def test_output_created_during_run_is_kept(pipeline, table):
    output = table.with_name("out.csv")
    pipeline.on_text = lambda text: output.write_text("mine")
    assert "--overwrite" in run_command(table, "-o", output).stderr
    assert output.read_text() == "mine"


@pytest.mark.parametrize(
    "arguments",
    [
        "essays -o essays/ann.txt",
        ". -o essays/ann.txt",
        "links -o essays/ann.txt",
        "essays -o links/ann.txt",
        "essays -o essays --format brat",
        ". -o essays --format brat",
        "essays -o links --format brat",
    ],
)
def test_overwrite_never_replaces_input(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    for name in "essays", "links":
        (tmp_path / name).mkdir()
    (essay := tmp_path / "essays" / "ann.txt").write_text(TEXTS[0])
    (tmp_path / "links" / "ann.txt").symlink_to(essay)
    result = run_command(*arguments.split(), "--overwrite")
    assert (result.exit_code, essay.read_text()) == (1, TEXTS[0])
    assert "is an input" in result.stderr


def test_overwrite_never_replaces_redirected_standard_input(table, monkeypatch):
    with table.open() as file, pytest.raises(ValueError, match="Standard input is an input"):
        monkeypatch.setattr("sys.stdin", file)
        Output(table, RowWriter("csv"), overwrite=True).check_path([Path("-")])


@pytest.mark.parametrize(
    "output", ["a.txt", "a.html", "a.csv", "a.jsonl", "a --format brat", "a --format xaif"]
)
def test_earlier_output_in_input_directory_is_replaced_and_not_read(
    pipeline, table, monkeypatch, output
):
    monkeypatch.chdir(table.parent)
    for arguments in output, f"{output} --overwrite", "other.jsonl":
        assert run_command(".", "-o", *arguments.split()).exit_code == 0
    assert pipeline.texts == TEXTS * 3


def test_report_columns_option(table):
    html = run_command(table, "--format", "html", "--report-columns", "second").stdout
    assert "Street trees" in html and "Park lamps" not in html
    assert "Street" not in run_command(table, "--format", "html", "--report-columns", "").stdout
    assert "requires the format html" in run_command(table, "--report-columns", "second").stderr
