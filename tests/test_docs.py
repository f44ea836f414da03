"""The examples in the docs run, and the names in the API reference exist."""

import ast
import re
from importlib import import_module
from importlib.metadata import metadata
from typing import get_args

import pytest
from typer.testing import CliRunner

import spacy_argpt
from spacy_argpt.cli import app
from spacy_argpt.extras import Extra
from tests.samples import ROOT


def read_page(page):
    return (ROOT / page).read_text(encoding="utf-8")


def read_code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read_page(page), re.MULTILINE | re.DOTALL)


def read_public_names():
    """Return the (module, name) pairs in the tables of docs/api.md."""
    rows = re.findall(
        r"^\| `(spacy_argpt[\w.]*)` \|(.*?)\|", read_page("docs/api.md"), re.MULTILINE
    )
    return {(module, name) for module, cell in rows for name in re.findall(r"`(\w+)`", cell)}


PAGES = ["README.md", *(f"docs/{path.name}" for path in sorted((ROOT / "docs").glob("*.md")))]
EXAMPLES = {page: "\n".join(code) for page in PAGES if (code := read_code_blocks(page, "python"))}


@pytest.mark.slow
@pytest.mark.parametrize("page", EXAMPLES)
def test_python_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(compile(EXAMPLES[page], page, "exec"), {})


@pytest.mark.slow
def test_readme_output_matches_cli(monkeypatch):
    monkeypatch.chdir(ROOT)
    actual = CliRunner().invoke(app, ["analyze", "examples/essay.txt"]).stdout
    expected = read_code_blocks("README.md", "text")[0]
    # Scores differ slightly between processors.
    number = re.compile(r"\d+\.\d|\d+(?=%)")
    assert number.sub("", actual).split() == number.sub("", expected).split()
    values = [[float(n) for n in number.findall(text)] for text in (actual, expected)]
    assert values[0] == pytest.approx(values[1], rel=0.1, abs=1)


def test_public_names_import():
    names = read_public_names()
    assert names >= {("spacy_argpt", name) for name in spacy_argpt.__all__}
    assert not [pair for pair in names if not hasattr(import_module(pair[0]), pair[1])]


def test_examples_import_only_public_names():
    imported = {
        (node.module, alias.name)
        for code in EXAMPLES.values()
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("spacy_argpt")
        for alias in node.names
    }
    assert imported
    assert not imported - read_public_names(), "Add these names to docs/api.md."


def test_extras_are_declared_and_documented():
    declared = set(metadata("spacy-argpt").get_all("Provides-Extra"))
    section = read_page("CONTRIBUTING.md").partition("## Extras")[2]
    documented = re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE)
    assert set(get_args(Extra)) <= declared == set(documented)
