"""The report's class summary and table, without a browser."""

import io

import pytest

from spacy_argpt.export.report import write_report
from tests.unit.export.sample_docs import (
    add_discourse,
    get_texts,
    make_assessed_doc,
    make_doc,
    make_row,
    parse_html,
)

META = {name: f"value-{name}" for name in ("name", "form", "teacher", "phone", "diagnosis")}


def render_report(rows, columns=None):
    write_report(rows, file := io.StringIO(), columns)
    return file.getvalue()


@pytest.mark.parametrize(
    ("columns", "expected"),
    [(None, ["name", "form", "teacher"]), (["phone"], ["phone"]), ([], [])],
)
def test_report_embeds_only_displayed_columns(columns, expected):
    html = render_report([make_row(meta=META)], columns)
    assert [name for name, value in META.items() if value in html] == expected
    assert [name for name in get_texts(parse_html(html)("th")) if name in META] == expected


def test_unknown_column_is_rejected():
    with pytest.raises(ValueError, match=r"'diagnosis'\], got \['Name'\]"):
        render_report([make_row(meta=META)], ["Name"])


def test_missing_elements_are_counted_in_accepted_essays_with_discourse():
    declined = add_discourse(make_doc())
    declined._.essay_flags = ["too_short"]
    docs = [
        make_assessed_doc(),
        add_discourse(make_doc(), "POSITION", "CLAIM"),
        add_discourse(make_doc(), "POSITION", "EVIDENCE", "COUNTERCLAIM"),
        declined,
        make_doc(),
    ]
    page = parse_html(render_report([make_row(doc=doc) for doc in docs]))
    assert get_texts(page.select("#missing .bars p")) == [
        "No evidence 2 of 3",
        "No conclusion 2 of 3",
        "No counterclaim 1 of 3",
        "No rebuttal 1 of 3",
        "No position 0 of 3",
    ]
    assert not parse_html(render_report([make_row()])).select("#missing")


def test_summary_uses_calibrated_scale_and_omits_strengths():
    docs = [make_assessed_doc(mark=mark, scale=(2, 5)) for mark in (2.0, 3.5, 4.4)]
    page = parse_html(render_report([make_row(doc=doc) for doc in docs]))
    scores, _, next_steps, verdicts = page.select("#class .tiles section")
    assert "Median: 3.5 out of 5." in scores.text
    bins = {p.span.text: p.b.text for p in scores.select(".histogram p")}
    assert bins == {"2": "1", "3": "", "4": "2", "5": ""}
    assert get_texts(next_steps("p") + verdicts("p")) == ["Add evidence 3", "Near tie 3"]
    assert [cell["data-reason"] for cell in page.select("td[data-reason]")] == ["No evidence."] * 3


def test_scores_on_different_scales_have_no_median():
    page = parse_html(render_report([make_row(doc=make_assessed_doc()), make_row()]))
    assert "Median" not in page.text
    assert get_texts(page.select(".overall")) == ["3.5/6", "5.0/10"]
