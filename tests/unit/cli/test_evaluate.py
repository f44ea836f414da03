"""`argpt evaluate`."""

from typer.testing import CliRunner

from spacy_argpt.cli import app


def test_evaluate_rejects_directory_without_corpus(tmp_path):
    result = CliRunner().invoke(app, ["evaluate", "bundled", str(tmp_path)])
    assert result.exit_code == 1 and "Expected .spacy files" in result.output
