"""The HTML of an essay's page and of the map, without a browser."""

import io
from itertools import pairwise

import pytest
from hypothesis import given
from spacy import displacy

from spacy_argpt import ArgGraph, Component, Counter, EssayScore, Finding, Relation, render
from spacy_argpt.export.report import write_report
from tests.samples import MARKED, make_essay
from tests.strategies import annotated_texts
from tests.unit.export.sample_docs import (
    NLP,
    add_discourse,
    get_texts,
    make_assessed_doc,
    make_doc,
    make_row,
    parse_html,
)


@given(annotated_texts())
def test_page_has_every_component_and_relation(case):
    text, graph = case
    doc = NLP(text)
    doc._.arg_graph = graph
    page = parse_html(render(doc))
    assert page.select_one(".prose").text.strip() == text.strip() if text else not page.mark
    marks = {mark["data-key"]: mark.text for mark in page.select("mark")}
    assert list(marks.values()) == [c.text for c in graph.components]
    nodes = [(node["data-key"], node.bdi.text) for node in page.select(".node")]
    assert sorted(nodes) == sorted(marks.items())
    links = [link for link in get_texts(page.select("small [data-role]")) if link[-1].isdigit()]
    assert len(links) == len(graph.relations)


def test_map_labels_relations_in_text():
    page = parse_html(make_essay(MARKED[0]).graph._repr_html_())
    assert get_texts(page.select("small")) == [
        "Thesis",
        "+ supports 1",
        "\N{MINUS SIGN} attacks 1",
        "\N{MINUS SIGN} attacks 3",
        "= restates 1",
    ]
    assert [len(node.find_parents("ul")) for node in page.select(".node")] == [1, 2, 2, 3, 2]
    assert get_texts(parse_html(make_essay(MARKED[2]).graph._repr_html_()).select("small")) == [
        "Thesis ! contradicted",
        "+ supports 1 \N{MINUS SIGN} attacks 3",
        "! contradicts 1",
    ]


def test_map_renders_long_chain_with_custom_labels():
    links = [Component(i, i, i + 1, "a", "SUB_CLAIM") for i in range(2000)]
    graph = ArgGraph(links, [Relation(b, a, "DETAIL", 0.5) for a, b in pairwise(links)])
    actual = get_texts(parse_html(graph._repr_html_()).select("small"))
    assert actual[0] == "? not linked Sub claim"
    assert actual[1999:] == ["→ perhaps details 1999 Sub claim"]


def test_notes_quote_and_tag_their_passages():
    doc = make_assessed_doc()
    objection = doc._.arg_graph.components[2]
    doc._.essay_feedback = [*doc._.essay_feedback, Finding("my_kind", "Be bold.")]
    doc._.counter_arguments = [Counter("Lamps cost money.", "No lamps.", target=objection)]
    page = parse_html(render(doc))
    assert get_texts(page.select(".note")) == [
        "Strength 90% sure A clear position. think the park nee",
        "Next step 1 75% sure Add evidence. Who walks there? people walk home through it at night",
        "Next step 2 My kind. Be bold.",
        "Counter 1 Lamps cost money. lamps disturb the bats",
    ]
    for quote in page.select("blockquote"):
        marks = page("mark", {"data-key": quote["data-key"]})
        assert "".join(mark.text for mark in marks) == quote.text
        assert quote.parent.h3.text.startswith(marks[0]["data-tag"])
    assert page.select_one(".prose").text == doc.text


def test_text_and_map_use_discourse_labels():
    page = parse_html(render(make_assessed_doc()))
    tags = [mark["data-tag"] for mark in page.select(".discourse[data-tag]")]
    assert tags == ["Position", "Claim", "Counterclaim", "Rebuttal", "Conclusion"]
    assert get_texts(page.select("small")) == [
        "Position",
        "Claim + supports 1",
        "Counterclaim \N{MINUS SIGN} opposes 1",
        "Rebuttal \N{MINUS SIGN} answers 3",
        "Conclusion = restates 1",
    ]


@pytest.mark.parametrize(
    ("evidence_count", "has_discourse", "visible_count"),
    [(8, True, 12), (9, True, 4), (9, False, 4)],
)
def test_long_map_is_collapsed_to_claims(evidence_count, has_discourse, visible_count):
    body = "{M1: a}. {P1 +M1: b}. {P2 -M1: c}. {P3 -P2: d}. "
    doc = make_doc(body + " ".join(f"{{P{i + 4} +P1: e}}." for i in range(evidence_count)))
    if has_discourse:
        add_discourse(doc, "POSITION", "CLAIM", "COUNTERCLAIM", "REBUTTAL", *["EVIDENCE"] * 9)
    page = parse_html(render(doc))
    nodes = page.select(".node")
    assert len(nodes) == 4 + evidence_count
    assert sum(not node.find_parent("details") for node in nodes) == visible_count
    assert get_texts(page("summary")) == ["9 supporting points"] * (evidence_count == 9)


@pytest.mark.parametrize(
    ("fields", "expected", "position"),
    [({}, "3.5 out of 6", "50.0%"), ({"mark": 8.0, "scale": (5, 20)}, "8.0 out of 20", "20.0%")],
)
def test_page_leads_with_main_score_and_explains_verdict(fields, expected, position):
    tiles = parse_html(render(make_assessed_doc(**fields))).select(".tiles section")
    assert (tiles[0].p.text, tiles[0].circle["cx"]) == (expected, position)
    assert get_texts([tiles[2].h2, tiles[2].p]) == [
        "Verdict Near tie weakly argued or holds together",
        "No evidence.",
    ]


def test_custom_rubric_has_no_bars():
    doc = make_doc(fraction=0.4)
    page = parse_html(render(doc))
    assert [bar["width"] for bar in page.select(".details rect")] == ["40%"] * 11
    assert [page.select_one(".interval rect")[key] for key in ("x", "width")] == ["30.0%", "20.0%"]
    doc._.essay_score = EssayScore.from_marks({"ideas": 15}, {"content": {"ideas": 20}})
    page = parse_html(render(doc))
    assert get_texts(page.select(".details p")) == ["Ideas 15.0"]
    assert not page.select(".details rect")


def test_newer_schema_is_rejected():
    with pytest.raises(ValueError, match="format 99"):
        write_report([make_row() | {"versions": {"schema": 99}}], io.StringIO())


@pytest.mark.parametrize("label", ["PREMISE", ""])
def test_displacy_escapes_spans(label):
    doc = NLP("So <b>cats</b> purr.")
    doc._.arg_graph = ArgGraph([Component(0, 3, 14, "<b>cats</b>", label)])
    page = parse_html(displacy.render(doc, style="span", options={"spans_key": "arg"}))
    assert page.span and not page.b
    assert label in page.text
