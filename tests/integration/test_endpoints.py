"""Pipelines that use a chat endpoint."""

import json
import pickle

import pytest
import spacy
from typer.testing import CliRunner

from spacy_argpt.chat import ChatError
from spacy_argpt.chat.consent import CONSENT_VARIABLE
from spacy_argpt.cli import app
from tests.mock_chat import serve_chat
from tests.samples import ESSAY, ROOT

pytestmark = pytest.mark.slow


def build_responder(word):
    return lambda request: json.dumps(
        dict.fromkeys(json.loads(request["messages"][1]["content"]), word)
    )


@pytest.mark.parametrize("factory", ["argpt_scorer", "argpt_quality"])
@pytest.mark.parametrize(("answer", "label"), [("false", "UGLY"), ("opinion", "GOOD")])
def test_verdict_uses_fact_check(factory, answer, label):
    with serve_chat(build_responder(answer)) as (setting, requests):
        nlp = spacy.blank("en")
        for name in "argpt_scorer", "argpt_quality":
            nlp.add_pipe(name, config={"facts": setting} if name == factory else {})
        doc = nlp(ESSAY)
        assert nlp("Too short to send.")._.arg_quality is None
    assert (doc._.arg_quality.label, len(requests)) == (label, 1)
    assert (doc._.essay_score.major["truthfulness"] < 4) == (label == "UGLY")
    assert any(f.kind == "false_claim" for f in doc._.essay_feedback) == (label == "UGLY")


@pytest.mark.parametrize(
    ("factory", "key"),
    [("argpt_scorer", "facts"), ("argpt_quality", "facts"), ("argpt_counter", "chat")],
)
def test_each_factory_requires_consent_and_saves_no_key(factory, key, tmp_path):
    with serve_chat(500) as (setting, requests):
        nlp = spacy.blank("en")
        nlp.add_pipe(factory, config={key: setting | {"url": f"{setting['url']}?key=url-secret"}})
        nlp.to_disk(tmp_path)
        with pytest.raises(ChatError, match=CONSENT_VARIABLE):
            spacy.load(tmp_path)(ESSAY)
    assert requests == []
    assert not any(b"url-secret" in p.read_bytes() for p in tmp_path.rglob("*") if p.is_file())


def test_endpoint_of_the_program_survives_pickle_and_n_process():
    with serve_chat(build_responder("false")) as (setting, requests):
        nlp = spacy.blank("en")
        nlp.add_pipe("argpt_scorer", config={"facts": setting})
        docs = list(pickle.loads(pickle.dumps(nlp)).pipe([ESSAY] * 2, n_process=2, batch_size=1))
    assert len(requests) == 2
    assert [doc._.essay_score.major["truthfulness"] < 4 for doc in docs] == [True, True]


def test_model_option_requires_consent(tmp_path):
    args = ["analyze", str(ROOT / "examples/essay.txt"), "--model", str(tmp_path), "--format=jsonl"]
    with serve_chat(build_responder("true")) as (setting, requests):
        url = f"{setting['url']}/url-secret"
        nlp = spacy.blank("en")
        nlp.add_pipe("argpt_quality", config={"facts": setting | {"url": url}})
        nlp.to_disk(tmp_path)
        refused = CliRunner().invoke(app, args)
        assert (refused.exit_code != 0, requests) == (True, [])
        assert CONSENT_VARIABLE in refused.output
        allowed = CliRunner().invoke(app, args, env={CONSENT_VARIABLE: url})
    assert [request["path"] for request in requests] == ["/v1/url-secret/chat/completions"]
    assert allowed.exit_code == 0
    assert "url-secret" not in allowed.output
