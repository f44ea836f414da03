import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_argpt.jsonl import JsonlError, JsonlLog, parse_line, read_jsonl

RECORDS = st.lists(
    st.dictionaries(st.text(max_size=3), st.text(max_size=5), max_size=2), max_size=3
)


@pytest.mark.parametrize("line", ["[1]", "{", b"\xff{}", "[" * 100_000], ids=range(4))
def test_invalid_line_error_names_location(line):
    with pytest.raises(JsonlError, match=r"^a\.jsonl, line 2 is not a JSON object"):
        parse_line(line, "a.jsonl, line 2")


@pytest.mark.parametrize(("name", "encode"), [("a.jsonl", bytes), ("a.jsonl.gz", gzip.compress)])
def test_read_jsonl_skips_bom_and_blank_lines(tmp_path, name, encode):
    (path := tmp_path / name).write_bytes(encode(b'\xef\xbb\xbf{"a": 1}\r\n\r\n{"a": 2}'))
    expected = [(f"{path}, line 1", {"a": 1}), (f"{path}, line 3", {"a": 2})]
    assert list(read_jsonl(path)) == expected


@settings(max_examples=50, derandomize=True, deadline=None)
@given(RECORDS, st.integers(0, 60))
def test_log_resumes_after_truncation_at_any_byte(tmp_path_factory, records, size):
    log = JsonlLog(tmp_path_factory.mktemp("log") / "log.jsonl")
    log.append(records)
    complete = log.path.read_bytes()
    log.path.write_bytes(complete[:size])
    record_count = log.resume()
    assert record_count == complete[: size + 1].count(b"\n")
    log.append(records[record_count:], sync=True)
    assert log.path.read_bytes() == complete


def test_resume_truncates_at_first_rejected_record(tmp_path):
    log = JsonlLog(tmp_path / "log.jsonl")
    log.append([{"n": 0}, {"n": 1}, {"n": 0}])
    assert log.resume(lambda record: record["n"] == 0) == 1
    assert [record for _, record in log] == [{"n": 0}]


@pytest.mark.parametrize("content", [b"My notes", b'{"id": 1', b'{"format": \n{}\n'])
def test_resume_leaves_unrelated_file_unchanged(tmp_path, content):
    (path := tmp_path / "notes.jsonl").write_bytes(content)
    with pytest.raises(JsonlError, match="line 1"):
        JsonlLog(path, b'{"format": ').resume()
    assert path.read_bytes() == content
