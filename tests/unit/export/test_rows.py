"""Rows, their schema and their reader."""

import json

import jsonschema
import pytest

from spacy_argpt import ArgGraph, Component, IgnoredPassage
from spacy_argpt.doc.graph_storage import write_graph
from spacy_argpt.export.rows import has_predicted_relations, read_rows
from tests.samples import ROOT
from tests.unit.export.sample_docs import NLP, make_assessed_doc, make_doc, make_row
from tests.unit.export.sample_rows import (
    EDGE_CASE_ROW,
    ERROR_ROW,
    make_scored_row,
)

SCHEMA = json.loads((ROOT / "docs" / "row.schema.json").read_text())


@pytest.mark.parametrize(
    "row", [EDGE_CASE_ROW, ERROR_ROW, make_scored_row(a=1)], ids=["graph", "error", "all"]
)
def test_schema_describes_every_field(row):
    def forbid_extra_keys(node):
        if "properties" in node:
            node["additionalProperties"] = False
        return node

    strict_schema = json.loads(json.dumps(SCHEMA), object_hook=forbid_extra_keys)
    jsonschema.validate(json.loads(json.dumps(row)), strict_schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(row | {"score": {"overall": 11}}, SCHEMA)


def test_rows_round_trip(tmp_path):
    path = tmp_path / "rows.jsonl"
    lines = [json.dumps(row, ensure_ascii=False) for row in (EDGE_CASE_ROW, ERROR_ROW)]
    path.write_text("\r\n\n".join(lines), encoding="utf-8-sig")
    assert list(read_rows(path)) == [EDGE_CASE_ROW, ERROR_ROW]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"id": "a', "line 2 is not"),
        ("[]", "line 2 is not"),
        ('{"versions": {"schema": 2}}', "Upgrade"),
    ],
)
def test_invalid_line_is_rejected(line, message, tmp_path):
    (path := tmp_path / "rows.jsonl").write_text(f"{json.dumps(ERROR_ROW)}\n{line}")
    with pytest.raises(ValueError, match=message):
        list(read_rows(path))


def test_schema_describes_assessment_fields():
    doc = make_assessed_doc(mark=3.0, scale=(1, 4))
    doc._.ignored_passages = [IgnoredPassage(0, 1, "I", "heading")]
    test_schema_describes_every_field(make_row(doc=doc))


@pytest.mark.parametrize(
    ("theme", "expected"), [("Park lamps", "Park lamps"), ("Homework 3", None)]
)
def test_row_records_theme_used(theme, expected):
    doc = make_doc()
    doc._.essay_theme = theme
    assert make_row(doc=doc)["theme"] == expected


@pytest.mark.parametrize("linked", [False, True])
def test_row_distinguishes_unpredicted_from_absent_relations(linked):
    doc = NLP("Cats purr.")
    write_graph(doc, ArgGraph([Component(0, 0, 9, "Cats purr", "PREMISE")]), linked=linked)
    row = make_row(doc=doc)
    assert has_predicted_relations(row) is linked
    del row["relations_predicted"]
    assert has_predicted_relations(row | {"flags": [] if linked else None}) is linked
