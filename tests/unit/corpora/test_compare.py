"""`argpt compare`."""

import json
import sys

import numpy
import pytest
import scipy.stats
import spacy
import typer
from typer.testing import CliRunner

from spacy_argpt import EssayScore
from spacy_argpt.cli.compare import compare
from spacy_argpt.corpora.compare import compare_groups
from spacy_argpt.export.rows import to_row
from spacy_argpt.metrics.paired import compute_paired_means
from tests.samples import MARKED, make_essay

BLANK = spacy.blank("en")
SOUND, STRAY, CONTRADICTORY = MARKED


def make_row(model, theme, mark=5, body=SOUND, quality="GOOD", **changes):
    doc = make_essay(body, quality=quality, score=EssayScore(mark, (0, 10), {}, {})).to_doc(BLANK)
    return to_row("id", doc.text, doc, model="x", meta={"Model": model, "THEME": theme}) | changes


def get_means(comparison):
    return {m.name: [mean.value for mean in means] for m, means in comparison.means.items()}


@pytest.fixture
def run_compare(tmp_path):
    def run_compare(rows, *options):
        (app := typer.Typer()).command()(compare)
        (path := tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return CliRunner().invoke(app, [str(path), "--by", "model", *map(str, options)])

    return run_compare


def test_themes_are_weighted_equally():
    rows = [make_row("a", "T", 2), make_row("a", "T", 4), make_row("a", "U", 9, STRAY, "UGLY")]
    rows += [
        make_row("b", "t ", 7, CONTRADICTORY, "BAD"),
        make_row("B", "U", 8, CONTRADICTORY, "BAD"),
    ]
    assert get_means(compare_groups(rows, ["model"])) == {
        "Good, % of essays": [50, 0, -50],
        "Bad, % of essays": [0, 100, 100],
        "Ugly, % of essays": [50, 0, -50],
        "Score": [6, 7.5, 1.5],
        "Contradictions, % of essays": [0, 100, 100],
        "Unlinked, % of premises": [16.7, 0, -16.7],
    }


def test_intervals_are_paired_by_theme():
    rng = numpy.random.default_rng(1)
    a = rng.uniform(2, 8, 60)
    b = a + rng.normal(0.3, 0.4, 60)
    by_theme = [{str(i): [x] for i, x in enumerate(group)} for group in (a, b)]
    first, second, gap = compute_paired_means(
        {"a": by_theme[0], "b": dict(reversed(by_theme[1].items()))}, 10
    )
    reference = scipy.stats.bootstrap(
        (a, b), lambda a, b: (b - a).mean(), paired=True, method="percentile", random_state=rng
    )
    assert (gap.low, gap.high) == pytest.approx(reference.confidence_interval, abs=0.02)
    assert (gap.group, gap.minus) == ("b", "a") and gap.low > 0 and second.low < first.high


def test_excluded_rows_are_counted(run_compare):
    rows = [make_row(model, theme) for model in "ab" for theme in "TU"]
    rows += [
        make_row("a", "V", 10),
        make_row("b", "V", 0, flags=["too_short"]),
        make_row(None, "T"),
    ]
    rows += [make_row("b", "T", 0, error="No text.", versions={"schema": 1, "model": "y"})]
    shown = " ".join(run_compare(rows).stdout.split())
    assert "A: a 3 0 0 1 2 B: b 4 1 1 0 2" in shown
    assert "Score A 5.00 5.00 to 5.00 2 B 5.00 5.00 to 5.00 2 B - A +0.00" in shown
    for note in "b has no judged essay on 1 of 3 themes, such as 'V'", "1 rows", "2 pipelines":
        assert note in shown


def test_layer_missing_from_one_group_is_skipped():
    rows = [make_row("a", theme) for theme in "TU"] + [
        make_row("b", theme, score=None) for theme in "TU"
    ]
    comparison = compare_groups(rows, ["model"])
    assert "Score" not in get_means(comparison) and "'Score'" in comparison.notes[-1]


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        (["aT", "aU", "bU", "bV"], [], "they share 1"),
        (["aT"], ["--theme-column", "topic"], "['model', 'theme']"),
        ([(number, "T") for number in range(13)], [], "limit of 12"),
        (["aT", "aU"], ["--by", "theme"], "{'a / T': 1, 'a / U': 1}"),
    ],
)
def test_invalid_grouping_is_rejected(run_compare, cells, options, message):
    result = run_compare([make_row(*pair) for pair in cells], *options)
    assert result.exit_code == 1 and message in result.stderr


def test_group_names_are_escaped(run_compare, tmp_path):
    names = r"$\oops$ for $5", "[/b]:cat:\x1b[2J"
    rows, plot = [make_row(name, theme) for name in names for theme in "TU"], tmp_path / "plot.svg"
    result = run_compare(rows, "--plot", plot)
    assert result.exit_code == 0
    for shown in result.stdout, plot.read_text(encoding="utf-8"):
        assert names[0] in shown and "[/b]:cat:" in shown and "\x1b" not in shown


def test_plot_requires_overwrite_and_extra(run_compare, tmp_path, monkeypatch):
    rows = [make_row("a", "T"), make_row("a", "U")]
    (plot := tmp_path / "plot.png").write_text("Mine")
    assert "--overwrite" in run_compare(rows, "--plot", plot).stderr and plot.read_text() == "Mine"
    run_compare(rows, "--plot", plot, "--overwrite")
    assert plot.read_bytes().startswith(b"\x89PNG")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = run_compare(rows, "--plot", tmp_path / "other.png")
    assert ".[plot]" in result.stderr and "Score" in result.stdout
