"""The CSV, Excel, JSON and Parquet readers."""

import csv
import json
import tracemalloc
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill

from spacy_argpt.inputs import (
    Submission,
    read_inputs,
)
from tests.unit.inputs.builders import (
    ESSAY,
    make_workbook,
    read_error,
    read_file,
    read_texts,
    write_file,
)

TABLE = 'id,essay,Class\na,"Café, at last.\n\nYes.",9b\nb,No.,9c\n'
TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff<")).filter(str.strip)


@pytest.mark.parametrize(
    "content",
    [
        TABLE.encode("utf-8-sig"),
        TABLE.encode("utf-16"),
        TABLE.encode("cp1252"),
        f"Essay\n\nKind,Essay,\n{TABLE},,\n\nid,essay,Class\n",
        'Student ID ;ESSAY;Class\r\na;"Café, at last.\n\nYes.";9b\r\nb;No.;9c;;',
        'id, essay, Class\na, "Café, at last.\n\nYes.", 9b\nb, No., 9c',
    ],
)
def test_csv_dialects_and_title_rows(content):
    assert read_file("a.csv", content) == [
        Submission("a", "Café, at last.\n\nYes.", meta={"Class": "9b"}),
        Submission("b", "No.", meta={"Class": "9c"}),
    ]


def test_default_and_named_columns():
    content = ",Essay,Topic,Note,Note,Redo\n0,Yes.,Pets,a,b,No.\n1,So.,3,,,Oh."
    first, second = read_file("a.csv", content)
    meta = {"(column 1)": "0", "Topic": "Pets", "Note": "a", "Note (column 5)": "b", "Redo": "No."}
    assert first == Submission("a.csv:2", "Yes.", "Pets", meta)
    assert second.theme is None
    first, _ = read_file("a.csv", text_column="redo", id_column="Topic", theme_column="essay")
    assert (first.id, first.text, first.theme) == ("Pets", "No.", "Yes.")
    assert "no column 'name'" in read_error("a.csv", id_column="name")


@pytest.mark.parametrize("layout", ["essay\n{}\n{}", 'Writing sample\n"{}"\n{}'])
def test_single_column_with_long_essay(layout):
    texts = ["We call, text, and write; so it goes.", "word " * 100_000]
    assert [s.text for s in read_file("a.csv", layout.format(*texts))] == texts


def test_unquoted_essays_without_header():
    assert read_texts("a.csv", f"{FIRST}\nYes, {SECOND}") == [FIRST, f"Yes, {SECOND}"]
    assert "add a header row" in read_error("a.csv", f"Ann, {FIRST}\nBo, {SECOND}")


def test_headers_that_are_sentences():
    content = "Class 9b\nSent,Write your essay here.,Mark\nToday,Cats are best.,7"
    assert "['Sent', 'Write your essay here.', 'Mark']" in read_error("a.csv", content)
    assert read_file("a.csv", text_column="write your essay here")[0].text == "Cats are best."
    assert (
        read_file("a.csv", "Essay,It is my own work.\nCats are best.,Yes")[0].text
        == "Cats are best."
    )


def test_invalid_rows_keep_id_and_meta():
    rows = 'a,,1\nb,Yes, no,2\nc\nd,"Open,4\ne,Fine,5\nf,caf\udce9,6\ng,"Fine",7'
    content = f"id,essay,mark\n{rows}".encode(errors="surrogateescape")
    submissions = read_file("a.csv", content, encoding="utf-8")
    assert [s.id for s in submissions] == ["a", "b", "c", "a.csv:5", "e", "f", "g"]
    assert [s.text for s in submissions] == [None] * 4 + ["Fine", None, "Fine"]
    messages = "line 2 has no text", "4 cells under 3", "1 cells under 3", "quotes", "--encoding"
    assert all(
        m in e for m, e in zip(messages, [s.error for s in submissions if s.error], strict=True)
    )
    assert submissions[0].meta == {"mark": "1"}


def test_invalid_json_lines():
    lines = '{"text": ', "[1]", "[" * 10**5, '{"id": 7, "n": 1}', '{"text": 5}', "", '{"text": "A"}'
    *bad, good = read_file("a.jsonl", "\n".join(lines))
    assert [s.id for s in bad] == ["a.jsonl:1", "a.jsonl:2", "a.jsonl:3", "7", "a.jsonl:5"]
    assert all(s.error and s.text is None for s in bad)
    assert (bad[3].meta, good) == ({"n": 1}, Submission("a.jsonl:7", "A"))


def test_values_become_strict_json():
    line = r'{"id": "\ud83d", "text": "A\ud83d", "\udc00": [NaN, {"a": 1e999}]}'
    meta = {"\ufffd": [None, {"a": None}]}
    assert read_file("a.jsonl", line) == [Submission("\ufffd", "A\ufffd", meta=meta)]
    row = {"id": 7.0, "text": b"A", "day": date(2024, 5, 1), "mark": Decimal("1.5"), "n": 1e999}
    pq.write_table(pa.Table.from_pylist([row]), "a.parquet")
    meta = {"day": "2024-05-01", "mark": "1.5", "n": None}
    assert read_file("a.parquet") == [Submission("7", "A", meta=meta)]


def test_workbook_with_several_sheets():
    header = ["ID", "Essay", "Sent"]
    make_workbook(
        Marks=[["ID", "Mark"], [1001, 7]],
        A=[["Class A"], [], header, [1001.0, "A_x000D_\nB", datetime(2024, 5, 1)], [None, "C"]],
        Blank=[],
        B=[["ID", "Work"], [1002, ESSAY]],
    ).save("a.xlsx")
    first, second, third = read_file("a.xlsx")
    assert first == Submission("1001", "A\r\nB", meta={"Sent": "2024-05-01"})
    assert second == Submission("a.xlsx:A:5", "C", meta={"Sent": None})
    assert third.id == "a.xlsx:B"
    assert "--text-column" in third.error


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "a.parquet"])
def test_tables_stream(name):
    texts = [f"{i}{'€' * 3000}" for i in range(3000)]
    write_file("a.csv", "\n".join(["text", *texts]))
    write_file("a.jsonl", "\n".join(f'{{"text": "{text}"}}' for text in texts))
    pq.write_table(pa.table({"text": texts}), "a.parquet", compression=None)
    tracemalloc.start()
    is_equal = all(s.text == t for s, t in zip(read_inputs([Path(name)]), texts, strict=True))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert is_equal
    assert peak < Path(name).stat().st_size / 2


@given(st.lists(TEXTS, min_size=1), st.sampled_from(",;\t|"), st.sampled_from(["utf-8", "utf-16"]))
def test_arbitrary_text_round_trips(texts, delimiter, encoding):
    with Path("a.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    lines = "\n".join(json.dumps({"text": text}, ensure_ascii=False) for text in texts)
    for submissions in read_file("a.csv"), read_file("a.jsonl", lines.encode(encoding)):
        assert [s.text for s in submissions] == texts


FIRST = "Schools should plant more trees, because shade cools the playground."
SECOND = "Homework should be shorter since pupils who sleep well learn more."


def format_table(layout):
    return layout.replace("<1>", f'"{FIRST}"').replace("<2>", SECOND)


@pytest.mark.parametrize(
    "layout",
    [
        "<1>\n<2>",
        "Class 9B\n<1>\n<2>",
        "Essay\nName,Text\nAnn,<1>\nBo,<2>",
        "Assignment,Essay\nName,Text\nAnn,<1>\nBo,<2>",
        "Task,Response,Term,1\n\nWho,Text\nAnn,<1>\nBo,<2>",
        "Type,Essay\nPrompt,Say whether schools should change in any way.\n\nid,text\n1,<1>\n2,<2>",
        "id,essay\n1,<1>\nid,essay\n2,<2>",
        "id,essay,Class\nID,Essay,Class\n1,<1>,9\n2,<2>,9",
        "StartDate,Status,essay\nStart Date,Status,Write down your view.\n1,a,<1>\n2,b,<2>",
        "Respondent,essay\n,Open-Ended Response\n1,<1>\n2,<2>",
        "id,essay,mark,note\n1,<1>\n2,<2>,7",
        "id,essay\n1,<1>,late\n2,<2>",
        "id,essay,2024\n1,<1>,7\n2,<2>,8",
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_header_layouts(layout, name):
    write_file("a.csv", content := format_table(layout))
    make_workbook(One=csv.reader(content.splitlines())).save("a.xlsx")
    assert read_texts(name) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("1,<1>\n2,<2>", "add a header row"),
        ("Should schools change the way that they work?\n<1>\n<2>", "a header or an essay"),
        ("Who,Kind,Work\nAnn,essay,absent\nBo,essay,<1>", "['Who', 'Kind', 'Work']"),
        ("Essay\nWho,Work\nAnn,<1>\nBo,<2>", "['Who', 'Work']"),
        ("Kind,Essay\nWho,Text\nAnn,<1>", "both row 1"),
        ("Ann,Essay,<1>\nBo,Letter,<2>", "row 1 may be the header or an essay"),
        ("Response 1,Response 2\n<1>,<2>", "several columns"),
    ],
)
def test_ambiguous_header_is_an_error(layout, message):
    assert message in read_error("a.csv", format_table(layout))


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("1,<1>\nid,essay\n2,<2>", "above the header"),
        ("id,essay,mark,note\n1,Yes, it is so.\n2,<2>", "3 cells under 4"),
        ("id,essay,mark\n1,The first paragraph.\nThe second paragraph.\n2,<2>,7", "next line"),
        ("id,essay\n1,The first paragraph.\nThe second paragraph.\n2,<2>", "next line"),
    ],
)
def test_misplaced_or_split_essay_is_an_error(layout, message):
    *invalid, valid = read_file("a.csv", format_table(layout))
    assert message in invalid[0].error
    assert ([s.text for s in invalid], valid.text) == ([None] * len(invalid), SECOND)


LONG_ESSAYS = [f"{FIRST} {SECOND} {FIRST}", f"{SECOND}\n\n{FIRST} {SECOND}"]


def write_long_table(name, layout, delimiter=","):
    cells = {"<1>": LONG_ESSAYS[0], "<2>": LONG_ESSAYS[1], "<prompt>": f"Discuss. {FIRST * 5}"}
    rows = [[cells.get(cell, cell) for cell in line.split(",")] for line in layout.split("\n")]
    with Path("a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    if name == "a.xlsx":
        make_workbook(One=rows).save(name)


@pytest.mark.parametrize(
    "layout",
    [
        "1,<1>\n2,<2>",
        "<1>,Ann\n<2>,Bo",
        "Class 9B\nAnn,<1>,A\nBo,<2>,B",
        "Ann,Essay,<1>\nBo,Response,<2>",
        "Student,<1>\nStudent,<2>",
        "Timestamp,Should schools change?\n3/4/2025,<1>\n3/5/2025,<2>",
        "Timestamp,<prompt>\n3/4/2025,<1>\n3/5/2025,<2>",
        "Name,Submission,Final draft\nAnn,late,<1>\nBo,on time,<2>",
        "Name,Prompt,Q1\nAnn,<prompt>,<1>\nBo,<prompt>,<2>",
        "StartDate,ResponseId,Q2\nStart Date,Response ID,<prompt>\n1,R_1,<1>\n2,R_2,<2>",
    ],
)
@pytest.mark.parametrize(("name", "delimiter"), [("a.csv", ","), ("a.csv", ";"), ("a.xlsx", ",")])
def test_only_column_with_essays_is_read(layout, name, delimiter):
    write_long_table(name, layout, delimiter)
    assert read_texts(name) == LONG_ESSAYS


@pytest.mark.parametrize(
    "layout",
    [
        "Name,Draft,Final\nAnn,<1>,<2>\nBo,<2>,<1>",
        "Name,Teacher feedback\nAnn,<1>\nBo,<2>",
        "Name,Prompt\nAnn,<1>\nBo,<2>",
        "Class,9B\nWho,Work\nAnn,<1>\nBo,<2>",
        "Ann,absent\nBo,<1>\nCy,<2>",
        "When,<prompt>\n3/4/2025,<1>\n3/5/2025,<2>",
    ],
)
def test_ambiguous_essay_column_is_an_error(layout):
    write_long_table("a.csv", layout)
    assert "--text-column" in read_error("a.csv")


def test_numbered_response_takes_the_theme_with_its_number():
    content = format_table("Question 1,Response 1,Question 2,Response 2\nTrees?,<1>,Sleep?,<2>")
    (submission,) = read_file("a.csv", content, text_column="Response 2")
    assert (submission.text, submission.theme) == (SECOND, "Sleep?")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("<p>A &amp; B</p><p><s>not</s>C</p>", "A & B\n\nC"),
        ("One.<br><br>Two.", "One.\n\nTwo."),
        ("<strong>One</strong> &amp; two.", "One & two."),
        ("It&#39;s Q&amp;A.", "It's Q&A."),
        ("Write &amp; for R&D.", None),
        ("Use <p> and </p>, or <br> &amp;.", None),
        ("<name> says that x<y and y>z.", None),
    ],
)
def test_html_in_cell_is_converted(cell, expected):
    assert read_texts("a.jsonl", json.dumps({"text": cell})) == [expected or cell]


@pytest.mark.parametrize(
    "content",
    [
        '{"essays": [{"text": "A"}, {"text": "B"}], "tags": ["x"]}',
        '["A", "B"]',
        '[[{"response1": "A"}, {"response1": "B"}]]',
        '{"text": "A"}\n{"text": "B"}',
    ],
)
def test_json_layouts(content):
    assert read_texts("a.json", content) == ["A", "B"]


def test_json_array_with_the_suffix_jsonl():
    assert read_texts("a.jsonl", json.dumps([{"text": "A"}, {"text": "B"}], indent=2)) == ["A", "B"]


def test_json_with_several_essay_arrays_is_an_error():
    content = '{"train": [{"text": "A"}], "test": [{"text": "B"}]}'
    assert "['train', 'test']" in read_error("a.json", content)


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.jsonl", '{"text": "A"}\n{"text": "<long>"}\n{"text": "B"}'),
        ("a.csv", "id,text\n1,A\n2,<long>\r\n3,B"),
        ("a.csv", 'id,text\n1,A\n2,"<long>"\n3,B'),
        ("a.csv", 'id,text\n1,A\n2,"<long>\n4,more"\n3,B'),
    ],
)
def test_overlong_line_fails_only_its_row(monkeypatch, name, layout):
    monkeypatch.setattr("spacy_argpt.inputs.source.MAX_ROW_CHARACTERS", 1000)
    first, overlong, last = read_file(name, layout.replace("<long>", "a" * 3500))
    assert (first.text, last.text) == ("A", "B")
    assert "limit of 1,000 characters" in overlong.error


def test_hidden_worksheet_content_is_removed(caplog):
    rows = [["id", "answer", "essay"], ["a", "Key", FIRST], ["b", "Key", FIRST], ["c", "Key"]]
    workbook = make_workbook(One=rows, Key=[["essay"], [FIRST]])
    workbook["Key"].sheet_state = "hidden"
    sheet = workbook["One"]
    sheet.column_dimensions.group("A", "B", hidden=True)
    sheet.row_dimensions[3].hidden = True
    sheet["C4"] = CellRichText("It is", TextBlock(InlineFont(strike=True), " not"), " so.")
    workbook.save("a.xlsx")
    assert read_file("a.xlsx") == [Submission("a", FIRST), Submission("c", "It is so.")]
    assert "hidden sheet 'a.xlsx:Key'" in caplog.text
    assert "hidden rows of 'a.xlsx:One': 1" in caplog.text
    assert read_texts("a.xlsx", text_column="answer") == ["Key", "Key"]


@pytest.mark.parametrize(("fill", "expected"), [(None, None), ("000080", FIRST)])
def test_white_cell_text_is_read_only_on_a_fill(fill, expected):
    workbook = make_workbook(One=[["id", "essay"], ["a", FIRST]])
    workbook["One"]["B2"].font = Font(color="FFFFFF")
    workbook["One"]["B2"].fill = PatternFill("solid", fgColor=fill) if fill else PatternFill()
    workbook.save("a.xlsx")
    assert read_texts("a.xlsx") == [expected]


def test_rows_hidden_by_a_filter_are_an_error():
    workbook = make_workbook(One=[["id", "essay"], ["a", FIRST], ["b", SECOND]])
    workbook["One"].auto_filter.ref = "A1:B3"
    workbook["One"].auto_filter.add_filter_column(0, ["a"])
    workbook["One"].row_dimensions[3].hidden = True
    workbook.save("a.xlsx")
    visible, hidden = read_file("a.xlsx")
    assert visible.text == FIRST
    assert "a filter hides 1 of the rows" in hidden.error
