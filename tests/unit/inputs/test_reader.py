"""Dispatch by format, directory scans, ids and limits."""

import io
import json
import subprocess
import sys
from html import escape
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.inputs import (
    MAX_CHARACTERS,
    Submission,
    is_own_output,
    list_input_files,
    read_inputs,
)
from tests.unit.inputs.builders import (
    ESSAY,
    PARAGRAPHS,
    make_run,
    make_workbook,
    read_error,
    read_file,
    read_texts,
    write_archive,
    write_file,
    write_pdf,
    write_word,
)


def test_all_formats_yield_same_text():
    write_file("all/e.TXT", ESSAY)
    write_file("all/e.md", "---\ntitle: Mine\n---\n# " + ESSAY.replace("First,", "**First**,"))
    blocks = "".join(f"<p>\n  {escape(p).replace('First', '<b>Fi</b>rst')}" for p in PARAGRAPHS)
    write_file(
        "all/e.html", f"<title>Mine</title><style>p {{}}</style><script>1<2</script>{blocks}"
    )
    write_word("all/e.docx", "".join(f"<p>{make_run(p)}</p><p/>" for p in PARAGRAPHS))
    write_pdf("all/e.pdf", PARAGRAPHS, spaceAfter=8)
    write_file("all/e.csv", f'Essay\n"{ESSAY}"')
    write_file("all/e.tsv", f'n\tFullText\n1\t"{ESSAY}"')
    write_file("all/e.jsonl", json.dumps({"response": ESSAY}))
    make_workbook(One=[["text"], [ESSAY]]).save("all/e.xlsx")
    pq.write_table(pa.table({"body": [ESSAY]}), "all/e.parquet")
    assert [(s.text, s.error) for s in read_file("all")] == [(ESSAY, None)] * 10


@pytest.mark.parametrize("name", ["essay.txt", "essay", "essay.v2"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_file_preserves_line_endings(name, encoding):
    text = "“Café”\r\nau lait\n"
    assert read_file(name, text.encode(encoding)) == [Submission(name, text)]


def test_encoding_option():
    assert read_file("a.txt", "Čaj".encode("cp1250"), encoding="cp1250")[0].text == "Čaj"
    assert (
        read_file("a.csv", "text\nČaj".encode("utf-16-le"), encoding="utf-16-le")[0].text == "Čaj"
    )
    assert "--encoding" in read_error("a.txt", "café".encode("cp1252"), encoding="utf-8")
    assert "klingon" in read_error("a.txt", encoding="klingon")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("gone.txt", None, "No such file"),
        ("a.txt", " \n", "has no text"),
        ("a.txt", "cafe".encode("utf-16-le"), "--encoding"),
        ("a.txt", "a" * (MAX_CHARACTERS + 1), "limit of 1,000,000 characters"),
        ("a.doc", "Yes", "Save it as .docx"),
        ("a.rtf", "Yes", "damaged"),
        ("a.rtf", r"{\rtf1 Yes", "truncated"),
        ("a.odt", "Yes", "damaged"),
        ("a.json", '[{"text": "Yes."}', "not valid JSON"),
        ("a.docx", "Yes", "damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "password"),
        ("a.pdf", "Yes", "damaged"),
        ("a.parquet", "Yes", "damaged"),
        ("a.csv", "id,essay\n", "holds no essays"),
        ("a.csv", "id,essay\n1,Yes.".encode("utf-16-le"), "--encoding"),
        ("a.csv", "id,Essay,Text\n1,a,b", "['Essay', 'Text']. Name one with --text-column"),
        ("a.csv", "Marks\nid;Work\n1;Yes, no", "['id', 'Work']. Name one with --text-column"),
        ("a.csv", "Cats are best.\nDogs are best.", "add a header row"),
        ("a.csv", "kind,Work\nessay,Cats are best.", "['kind', 'Work']"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_invalid_file_yields_error_and_reading_continues(name, content, message):
    write_file("good.txt", "Yes.")
    if content:
        write_file(name, content)
    bad, good = read_inputs([Path(name), Path("good.txt")])
    assert (bad.id, bad.text, good.text) == (name, None, "Yes.")
    assert message in bad.error


def test_directory_order_and_ignored_files():
    ignored = "~$e2.docx", ".DS_Store", "Thumbs.db", ".git/a.txt", "__MACOSX/a.txt", "out.jsonl"
    for name in ("e10.txt", "E2.txt", "e1/b.txt", "f.doc", "g.pages/a", "h", *ignored):
        write_file(f"class/{name}", "Yes.")
    Path("class/e1/loop").symlink_to("..")
    Path("class/link.txt").symlink_to("gone.txt")
    submissions = read_file("class", skip=[Path("class/out.jsonl").resolve()])
    names = "e1/b.txt", "E2.txt", "e10.txt", "f.doc", "g.pages", "h", "link.txt"
    assert [s.id for s in submissions] == [f"class/{name}" for name in names]
    assert [s.error is None for s in submissions] == [True] * 3 + [False] * 4
    assert read_file("class/~$e2.docx") == []
    Path("empty").mkdir()
    assert "holds no essays" in read_error("empty")


@pytest.mark.parametrize(
    ("format_", "content", "id_"),
    [("txt", "Yes.", "-"), ("csv", "essay\nYes.", "-:2"), ("jsonl", '{"text": "Yes."}', "-:1")],
)
def test_standard_input(monkeypatch, format_, content, id_):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert read_file("-", stdin_format=format_) == [Submission(id_, "Yes.")]
    assert "'doc' is not one of" in read_error("-", stdin_format="doc")


def test_unpacked_size_limit(monkeypatch):
    write_archive("a.docx", {"word/document.xml": " " * 20_000_001})
    assert "limit of 20,000,000 bytes of unpacked XML" in read_error("a.docx")
    monkeypatch.setattr("spacy_argpt.inputs.documents.pdf.MAX_UNPACKED_BYTES", 500)
    monkeypatch.setattr("reportlab.rl_config.useA85", False)
    write_pdf("a.pdf", PARAGRAPHS)
    assert "limit of 500 unpacked bytes" in read_error("a.pdf")


@given(
    st.sampled_from(
        ["txt", "md", "html", "docx", "pdf", "csv", "xlsx", "json", "jsonl", "odt", "rtf"]
    ),
    st.binary() | st.text('a,;"\n{}:<>').map("id,text\n".__add__),
)
def test_arbitrary_bytes_yield_text_or_error(suffix, content):
    submissions = read_file(f"a.{suffix}", content)
    assert submissions
    for submission in submissions:
        assert (submission.text is None) != (submission.error is None)
        json.dumps(vars(submission), ensure_ascii=False, allow_nan=False).encode()


@pytest.mark.slow
def test_import_loads_no_heavy_library():
    code = "import sys, spacy_argpt.inputs; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"spacy", "torch", "bs4", "docx", "openpyxl", "pyarrow", "pypdfium2"} & set(modules)


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("cases").glob("*/input.*")), ids=lambda p: p.parent.name
)
def test_case_file(path):
    expected = json.loads(path.with_name("expected.json").read_bytes())
    options = {"text_column": "Q1"} if path.parent.name == "survey-three-headers" else {}
    if "error" in expected:
        assert expected["error"] in read_error(path)
    elif "min_match" in expected:
        assert set(expected["texts"]) <= set(read_texts(path))
    else:
        assert read_texts(path, **options) == expected["texts"]


@pytest.mark.parametrize("layout", ["{}", "essay\n{}", '{{"text": "{}"}}'])
@pytest.mark.parametrize("stray", ["é", "“", "ÿ"])
def test_stray_byte_changes_no_other_character(layout, stray):
    name = {"{}": "a.txt", "essay\n{}": "a.csv"}.get(layout, "a.jsonl")
    content = layout.format("“Café” ? à 5€").encode().replace(b"?", stray.encode("cp1252"))
    assert read_texts(name, content) == [f"“Café” {stray} à 5€"]


def test_repeated_ids_become_unique(caplog):
    write_file("class/a.csv", "id,essay\n7,A\n7 (2),B\n7,C")
    write_file("class/b.jsonl", '{"id": 7, "essay": "D"}')
    expected = [("7", "A"), ("7 (2)", "B"), ("7 (3)", "C"), ("7 (4)", "D")]
    assert [(s.id, s.text) for s in read_file("class")] == expected
    assert caplog.text.count("The id '7' is repeated") == 1


RESULT_ROW = {"id": "a", "text": "Yes.", "graph": None, "versions": {"spacy_argpt": "0.3.1"}}
OUTPUTS = {
    "results.jsonl": json.dumps(RESULT_ROW) + "\n",
    "results.csv": '\ufeff"id","score","versions.spacy_argpt"\r\n"a",7,"0.3.1"',
    "report.html": '<meta name="generator" content="spacy-argpt 0.4.0"><p>Yes.',
    "old.html": '<meta http-equiv="Content-Security-Policy" content="">\n<meta name="viewport">\n'
    "<title>Essay report</title><p>Yes.",
    "results.txt": "spacy-argpt 0.4.0 results\na.txt",
    "old.txt": "a.txt\nMAJOR CLAIM [0] Yes.\n",
    "graphs/a.networkx.json": '{"text": "Yes."}',
    "graphs/a.dot": "digraph argument {\n}",
    "brat/a.txt": "Yes.",
    "brat/a.ann": "",
    "brat/visual.conf": "",
    "brat/annotation.conf": '# MAJOR_CLAIM stands for "MAJOR_CLAIM"',
}
ESSAYS_NAMED_LIKE_OUTPUTS = {
    "brat/b.txt": "Yes.",
    "own/report.html": "<title>Essay report</title><p>Yes.",
    "own/results.csv": "id,essay,score,verdict\nb,Yes.,7,GOOD",
    "own/results.jsonl": json.dumps({"text": "Yes.", "note": json.dumps(RESULT_ROW)}),
}


def test_directory_scan_skips_and_logs_own_outputs(caplog):
    for name, content in (OUTPUTS | ESSAYS_NAMED_LIKE_OUTPUTS).items():
        write_file(f"class/{name}", content)
    write_file("class/results.jsonl.1a2b3c4d.part", json.dumps(RESULT_ROW))
    assert read_texts("class") == ["Yes."] * len(ESSAYS_NAMED_LIKE_OUTPUTS)
    expected = [Path("class", name) for name in ESSAYS_NAMED_LIKE_OUTPUTS]
    assert list(list_input_files([Path("class"), Path("-")])) == expected
    assert len(caplog.records) == len(OUTPUTS)
    assert read_texts("class/results.jsonl") == ["Yes."]
    assert "holds no essays" in read_error("class/graphs")


@pytest.mark.parametrize(("editor", "expected"), [("spacy-argpt", True), ("Student 1", False)])
def test_word_output_is_an_essay_once_saved_again(editor, expected):
    properties = f"<cp:lastModifiedBy>{editor}</cp:lastModifiedBy>"
    write_archive("a.docx", {"docProps/core.xml": properties})
    assert is_own_output(Path("a.docx")) is expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("It is so.[a][b] Yes.\n[a]Why?\nSay more.\n[b]Agreed.", "It is so. Yes.\n"),
        ("It is so.[1][a]\n________________\n[1] A survey.\n[a]Why?", "It is so.\n"),
        ("It is so.[1]\n________________\n[1] A survey.\nSo we must act.", None),
        ('She said "[a]ll of us".\n[a]ll of us agree.', None),
        ("Take [a] or [b].\n[a] One.\n[b] Two.", None),
    ],
)
def test_exported_comments_and_notes_are_removed_from_plain_text(content, expected):
    assert read_texts("a.txt", content) == [expected or content]
