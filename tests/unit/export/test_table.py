"""The CSV export."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.export.table import write_csv
from tests.unit.export.sample_docs import make_assessed_doc, make_row
from tests.unit.export.sample_rows import (
    ERROR_ROW,
    SIMPLE_ROW,
    make_scored_row,
)


def to_table(rows):
    write_csv(rows, file := io.StringIO(newline=""))
    header, *lines = csv.reader(io.StringIO(file.getvalue(), newline=""))
    assert len(set(header)) == len(header)
    return [dict(zip(header, line, strict=True)) for line in lines]


def test_csv_columns_and_cells():
    failed, scored = to_table([ERROR_ROW, make_scored_row(pupil="Zoë", tags=["é"])])
    assert [name for name, cell in failed.items() if cell][:2] == ["id", "error"]
    del scored["versions.spacy_argpt"]
    assert {name: cell for name, cell in scored.items() if cell} == {
        **{"id": "a", "pupil": "Zoë", "tags": '["é"]', "score": "7.0", "score_low": "6.5"},
        **{"score_high": "7.5", "major.score": "7", "minor.voice": "3", "minor.id": "4"},
        **{"verdict": "BAD", "probability.GOOD": "0.25", "probability.BAD": "0.75"},
        **{"probability.UGLY": "0.0", "components": "2", "major_claims": "1"},
        **{"supports": "1", "attacks": "0", "unlinked": "0", "contradictions": "0"},
        **{"thesis": "ban cars", "feedback": "Say more. [they stink]"},
        **{"counters": "No. | Never ever.", "versions.schema": "1", "versions.model": "m"},
    }


def test_csv_leads_with_main_score_and_separates_strength():
    doc = make_assessed_doc(mark=14.0, scale=(5, 20))
    doc._.essay_theme = "Should parks be lit?"
    (line,) = to_table([make_row(doc=doc, meta={"Mark": "A", "Theme": "Lamps"})])
    assert list(line.items())[1:7] == [
        *{"Mark": "A", "Theme": "Lamps", "calibrated.mark": "14.0", "calibrated.max": "20"}.items(),
        *{"holistic": "3.5", "score": "5.0"}.items(),
    ]
    assert (line["verdict_runner_up"], line["verdict_reason"]) == ("GOOD", "No evidence.")
    assert line["strength"] == "A clear position. (90% sure) [think the park nee]"
    assert line["feedback"].startswith("Who walks there? (75% sure) [people walk")
    assert (line["discourse.CLAIM"], line["discourse.EVIDENCE"]) == ("1", "0")
    assert line["theme_used"] == "Should parks be lit?"


@given(st.sets(st.sampled_from(["id", "Score", "score", "meta.score", "minor.id", "meta", ""])))
def test_csv_keeps_input_columns_with_reserved_names(names):
    meta = {name: f"my {name}" for name in sorted(names)}
    (line,) = to_table([make_scored_row(**meta)])
    assert (line["id"], line["score"], line["minor.id"]) == ("a", "7.0", "4")
    assert [cell for cell in line.values() if cell.startswith("my ")] == list(meta.values())


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-1+1", "@SUM(A1)", " =1", "\t1", "-1\n+1"])
def test_csv_escapes_formulas(cell):
    (line,) = to_table([ERROR_ROW | {"id": cell, "meta": {cell: cell, "n": "-1.5"}, "error": cell}])
    assert line["id"] == line[f"'{cell}"] == line["error"] == f"'{cell}"
    assert line["n"] == "-1.5"


def test_csv_rejects_iterator():
    with pytest.raises(TypeError, match="twice"):
        write_csv(iter([SIMPLE_ROW]), io.StringIO())


def test_unpredicted_relations_are_not_counted_as_zero():
    row = make_row()
    predicted, unpredicted = to_table([row, row | {"relations_predicted": False}])
    assert (predicted["supports"], unpredicted["supports"]) == ("2", "")
