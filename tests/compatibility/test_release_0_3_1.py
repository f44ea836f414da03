"""Load what release 0.3.1 stored, and compare the results with those that it computed."""

import json
import shutil
from pathlib import Path

import pytest
import safetensors.torch
import spacy
import torch
from spacy.tokens import DocBin
from typer.testing import CliRunner

from spacy_argpt import ArgGraph
from spacy_argpt.cli import app
from spacy_argpt.inputs import read_inputs
from tests.compatibility.results import (
    SPACY_DATA,
    describe_doc,
    describe_predictions,
    get_baseline_capabilities,
    make_input_doc,
)
from tests.mock_chat import serve_chat

RELEASE_DIRECTORY = Path(__file__).with_name("0.3.1")
PIPELINE_NAMES = sorted(path.name for path in (RELEASE_DIRECTORY / "pipelines").iterdir())
# Marks are rounded to 0.01, so float error can move one by a whole step.
TOLERANCE = 0.011
INT8_TOLERANCE = 0.1


@pytest.fixture(autouse=True)
def frozen_environment(monkeypatch, tmp_path):
    """Run in an empty directory, so that the paths in the stored configs do not exist."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARGPT_MODELS", str(RELEASE_DIRECTORY / "models"))
    monkeypatch.setenv("ARGPT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("ARGPT_RUNTIME", "torch")
    monkeypatch.setattr(torch.cpu, "get_capabilities", get_baseline_capabilities)


def read_expected(name):
    return json.loads((RELEASE_DIRECTORY / f"expected/{name}.json").read_bytes())


def read_json_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def read_docs(path):
    return list(DocBin().from_disk(path).get_docs(spacy.blank("en").vocab))


def assert_matches(actual, expected, tolerance=TOLERANCE, path="result"):
    """Compare nested data. `actual` may have keys that later releases added."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            assert_matches(actual[key], value, tolerance, f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list | tuple):
        assert len(actual) == len(expected), f"{path}: {actual} != {expected}"
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            assert_matches(*pair, tolerance, f"{path}[{index}]")
    elif isinstance(expected, float):
        assert actual == pytest.approx(expected, abs=tolerance), path
    else:
        assert actual == expected, path


def assert_predictions_match(nlp, name, tolerance=TOLERANCE):
    expected = read_expected(name)
    for predict in nlp.pipe, lambda docs: map(nlp, docs):
        docs = [make_input_doc(nlp, result["text"], result["theme"]) for result in expected]
        assert_matches(list(map(describe_predictions, predict(docs))), expected, tolerance)


def load_frozen_pipeline(name):
    return spacy.load(RELEASE_DIRECTORY / "pipelines" / name, exclude=SPACY_DATA)


def load_bundle(directory, name, settings):
    """Add the last pipe of the frozen pipeline `name`, with the weights in `directory`."""
    config = spacy.util.load_config(RELEASE_DIRECTORY / "pipelines" / name / "config.cfg")
    factory = config["nlp"]["pipeline"][-1]
    stored_settings = {key: config["components"][factory][key] for key in settings}
    directories = {"stance": str(directory)} if factory == "argpt_counter" else {}
    nlp = spacy.blank("en")
    nlp.add_pipe(factory, config={"pretrained": str(directory), **directories, **stored_settings})
    return nlp


def run_command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", PIPELINE_NAMES)
def test_saved_pipeline_keeps_results(name):
    """The `bundled-*` pipelines have pretrained="bundled", but store other weights than today's."""
    nlp = load_frozen_pipeline(name)
    assert_predictions_match(nlp, name)
    nlp.to_disk("saved-again")
    assert_predictions_match(spacy.load("saved-again"), name)


@pytest.mark.slow
def test_saved_pipeline_keeps_results_on_int8(monkeypatch):
    monkeypatch.setenv("ARGPT_RUNTIME", "int8")
    nlp = spacy.load(RELEASE_DIRECTORY / "pipelines/bundled-quality")
    assert_predictions_match(nlp, "int8", INT8_TOLERANCE)
    # Without these files for the encoder and the judge, the run fell back to torch.
    assert len(list(Path("cache").rglob("*.onnx"))) == 2


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("bundled-quality", ["judge"]),
        ("counter-one-seq", ["judge", "use_graph", "concepts", "candidates", "top_k"]),
        ("stance", []),
    ],
)
def test_bundle_keeps_results(name, settings):
    assert_predictions_match(load_bundle(RELEASE_DIRECTORY / "bundle", name, settings), name)


def test_comparison_detects_dropped_adapters():
    path = (
        shutil.copytree(RELEASE_DIRECTORY / "bundle", Path("bundle")) / "argpt_encoder.safetensors"
    )
    with safetensors.safe_open(path, "pt") as file:
        metadata = file.metadata()
    tensors = safetensors.torch.load(path.read_bytes())
    path.write_bytes(safetensors.torch.save({k: 0 * v for k, v in tensors.items()}, metadata))
    nlp = load_bundle(path.parent, "bundled-quality", ["judge"])
    with pytest.raises(AssertionError, match=r"result\[0\]"):
        assert_predictions_match(nlp, "int8", INT8_TOLERANCE)


def test_docs_keep_annotation():
    docs = read_docs(RELEASE_DIRECTORY / "docs.spacy")
    assert_matches(list(map(describe_doc, docs)), read_expected("docs"), tolerance=0)


def test_graph_dicts_round_trip():
    for result in read_expected("docs"):
        assert_matches(ArgGraph.from_dict(result["graph"]).to_dict(), result["graph"], tolerance=0)


def test_analyze_reproduces_rows():
    model = RELEASE_DIRECTORY / "pipelines/bundled-quality"
    options = "--model", model, "--format", "jsonl", "--output", "rows.jsonl"
    run_command("analyze", RELEASE_DIRECTORY / "essays.jsonl", *options)
    expected = read_json_lines(RELEASE_DIRECTORY / "rows.jsonl")
    for row in expected:
        del row["feedback"], row["versions"]
    assert_matches(read_json_lines("rows.jsonl"), expected)


def test_rows_export_to_same_annotation_project():
    run_command("annotation", "export", RELEASE_DIRECTORY / "rows.jsonl", "project")
    # The frozen project has a correction in GOOD.ann.
    for name in "BAD.ann", "BAD.txt", "UGLY.ann", "story.ann", "rubric.csv":
        expected = (RELEASE_DIRECTORY / "annotation" / name).read_bytes()
        assert Path("project", name).read_bytes() == expected, name


def test_annotation_project_imports_same_corpus():
    # The command writes into the project, which must not change the frozen files.
    shutil.copytree(RELEASE_DIRECTORY / "annotation", "project")
    run_command("annotation", "import", "project", "corpus")
    for split, expected in read_expected("annotation").items():
        docs = read_docs(f"corpus/{split}/own.spacy")
        assert_matches(list(map(describe_doc, docs)), expected, tolerance=0)


def test_evaluate_reproduces_report():
    shutil.copy(RELEASE_DIRECTORY / "corpus.spacy", ".")
    model = RELEASE_DIRECTORY / "pipelines/bundled-quality"
    run_command("evaluate", model, "corpus.spacy", "--output", "report.json")
    actual, expected = (
        {
            figure["name"]: figure
            for figure in json.loads(path.read_bytes())["figures"]["corpus.spacy"]
        }
        for path in (Path("report.json"), RELEASE_DIRECTORY / "report.json")
    )
    for name, figure in expected.items():
        assert actual[name].keys() >= figure.keys()
        # Intervals depend on the bootstrap's random stream.
        del figure["low"], figure["high"]
    assert_matches(actual, expected, tolerance=0.11)


def test_generated_essays_are_read_and_not_requested_again():
    for path in RELEASE_DIRECTORY.glob("generated*.jsonl"):
        shutil.copy(path, ".")
    expected = read_json_lines("generated.jsonl")
    with serve_chat("Unexpected request.") as (endpoint, requests):
        options = "--url", endpoint["url"], "--model", "m"
        run_command(
            "corpus", "generate", RELEASE_DIRECTORY / "themes.txt", "generated.jsonl", *options
        )
    assert not requests
    essays = read_inputs([Path("generated.jsonl")])
    assert [{"id": essay.id, "text": essay.text, **essay.meta} for essay in essays] == expected
