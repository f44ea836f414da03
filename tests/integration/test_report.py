"""The report and the notebook's fragments in headless Chromium."""

import io
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from spacy_argpt import (
    ArgGraph,
    Component,
    Counter,
    DiscourseElement,
    EssayScore,
    Finding,
    IgnoredPassage,
    Quality,
    Relation,
    render,
)
from spacy_argpt.export.report import write_report
from spacy_argpt.export.rows import to_row
from tests.samples import MARKED, run_python
from tests.unit.export.sample_docs import (
    LONG,
    NLP,
    add_discourse,
    get_texts,
    make_assessed_doc,
    make_doc,
    make_row,
    parse_html,
)

pytestmark = pytest.mark.slow
MARKUP = "</noscript></script><!--\"'><img src=x onerror=alert(1)> &amp; é 😀"


@pytest.fixture(scope="module")
def browser():
    if not (shutil.which("chromium") or os.environ.get("CI")):
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_report(browser, tmp_path):
    """Open a report, and fail if it makes another request or logs an error."""
    path, problems, pages = tmp_path / "report.html", [], []

    def open_page(rows, fragment="", **options):
        with path.open("w", encoding="ascii") as file:
            write_report(iter(rows), file)
        pages.append(page := browser.new_page(**options))
        page.set_default_timeout(10_000)
        page.on("console", lambda message: problems.append(message))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or problems.append(r))
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not problems


def print_to_pdf(page):
    return [pdf_page.extract_text() for pdf_page in PdfReader(io.BytesIO(page.pdf())).pages]


def test_render_imports_lazily_and_accepts_unannotated_doc():
    code = (
        "import sys, spacy_argpt; assert not {'spacy', 'jinja2'} & sys.modules.keys();"
        "from spacy.tokens import Doc; from spacy.vocab import Vocab;"
        "print(spacy_argpt.render(Doc(Vocab(), ['Hello']))._repr_html_())"
    )
    assert get_texts(parse_html(run_python("-c", code).stdout).select(".prose")) == ["Hello"]


def test_notebook_fragment_has_scoped_styles_and_no_script(browser):
    doc, page = make_doc(), browser.new_page(java_script_enabled=False)
    page.set_content(render(doc) + doc._.arg_graph._repr_html_())
    selectors = page.evaluate(
        "[...document.styleSheets].flatMap((s) => [...s.cssRules]).map((r) => r.selectorText)"
    )
    assert selectors and all(selector.startswith(".argpt") for selector in selectors)
    page.hover("mark[data-key='3']")
    here, other_cell = page.locator(".node[data-key='3']").all()
    expect(here).to_have_css("background-color", "rgb(255, 230, 138)")
    expect(other_cell).to_have_css("background-color", "rgb(255, 255, 255)")
    page.close()


def test_markup_in_every_field_is_escaped(open_report):
    doc = NLP(f"{MARKUP} so {MARKUP}")
    size = len(MARKUP)
    a, b = (Component(i, at, at + size, MARKUP, MARKUP) for i, at in enumerate([0, size + 4]))
    doc._.arg_graph = ArgGraph([a, b], [Relation(a, b, MARKUP)])
    doc._.essay_score = EssayScore.from_marks({MARKUP: 1}, {MARKUP: {MARKUP: 2}})
    doc._.arg_quality = Quality(MARKUP, {MARKUP: 1}, MARKUP)
    doc._.essay_feedback = [Finding(MARKUP, MARKUP, [b])]
    doc._.counter_arguments = [Counter(MARKUP, MARKUP, target=a)]
    doc._.essay_flags = [MARKUP]
    doc._.essay_theme = f"{MARKUP}?"
    doc._.discourse_elements = [DiscourseElement(0, size, MARKUP, MARKUP)]
    doc._.ignored_passages = [IgnoredPassage(0, size, MARKUP, MARKUP)]
    row = to_row(MARKUP, doc.text, doc, model=MARKUP, meta={MARKUP: MARKUP})
    page = open_report([row, {"id": "\ud83d", "error": MARKUP}], "#essay-1")
    assert page.locator("mark, bdi, #pages h1, dt, dd").all_text_contents() == [
        *[MARKUP] * 3,
        "Assignment",
        f"{MARKUP}?",
        *[MARKUP] * 10,
    ]
    assert page.locator("img").count() == 0
    assert not parse_html(render(doc)).img


def test_content_security_policy_blocks_inline_script(browser):
    write_report([], file := io.StringIO())
    page = browser.new_page()
    page.set_content(file.getvalue().replace("<main>", "<script>window.ran = 1</script><main>"))
    expect(page.locator("body.ready")).to_be_visible()
    assert page.evaluate("window.ran") is None
    page.close()


def test_sorting_and_searching(open_report):
    rows = [
        make_row(f"essay {n}", make_doc(fraction=fraction), meta={"Mark": mark})
        for n, fraction, mark in [(10, 1, 2.5), (9, 0.2, 2.25), (11, 0.9, -3)]
    ]
    page = open_report([{"error": "No text."}, *rows])

    def sort_by(column):
        page.get_by_role("button", name=column).press("Enter")
        return [name.split()[1] for name in page.locator("tbody a").all_text_contents()]

    assert sort_by("Score") == ["9", "11", "10", "1"]
    assert sort_by("Score") == ["10", "11", "9", "1"]
    assert sort_by("Mark") == ["11", "9", "10", "1"]
    page.click("thead th")
    expect(page.locator("tbody a")).to_have_text(["Essay 1", "essay 9", "essay 10", "essay 11"])
    page.fill("#search", "ESSAY 11")
    expect(page.locator("tbody a")).to_have_text(["essay 11"])


def test_links_and_the_back_button(open_report):
    rows = [make_row("same", make_doc(body)) for body in MARKED[:2]]
    page = open_report([*rows, {"error": "No text."}], "#essay-2")
    expect(page.locator(".prose")).to_contain_text("geese")
    page.click("#next")
    expect(page.locator(".notice")).to_contain_text("No text.")
    assert page.get_attribute("#next", "href") is None
    page.click("text=All essays")
    page.click("tbody a")
    expect(page.locator(".prose")).to_contain_text("bats")
    page.go_back()
    expect(page.locator("tbody a").first).to_be_focused()
    expect(page.locator("#essay")).to_be_hidden()


def test_text_and_map_highlight_each_other(open_report):
    page = open_report([make_row(doc=make_doc(LONG))], "#essay-1")
    page.hover(".node[data-key='2']")
    expect(page.locator("mark.highlighted")).to_have_text("this is reason 1 of many")
    page.hover("mark[data-key='40']")
    expect(page.locator(".node.highlighted")).to_contain_text("reason 39")
    expect(page.locator(".node.highlighted")).to_be_in_viewport()
    page.mouse.move(0, 0)
    page.focus("mark[data-key='58']")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".node[data-key='59']")).to_be_focused()
    expect(page.locator(".node[data-key='59']")).to_be_in_viewport()


@pytest.mark.parametrize("fragment", ["", "#essay-1"])
def test_narrow_viewport_has_no_horizontal_overflow(open_report, fragment):
    row = make_row("x" * 80, make_doc(LONG + "y" * 200), meta={"link": "z" * 200})
    page = open_report([row], fragment, viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_large_table_paginates_and_prints_all_rows(open_report):
    page = open_report([{"id": f"pupil{i}", "error": "No text."} for i in range(250)])
    expect(page.locator("tbody tr")).to_have_count(200)
    last = print_to_pdf(page)[-1]
    assert "pupil249" in last and "Verdict" in last
    page.click("#more")
    expect(page.locator("tbody tr")).to_have_count(250)


def test_printing_essays(open_report):
    rows = [make_row(doc=make_doc(body)) for body in (*MARKED[:2], LONG)]
    page = open_report(rows, "#essay-3")
    assert " ".join(" ".join(print_to_pdf(page)).split()).count("reason 59 of many") == 2
    page = open_report(rows[:2])
    page.evaluate("window.print = () => {}; null")
    page.click("#print-essays")
    first, second = print_to_pdf(page)
    assert "bats" in first and "geese" in second
    expect(page.locator("table")).to_be_visible()


def test_essays_are_visible_without_javascript(open_report):
    page = open_report([make_row()], java_script_enabled=False)
    expect(page.locator("table")).to_be_visible()
    expect(page.locator(".map")).to_be_visible()


def test_collapsed_node_opens_from_text_and_is_printed(open_report):
    body = "{M1: Ban cars}. {P1 +M1: They stink}. "
    body += " ".join(f"{{P{i} +P1: witness {i} says so}}." for i in range(2, 14))
    page = open_report([make_row(doc=make_doc(body))], "#essay-1")
    node = page.locator(".node[data-key='14']")
    expect(node).to_be_hidden()
    assert " ".join(" ".join(print_to_pdf(page)).split()).count("witness 13 says so") == 2
    page.click("mark[data-key='14']")
    expect(node).to_be_focused()
    expect(node).to_be_in_viewport()


def test_quote_links_to_text_and_ignored_text_is_grey(open_report):
    doc = make_assessed_doc()
    doc._.ignored_passages = [IgnoredPassage(0, 1, "I", "heading")]
    page = open_report([make_row(doc=doc)], "#essay-1")
    expect(page.locator("mark.ignored")).to_have_css("color", "rgb(115, 125, 135)")
    page.click("[data-kind='no_evidence'] blockquote")
    expect(page.locator("mark:focus")).to_have_text("people walk home through it at night")


def test_missing_element_filters_table(open_report):
    complete = add_discourse(make_assessed_doc(), "POSITION", "EVIDENCE")
    page = open_report([make_row("ann", make_assessed_doc()), make_row("bob", complete)])
    page.get_by_role("button", name="No evidence").click()
    expect(page.locator("tbody a")).to_have_text(["ann"])
