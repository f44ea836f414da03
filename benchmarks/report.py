"""Time the HTML report: `python benchmarks/report.py`. It needs playwright and Chromium.

The rows repeat the corpus's dev essays with their labelled graphs, so that no model is loaded.
"""

import shutil
import statistics
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import spacy
from playwright.sync_api import Page, sync_playwright

from spacy_argpt import EssayScore, Finding, Quality
from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.export.report import write_report
from spacy_argpt.export.rows import Row, to_row
from spacy_argpt.rubric import CRITERIA, GOOD, get_minor_points

ROOT = Path(__file__).parent.parent
WAIT_FOR_PAINT = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def make_rows() -> list[Row]:
    nlp, random, rows = spacy.blank("en"), Random(0), []
    for essay in read_essays(ROOT / "corpus" / "essays").essays:
        if essay.split == "dev":
            doc = essay.to_doc(nlp)
            marks = {
                name: random.uniform(0, max_mark)
                for name, max_mark in get_minor_points(CRITERIA).items()
            }
            doc._.essay_score = EssayScore.from_marks(marks, margin=1)
            doc._.arg_quality = Quality.from_label(GOOD)
            doc._.essay_feedback = [Finding("repetition", "Cut it.", essay.graph.components[:2])]
            rows.append(to_row(essay.id, doc.text, doc, model="none"))
    return rows


def measure_seconds(run: Callable[[], object], repeats: int = 3) -> str:
    """Time `run`, and format the median and the range of `repeats` calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times):.2f} ({min(times):.2f}-{max(times):.2f})"


def time_report(rows: list[Row], path: Path, page: Page) -> list[str]:
    def write_file() -> None:
        with path.open("w") as file:
            write_report(rows, file)

    def load_page() -> None:
        page.goto(path.as_uri())
        page.evaluate(WAIT_FOR_PAINT)

    def time_script(script: str) -> str:
        return measure_seconds(lambda: page.evaluate(f"{script}; {WAIT_FOR_PAINT}"))

    return [
        measure_seconds(write_file),
        f"{path.stat().st_size / 1e6:.1f}",
        measure_seconds(load_page),
        time_script("document.querySelector('thead th:nth-child(2)').click()"),
        time_script("location.hash = `essay-${Number(location.hash.slice(7)) + 1}`"),
    ]


def main() -> None:
    rows = cycle(make_rows())
    print("| Essays | Write | MB | Open | Sort | Show an essay |\n|---|---|---|---|---|---|")
    with sync_playwright() as playwright, TemporaryDirectory() as directory:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for count in (30, 1000, 5000):
            sample = [next(rows) for _ in range(count)]
            cells = time_report(sample, Path(directory, f"{count}.html"), browser.new_page())
            print(f"| {count:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
