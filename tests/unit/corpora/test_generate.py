"""`argpt corpus generate`, against a mock endpoint."""

import json
from dataclasses import replace

import pytest
import spacy
from typer.testing import CliRunner

from spacy_argpt.chat.client import ChatClient, Reply
from spacy_argpt.cli.corpus import app
from spacy_argpt.corpora.dialogue import get_rejection_reason
from spacy_argpt.corpora.generate import CorpusGenerator, read_themes
from spacy_argpt.corpora.generated import get_rejects_path
from spacy_argpt.inputs import read_inputs
from spacy_argpt.pipeline import bundle
from tests.mock_chat import build_completion, serve_chat
from tests.samples import ESSAY

OWLS, ICE = "Explain why owls migrate to the {Moon}", "Explain how boiling water freezes"
BLANK = spacy.blank("en")


def write_essay(request):
    """A reply that depends on the request alone, as a seeded model's does."""
    theme = OWLS if OWLS in request["messages"][0]["content"] else ICE
    return f"{theme}? {'No ' * len(request['messages'])}{request['seed']}. {ESSAY}"


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def run_generate(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "load_pipeline", lambda: BLANK)
    (tmp_path / "themes.txt").write_text(f"{OWLS}\n{ICE}\n")

    def run_generate(setting, *options):
        paths = [str(tmp_path / name) for name in ("themes.txt", "out.jsonl")]
        endpoint = ["--url", setting["url"], "--model", setting["model"]]
        return CliRunner().invoke(app, ["generate", *paths, *endpoint, *options])

    return run_generate


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


def test_professor_continues_student_dialogue(run_generate, out):
    with serve_chat(write_essay) as (setting, requests):
        assert run_generate(setting, "--seed", "7").exit_code == 0
    records = read_lines(out)
    assert [(e["theme"], e["role"]) for e in records] == [
        (theme, role) for theme in (OWLS, ICE) for role in ("student", "professor")
    ]
    common = {"format": 1, "model": "m", "seed": 7, "retries": 0, "refusals": []}
    assert all(common.items() <= e.items() for e in records)
    assert [len(request["messages"]) for request in requests] == [1, 3, 1, 3]
    assert requests[1]["messages"][1] == {"role": "assistant", "content": records[0]["text"]}
    assert [{"id": e.id, "text": e.text, **e.meta} for e in read_inputs([out])] == records


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (f"I\u2019m sorry, but owls cannot migrate to the Moon. {ESSAY}", "refusal"),
        (build_completion(f"{OWLS}. {ESSAY}", "length"), "cut_off"),
        (build_completion(None), "too_short"),
        (lambda request: request["messages"][1]["content"], "copy"),
        (f"The Moon. {ESSAY}", "off_theme"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_rejected_reply_starts_new_dialogue(run_generate, out, reply, fault):
    with serve_chat(write_essay, reply, write_essay) as (setting, requests):
        assert run_generate(setting).exit_code == 0
    assert [e["refusals"] for e in read_lines(out)] == 2 * [[f"professor: {fault}"]] + 2 * [[]]
    assert [e["retries"] for e in read_lines(out)] == [1, 1, 0, 0]
    assert [e["fault"] for e in read_lines(get_rejects_path(out))] == [fault]
    first, _, again, *_ = requests
    assert len(again["messages"]) == 1
    assert again["seed"] != first["seed"] and again["messages"] != first["messages"]


def test_flagged_reply_is_rejected():
    def flag_text(text):
        doc = BLANK(text)
        doc._.essay_flags = ["not_argument"]
        return doc

    theme, reply = "Explain why lessons should begin at dawn", Reply(ESSAY, False)
    assert get_rejection_reason(flag_text, theme, reply) == "not_argument"
    assert get_rejection_reason(BLANK, theme, reply) is None


def test_failed_theme_is_reported_and_resumable(run_generate, out):
    with serve_chat("No.", "No.", write_essay) as (setting, requests):
        for _ in range(2):
            result = run_generate(setting, "--retries", "1")
            assert result.exit_code == 1 and f"No essays: {OWLS}" in result.stderr
            assert "1 of 2 themes" in result.stdout and len(requests) == 4
        assert [(e["theme"], e["text"]) for e in read_lines(get_rejects_path(out))] == 2 * [
            (OWLS, "No.")
        ]
        assert run_generate(setting).exit_code == 0
    assert [e["retries"] for e in read_lines(out)] == [0, 0, 2, 2]


def test_run_resumes_after_truncation(out):
    with serve_chat(write_essay) as (setting, requests):
        writer = CorpusGenerator(ChatClient(**setting), BLANK)
        list(writer.write_essays([OWLS, ICE], out))
        whole = out.read_bytes()
        ends = [i for i, byte in enumerate(whole) if byte == ord("\n")]
        for size in 0, 3, *(end + step for end in ends for step in (-1, 0, 1, 2)):
            out.write_bytes(whole[:size])
            requests.clear()
            list(writer.write_essays([OWLS, ICE], out))
            assert out.read_bytes() == whole
            assert len(requests) == sum(end > size for end in ends)


def test_models_and_seeds_share_one_file(run_generate, out):
    with serve_chat(write_essay) as (setting, _):
        for model, seed in ("a", "0"), ("b", "0"), ("a", "1"), ("a", "0"):
            run_generate(setting | {"model": model}, "--seed", seed)
    assert len({e["id"] for e in read_lines(out)}) == len(read_lines(out)) == 12
    assert len({e["text"] for e in read_lines(out) if e["model"] == "a"}) == 8


def test_concurrent_run_is_refused(out):
    with serve_chat(write_essay) as (setting, _):
        writer = CorpusGenerator(ChatClient(**setting), BLANK)
        next(running := writer.write_essays([OWLS, ICE], out))
        with pytest.raises(OSError, match="Another run"):
            next(replace(writer, seed=1).write_essays([OWLS], out))
        list(running)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("My notes", "line 1 is not"),
        ('{"format": 1, "text": "Mine"}', "line 1 was not"),
        ('\n{"format": 2}\n{"form', "format 2"),
    ],
)
def test_unrelated_output_file_is_unchanged(run_generate, out, content, message):
    out.write_text(content)
    with serve_chat(write_essay) as (setting, requests):
        assert message in run_generate(setting).stderr
    assert (out.read_text(), requests) == (content, [])


def test_endpoint_error_keeps_essays_and_hides_key(run_generate, out, monkeypatch):
    monkeypatch.setenv("MY_KEY", "secret-456")
    with serve_chat(write_essay, write_essay, (401, b"secret-456 at /secret-123")) as (setting, _):
        url = setting["url"].replace("/v1", "/secret-123/v1")
        result = run_generate(setting | {"url": url}, "--key-variable", "MY_KEY")
    assert result.exit_code == 1 and "failed" in result.stderr and len(read_lines(out)) == 2
    assert "secret" not in result.output + "".join(p.read_text() for p in out.parent.iterdir())


def test_read_themes_normalizes_encoding_and_whitespace(tmp_path):
    path = tmp_path / "themes.txt"
    path.write_text(f"  {OWLS} \r\n\r\nCafé  culture\r{OWLS}", encoding="utf-16")
    assert read_themes(path) == [OWLS, "Café culture"]
    for content, message in (" \n", "no themes"), ("Short\n" + "long " * 500, "line 2"):
        path.write_text(content)
        with pytest.raises(ValueError, match=message):
            read_themes(path)
